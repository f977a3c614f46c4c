"""Sessions and their money, which capture owns."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Final, Generic, Literal, Self

from pydantic import AwareDatetime

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.contracts.venues import VenueView
from lyra_shared.log.messages import A, Answer, Done, Event, Moment, Query, Request

GETTING_UP: Final = timedelta(minutes=3)
"""A stack that is logged this soon after a break began was counted on the way out."""


class EntryKind(StrEnum):
    STACK = "stack"
    BUYIN = "buyin"
    CASH_OUT = "cash_out"


class Entry(Value):
    id: str
    kind: EntryKind
    at: Moment
    amount: Cents
    stack_before: Cents | None = None
    """For a buy-in: 0 after busting, and `None` for whatever was last logged."""
    time_unknown: bool = False
    """For a cash-out: `at` is only when the night went quiet, so its hours are unknown."""


class StakesFrom(Value):
    at: Moment
    stakes: Stakes


class Break(Value):
    started_at: Moment
    ended_at: Moment | None = None


class ClockMark(Value):
    """He left the table, or came back. Breaks are read off these, in whatever order they came."""

    at: Moment
    away: bool
    until_money: bool = False
    """The next stack or buy-in ends the break too, as it does any whose end he has not set."""


class SessionChange(Value):
    """Names a break, its end or a move in stakes, by when it was made."""

    of: Literal["clock", "stakes"]
    at: Moment


class Sale(Value):
    """A share of one night's action, sold to a backer."""

    percent: float
    markup: float = 1
    buyer: str = ""


def own_net(net: Cents, buy_in: Cents, sales: Iterable[Sale]) -> Cents:
    """A backer pays for his share of the buy-ins at the markup, and takes it of the cash-out.

    >>> own_net(500_00, 1000_00, [Sale(percent=30, markup=1.1)])
    38000
    """
    sold = (sale.percent / 100 * (buy_in * (sale.markup - 1) - net) for sale in sales)
    return net + sum(map(round, sold))


class Limits(Value):
    """When he means to stop."""

    stop_loss: Cents | None = None
    leave_at: Moment | None = None
    warned_of_loss: Cents | None = None
    """The stop loss that Lyra has told him he has reached; likewise `warned_of_time`."""
    warned_of_time: Moment | None = None


class Details(Value):
    """What can be corrected about a session, besides its money. `None` leaves a field as it is."""

    venue: str | None = None
    stakes: Stakes | None = None
    started_at: Moment | None = None
    game: str | None = None
    notes: str | None = None
    expenses: Cents | None = None
    breaks: tuple[Break, ...] | None = None
    sales: tuple[Sale, ...] | None = None
    limits: Limits | None = None


class Stint(Value):
    """The part of a session that was played at one stakes."""

    stakes: Stakes | None
    hours: float | None
    net: Cents


class PastSession(Value):
    """A session told afterwards, by hand or by an import. Only its day is sure to be known."""

    venue: str = ""
    started_at: Moment
    clocked: bool = True
    """Whether the time of day is known. If not, `started_at` is noon on the player's clock."""
    ended_at: Moment | None = None
    hours: float | None = None
    """Net of breaks."""
    stakes: Stakes | None = None
    earlier: tuple[Stint, ...] = ()
    """What was played before he moved to `stakes`."""
    buy_in: Cents | None = None
    """With the rebuys."""
    net: Cents | None = None
    game: str = ""
    notes: str = ""
    expenses: Cents = 0
    sales: tuple[Sale, ...] = ()

    @property
    def own_net(self) -> Cents | None:
        return None if self.net is None else own_net(self.net, self.buy_in or 0, self.sales)

    @property
    def cash_out(self) -> Cents | None:
        return None if self.buy_in is None or self.net is None else self.buy_in + self.net


# What is shown


class Point(Value):
    at: AwareDatetime
    amount: Cents


class StackView(Value):
    current: Cents
    buy_in_total: Cents
    net: Cents
    series: tuple[Point, ...]

    @classmethod
    def of(cls, timeline: Iterable[Entry]) -> Self:
        current = bought = 0
        series = []
        for entry in timeline:
            if entry.kind is EntryKind.BUYIN:
                before = current if entry.stack_before is None else entry.stack_before
                current, bought = before + entry.amount, bought + entry.amount
            else:
                current = entry.amount
            series.append(Point(at=entry.at, amount=current))
        return cls(current=current, buy_in_total=bought, net=current - bought, series=tuple(series))


class SessionView(Value):
    id: str
    venue: str
    stakes: str | None
    """As last in force."""
    started_at: Moment
    ended_at: Moment | None
    buy_in_total: Cents
    cash_out: Cents | None
    net: Cents | None
    """`None` where the cash-out was never told."""
    hours: float | None
    """`None` where it is not known when he left."""
    stack: StackView
    entries: tuple[Entry, ...]
    """In the order that they happened."""
    stakes_changes: tuple[StakesFrom, ...]
    first_stakes: Stakes | None = None
    """Before any of those changes."""
    breaks: tuple[Break, ...]
    game: str
    notes: str
    expenses: Cents
    cash_out_due: Point | None
    """Where the cash-out seems forgotten, the one to suggest: the last stack, at the last time."""
    past: PastSession | None = None
    """Set for a session told afterwards. It has no entries, and 0 for an unknown buy-in."""
    sales: tuple[Sale, ...] = ()
    own_net: Cents | None = None
    """His share of `net`, after any action sold."""
    limits: Limits = Limits()
    """Those set for this session alone."""

    @property
    def on_break(self) -> bool:
        return any(pause.ended_at is None for pause in self.breaks)


class OneSession(Answer):
    session: SessionView
    entry_id: str | None = None
    """The money entry that a write made or changed."""


class Sessions(Answer):
    sessions: tuple[SessionView, ...]


class Logged(Answer):
    entry_id: str
    session_id: str
    at: Moment
    buy_in_total: Cents
    stack: StackView


class Situation(Answer):
    """Where the player was at some moment. With no session then, every field is empty."""

    session: SessionView | None = None
    stakes: Stakes | None = None
    venue: VenueView | None = None
    forgotten: SessionView | None = None
    """A session that is still open, but has been idle too long to be this one."""

    def holds_help(self, since: datetime | None = None) -> bool:
        """Whether he is at the table of a log-only room, and has had no break `since`.

        The app has its own copy of this rule, `helpHeld`, for when there is no signal.
        """
        if not (self.venue and self.venue.log_only):
            return False
        if (session := self.session) is None:  # A preview that names the venue.
            return True
        ends = [pause.ended_at for pause in session.breaks]
        been_away = any(not end or (since and end > since) for end in ends)
        return not (been_away or session.ended_at or session.cash_out_due)


# Requests


class SessionRequest(Request[A], Generic[A], owner="capture"):
    """Something done during a session. A write made offline names its session and its time."""

    session_id: str | None = None
    at: Moment | None = None


class StartSession(Request[OneSession], owner="capture"):
    id: str | None = None
    at: Moment | None = None
    venue: str
    stakes: Stakes
    buy_in: Cents
    close_previous: bool = False
    """Close a session that is still live, with its result unknown."""


class LogStack(SessionRequest[Logged]):
    amount: Cents


class BuyIn(SessionRequest[Logged]):
    amount: Cents
    stack_before: Cents | None = None


class AmendSession(SessionRequest[OneSession]):
    """A first `cash_out` ends the session."""

    cash_out: Cents | None = None
    ended_at: Moment | None = None
    end_unknown: bool = False
    """He does not know when he left."""
    buy_in_total: Cents | None = None
    details: Details = Details()


class ChangeStakes(SessionRequest[OneSession]):
    stakes: Stakes


class StartBreak(SessionRequest[OneSession]):
    """The next stack or buy-in ends it, if he forgets to."""


class EndBreak(SessionRequest[OneSession]):
    pass


class CorrectEntry(Request[OneSession], owner="capture"):
    entry_id: str
    amount: Cents | None = None
    stack_before: Cents | None = None
    at: Moment | None = None


class UndoEntry(Request[OneSession], owner="capture"):
    """With no `entry_id`, the money entry last recorded, in `session_id` if that is given."""

    entry_id: str | None = None
    session_id: str | None = None


class UndoChange(SessionRequest[OneSession]):
    change: SessionChange


class WritePastSession(Request[OneSession], owner="capture"):
    """Add a past session, or with `session_id` replace one."""

    session_id: str | None = None
    session: PastSession


class DeleteSession(Request[Done], owner="capture"):
    session_id: str


# Events


class SessionEvent(Event, owner="capture"):
    session_id: str


class SessionStarted(SessionEvent):
    venue: str
    stakes: Stakes
    buy_in: Entry
    closes: str | None = None
    """The session before, if it was still open. It ends with its result unknown."""
    superseded_at: Moment | None = None
    """For a night that arrived late: when the live session, which it leaves alone, began."""


class EntryRecorded(SessionEvent):
    entry: Entry


class SessionAmended(SessionEvent):
    details: Details = Details()
    entries: tuple[Entry, ...] = ()
    """Each replaces the entry with its id, or is new."""
    mark: ClockMark | None = None
    undoes: SessionChange | None = None


class StakesChanged(SessionEvent):
    change: StakesFrom


class EntryUndone(SessionEvent):
    entry_id: str


class PastSessionWritten(SessionEvent):
    session: PastSession


class SessionDeleted(SessionEvent):
    pass


# Queries


class GetSession(Query[OneSession], owner="capture"):
    """One session, by default the live one."""

    session_id: str | None = None


class ListSessions(Query[Sessions], owner="capture"):
    """Sessions, newest first."""

    since: Moment | None = None
    limit: int | None = None
    offset: int = 0


class GetSituation(Query[Situation], owner="capture"):
    """The session, stakes and venue in force at a moment: by default the live session's, now."""

    session_id: str | None = None
    at: Moment | None = None
