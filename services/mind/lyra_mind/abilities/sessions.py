"""A session's stakes and its breaks."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Final

from lyra_mind.abilities.nights import question_about
from lyra_mind.intents import Say
from lyra_mind.money.claims import BreakEnd, BreakStart, StakesChange
from lyra_mind.turn.context import Context
from lyra_mind.turn.plans import Declined, Step, Write
from lyra_mind.turn.table import Table, TakeBack
from lyra_poker.stakes import Stakes
from lyra_shared.contracts import sessions
from lyra_shared.contracts.chat import Deed, Written
from lyra_shared.contracts.sessions import GETTING_UP, SessionView

STILL_STOPPED: Final = Say(text="The clock is still stopped: say “back” when you’re playing again.")

table = Table()


def seated(context: Context) -> SessionView:
    """The session that money goes into."""
    if context.session:
        return context.session
    if forgotten := context.books.forgotten:
        raise Declined(question_about(forgotten, context, "Not logged: your"))
    raise Declined(
        "No session is live. Where are you playing? Say it like “At the Meadows, 1/3, in for 300”."
    )


def away_for(session: SessionView | None, at: datetime) -> timedelta | None:
    """How long the open break had lasted by then."""
    began = [one.started_at for one in (session.breaks if session else ()) if not one.ended_at]
    return at - began[0] if began else None


def back_at_the_table(session: SessionView, context: Context) -> Iterator[Step]:
    """Money means that he is playing, and a break left open would take hours out of the night."""
    away = away_for(session, context.at)
    if away is not None and not any(isinstance(one, BreakStart) for one in context.intents):
        yield BreakEnd() if away > GETTING_UP else STILL_STOPPED


@table.plans
def stakes(intent: StakesChange, context: Context) -> Iterator[Step]:
    session, was = seated(context), context.books.stakes
    if intent.stakes == was:
        yield Say(text=f"I have you at {was} already.")
        return
    yield from back_at_the_table(session, context)
    id, label = context.session_id, f"Stakes are now {intent.stakes}"
    yield Write(
        request=sessions.AmendSession(session_id=id, details=sessions.Details(stakes=intent.stakes))
        if intent.from_the_start
        else sessions.ChangeStakes(session_id=id, stakes=intent.stakes),
        receipt=f"{label}.",
        wrote=Written(kind=Deed.STAKES, label=label, id=id, was=str(was)),
    )


@table.plans
def leave_the_table(_intent: BreakStart, context: Context) -> Iterator[Step]:
    session, id = context.session, context.session_id
    if not session or session.ended_at:
        yield Say(text="No session is live, so there is no clock to stop.")
    elif session.on_break:
        yield STILL_STOPPED
    else:
        yield Write(
            request=sessions.StartBreak(session_id=id),
            receipt="Clock paused. Tell me when you’re back.",
            wrote=Written(kind=Deed.BREAK_START, label="Clock paused", id=id),
        )


@table.plans
def come_back(_intent: BreakEnd, context: Context) -> Iterator[Step]:
    session, id = context.session, context.session_id
    if session and session.on_break:
        yield Write(
            request=sessions.EndBreak(session_id=id),
            receipt="Clock running again.",
            wrote=Written(kind=Deed.BREAK_END, label="Clock running again", id=id),
        )
    elif session and not context.intents[1:]:
        yield Say(text="The clock wasn’t stopped, so nothing changed.")


@table.takes_back(Deed.SESSION_START, Deed.STAKES, Deed.BREAK_START, Deed.BREAK_END)
def take_back(intent: TakeBack, context: Context) -> Iterator[Step]:
    deed, session = intent.deed, context.session
    if deed.kind is Deed.SESSION_START or not (intent.turn and session):
        raise Declined("Nothing undone. Change or delete a session on the Session page.")
    id, at = str(deed.id), intent.turn.at
    made = sessions.SessionChange(of="stakes" if deed.kind is Deed.STAKES else "clock", at=at)
    undo = sessions.UndoChange(session_id=id, change=made)
    if made.of == "clock":
        state = "running" if deed.kind is Deed.BREAK_START else "paused"
        yield intent.by(undo, f"Clock {state} again")
    elif any(change.at == at for change in session.stakes_changes):
        yield intent.by(undo, f"Stakes are {deed.was} again")
    else:
        details = sessions.Details(stakes=Stakes.parse(str(deed.was)))
        amend = sessions.AmendSession(session_id=id, details=details)
        yield intent.by(amend, f"Stakes are {deed.was} again")
