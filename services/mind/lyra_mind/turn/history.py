"""The mind's state: every turn, from its opening to its reply."""

from datetime import datetime, timedelta
from typing import Final

from lyra_mind.money import MoneyTalk, Write
from lyra_mind.turn.follow_ups import money_in
from lyra_mind.turn.late_cash_outs import late_cash_out_in
from lyra_mind.turn.money_answers import still_asking
from lyra_poker.value import Value
from lyra_shared.contracts.chat import (
    DeskView,
    OneTurn,
    Opened,
    OpenTurn,
    Turn,
    TurnFinished,
    Written,
)
from lyra_shared.log.messages import Answer, Event, Moment, Request, Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.log.store import Store, Table
from lyra_shared.refusals import conflict, not_found

REMEMBERED: Final = 10
"""How many of the turns before are at hand. A prompt takes as many of them as fit."""
ONE_SITTING: Final = timedelta(hours=6)
"""Older turns are another night's conversation, and come back only by recall."""


class Told(Value):
    """A message, and what it claims of the player's money."""

    id: str
    at: Moment
    session_id: str | None
    text: str
    money: MoneyTalk
    late: bool = False
    """Its cash-out is an earlier night's."""


class TakeBack(Value):
    """Something other than money that an earlier turn wrote. With no deed, what it put on file."""

    turn_id: str | None = None
    text: str = ""
    deed: Written | None = None


class Plan(Answer):
    """The writes that a message's claims came to."""

    writes: tuple[Write, ...] = ()
    session_id: str | None = None
    ended_at: Moment | None = None
    """For a cash-out that is told after the fact."""
    take_back: TakeBack | None = None
    question: str | None = None


class PlanTurn(Request[Plan], owner="mind"):
    turn_id: str
    plan: Plan


class FinishTurn(Request[OneTurn], owner="mind"):
    turn: Turn
    meanwhile: str | None


class TurnOpened(Event, owner="mind"):
    request_id: str
    told: Told


class TurnPlanned(Event, owner="mind"):
    turn_id: str
    plan: Plan


class Exchange(Value):
    number: int
    request_id: str
    told: Told
    plan: Plan | None = None
    finished: TurnFinished | None = None

    @property
    def whole(self) -> Turn:
        return self.finished.turn if self.finished else blank_turn(self.told)

    @property
    def as_first_shown(self) -> Turn:
        return veiled(self.whole, self.finished.meanwhile if self.finished else None)


class History(Store):
    def __init__(self) -> None:
        super().__init__()
        self.exchanges = Table(
            self,
            "exchanges",
            Exchange,
            key=lambda exchange: exchange.number,
            id=lambda exchange: exchange.told.id,
            finished=lambda exchange: exchange.finished is not None,
        )

    def exchange(self, id: str) -> Exchange:
        if found := self.exchanges.first("WHERE id = ?", id):
            return found
        raise not_found("turn")

    def latest(self, count: int, before: int | None = None) -> list[Exchange]:
        """Oldest first."""
        bound = self.exchanges.next_number() if before is None else before
        return self.exchanges.select("WHERE key < ? ORDER BY key DESC LIMIT ?", bound, count)[::-1]

    def leading_up_to(self, at: datetime, before: int | None = None) -> list[Exchange]:
        return [
            one for one in self.latest(REMEMBERED, before) if abs(at - one.told.at) < ONE_SITTING
        ]

    def hear(self, id: str, request: OpenTurn, at: datetime) -> Told:
        earlier = [one.as_first_shown for one in self.leading_up_to(at)]
        text, asking = request.text, still_asking(at, earlier)
        late = late_cash_out_in(text, asking)
        money = late or money_in(text, at, earlier, asking)
        return Told(
            id=id, at=at, session_id=request.session_id, text=text, money=money, late=bool(late)
        )


def blank_turn(told: Told) -> Turn:
    return Turn(id=told.id, at=told.at, session_id=told.session_id, text=told.text)


def veiled(turn: Turn, meanwhile: str | None) -> Turn:
    """A turn with only what house rules let the player see."""
    if meanwhile is None:
        return turn
    return turn.but(reply=meanwhile, hand=None, desk=DeskView(), held=True)


rules = Rules[History]()


@rules.decides
def open_turn(history: History, request: OpenTurn, stamp: Stamp) -> TurnOpened:
    if request.id and history.exchanges.where(id=request.id):
        raise conflict("turn_exists", "That message has already been sent.")
    told = history.hear(request.id or stamp.id, request, happened_at(request.at, stamp))
    return TurnOpened(request_id=stamp.request_id, told=told)


@rules.decides
def plan_turn(history: History, request: PlanTurn, _stamp: Stamp) -> TurnPlanned:
    return TurnPlanned(turn_id=history.exchange(request.turn_id).told.id, plan=request.plan)


@rules.decides
def finish_turn(history: History, request: FinishTurn, _stamp: Stamp) -> TurnFinished:
    if history.exchange(request.turn.id).finished:
        raise conflict("turn_finished", "That message already has its reply.")
    return TurnFinished(turn=request.turn, meanwhile=request.meanwhile)


@rules.folds
def opened(history: History, event: TurnOpened) -> None:
    history.exchanges.put(Exchange(number=history.exchanges.next_number(), **dict(event)))


@rules.folds
def planned(history: History, event: TurnPlanned) -> None:
    history.exchanges.put(history.exchange(event.turn_id).but(plan=event.plan))


@rules.folds
def finished(history: History, event: TurnFinished) -> None:
    history.exchanges.put(history.exchange(event.turn.id).but(finished=event))


@rules.presents
def which_turn(_history: History, event: TurnOpened) -> Opened:
    return Opened(request_id=event.request_id, turn_id=event.told.id)


@rules.presents
def stored_plan(_history: History, event: TurnPlanned) -> Plan:
    return event.plan


@rules.presents
def whole_turn(_history: History, event: TurnFinished) -> OneTurn:
    return OneTurn(**dict(veiled(event.turn, event.meanwhile)))
