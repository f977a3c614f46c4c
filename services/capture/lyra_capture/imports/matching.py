"""Which of a file's sessions and bankroll entries Lyra has already."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable
from datetime import date, datetime, timedelta
from typing import Final
from zoneinfo import ZoneInfo

from lyra_capture.imports.spellings import is_like
from lyra_capture.logbook.past import Past
from lyra_capture.logbook.roll import RollRow
from lyra_shared.contracts.bankroll import RollEntry
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.venues import venue_key

_SLACK: Final = timedelta(minutes=30)
"""By which two records of one moment differ, when one is from memory."""
_SMALL_HOURS: Final = timedelta(hours=6)
"""A session that starts before then may be written under the evening before."""
_WIDEST_ZONES: Final = timedelta(hours=20)
_MOST_IN_A_DAY: Final = 50


class KnownSessions:
    """Each known session answers for one row, so two equal nights in a file both count."""

    def __init__(self, records: Iterable[Past], zone: ZoneInfo) -> None:
        self._zone = zone
        self._equal: dict[Hashable, deque[Past]] = defaultdict(deque)
        self._by_day: dict[date, list[Past]] = defaultdict(list)
        self._taken: set[str] = set()
        for record in records:
            for session in filter(None, (record.session, record.as_imported)):
                self._by_day[self._day(session)].append(record.but(session=session))
                self._equal[self._on_its_day(session, session.clocked)].append(record)
                if session.clocked:
                    self._equal[_minute(session), session.net].append(record)

    def take(self, session: PastSession) -> Past | None:
        """The one with its start and result or, lacking a time, its day, venue and result."""
        timed = (
            (_minute(session), session.net) if session.clocked else self._on_its_day(session, True)
        )
        return self._take(timed) or self._take(self._on_its_day(session, False))

    def take_likely(self, session: PastSession) -> Past | None:
        """One that no row has matched, and that is probably the same night told another way."""
        days = (self._day(session) + timedelta(days=step) for step in (0, -1, 1))
        for record in (one for day in days for one in self._by_day.get(day, [])[:_MOST_IN_A_DAY]):
            if record.id not in self._taken and self._alike(session, record.session):
                self._taken.add(record.id)
                return record
        return None

    def _alike(self, one: PastSession, other: PastSession) -> bool:
        placed = bool(one.venue and other.venue)
        same_place = placed and is_like(one.venue, other.venue)
        same_result = one.net == other.net
        moved = _moved(one.started_at, other.started_at)
        told_alike = (one.clocked, one.hours) == (other.clocked, other.hours)
        if moved and told_alike and same_result and (same_place or not placed):
            return True
        if not (one.clocked and other.clocked):
            nights = ({self._day(s), self._day(s, _SMALL_HOURS * s.clocked)} for s in (one, other))
            return bool(set.intersection(*nights)) and (same_place or same_result)
        return _overlap(one, other) and (same_place or same_result or not placed)

    def _day(self, session: PastSession, less: timedelta = timedelta()) -> date:
        return (session.started_at - less).astimezone(self._zone).date()

    def _on_its_day(self, session: PastSession, clocked: bool) -> Hashable:
        return self._day(session), venue_key(session.venue), session.net, clocked

    def _take(self, key: Hashable) -> Past | None:
        records = self._equal.get(key)
        while records:
            if (record := records.popleft()).id not in self._taken:
                self._taken.add(record.id)
                return record
        return None


def _overlap(one: PastSession, other: PastSession) -> bool:
    first, second = sorted((one, other), key=lambda session: session.started_at)
    if first.ended_at is None:
        return second.started_at - first.started_at <= _SLACK * 4
    return second.started_at < max(first.ended_at - _SLACK, first.started_at + _SLACK / 2)


def _minute(session: PastSession) -> int:
    return int(session.started_at.timestamp() // 60)


class KnownEntries:
    """Bankroll entries match on their kind, amount and day, in whatever zone that was read."""

    def __init__(self, rows: Iterable[RollRow], zone: ZoneInfo) -> None:
        self._zone = zone
        self._by_day: dict[Hashable, list[RollRow]] = defaultdict(list)
        for row in rows:
            self._by_day[self._mark(row.as_imported or row.entry, 0)].append(row)

    def take(self, entry: RollEntry) -> RollRow | None:
        for days in 0, -1, 1:
            rows = self._by_day.get(self._mark(entry, days))
            if rows and (not days or _moved((rows[-1].as_imported or rows[-1].entry).at, entry.at)):
                return rows.pop()
        return None

    def _mark(self, entry: RollEntry, days: int) -> Hashable:
        day = entry.at.astimezone(self._zone).date() + timedelta(days=days)
        return day, entry.kind, entry.amount


def _moved(one: datetime, other: datetime) -> bool:
    """Whether they may be one written time, read on two clocks."""
    return abs(one - other) < _WIDEST_ZONES and not (one - other) % timedelta(minutes=15)
