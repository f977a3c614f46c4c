"""Sessions and money. These reach capture alone, so they work with every other service down."""

from typing import Annotated

from pydantic import Field, StringConstraints

from lyra_gateway.fields import Amount, Body, Id, InSession, Paging, TypedStakes
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.sessions import (
    AmendSession,
    Break,
    BuyIn,
    ChangeStakes,
    CorrectEntry,
    DeleteSession,
    Details,
    EndBreak,
    GetSession,
    ListSessions,
    Logged,
    LogStack,
    OneSession,
    SessionChange,
    Sessions,
    StartBreak,
    StartSession,
    UndoChange,
    UndoEntry,
)
from lyra_shared.limits import LONGEST_TEXT, Name
from lyra_shared.log.messages import Done, Moment

router = topic("Sessions")


class Start(Body):
    id: Id | None = Field(None, description="Made by the client, to start a session offline.")
    venue: Name
    stakes: TypedStakes
    buy_in: Amount
    close_previous: bool = Field(False, description="Close a live session, its result unknown.")


class Stack(InSession):
    amount: Amount


class Rebuy(Stack):
    stack_before: Amount | None = Field(None, description="0 after busting; else the last stack.")


class Undo(InSession):
    entry_id: Id | None = None
    change: SessionChange | None = Field(None, description="In place of money.")


class NewStakes(InSession):
    stakes: TypedStakes


class EntryCorrection(Body):
    amount: Amount | None = None
    stack_before: Amount | None = None


class SessionCorrection(InSession):
    cash_out: Amount | None = None
    ended_at: Moment | None = None
    end_unknown: bool = Field(False, description="Leaves the hours unknown.")
    buy_in_total: Amount | None = None
    venue: Name | None = None
    stakes: TypedStakes | None = None
    started_at: Moment | None = None
    game: Name | None = None
    notes: Annotated[str, StringConstraints(max_length=LONGEST_TEXT)] | None = None
    expenses: Amount | None = None
    breaks: tuple[Break, ...] | None = None


@router.post("/session")
async def start_session(lyra: Lyra, body: Start) -> OneSession:
    return await lyra.write(StartSession(**dict(body)))


@router.get("/session")
async def live_session(lyra: Lyra) -> OneSession:
    return await lyra.ask(GetSession())


@router.post("/session/stack")
async def log_stack(lyra: Lyra, body: Stack) -> Logged:
    return await lyra.write(LogStack(**dict(body)))


@router.post("/session/buyin")
async def buy_in(lyra: Lyra, body: Rebuy) -> Logged:
    return await lyra.write(BuyIn(**dict(body)))


@router.post("/session/undo")
async def undo(lyra: Lyra, body: Undo | None = None) -> OneSession:
    body = body or Undo()
    if body.change:
        return await lyra.write(UndoChange(change=body.change, session_id=body.session_id))
    return await lyra.write(UndoEntry(entry_id=body.entry_id, session_id=body.session_id))


@router.post("/session/stakes")
async def change_stakes(lyra: Lyra, body: NewStakes) -> OneSession:
    """Move to other stakes part-way. To correct the stakes, patch the session."""
    return await lyra.write(ChangeStakes(**dict(body)))


@router.post("/session/break")
async def start_break(lyra: Lyra, body: InSession | None = None) -> OneSession:
    return await lyra.write(StartBreak(**dict(body or InSession())))


@router.post("/session/resume")
async def end_break(lyra: Lyra, body: InSession | None = None) -> OneSession:
    return await lyra.write(EndBreak(**dict(body or InSession())))


@router.patch("/entries/{id}")
async def correct_entry(lyra: Lyra, id: str, body: EntryCorrection) -> OneSession:
    return await lyra.write(CorrectEntry(entry_id=id, **dict(body)))


@router.get("/session/{id}")
async def one_session(lyra: Lyra, id: str) -> OneSession:
    return await lyra.ask(GetSession(session_id=id))


@router.patch("/session/{id}")
async def amend_session(lyra: Lyra, id: str, body: SessionCorrection) -> OneSession:
    """A first `cash_out` ends the session. Any other field is a correction."""
    fields = dict(body.model_copy(update={"session_id": id}))
    details = Details(**{name: fields.pop(name) for name in Details.model_fields.keys() & fields})
    return await lyra.write(AmendSession(**fields, details=details))


@router.delete("/session/{id}")
async def delete_session(lyra: Lyra, id: str) -> Done:
    return await lyra.write(DeleteSession(session_id=id))


@router.get("/sessions")
async def sessions(lyra: Lyra, page: Paging) -> Sessions:
    return await lyra.ask(ListSessions(limit=page.limit, offset=page.offset))
