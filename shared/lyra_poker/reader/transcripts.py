"""Restates a pasted PartyPoker or Bovada history in the words of a telling.

Their lines are not English, and do not mean what they seem to: PartyPoker's "raises [$28]" is what
the player added, and Bovada's "Dealer" is the button. Other sites' histories are read as they are.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Final

from lyra_poker.histories.builder import positions
from lyra_poker.reader.turn_order import SEATS_AT_TABLE

_SIGNATURE: Final = re.compile(r"\*\* Dealing down cards \*\*|: Card dealt to a spot")
_SUM: Final = re.compile(r"\d[\d,]{0,11}(?:\.\d\d?)?")
_CARD: Final = re.compile(r"\b(?:10|[2-9TJQKA])[cdhs]\b")
_ME: Final = re.compile(r" {0,3}\[ME\]")
_SEAT: Final = re.compile(r"Seat (\d\d?): (.{1,40}?) \( ?(\D?\d.{0,30})\)")
_STREET: Final = re.compile(r"\*\*+ (?:Dealing )?(flop|turn|river) \*\*+.*(\[.*\])", re.IGNORECASE)
_DEALT: Final = re.compile(r"Dealt to (.{1,40}?) (\[.*\])")
_LINE: Final = re.compile(
    r"""(?:\ :)?\ (?:
      (?:posts\ )?(?P<blind>small\ blind|big\ blind(?!\ \+)) | (?P<post>posts)
    | (?P<passes>fold|check)s?\b | (?P<pays>call|bet|raise)s?\b | (?:is\ )?(?P<all_in>all-in)
    | (?P<wins>wins|hand\ result) | (?P<holds>card\ dealt|shows|does\ ?n.{1,2}\ show|mucks)
    )(?P<rest>.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_HIS_OWN_WORDS: Final = re.compile(r"[^:]*\bI\b")
_LONGEST_LINE: Final = 300
_BY_NAME: Final = {"Dealer": "BTN", "Small Blind": "SB", "Big Blind": "BB"}


def restated(text: str) -> str:
    """Any other text is given back as it is."""
    if not _SIGNATURE.search(text):
        return text
    transcript = _Transcript()
    for line in text.partition("*** SUMMARY")[0].splitlines():
        transcript.take(line.strip()[:_LONGEST_LINE])
    return "\n".join(transcript.telling()) if transcript.can_be_told else text


@dataclass
class _Transcript:
    seats: dict[str, tuple[int, Decimal]] = field(default_factory=dict)
    """Each player's number and stack."""
    hero: str | None = None
    blinds: dict[str, tuple[str, Decimal]] = field(default_factory=dict)
    holes: dict[str, str] = field(default_factory=dict)
    said: list[tuple[str | None, str]] = field(default_factory=list)
    """Who did it, unless it is a street, and what."""
    bets: dict[str, Decimal] = field(default_factory=dict)
    wins: Counter[str] = field(default_factory=Counter)

    def take(self, typed: str) -> None:
        line = _ME.sub("", typed)
        if seat := _SEAT.match(line):
            self.seats[seat[2]] = int(seat[1]), _sums(seat[3])[0]
        elif street := _STREET.match(line):
            self.said.append((None, f"{street[1].title()}: {_cards(street[2])}"))
            self.bets = {}
        elif dealt := _DEALT.match(line):
            self.hero, self.holes[dealt[1]] = dealt[1], _cards(dealt[2])
        elif (name := self._player_in(line)) and (play := _LINE.match(line, len(name))):
            self.hero = name if line != typed else self.hero
            self._follow(name, play)
        elif _HIS_OWN_WORDS.match(line):
            self.said.append((None, line))

    def _player_in(self, line: str) -> str:
        """A name may hold anything, a verb or another's name included."""
        names = *self.seats, *_BY_NAME, *re.findall(r"^UTG(?:\+\d)?", line)
        return max(filter(line.startswith, names), key=len, default="")

    def _follow(self, name: str, line: re.Match[str]) -> None:
        sums = _sums(line["rest"])
        if line["holds"]:
            self.holes[name] = self.holes.get(name) or _cards(line["rest"].partition("]")[0])
        elif line["passes"]:
            self.said.append((name, f"{line['passes'].lower()}s"))
        elif line["wins"]:
            self.wins[name] += 1
        elif sums and line["blind"] and line["blind"].lower() not in self.blinds:
            self.blinds[line["blind"].lower()], self.bets[name] = (name, sums[0]), sums[0]
        elif sums and (line["blind"] or line["post"]):
            self.said.append((name, f"posts a dead blind of ${sums[0]}"))
            self.bets[name] = sums[0]
        elif sums:
            self._pay(name, line, sums)

    def _pay(self, name: str, line: re.Match[str], sums: list[Decimal]) -> None:
        level = max(self.bets.values(), default=0)
        total = sums[-1] if " to " in line["rest"] else self.bets.get(name, 0) + sums[0]
        self.bets[name] = total
        if (line["pays"] or "").lower() == "call" or total <= level:
            words = f"calls all in for ${total}" if line["all_in"] else "calls"
        elif line["all_in"]:
            words = f"shoves for ${total}"
        else:
            is_a_raise = level or all(who for who, _ in self.said)
            words = f"raises to ${total}" if is_a_raise else f"bets ${total}"
        self.said.append((name, words))

    @property
    def can_be_told(self) -> bool:
        return any(who for who, _ in self.said) and len(self.seats) <= SEATS_AT_TABLE

    def telling(self) -> Iterator[str]:
        places = self._places()
        called = {name: "Hero" if name == self.hero else place for name, place in places.items()}
        if len(self.blinds) == 2:
            yield "/".join(f"${size}" for size in sorted(size for _, size in self.blinds.values()))
        if self.hero in places:
            yield f"Hero is {places[self.hero]} with {self.holes.get(self.hero, '')}"
        yield from (
            f"{called[n]} has ${stack}" for n, (_, stack) in self.seats.items() if n in called
        )
        yield "Preflop:"
        yield from (f"{called[who]} {words}" if who else words for who, words in self.said)
        live = [name for name in called if (name, "folds") not in self.said]
        if self.wins and live[1:]:  # Bovada tells everybody's cards, shown or not.
            shown = (name for name in live if name != self.hero and self.holes.get(name))
            yield from (f"{called[name]} shows {self.holes[name]}" for name in shown)
            if len(self.wins) == 1:
                yield from (f"{called[name]} wins" for name in self.wins if name in called)

    def _places(self) -> dict[str, str]:
        """Of those who were dealt in: by their seats, or else as Bovada names them."""
        posted = [name for _, (name, _) in sorted(self.blinds.items(), reverse=True)]
        names = list(dict.fromkeys([*posted, *(who for who, _ in self.said if who)]))
        names += [self.hero] if self.hero and self.hero not in names else []
        if len(posted) < 2 or not {*names} <= self.seats.keys():
            return {name: _BY_NAME.get(name, name) for name in names}
        if not self.wins:  # It stops short, so some may have yet to act.
            names = list(self.seats)
        first = self.seats[posted[len(names) == 2]][0]
        names.sort(key=lambda name: (self.seats[name][0] < first, self.seats[name][0]))
        return dict(zip(names, positions(len(names)), strict=True))


def _sums(words: str) -> list[Decimal]:
    return [Decimal(written.replace(",", "")) for written in _SUM.findall(words)]


def _cards(words: str) -> str:
    return " ".join(_CARD.findall(words))
