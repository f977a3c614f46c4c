"""The STATS DESK note, and the desk's own questions. Stored facts only."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Final

from lyra_poker.money import spell
from lyra_poker.profile import REAL_SAMPLE
from lyra_scouting.files import wording
from lyra_scouting.files.file import File
from lyra_scouting.hearing.remarks import Play, is_a_mood
from lyra_scouting.layout import Layout, spoken
from lyra_scouting.looks.traits import read
from lyra_scouting.records import FactKind, Read
from lyra_shared.contracts.desk import Consult
from lyra_shared.contracts.players import Observation
from lyra_shared.contracts.seats import Chair
from lyra_shared.settings import Settings
from lyra_shared.wording import counted, day

_MOST: Final = 3
"""Of reads and of showdowns: what can be taken in between two hands."""
_MOST_LOOKS: Final = 4

ONE_DETAIL: Final = (
    "That could be a lot of people. What's one thing that stands out: a tattoo, a hat, a seat?"
)


def shown_after(file: File, play: Play | None) -> list[Observation]:
    return [seen for seen in file.hands if play in seen.moves and seen.showed]


class Writer:
    """Writes for one turn, in the player's currency and time zone."""

    def __init__(self, settings: Settings, query: Consult) -> None:
        self._settings, self._query = settings, query

    def note(self, file: File, play: Play | None) -> tuple[str, tuple[int, ...]]:
        """The note, and the hands that it cites."""
        after = shown_after(file, play)[:_MOST]
        notable = [seen for seen in file.notable_hands if seen not in after]
        kind = ", ".join(filter(None, (file.latest(FactKind.STYLE), file.category)))
        reads = "; ".join(map(self._read, file.reads[:_MOST]))
        sentences = (
            f"{introduce(file, _MOST_LOOKS)}, {file.venue}",
            play and self._after(file, play),
            kind.capitalize(),
            self._seen(file),
            notable and "Hands: " + "; ".join(map(self._hand, notable)),
            self._result(file),
            reads and f"Reads: {reads}",
            self._sample(file),
            not (reads or file.hands or kind or file.sample.dealt) and "No reads or hands yet",
        )
        text = " ".join(f"{sentence}." for sentence in sentences if sentence)
        return text, tuple(seen.id for seen in (*after, *notable))

    def last_time(self, file: File) -> str | None:
        """For a man who has just sat down: the hand of another night that mattered most."""
        earlier = (s for s in file.hands if s.hero_net and s.session_id != self._query.session_id)
        if (seen := max(earlier, key=lambda s: abs(s.hero_net or 0), default=None)) is None:
            return None
        held = f" with {seen.hero_held}" if seen.hero_held else ""
        against = f" against {seen.showed}" if seen.showed else ""
        return (
            f"{called(file)} played you {_ago(self._query.at - seen.at)}; "
            f"you {self._outcome(seen.hero_net or 0)}{held}{against} (#{seen.id})."
        )

    def same_person(self, file: File, said: Sequence[str]) -> str:
        """Asks lightly, with something to jog the memory."""
        unsaid = [t for t in wording.telling(look.text for look in file.looks) if t not in said]
        unsaid = [text for text in unsaid if not all(trait.generic for trait in read(text))]
        memories = (
            *(f"#{seen.id}: {seen.summary}" for seen in file.notable_hands),
            *map(self._read, file.reads),
            *unsaid,
        )
        memory = f" ({memories[0]})" if memories else ""
        earlier = self._earlier(file)
        if file.name or file.nicknames:
            return f"Is that {file.label}{memory}?"
        who = wording.noun_for(look.text for look in file.looks)
        if not file.visits:
            return f"Same {who} that you filed on {self._day(file.last_seen)}{memory}?"
        return f"Same {who} as {f'on {self._day(earlier[0])}' if earlier else 'earlier'}{memory}?"

    def which(self, files: Sequence[File], table: Layout) -> str:
        choices = [self._choice(file, table.chair_of(file.id)) for file in files]
        if len(choices) == 1:
            return f"Do you mean {choices[0]}?"
        *others, last = (f"{n}) {choice}" for n, choice in enumerate(choices, 1))
        return f"Which one: {'; '.join(others)}; or {last}?"

    def _choice(self, file: File, chair: Chair | None) -> str:
        away = f" at {file.venue}" if file.is_away_from(self._query.venue) else ""
        where = spoken(chair) if chair else f"seen {self._day(file.last_seen)}{away}"
        return f"{introduce(file, _MOST)}, {where}"

    def _after(self, file: File, play: Play) -> str | None:
        times, shown = sum(play in seen.moves for seen in file.hands), shown_after(file, play)
        if not times:
            return None
        lead = f"After {'an' if play is Play.OVERBET else 'a'} {play}"
        if not shown:
            return f"{lead}: no showdown in {counted(times, 'recorded hand')}"
        hands = ", ".join(f"{seen.showed} (#{seen.id})" for seen in shown[:_MOST])
        return (
            f"{lead} showed {hands}: {counted(len(shown), 'showdown')} in {counted(times, 'hand')}"
        )

    def _read(self, one: Read) -> str:
        text = one.text.rstrip(".")
        over = is_a_mood(text) and one.session_id != self._query.session_id
        return f"{text} ({self._day(one.at)})" if over else text

    def _earlier(self, file: File) -> list[datetime]:
        return [visit.at for visit in file.visits if visit.session_id != self._query.session_id]

    def _seen(self, file: File) -> str:
        if earlier := self._earlier(file):
            if len(earlier) == 1:
                return f"Seen once before, on {self._day(earlier[0])}"
            return f"Seen in {len(earlier)} sessions before, last on {self._day(earlier[0])}"
        opened = min(file.members, key=lambda member: member.opened_at)
        if opened.opened_in and opened.opened_in == self._query.session_id:
            return "First seen this session"
        return f"On file since {self._day(opened.opened_at)}"

    def _hand(self, seen: Observation) -> str:
        result = f" (you {self._outcome(seen.hero_net)})" if seen.hero_net else ""
        return f"#{seen.id} {seen.summary}{result}"

    def _result(self, file: File) -> str | None:
        results = sum(seen.hero_net is not None for seen in file.hands)
        if results < 2 or not file.hero_net:
            return None
        return f"Over {results} recorded hands you {self._outcome(file.hero_net)}"

    def _outcome(self, net: int) -> str:
        return f"{'won' if net > 0 else 'lost'} {spell(abs(net), self._settings.symbol)}"

    def _sample(self, file: File) -> str | None:
        sample = file.sample
        if sample.vpip is not None and sample.pfr is not None:
            return f"VPIP {sample.vpip:.0%}, PFR {sample.pfr:.0%} over {sample.dealt} hands"
        if sample.dealt:
            return f"{counted(sample.dealt, 'hand')} tallied; VPIP shows from {REAL_SAMPLE}"
        return None

    def _day(self, moment: datetime) -> str:
        return day(moment, self._query.at, self._settings.time_zone)


def _ago(span: timedelta) -> str:
    """
    >>> [_ago(timedelta(days=days)) for days in (0.2, 1, 3, 15, 100, 800)]
    ['earlier', '1 day ago', '3 days ago', '2 weeks ago', '3 months ago', '2 years ago']
    """
    days = round(span / timedelta(days=1))
    for unit, length in ("year", 365), ("month", 30), ("week", 7):
        if days >= 2 * length:
            return f"{counted(round(days / length), unit)} ago"
    return f"{counted(days, 'day')} ago" if days else "earlier"


def introduce(file: File, most: int) -> str:
    """ "Danny (neck tattoo, red cap)", or his looks alone."""
    looks = ", ".join(wording.telling(look.text for look in file.looks)[:most])
    if looks and (file.name or file.nicknames):
        return f"{file.label} ({looks})"
    return looks or file.label


def called(file: File) -> str:
    """In a sentence, looks that stand for a name need quotes."""
    return file.label if file.name or file.nicknames else f"“{file.label}”"
