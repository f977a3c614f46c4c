"""What the player deletes leaves the conversation too, and so every later prompt.

A turn is stored with the records that his message told and those that the reply drew on. When one
is deleted, the first kind of turn loses its words and the second its prose.
"""

import re
from typing import Final

from lyra_mind.turn.context import HAND_DEEDS
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.history import Exchange, History
from lyra_mind.turn.records import records_in
from lyra_shared.contracts.chat import (
    Deed,
    DeleteTurn,
    DeskView,
    Fate,
    Part,
    PartKind,
    Turn,
    TurnDeleted,
    TurnFinished,
)
from lyra_shared.contracts.desk import Retracted
from lyra_shared.contracts.hands import HandDeleted
from lyra_shared.contracts.notes import NoteDeleted
from lyra_shared.contracts.players import FileDeleted, ReadDeleted
from lyra_shared.contracts.recall import memory_key
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, not_found

_DELETED: Final = Part(kind=PartKind.NOTICE, text="You deleted what this message told.")
_DREW_ON: Final = Part(kind=PartKind.NOTICE, text="This drew on something that you’ve deleted.")

rules = Rules[History]()


def told_in(turn: Turn) -> tuple[str, ...]:
    hands = [f"hand:{one.id}" for one in turn.wrote if one.kind in HAND_DEEDS]
    notes = [f"note:{one.id}" for one in turn.wrote if one.kind is Deed.NOTE]
    if hands or notes or not (turn.desk.filed or _is_old(turn)):
        return *hands, *notes
    files = (f"file:{one.player_id}" for one in turn.desk.mentions if one.player_id)
    return f"filing:{turn.id}", *files


def quoted_in(facts: Facts, *, voiced: bool) -> tuple[str, ...]:
    """A model may have used anything in its prompt."""
    turn, discussed = facts.turn, facts.context.hand
    keys = {*facts.quoted, *records_in(facts.consultation)}
    keys |= {memory_key(one.kind, one.id) for one in turn.desk.recalled}
    if hand := turn.hand or ((voiced or facts.advises) and discussed):
        keys.add(f"hand:{hand.id}")
    return tuple(sorted(keys))


def _is_old(turn: Turn) -> bool:
    """Release 0.1 stored neither a reply's parts nor its records."""
    return not turn.parts


@rules.folds
def old_turn_finished(history: History, event: TurnFinished) -> None:
    """Its records are worked out from what it showed."""
    if not _is_old(turn := event.turn):
        return
    quoted = [memory_key(one.kind, one.id) for one in turn.desk.recalled]
    quoted += [f"player:{one.player_id}" for one in turn.desk.mentions if one.player_id]
    quoted += [
        f"hand:{number}" for number in re.findall(r"#(\d+)", f"{turn.reply} {turn.desk.note}")
    ]
    quoted += [f"hand:{turn.hand.id}"] if turn.hand else []
    finished = event.but(told=told_in(turn), quoted=tuple(quoted))
    history.exchanges.put(history.exchange(turn.id).but(finished=finished))


@rules.decides
def delete(history: History, request: DeleteTurn, _stamp: Stamp) -> TurnDeleted:
    exchange = history.exchange(request.turn_id)
    if exchange.deleted:
        raise not_found("turn")
    if not exchange.finished:
        raise conflict("turn_open", "Lyra is still answering that message. Try again in a moment.")
    return TurnDeleted(turn_id=request.turn_id)


@rules.folds
def turn_deleted(history: History, event: TurnDeleted) -> None:
    """Scouting strikes the reads that it gave, which a later reply may have repeated."""
    exchange = history.exchange(event.turn_id)
    turn = exchange.whole
    read = [one for one in turn.desk.mentions if one.has_reads or _is_old(turn)]
    files = [f"player:{id}" for one in read for id in (one.player_id, *one.candidates) if id]
    history.exchanges.put(_wordless(exchange).but(deleted=True))
    _forget(history, f"exchange:{event.turn_id}", *files, after=exchange.number)


@rules.folds
def hand_deleted(history: History, event: HandDeleted) -> None:
    _forget(history, f"hand:{event.hand_id}", old=event.reaches_old_turns)


@rules.folds
def note_deleted(history: History, event: NoteDeleted) -> None:
    _forget(history, f"note:{event.note_id}", old=event.reaches_old_turns)


@rules.folds
def read_deleted(history: History, event: ReadDeleted) -> None:
    for id in event.turn_ids:
        _unfile(history, history.exchanges.where(id=id), Fate.CHANGED)
    filings = (f"filing:{id}" for id in event.turn_ids)
    _forget(history, f"player:{event.player_id}", *filings, old=event.reaches_old_turns)


@rules.folds
def file_deleted(history: History, event: FileDeleted) -> None:
    _unfile(history, _citing(history, f"file:{event.player_id}"), Fate.CHANGED)
    _forget(
        history, f"player:{event.player_id}", f"file:{event.player_id}", old=event.reaches_old_turns
    )


@rules.folds
def retracted(history: History, event: Retracted) -> None:
    _unfile(history, history.exchanges.where(id=event.turn_id), Fate.UNDONE)
    for exchange in history.exchanges.where(id=event.turn_id):
        about = [one.player_id for one in exchange.whole.desk.mentions if one.player_id]
        _forget(history, f"filing:{event.turn_id}", *(f"player:{id}" for id in about), old=False)


def _unfile(history: History, exchanges: list[Exchange], fate: Fate) -> None:
    """A turn that is still open retracts only to file again."""
    for exchange in exchanges:
        if exchange.finished and exchange.filed is not Fate.UNDONE:
            history.exchanges.put(exchange.but(filed=fate))


def _citing(history: History, key: str) -> list[Exchange]:
    return history.exchanges.select("WHERE instr(cites, ?)", f" {key} ")


def _forget(history: History, *keys: str, old: bool = True, after: int = 0) -> None:
    for key in keys:
        for exchange in _citing(history, key):
            if exchange.number <= after or (_is_old(exchange.whole) and not old):
                continue
            told = exchange.finished and key in exchange.finished.told
            history.exchanges.put(_wordless(exchange) if told else _without_prose(exchange))


def _wordless(exchange: Exchange) -> Exchange:
    """What it logged stays, to be undone."""
    exchange = _with(exchange, (_DELETED,), text="")
    return exchange.but(told=exchange.told.but(text=""))


def _without_prose(exchange: Exchange) -> Exchange:
    """The desk's receipts repeat his reads, so they go too."""
    turn = exchange.whole
    receipts = [one for one in turn.parts if one.kind is PartKind.RECEIPT and not turn.desk.filed]
    return _with(exchange, (*receipts, _DREW_ON)) if turn.text else exchange


def _with(exchange: Exchange, parts: tuple[Part, ...], **changes: str) -> Exchange:
    if not (finished := exchange.finished):
        return exchange
    desk = DeskView(filed=finished.turn.desk.filed)
    reply = " ".join(part.text for part in parts)
    turn = finished.turn.but(parts=parts, reply=reply, hand=None, desk=desk, **changes)
    return exchange.but(finished=finished.but(turn=turn, meanwhile=None, asked=None, quoted=()))
