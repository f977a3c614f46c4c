"""Adds sessions up: in all, as a curve, and by venue, stakes, weekday and length."""

import calendar
import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from typing import Final, NamedTuple

from lyra_capture.logbook.stints import stints
from lyra_capture.results.downswings import worst_downswing
from lyra_capture.results.rates import Rate, judge
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.results import (
    CurvePoint,
    Figures,
    GetResults,
    Group,
    Results,
)
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.settings import Settings
from lyra_shared.venues import UNKNOWN_VENUE, venue_key

_LENGTH_BOUNDS: Final = 2, 4, 6, 8
_LENGTHS: Final = "Under 2 hours", "2 to 4 hours", "4 to 6 hours", "6 to 8 hours", "8 hours or more"


class _Play(NamedTuple):
    """The part of a session that was played at one stakes."""

    number: int
    session: PastSession
    stakes: Stakes | None
    hours: float
    net: Cents


def results(history: Sequence[PastSession], span: GetResults, settings: Settings) -> Results:
    """`history` is oldest first."""
    if span.venue:
        history = [s for s in history if venue_key(s.venue or "") == venue_key(span.venue)]
    days = [
        (session, session.started_at.astimezone(settings.time_zone).date()) for session in history
    ]
    days = [(s, day) for s, day in days if (span.since or day) <= day <= (span.until or day)]
    finished = [session for session, _ in days if session.net is not None]
    weekdays = [day.weekday() for session, day in days if session.net is not None]
    plays = [play for number, session in enumerate(finished) for play in _plays(number, session)]
    timed = [(session.net or 0, session.hours) for session in finished if session.hours]
    rate = Rate.of(timed)
    confidence, verdict = judge(rate, settings.symbol)
    running = accumulate(session.net or 0 for session in finished)
    curve = [CurvePoint(at=s.started_at, net=net) for s, net in zip(finished, running, strict=True)]
    return Results(
        **dict(_figures(plays)),
        won=sum((session.net or 0) > 0 for session in finished),
        untimed=len(finished) - len(timed),
        unfinished=len(days) - len(finished),
        expenses=sum(session.expenses for session in finished),
        deviation=round(rate.deviation) if rate else None,
        interval=rate.interval if rate else None,
        confidence=confidence,
        verdict=verdict,
        downswing=worst_downswing([(s.started_at, s.net or 0) for s in finished]),
        curve=tuple(curve),
        by_venue=tuple(sorted(_grouped(plays, _venue), key=lambda group: -group.sessions)),
        by_stakes=_grouped(plays, _stakes),
        by_weekday=_grouped(plays, lambda play: _weekday(weekdays[play.number])),
        by_length=_grouped((play for play in plays if play.session.hours), _length),
    )


def _plays(number: int, session: PastSession) -> list[_Play]:
    return [_Play(number, session, *stint) for stint in stints(session)]


def _figures(plays: Sequence[_Play]) -> Figures:
    timed = [play for play in plays if play.session.hours]
    hours = math.fsum(play.hours for play in timed)
    blinds = [(play.net / play.stakes.big, play.hours) for play in timed if play.stakes]
    blind_hours = math.fsum(hours for _, hours in blinds)
    return Figures(
        sessions=len({play.number for play in plays}),
        net=sum(play.net for play in plays),
        hours=round(hours, 4),
        hourly=round(sum(play.net for play in timed) / hours) if hours else None,
        big_blinds_hourly=(
            round(math.fsum(won for won, _ in blinds) / blind_hours, 2) if blind_hours else None
        ),
    )


class _Place(NamedTuple):
    """Plays with the same `key` are one group, which takes the first one's label."""

    key: tuple[float | str, ...]
    label: str


def _grouped(plays: Iterable[_Play], place: Callable[[_Play], _Place]) -> tuple[Group, ...]:
    members = defaultdict(list)
    for play in plays:
        members[place(play).key].append(play)
    return tuple(
        Group(label=place(group[0]).label, **dict(_figures(group)))
        for _, group in sorted(members.items())
    )


def _venue(play: _Play) -> _Place:
    name = play.session.venue or UNKNOWN_VENUE
    return _Place((venue_key(name),), name)


def _stakes(play: _Play) -> _Place:
    if (stakes := play.stakes) is None:
        return _Place((math.inf,), "Unknown stakes")
    return _Place((stakes.big, stakes.small, stakes.straddle or 0), str(stakes))


def _weekday(weekday: int) -> _Place:
    return _Place((weekday,), calendar.day_name[weekday])


def _length(play: _Play) -> _Place:
    band = bisect_right(_LENGTH_BOUNDS, play.session.hours or 0)
    return _Place((band,), _LENGTHS[band])
