"""The bankroll, which capture owns: money that moves away from the table, and what it can bear."""

from collections.abc import Collection
from datetime import date, datetime, time, timedelta
from enum import StrEnum
from typing import TypeVar
from zoneinfo import ZoneInfo

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.contracts.results import Confidence, Exported
from lyra_shared.contracts.sessions import Limits, OneSession, Sale, SessionRequest
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class RollKind(StrEnum):
    DEPOSIT = "deposit"
    WITHDRAWAL = "withdrawal"
    EXPENSE = "expense"
    BONUS = "bonus"
    BALANCE = "balance"
    """What he says that it stands at. It holds from then, whatever is later added before it."""


class Spending(StrEnum):
    TIPS = "tips"
    FOOD = "food"
    TRAVEL = "travel"
    TIME_RAKE = "time_rake"
    OTHER = "other"


class RollEntry(Value):
    id: str
    kind: RollKind
    amount: Cents
    """Never negative: its kind gives the direction."""
    at: Moment
    category: Spending | None = None
    """Of an expense, and of nothing else."""
    note: str = ""
    session_id: str | None = None
    session_began: Moment | None = None
    """How an imported file named its session, which may be imported only later."""

    @property
    def change(self) -> Cents:
        """What it adds to the balance. A stated balance replaces it instead."""
        return -self.amount if self.kind in (RollKind.WITHDRAWAL, RollKind.EXPENSE) else self.amount


class StandingLimits(Value):
    """His rules for every night. A session's own limits take their place."""

    stop_loss: Cents | None = None
    hours: float | None = None
    """From sitting down, breaks included."""
    leave_by: time | None = None
    """On his clock."""

    def for_night(self, own: Limits, started_at: datetime, zone: ZoneInfo) -> Limits:
        """The limits in force in a session."""
        ends = [started_at + timedelta(hours=self.hours)] if self.hours else []
        if self.leave_by is not None:
            that_day = datetime.combine(started_at.astimezone(zone), self.leave_by, zone)
            ends.append(that_day if that_day > started_at else that_day + timedelta(days=1))
        return Limits(
            stop_loss=own.stop_loss or self.stop_loss,
            leave_at=own.leave_at or min(ends, default=None),
        )


L = TypeVar("L", Limits, StandingLimits)


def changed(before: L, given: L, lifted: Collection[str]) -> L:
    return before.but(**{name: one for name, one in given if one is not None or name in lifted})


# What is shown


class BalancePoint(Value):
    at: Moment
    balance: Cents
    played: Cents | None
    """For a session's point: his share of its net, less its own expenses."""
    session_id: str | None = None


class Standing(StrEnum):
    ROLLED = "rolled"
    SHOT = "shot"
    SHORT = "short"


class Cover(Value):
    """What the bankroll comes to at one stakes."""

    stakes: str
    buy_in: Cents
    usual: bool
    """Whether that is what he usually buys in for there. If not, it is 100 big blinds."""
    buy_ins: float
    standing: Standing
    risk_of_ruin: float | None
    """If he won and swung as many big blinds there as he has so far."""
    below: str | None
    """The stakes to move back down to."""
    shot: int
    """The buy-ins that he can risk, and still be rolled for `below`."""
    move_down_at: Cents
    shot_from: Cents
    """The balance from which a shot is possible."""
    rolled_from: Cents


class RiskRange(Value):
    """The risk of ruin at each end of the hourly's 95% interval."""

    low: float
    high: float


class Balance(Answer):
    balance: Cents
    funded: bool
    """Whether he has ever told a balance or a deposit. Until then this is only his results."""
    risk_of_ruin: float | None
    risk_range: RiskRange | None
    confidence: Confidence
    verdict: str
    """How far the sample can be trusted."""
    stakes: tuple[Cover, ...]
    """Lowest first."""


class Bankroll(Balance):
    entries: tuple[RollEntry, ...]
    """Newest first."""
    curve: tuple[BalancePoint, ...]
    limits: StandingLimits


class OneRollEntry(Answer):
    entry_id: str
    entry: RollEntry


class RollEntries(Answer):
    entries: tuple[RollEntry, ...]


class YearSession(Value):
    id: str
    day: date
    venue: str
    stakes: str | None
    hours: float | None
    buy_in: Cents | None
    cash_out: Cents | None
    net: Cents | None
    own_net: Cents | None
    """After any action sold. The year's totals are of this."""
    expenses: Cents


class YearEntry(RollEntry):
    day: date


class Year(Answer):
    """A calendar year on his clock. A session belongs to the year in which it began."""

    year: int
    won: Cents
    lost: Cents
    """Positive, as `won` is."""
    net: Cents
    winning_sessions: int
    losing_sessions: int
    unfinished: int
    expenses: Cents
    """Those of sessions among them."""
    by_category: dict[Spending, Cents]
    bonuses: Cents
    sessions: tuple[YearSession, ...]
    entries: tuple[YearEntry, ...]
    """Its expenses and bonuses."""
    years: tuple[int, ...]
    """Every year that has any, newest first."""


class OwnLimits(Answer):
    limits: StandingLimits


# Requests


class AddRollEntry(SessionRequest[OneRollEntry]):
    """Needs no session. An expense or a bonus joins the one that is live."""

    id: str | None = None
    kind: RollKind
    amount: Cents
    category: Spending | None = None
    note: str = ""


class CorrectRollEntry(Request[OneRollEntry], owner="capture"):
    entry_id: str
    kind: RollKind | None = None
    amount: Cents | None = None
    category: Spending | None = None
    note: str | None = None
    at: Moment | None = None


class RemoveRollEntry(Request[Done], owner="capture"):
    entry_id: str


class SetStandingLimits(Request[OwnLimits], owner="capture"):
    """A limit that is neither given nor lifted stays as it is."""

    limits: StandingLimits = StandingLimits()
    lifted: tuple[str, ...] = ()


class SetSessionLimits(SessionRequest[OneSession]):
    """As `SetStandingLimits`, for one night."""

    limits: Limits = Limits()
    lifted: tuple[str, ...] = ()


class SellAction(SessionRequest[OneSession]):
    """It replaces any sale to the same buyer. A share of nothing takes that sale back."""

    sale: Sale


# Events


class RollEntryWritten(Event, owner="capture"):
    """A new entry, or a correction of one."""

    entry: RollEntry


class RollEntryRemoved(Event, owner="capture"):
    entry_id: str


class StandingLimitsSet(Event, owner="capture"):
    limits: StandingLimits


# Queries


class GetBalance(Query[Balance], owner="capture"):
    """The balance and what it can bear, now or as it stood at a moment."""

    at: Moment | None = None
    stakes: Stakes | None = None
    """To be covered besides his own and the usual ones."""
    supposing: Cents | None = None
    """A balance to work with in place of his own."""


class GetBankroll(Query[Bankroll], owner="capture"):
    """The balance, with every entry and session that led to it."""

    stakes: Stakes | None = None


class ListSessionEntries(Query[RollEntries], owner="capture"):
    """The expenses and bonuses of one session."""

    session_id: str


class GetStandingLimits(Query[OwnLimits], owner="capture"):
    """His rules for every night."""


class GetYear(Query[Year], owner="capture"):
    """A year's records, as a tax return asks for them."""

    year: int


class ExportYear(Query[Exported], owner="capture"):
    """A year's records as CSV."""

    year: int


class ExportBankroll(Query[Exported], owner="capture"):
    """Every bankroll entry, as CSV that imports back."""
