"""Results over finished sessions, and the files that take everything out. Capture owns both."""

from datetime import date
from enum import StrEnum

from lyra_poker.money import Cents
from lyra_poker.value import Value
from lyra_shared.log.messages import Answer, Moment, Query


class Figures(Value):
    sessions: int
    net: Cents
    """Cash-outs less buy-ins, before expenses."""
    hours: float
    hourly: Cents | None
    """Over the sessions that have hours."""
    big_blinds_hourly: float | None
    """Over the sessions that have hours and stakes."""


class Group(Figures):
    label: str


class Interval(Value):
    low: Cents
    high: Cents


class Confidence(StrEnum):
    TOO_FEW = "too_few"
    UNCLEAR = "unclear"
    WINNING = "winning"
    LOSING = "losing"


class Downswing(Value):
    """The deepest fall of the bankroll from a peak."""

    amount: Cents
    sessions: int
    started_at: Moment
    ended_at: Moment
    recovered_at: Moment | None


class CurvePoint(Value):
    at: Moment
    net: Cents
    """Of every session up to and including this one."""


class Results(Answer, Figures):
    won: int
    """Sessions that ended ahead."""
    untimed: int
    """Sessions with no hours, which count towards the net alone."""
    unfinished: int
    """Sessions that are live or have no result, and count nowhere."""
    expenses: Cents
    deviation: Cents | None
    """The standard deviation of one hour's result."""
    interval: Interval | None
    """The hourly, at 95%."""
    confidence: Confidence
    verdict: str
    """Whether the sample means anything yet, in a sentence or two."""
    downswing: Downswing | None
    curve: tuple[CurvePoint, ...]
    by_venue: tuple[Group, ...]
    by_stakes: tuple[Group, ...]
    by_weekday: tuple[Group, ...]
    by_length: tuple[Group, ...]


class Exported(Answer):
    text: str


class GetResults(Query[Results], owner="capture"):
    """Results of the sessions that began between two days, both included, on the player's clock."""

    since: date | None = None
    until: date | None = None
    venue: str | None = None


class WorstDownswing(Answer):
    downswing: Downswing | None


class GetDownswing(Query[WorstDownswing], owner="capture"):
    """The worst downswing of all, as the results would have it."""


class ExportSessions(Query[Exported], owner="capture"):
    """Every session, as CSV that imports back to the same figures."""


class ExportHands(Query[Exported], owner="capture"):
    """Every hand that pokerkit can replay, as PHH. A comment names each of the others."""

    as_stars: bool = False
    """As PokerStars text instead."""
