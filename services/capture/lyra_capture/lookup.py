"""Records by their ids, as they are now, for whoever shows an account of writing them."""

from datetime import UTC, datetime

from lyra_capture.logbook import Logbook
from lyra_shared.contracts.books import Found, LookUp
from lyra_shared.contracts.hands import HandView
from lyra_shared.log.rules import Rules

rules = Rules[Logbook]()


@rules.answers
def look_up(book: Logbook, query: LookUp) -> Found:
    now = datetime.now(UTC)
    refs = (one for id in query.entries for one in book.entry_refs.where(entry_id=id))
    session_ids = {*query.sessions, *(ref.session_id for ref in refs)}
    sessions = filter(None, map(book.sessions.get, session_ids))
    hands = filter(None, map(book.hands.get, query.hands))
    rows = filter(None, map(book.roll.get, query.roll))
    return Found(
        sessions={session.id: session.view(now) for session in sessions},
        hands={one.id: HandView.of_recorded(one) for one in hands if book.shows(one.import_id)},
        marked=frozenset(id for id in query.marks if id in book.study.marks),
        notes=frozenset(id for id in query.notes if id in book.notes),
        roll={row.entry.id: row.entry for row in rows if not row.deleted},
        limits=book.standing_limits(),
    )
