"""PokerStars text, which other sites and most converters write too.

pokerkit's parser for it passes over antes, straddles, dead blinds and second boards, and so gives
such hands a wrong pot.
"""

import datetime
import re
from contextlib import suppress
from decimal import Decimal
from typing import Final

from lyra_poker.hand import Move
from lyra_poker.histories.amounts import to_cents
from lyra_poker.histories.found import History, Import, read_each
from lyra_poker.histories.record import Record, RecordedMove, RecordedSeat, cards_in
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes

_LONGEST_LINE: Final = 400
_MOST_LINES: Final = 1_000
_SUM: Final = r"[^\d\s(]{0,3}(\d[\d,]{0,20}(?:\.\d{1,4})?)"
_HEADER: Final = re.compile(r"^(?=[ \t]{0,9}[\w ]{0,40}(?:Hand|Game) #[\w-]{1,40}:)", re.MULTILINE)
_GAME: Final = re.compile(r"(?<!Split )(?<!6\+ )(?<!Swap )Hold'?em \(?No Limit|No Limit Hold'?em")
_BLINDS: Final = re.compile(rf"\({_SUM}/{_SUM}")
_DAY: Final = re.compile(r"(\d{4})/(\d\d?)/(\d\d?)")
_BUTTON: Final = re.compile(r"Seat #(\d{1,2}) is the button")
_SEAT: Final = re.compile(rf"Seat (\d{{1,2}}): (.+?) \({_SUM} in chips")
_STREET: Final = re.compile(r"\*\*\* (FIRST |SECOND )?(?:FLOP|TURN|RIVER) \*\*\*(.*)")
_CARDS: Final = re.compile(r"\[([^\[\]]{1,20})\]")
_TOTAL: Final = re.compile(rf"Total pot {_SUM}(?:.*Rake {_SUM})?")
_PLAY: Final = re.compile(rf": (folds|checks|calls|bets|raises)(?: {_SUM})?(?: to {_SUM})?")
_POST: Final = re.compile(rf": (?:posts ([a-z &()]*?)|(straddle)s?) ?{_SUM}")
_WIN: Final = re.compile(rf" collected {_SUM} from (side )?(?:main )?pot(?:-(\d))?")
_CASH_OUT: Final = re.compile(rf" cashed out the hand for {_SUM}")
_SHOWN: Final = re.compile(
    r"(?:: shows|: folds|(?: \([a-z ]+\))* (?:showed|mucked)) \[(.{2,20}?)\]"
)
_MOVES: Final = {
    "folds": Move.FOLD,
    "checks": Move.CHECK,
    "calls": Move.CALL,
    "bets": Move.BET,
    "raises": Move.RAISE,
}


def is_stars(text: str) -> bool:
    return _HEADER.search(text) is not None and "*** HOLE CARDS ***" in text


def count_stars(text: str) -> int:
    return text.count("Hand #") + text.count("Game #")


def read_stars(text: str) -> Import:
    """The hero is the player whose cards were dealt face up."""
    # Files that are joined together keep each one's byte-order mark.
    lines = text.replace("\ufeff", "\n").replace("\xa0", " ").splitlines()
    return read_each(_HEADER.split("\n".join(lines))[1:], _history)


def _history(row: int, text: str) -> History:
    header, *lines = (line.strip()[:_LONGEST_LINE] for line in text.split("\n")[:_MOST_LINES])
    if not _GAME.search(header):
        raise ValueError("Only no-limit hold'em hands can be imported.")
    reader = _Reader(header)
    read = [header]
    for line in filter(None, lines):
        if reader.summing_up and not line.startswith(
            ("Seat", "Total", "Board", "Hand", "FI", "SE")
        ):
            break
        reader.take(line)
        read.append(line)
    played_on = None
    with suppress(ValueError):
        played_on = datetime.date(*map(int, day.groups())) if (day := _DAY.search(header)) else None
    return History(row=row, hand=reader.record.hand(), text="\n".join(read), played_on=played_on)


class _Reader:
    def __init__(self, header: str) -> None:
        self.record, self.summing_up = Record(), False
        self._dealt_to: list[str] = []
        self._cashed_out: set[str] = set()
        if (blinds := _BLINDS.search(header)) and all(sizes := [*map(_cents, blinds.groups())]):
            self.record.stakes = Stakes(small=min(sizes), big=max(sizes))

    def take(self, line: str) -> None:
        record = self.record
        if line.startswith("*** SUMMARY"):
            self.summing_up = True
        elif self.summing_up:
            self._sum_up(line)
        elif street := _STREET.match(line):
            self._deal(street[1], _CARDS.findall(street[2]))
        elif not record.steps and (seat := _SEAT.match(line)):
            record.seats[seat[2]] = RecordedSeat(int(seat[1]), _cents(seat[3]))
        elif not record.seats and (button := _BUTTON.search(line)):
            record.button = int(button[1])
        elif line.startswith("Dealt to "):
            self._deal_to(*self._named(line.removeprefix("Dealt to ")))
        else:
            self._follow(*self._named(line))

    def _named(self, line: str) -> tuple[str, str]:
        """A name may hold anything, a colon or another's name included."""
        name = max(filter(line.startswith, self.record.seats), key=len, default="")
        return name, line[len(name) :] if name else ""

    def _deal(self, run: str | None, groups: list[str]) -> None:
        if run == "SECOND ":
            self.record.second_board = cards_in(" ".join(groups).split())
        elif groups:
            self.record.steps.append(cards_in(groups[-1].split()))

    def _deal_to(self, name: str, rest: str) -> None:
        if (found := _CARDS.search(rest)) and (cards := cards_in(found[1].split())):
            self.record.holes[name] = cards
            self._dealt_to.append(name)
            # Where everyone's cards are face up, that does not single him out.
            self.record.hero = name if len(self._dealt_to) == 1 else None

    def _follow(self, name: str, rest: str) -> None:
        record = self.record
        self._show(name, rest)
        if play := _PLAY.match(rest):
            amount = _cents(play[3] or play[2] or "0")
            record.steps.append(RecordedMove(name, _MOVES[play[1]], amount))
        elif post := _POST.match(rest):
            self._post(name, post[1] or post[2] or "", _cents(post[3]))
        elif win := _WIN.match(rest):
            record.winners[int(win[3] or bool(win[2]))].add(name)
            record.takings[name] += 0 if name in self._cashed_out else _cents(win[1])
        elif cash_out := _CASH_OUT.match(rest):
            self._cashed_out.add(name)
            record.takings[name] = _cents(cash_out[1])

    def _post(self, name: str, what: str, amount: Cents) -> None:
        record = self.record
        big = record.stakes.big if record.stakes else amount
        if "ante" in what or "dead" in what or (what == "small blind" and record.big_blind):
            record.antes[name] += amount
        elif "&" in what:  # He missed both, and only the big one is live.
            record.antes[name] += max(amount - big, 0)
            record.steps.append(RecordedMove(name, Move.BLIND, min(amount, big)))
        elif "straddle" in what or (record.big_blind and amount > big):
            record.steps.append(RecordedMove(name, Move.STRADDLE, amount))
        else:
            record.steps.append(RecordedMove(name, Move.BLIND, amount))
            if what == "small blind":
                record.small_blind = record.small_blind or name
            elif what == "big blind":
                record.big_blind = record.big_blind or name

    def _show(self, name: str, rest: str) -> None:
        if shown := _SHOWN.match(rest):
            known = self.record.holes.get(name, ())
            self.record.holes[name] = max(known, cards_in(shown[1].split()), key=len)

    def _sum_up(self, line: str) -> None:
        if total := _TOTAL.match(line):
            self.record.pot, self.record.rake = map(_cents, total.groups("0"))
        name, rest = self._named(line.partition(": ")[2])
        self._show(name, rest)
        if name in self._cashed_out and " and won " in rest:
            self.record.winners[0].add(name)


def _cents(written: str) -> Cents:
    return to_cents(Decimal(written.replace(",", "")))
