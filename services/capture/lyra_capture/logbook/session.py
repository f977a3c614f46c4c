"""One night at the table. Every figure is worked out from its entries, and none is stored."""

from datetime import datetime, timedelta
from itertools import pairwise
from typing import Final, Self

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.contracts.sessions import (
    GETTING_UP,
    Break,
    ClockMark,
    Details,
    Entry,
    EntryKind,
    Limits,
    PastSession,
    Point,
    Sale,
    SessionChange,
    SessionView,
    StackView,
    StakesFrom,
    Stint,
    own_net,
)
from lyra_shared.log.messages import Moment

FORGOTTEN_AFTER: Final = timedelta(hours=6)


class Session(Value):
    id: str
    venue: str
    stakes: tuple[StakesFrom, ...]
    """In time order. The first is in force from the start."""
    entries: tuple[Entry, ...]
    """In the order recorded. The first is the opening buy-in."""
    marks: tuple[ClockMark, ...] = ()
    """In time order."""
    game: str = "NLH"
    notes: str = ""
    expenses: Cents = 0
    sales: tuple[Sale, ...] = ()
    limits: Limits = Limits()
    last_hand_at: Moment | None = None
    superseded_at: Moment | None = None
    """When a later session began, if this one had no cash-out then."""

    @property
    def opening(self) -> Entry:
        return self.entries[0]

    @property
    def started_at(self) -> datetime:
        return self.opening.at

    @property
    def cash_out(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.kind is EntryKind.CASH_OUT), None)

    @property
    def live(self) -> bool:
        return self.superseded_at is None and self.cash_out is None

    @property
    def breaks(self) -> tuple[Break, ...]:
        breaks: list[Break] = []
        for at, mark in enumerate(self.marks):
            free = not breaks or (breaks[-1].ended_at and breaks[-1].ended_at <= mark.at)
            if mark.away and free:
                ends = [one.at for one in self.marks[at:] if not one.away]
                ends += self._played_after(mark.at + GETTING_UP) if mark.until_money else []
                breaks.append(Break(started_at=mark.at, ended_at=min(ends, default=None)))
        return tuple(breaks)

    def _played_after(self, moment: datetime) -> list[datetime]:
        return [e.at for e in self.entries if e.at > moment and e.kind is not EntryKind.CASH_OUT]

    @property
    def last_active(self) -> datetime:
        moments = [entry.at for entry in self.entries] + [change.at for change in self.stakes[1:]]
        moments += [pause.ended_at or pause.started_at for pause in self.breaks]
        return max(*moments, self.last_hand_at or self.started_at)

    @property
    def ended_at(self) -> datetime | None:
        if self.cash_out:
            return self.cash_out.at
        return self.last_active if self.superseded_at else None

    @property
    def end_is_guessed(self) -> bool:
        return self.cash_out.time_unknown if self.cash_out else not self.live

    def forgotten_by(self, moment: datetime) -> bool:
        superseded = self.superseded_at is not None and self.superseded_at <= moment
        return self.cash_out is None and (
            superseded or moment - self.last_active >= FORGOTTEN_AFTER
        )

    def stakes_at(self, moment: datetime) -> Stakes:
        begun = [change for change in self.stakes if change.at <= moment] or self.stakes[:1]
        return begun[-1].stakes

    def hours(self, now: datetime) -> float:
        """Time at the table, breaks aside. A session that was forgotten stops at its last entry."""
        end = self.ended_at or (self.last_active if self.forgotten_by(now) else now)
        return self._hours_by(end)

    def _hours_by(self, end: datetime) -> float:
        played = end - self.started_at
        for pause in self.breaks:
            away = min(pause.ended_at or end, end) - max(pause.started_at, self.started_at)
            played -= max(away, timedelta())
        return max(played, timedelta()) / timedelta(hours=1)

    def timeline(self) -> list[Entry]:
        """Entries as they happened. Whatever the clocks said, he bought in first and left last."""
        opening, *later = self.entries
        return [opening, *sorted(later, key=lambda e: (e.kind is EntryKind.CASH_OUT, e.at))]

    def stack(self) -> StackView:
        return StackView.of(self.timeline())

    def entry(self, id: str) -> Entry:
        return next(entry for entry in self.entries if entry.id == id)

    def with_entries(self, *entries: Entry) -> Self:
        """Each takes the place of the entry with its id, or is added."""
        by_id = {entry.id: entry for entry in (*self.entries, *entries)}
        return self.but(entries=tuple(by_id.values()))

    def without_entry(self, id: str) -> Self:
        return self.but(entries=tuple(entry for entry in self.entries if entry.id != id))

    def with_details(self, details: Details) -> Self:
        changes = {field: value for field, value in details if value is not None}
        if started_at := changes.pop("started_at", None):
            changes["entries"] = (self.opening.but(at=started_at), *self.entries[1:])
        if stakes := changes.pop("stakes", None):
            changes["stakes"] = (*self.stakes[:-1], self.stakes[-1].but(stakes=stakes))
        if (breaks := changes.pop("breaks", None)) is not None:
            changes["marks"] = tuple(
                ClockMark(at=at, away=away, until_money=pause.ended_at is None)
                for pause in sorted(breaks, key=lambda pause: pause.started_at)
                for at, away in ((pause.started_at, True), (pause.ended_at, False))
                if at
            )
        return self.but(**changes)

    def with_mark(self, mark: ClockMark) -> Self:
        return self.but(marks=tuple(sorted((*self.marks, mark), key=lambda one: one.at)))

    def without_change(self, change: SessionChange) -> Self:
        if change.of == "clock":
            return self.but(marks=tuple(mark for mark in self.marks if mark.at != change.at))
        first, *moves = self.stakes
        return self.but(stakes=(first, *(move for move in moves if move.at != change.at)))

    def as_of(self, moment: datetime) -> Self:
        """Without what happened later, though it may have been recorded sooner."""
        moment, superseded = max(moment, self.started_at), self.superseded_at
        return self.but(
            entries=tuple(entry for entry in self.entries if entry.at <= moment),
            stakes=(self.stakes[0], *(one for one in self.stakes[1:] if one.at <= moment)),
            marks=tuple(mark for mark in self.marks if mark.at <= moment),
            last_hand_at=self.last_hand_at and min(self.last_hand_at, moment),
            superseded_at=superseded if superseded and superseded <= moment else None,
        )

    def with_stakes(self, change: StakesFrom) -> Self:
        first, *later = *self.stakes, change
        return self.but(stakes=(first, *sorted(later, key=lambda change: change.at)))

    def in_brief(self) -> PastSession:
        """As it would be told afterwards, which is all that results and exports need."""
        stack, ended_at = self.stack(), self.ended_at
        left_at = None if self.end_is_guessed else ended_at
        return PastSession(
            venue=self.venue,
            started_at=self.started_at,
            ended_at=left_at,
            hours=round(self._hours_by(left_at), 4) if left_at else None,
            stakes=self.stakes[-1].stakes,
            earlier=self._earlier_stints(ended_at) if ended_at else (),
            buy_in=stack.buy_in_total,
            net=stack.net if self.cash_out else None,
            game=self.game,
            notes=self.notes,
            expenses=self.expenses,
            sales=self.sales,
        )

    def _earlier_stints(self, end: datetime) -> tuple[Stint, ...]:
        """Each ends with the stack that was last logged before he moved."""
        stints, hours_before, net_before = [], 0.0, 0
        for left, move in pairwise(self.stakes):
            told = (entry for entry in self.entries[1:] if entry.at <= move.at)
            net = self.but(entries=(self.opening, *told)).stack().net
            hours = self._hours_by(min(move.at, end))
            played = round(hours - hours_before, 4)
            stints.append(Stint(stakes=left.stakes, hours=played, net=net - net_before))
            hours_before, net_before = hours, net
        return tuple(stints)

    def view(self, now: datetime) -> SessionView:
        stack, cash_out, ended_at = self.stack(), self.cash_out, self.ended_at
        net = stack.net if cash_out or self.live else None
        suggestion = Point(at=self.last_active, amount=stack.current)
        return SessionView(
            id=self.id,
            venue=self.venue,
            stakes=str(self.stakes[-1].stakes),
            started_at=self.started_at,
            ended_at=ended_at,
            buy_in_total=stack.buy_in_total,
            cash_out=cash_out.amount if cash_out else None,
            net=net,
            hours=None if self.end_is_guessed else round(self.hours(now), 4),
            stack=stack,
            entries=tuple(self.timeline()),
            stakes_changes=self.stakes[1:],
            first_stakes=self.stakes[0].stakes,
            breaks=tuple(pause.but(ended_at=pause.ended_at or ended_at) for pause in self.breaks),
            game=self.game,
            notes=self.notes,
            expenses=self.expenses,
            cash_out_due=suggestion if self.forgotten_by(now) else None,
            sales=self.sales,
            own_net=None if net is None else own_net(net, stack.buy_in_total, self.sales),
            limits=self.limits,
        )
