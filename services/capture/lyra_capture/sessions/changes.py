"""Takes back a break, its end or a move in stakes, as if it had never been made."""

from lyra_capture.logbook import Logbook
from lyra_shared.contracts.sessions import SessionAmended, UndoChange
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict

rules = Rules[Logbook]()


@rules.decides
def undo_change(book: Logbook, request: UndoChange, stamp: Stamp) -> SessionAmended:
    session, _ = book.target(request, stamp)
    if session.without_change(request.change) == session:
        raise conflict("nothing_to_undo", "That has been undone or changed already.")
    return SessionAmended(session_id=session.id, undoes=request.change)
