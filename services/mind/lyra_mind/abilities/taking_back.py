"""An undo takes back the last thing written, in chat or by a tap, before it was said."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from lyra_mind.abilities.entries import ENTRY_NAMES, Entered, entered_lately
from lyra_mind.intents import Say
from lyra_mind.money.claims import Undo
from lyra_mind.turn.context import HAND_DEEDS, Context, Heard
from lyra_mind.turn.foresight import after
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_poker.text import Number, Phrasebook, read
from lyra_shared.contracts.chat import Deed, Turn, Written
from lyra_shared.contracts.desk import Retract
from lyra_shared.contracts.sessions import EntryKind, SessionChange, UndoChange, UndoEntry

_ORDERS: Final = Phrasebook.load(__package__, "words.toml", table="orders")
_LONGEST_ORDER: Final = 60

table = Table()


class _Change(NamedTuple):
    change: SessionChange
    name: str


@table.hears
def order_to_delete(context: Context) -> Heard | None:
    """As in "delete that hand", "delete hand 12" and "scratch the note"."""
    if len(context.text) > _LONGEST_ORDER:
        return None
    doc = read(context.text.translate(str.maketrans("", "", ",.!?#")))
    order = next((one for one in doc.match(_ORDERS, 0) if one.end == len(doc.words)), None)
    if order is None:
        return None
    kind = Deed(order.meaning)
    number = next((int(slot.value) for slot in order.slots if isinstance(slot, Number)), None)
    for turn in reversed(context.earlier):
        for deed in turn.wrote:
            if deed.kind is kind and number in (None, deed.id) and not _undone(turn, context):
                return context.whole(TakeBack(deed=deed, turn=turn))
    if kind is Deed.HAND and (id := number or (context.hand and context.hand.id)):
        return context.whole(TakeBack(deed=Written(kind=kind, label="", id=id)))
    how = "Say “delete hand 12”" if kind is Deed.HAND else "Delete an older one under Notes"
    return context.whole(
        Say(text=f"Nothing deleted: you haven’t told me a {kind} just now. {how}.")
    )


@table.plans
def undo(intent: Undo, context: Context) -> Iterator[Step]:
    fitting = [
        one
        for one in entered_lately(context)
        if intent.of in (None, one.entry.kind) and intent.amount in (None, one.entry.amount)
    ]
    entered = fitting[-1] if fitting else None
    turn = _last_to_write(context) if intent == Undo() else None
    if turn and entered and entered.turn == turn and _kept_a_hand(turn):
        raise Declined(
            "That message saved a hand and logged money. "
            "Say “delete that hand” or “undo that entry”."
        )
    tapped = _last_change(context) if intent == Undo() else None
    rivals = [entered.when if entered else None, turn.at if turn else None]
    if tapped and all(tapped.change.at > at for at in rivals if at):
        request = UndoChange(session_id=context.session_id, change=tapped.change)
        label = f"Took back {tapped.name}"
        yield Write(
            request=request, receipt=f"{label}.", wrote=Written(kind=Deed.UNDO, label=label)
        )
    elif turn and not (entered and entered.when >= turn.at):
        yield from _all_that_it_wrote(turn)
    elif entered:
        yield _without(entered, context)
    elif context.session:
        raise Declined("Nothing undone: this session has no such entry to take back.")
    else:
        raise Declined("Nothing undone: no session is live. Change it under Past sessions.")


def _last_to_write(context: Context) -> Turn | None:
    """The last turn that wrote something other than money, which still stands."""
    for turn in reversed(context.earlier):
        if (_deeds(turn) or turn.desk.filed) and not _undone(turn, context):
            return turn
    return None


def _last_change(context: Context) -> _Change | None:
    """Of the breaks and the moves in stakes. A break that money ended was not ended by him."""
    if not (session := context.session):
        return None
    by_money = {session.ended_at, *(entry.at for entry in session.entries)}
    made = [
        _Change(SessionChange(of="stakes", at=move.at), f"the move to {move.stakes}")
        for move in session.stakes_changes
    ]
    for pause in session.breaks:
        made.append(_Change(SessionChange(of="clock", at=pause.started_at), "the break"))
        if (back := pause.ended_at) and back not in by_money:
            made.append(_Change(SessionChange(of="clock", at=back), "the end of the break"))
    return max(made, key=lambda one: one.change.at, default=None)


def _deeds(turn: Turn) -> list[Written]:
    return [one for one in turn.wrote if one.kind is not Deed.UNDO]


def _kept_a_hand(turn: Turn) -> bool:
    return any(one.kind in HAND_DEEDS for one in turn.wrote)


def _undone(turn: Turn, context: Context) -> bool:
    undos = (one for later in context.earlier for one in later.wrote if one.kind is Deed.UNDO)
    return any(one.id == turn.id for one in undos)


def _all_that_it_wrote(turn: Turn) -> Iterator[Step]:
    """What a hand or a note put on file follows it, and needs no taking back of its own."""
    deeds = _deeds(turn)
    yield from (TakeBack(deed=deed, turn=turn) for deed in reversed(deeds))
    if turn.desk.filed and not any(one.kind in (*HAND_DEEDS, Deed.NOTE) for one in deeds):
        label = "Took back what that message put on file"
        wrote = Written(kind=Deed.UNDO, label=label, id=turn.id)
        yield Write(request=Retract(turn_id=turn.id), receipt=f"{label}.", wrote=wrote)


def _without(entered: Entered, context: Context) -> Write:
    _, session, entry, _ = entered
    request = UndoEntry(entry_id=entry.id, session_id=session.id)
    label = f"Took back the {context.money(entry.amount)} {ENTRY_NAMES[entry.kind]}"
    stack = context.money(after(request, session, context.at).stack.current)
    if entry.kind is not EntryKind.CASH_OUT:
        receipt = f"{label}. Your stack is {stack}."
    elif context.session_id in (None, session.id):
        receipt = f"{label}. You’re live again at {session.venue} with {stack}."
    else:
        receipt = (
            f"Took back the cash-out for {context.day(session.started_at)} at {session.venue}."
        )
    wrote = Written(kind=Deed.UNDO, label=label, id=entry.id)
    return Write(request=request, receipt=receipt, wrote=wrote)
