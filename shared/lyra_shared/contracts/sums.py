"""Questions put to the records: which sessions or hands, and what they add up to."""

from enum import StrEnum, auto
from zoneinfo import ZoneInfo

from lyra_poker.features import PotKind, Tactic
from lyra_poker.hand import Made, Position, Street
from lyra_poker.money import Cents
from lyra_poker.value import Value
from lyra_shared.log.messages import Answer, Moment, Query


class Outcome(StrEnum):
    WON = auto()
    LOST = auto()


class Bounds(Value):
    """Both ends are included."""

    least: Cents | None = None
    most: Cents | None = None


class Filters(Value):
    """All must hold. Within one, any of several values will do, but for `pots`."""

    zone: ZoneInfo = ZoneInfo("UTC")
    """The player's, in which weekdays and months are reckoned."""
    since: Moment | None = None
    until: Moment | None = None
    """Not included. A session counts by when it began."""
    venue: str | None = None
    stakes: str | None = None
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    least_hours: float | None = None
    under_hours: float | None = None
    """The length of the session. One with no hours passes neither."""
    last_sessions: int | None = None
    """The latest so many finished sessions that pass the filters above."""
    outcome: Outcome | None = None
    result: Bounds = Bounds()

    # Of hands alone
    session_id: str | None = None
    positions: tuple[Position, ...] = ()
    holdings: tuple[str, ...] = ()
    """Such as "AKs" or "TT". "AK" is suited, offsuit or untold."""
    made: Made | None = None
    pots: tuple[PotKind, ...] = ()
    pot_size: Bounds = Bounds()
    street: Street | None = None
    action: Tactic | None = None
    """The hero's, on `street` if there is one."""
    against: dict[int, Cents | None] | None = None
    """One opponent's hands. What passed between the two takes the place of each one's result."""


class Split(StrEnum):
    VENUE = auto()
    STAKES = auto()
    WEEKDAY = auto()
    WEEK = auto()
    MONTH = auto()
    YEAR = auto()
    POSITION = auto()
    HOLDING = auto()
    POT = auto()
    OPPONENT = auto()
    """Only scouting knows who was who: see `SumRivals`."""


class Order(StrEnum):
    NEWEST = auto()
    WON = auto()
    LOST = auto()
    COST = auto()
    """Of the mistakes in a hand."""
    SIZE = auto()
    """A hand's pot, or a session's hours."""
    UNLUCKY = auto()


class Sum(Value):
    label: str = ""
    count: int = 0
    known: int = 0
    """Those with a result."""
    enough: bool = False
    """There are so many that a rate means something."""
    won: int = 0
    lost: int = 0
    net: Cents = 0
    hours: float = 0
    hourly: Cents | None = None
    """Over the sessions that have hours."""
    big_blinds_hourly: float | None = None
    all_ins: int = 0
    """Hands in which the cards were on their backs with more to come."""
    luck: Cents = 0
    """What those won, less what they were worth."""


class Item(Value):
    """One of the sessions or hands that were added up."""

    id: int | str
    at: Moment
    venue: str
    net: Cents | None
    hours: float | None = None
    holding: str | None = None
    pot: Cents | None = None
    luck: Cents | None = None
    cost: Cents = 0
    """Of its mistakes."""


class Sums(Answer):
    total: Sum
    groups: tuple[Sum, ...] = ()
    items: tuple[Item, ...] = ()


class SumQuery(Query[Sums], owner="capture"):
    filters: Filters = Filters()
    by: Split | None = None
    order: Order = Order.NEWEST
    items: int = 0
    """How many to name."""


class SumSessions(SumQuery, owner="capture"):
    """Finished sessions."""


class SumHands(SumQuery, owner="capture"):
    """His own hands."""


class Spent(Answer):
    amounts: dict[str, Cents]
    """By category of expense, or "bonus". The largest first."""


class SumSpending(Query[Spent], owner="capture"):
    """Expenses and bonuses. At a venue or stakes, only those that belong to a session there."""

    filters: Filters = Filters()


class HandNumbers(Answer):
    numbers: tuple[int, ...]


class ListHandNumbers(Query[HandNumbers], owner="capture"):
    """Those of his own hands that pass some filters."""

    filters: Filters


class SumRivals(Query[Sums], owner="scouting"):
    """What passed between the player and each opponent: the few at either end."""

    among: tuple[int, ...] | None = None
    """Hands. All of them, unless these."""
