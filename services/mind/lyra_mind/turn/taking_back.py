"""An undo, or "delete that hand", takes back what the conversation last wrote."""

import asyncio
import re
from contextlib import suppress
from typing import Final

from lyra_mind import money
from lyra_mind.desk import DESK_WAIT
from lyra_mind.turn.draft import Draft
from lyra_mind.turn.follow_ups import asks_to_delete
from lyra_mind.turn.history import Plan, TakeBack
from lyra_mind.turn.words import WORDS
from lyra_mind.wording import any_of, is_question, plain
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.analysis import Restudy
from lyra_shared.contracts.chat import Deed, Turn, Written
from lyra_shared.contracts.desk import Retract
from lyra_shared.contracts.hands import DeleteHand, ReviseHand
from lyra_shared.contracts.notes import DeleteNote
from lyra_shared.contracts.sessions import ChangeStakes, EndBreak, EntryKind, StartBreak
from lyra_shared.refusals import Reason, Refused

_NAMES_AN_ENTRY: Final = any_of(WORDS.entries)
_KEPT: Final = (Deed.HAND, Deed.HAND_CORRECTION, Deed.NOTE)
_GONE: Final = "That is not on record, so nothing changed."


def may_take_back(draft: Draft) -> bool:
    told = draft.told
    if told.money.claims == (money.Undo(),):
        return not _NAMES_AN_ENTRY.search(plain(told.text))
    return not told.money.claims and bool(asks_to_delete(told.text))


def plan_to_take_back(draft: Draft) -> Plan | None:
    """None where the last thing written was money, which the ledger undoes."""
    match draft.told.money.claims:
        case (money.Undo(picks=True) as undo,):
            return _the_entry_picked(draft, undo)
    if not may_take_back(draft):
        return None
    if named := asks_to_delete(draft.told.text):
        return _the_deed_named(draft, named)
    return _the_last_written(draft)


def _the_last_written(draft: Draft) -> Plan | None:
    undone = _undone(draft)
    entries = draft.session.entries if draft.session else ()
    for turn in reversed(draft.earlier):
        logged = [one for one in turn.logged if one.entry_id not in undone]
        deeds = [one for one in turn.wrote if one.kind is not Deed.UNDO and turn.id not in undone]
        filed = _filed(turn) and turn.id not in undone
        if any(entry.at > turn.at for entry in entries):  # From the quick row, say.
            return None
        if logged and any(one.kind in _KEPT for one in deeds):
            return Plan(
                question="That message saved a hand and logged money. "
                "Say “delete that hand” or “undo that entry”."
            )
        if logged:  # A cash-out told late is in another session than tonight's.
            late = draft.session and turn.session_id not in (None, draft.session.id)
            return Plan(writes=(money.Undo(entry_id=logged[-1].entry_id),)) if late else None
        if deeds and deeds[-1].kind is Deed.SESSION_START:
            return Plan(question="Nothing undone. Change or delete a session on the Session page.")
        if deeds or filed:
            deed = deeds[-1] if deeds else None
            return Plan(take_back=TakeBack(turn_id=turn.id, text=turn.text, deed=deed))
    return None


def _undone(draft: Draft) -> set[str | int | None]:
    """The ids of the entries and turns that this conversation has taken back."""
    return {one.id for turn in draft.earlier for one in turn.wrote if one.kind is Deed.UNDO}


def _the_entry_picked(draft: Draft, undo: money.Undo) -> Plan:
    """As in "undo the rebuy". A cash-out has ended its session, so it is sought in the chat."""
    session = draft.session or draft.situation.forgotten
    undone = _undone(draft)
    told = (one for turn in draft.earlier for one in turn.logged if one.entry_id not in undone)
    ids = [
        *(e.entry_id for e in told if e.kind is EntryKind.CASH_OUT and undo.fits(e.kind, e.amount)),
        *(e.id for e in (session.entries[1:] if session else ()) if undo.fits(e.kind, e.amount)),
    ]
    if ids:
        return Plan(writes=(money.Undo(entry_id=ids[-1]),))
    if session:
        return Plan(question="Nothing undone: this session has no such entry to take back.")
    if undo.of == "cash_out" and undo.amount is None:
        return Plan(writes=(money.Undo(),))  # It was entered on the page.
    return Plan(question="Nothing undone: no session is live. Change it under Past sessions.")


def _the_deed_named(draft: Draft, named: re.Match[str]) -> Plan:
    kind, number = Deed(named["what"]), named["number"]
    for turn in reversed(draft.earlier):
        for deed in turn.wrote:
            if deed.kind is kind and number in (None, str(deed.id)):
                return Plan(take_back=TakeBack(turn_id=turn.id, deed=deed))
    if kind is Deed.HAND and (id := int(number) if number else draft.last_hand):
        return Plan(take_back=TakeBack(deed=Written(kind=kind, label="", id=id)))
    how = "Say “delete hand 12”" if kind is Deed.HAND else "Delete an older one under Notes"
    return Plan(question=f"Nothing deleted: you haven’t told me a {kind} just now. {how}.")


def _filed(turn: Turn) -> bool:
    on_file = any(mention.id and mention.player_id for mention in turn.desk.mentions)
    return on_file and not is_question(turn.text)


async def take_back(draft: Draft, what: TakeBack) -> None:
    try:
        label = await _reverse(draft, what)
    except Refused as refused:
        if refused.reason is Reason.UNAVAILABLE:
            raise
        draft.did(Deed.UNDO, "Already gone", what.turn_id)  # So that the next undo goes further.
        draft.receipts.append(_GONE)
    else:
        draft.did(Deed.UNDO, label, what.turn_id)
        draft.receipts.append(f"{label}.")


async def _reverse(draft: Draft, what: TakeBack) -> str:
    at = draft.told.at
    match what.deed:
        case Written(kind=Deed.STAKES, id=str(id), was=str(was)):
            change = ChangeStakes(session_id=id, at=at, stakes=Stakes.parse(was))
            await draft.write(change, "take-back")
            return f"Stakes are {was} again"
        case Written(kind=Deed.BREAK_START, id=str(id)):
            await draft.write(EndBreak(session_id=id, at=at), "take-back")
            return "Clock running again"
        case Written(kind=Deed.BREAK_END, id=str(id)):
            await draft.write(StartBreak(session_id=id, at=at), "take-back")
            return "Clock paused again"
        case Written(kind=Deed.NOTE, id=str(id)):
            await draft.write(DeleteNote(note_id=id), "take-back")
            return "Deleted the note"
        case Written(kind=Deed.HAND_CORRECTION, id=int(number)):
            again = await draft.look_up(Restudy(hand_id=number, retract=what.text))
            await draft.write(ReviseHand(hand_id=number, study=again.study), "take-back")
            return f"Took back the correction to hand #{number}"
        case Written(kind=Deed.HAND, id=int(number)):
            await draft.write(DeleteHand(hand_id=number), "take-back")
            return f"Deleted hand #{number}"
    with suppress(TimeoutError):  # The request stays in the log, for a scouting that is away.
        async with asyncio.timeout(DESK_WAIT):
            await draft.write(Retract(turn_id=what.turn_id or ""), "take-back")
    return "Took back what that message put on file"
