"""The mind's state: every turn, from its opening to its reply."""

from datetime import datetime, timedelta
from typing import Any, Final

from lyra_mind.turn.context import Told
from lyra_mind.turn.facts import blank_turn
from lyra_mind.turn.plans import Commitment
from lyra_poker.value import Value
from lyra_shared.contracts.chat import (
    DeskView,
    Fate,
    OneTurn,
    Opened,
    OpenTurn,
    Part,
    PartKind,
    Turn,
    TurnFinished,
)
from lyra_shared.log.messages import Done, Event, Request, Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.log.store import Store, Table
from lyra_shared.refusals import conflict, not_found

REMEMBERED: Final = 10
"""How many of the turns before are at hand. A prompt takes as many of them as fit."""
ONE_SITTING: Final = timedelta(hours=6)
"""Older turns are another night's conversation, and come back only by recall."""


class PlanTurn(Request[Done], owner="mind"):
    version = 2
    turn_id: str
    commitment: Commitment


class FinishTurn(Request[OneTurn], owner="mind"):
    turn: Turn
    meanwhile: str | None = None
    asked: dict[str, Any] | None = None
    told: tuple[str, ...] = ()
    quoted: tuple[str, ...] = ()


class TurnOpened(Event, owner="mind"):
    version = 2
    request_id: str
    told: Told


class TurnPlanned(Event, owner="mind"):
    version = 2
    turn_id: str
    commitment: Commitment


class Exchange(Value):
    number: int
    request_id: str
    told: Told
    commitment: Commitment | None = None
    """Kept until the turn is finished."""
    finished: TurnFinished | None = None
    deleted: bool = False
    filed: Fate = Fate.STANDS
    """What has become of what it put on file. Scouting may be away when that is asked."""

    @property
    def whole(self) -> Turn:
        return self.finished.turn if self.finished else blank_turn(self.told)

    @property
    def as_first_shown(self) -> Turn:
        return as_shown(self.whole, self.finished.meanwhile if self.finished else None)


def _cites(exchange: Exchange) -> str | None:
    keys = (*exchange.finished.told, *exchange.finished.quoted) if exchange.finished else ()
    return f" {' '.join(keys)} " if keys else None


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
            deleted=lambda exchange: exchange.deleted,
            cites=_cites,
        )

    def exchange(self, id: str) -> Exchange:
        if found := self.exchanges.first("WHERE id = ?", id):
            return found
        raise not_found("turn")

    def latest(
        self, count: int, before: int | None = None, *, shown: bool = False
    ) -> list[Exchange]:
        """Oldest first. `shown` leaves out those that were deleted, which have no words left."""
        bound = self.exchanges.next_number() if before is None else before
        clause = f"WHERE key < ?{' AND NOT deleted' * shown} ORDER BY key DESC LIMIT ?"
        return self.exchanges.select(clause, bound, count)[::-1]

    def leading_up_to(self, at: datetime, before: int | None = None) -> list[Exchange]:
        """Those that were said before a moment, though others may have arrived sooner."""
        lately = self.latest(REMEMBERED, before)
        return [one for one in lately if at - ONE_SITTING < one.told.at <= at]


def as_shown(turn: Turn, meanwhile: str | None) -> Turn:
    """A turn with only what house rules let the player see."""
    if meanwhile is None:
        return turn
    parts = (Part(kind=PartKind.NOTICE, text=meanwhile),) if meanwhile else ()
    desk = DeskView(filed=turn.desk.filed)
    return turn.but(reply=meanwhile, parts=parts, hand=None, desk=desk, held=True)


rules = Rules[History]()


@rules.decides
def open_turn(history: History, request: OpenTurn, stamp: Stamp) -> TurnOpened:
    if request.id and history.exchanges.where(id=request.id):
        raise conflict("turn_exists", "That message has already been sent.")
    at = happened_at(request.at, stamp)
    told = Told(id=request.id or stamp.id, at=at, session_id=request.session_id, text=request.text)
    return TurnOpened(request_id=stamp.request_id, told=told)


@rules.decides
def plan_turn(history: History, request: PlanTurn, _stamp: Stamp) -> TurnPlanned:
    id = history.exchange(request.turn_id).told.id
    return TurnPlanned(turn_id=id, commitment=request.commitment)


@rules.decides
def finish_turn(history: History, request: FinishTurn, _stamp: Stamp) -> TurnFinished:
    if history.exchange(request.turn.id).finished:
        raise conflict("turn_finished", "That message already has its reply.")
    return TurnFinished(**dict(request))


@rules.folds
def opened(history: History, event: TurnOpened) -> None:
    history.exchanges.put(Exchange(number=history.exchanges.next_number(), **dict(event)))


@rules.folds
def planned(history: History, event: TurnPlanned) -> None:
    history.exchanges.put(history.exchange(event.turn_id).but(commitment=event.commitment))


@rules.folds
def finished(history: History, event: TurnFinished) -> None:
    history.exchanges.put(history.exchange(event.turn.id).but(finished=event, commitment=None))


@rules.presents
def which_turn(_history: History, event: TurnOpened) -> Opened:
    return Opened(request_id=event.request_id, turn_id=event.told.id)


@rules.presents
def whole_turn(_history: History, event: TurnFinished) -> OneTurn:
    return OneTurn(**dict(as_shown(event.turn, event.meanwhile)))
