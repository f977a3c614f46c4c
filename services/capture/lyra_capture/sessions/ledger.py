"""Money in a session: stacks, buy-ins, corrections and undo."""

from lyra_capture.logbook import EntryRef, Logbook
from lyra_capture.logbook.session import Session
from lyra_shared.contracts.sessions import (
    BuyIn,
    CorrectEntry,
    Entry,
    EntryKind,
    EntryRecorded,
    EntryUndone,
    Logged,
    LogStack,
    SessionAmended,
    UndoEntry,
)
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, invalid, not_found

rules = Rules[Logbook]()


@rules.decides
def log_stack(book: Logbook, request: LogStack, stamp: Stamp) -> EntryRecorded:
    session, at = book.target(request, stamp)
    entry = Entry(id=stamp.id, kind=EntryKind.STACK, at=at, amount=request.amount)
    return EntryRecorded(session_id=session.id, entry=entry)


@rules.decides
def buy_in(book: Logbook, request: BuyIn, stamp: Stamp) -> EntryRecorded:
    session, at = book.target(request, stamp)
    entry = Entry(
        id=stamp.id,
        kind=EntryKind.BUYIN,
        at=at,
        amount=request.amount,
        stack_before=request.stack_before,
    )
    return EntryRecorded(session_id=session.id, entry=check_entry(entry))


@rules.decides
def correct(book: Logbook, request: CorrectEntry, stamp: Stamp) -> SessionAmended:
    session = _session_holding(book, request.entry_id)
    entry = session.entry(request.entry_id)
    if request.amount is not None:
        entry = entry.but(amount=request.amount)
    if request.stack_before is not None:
        if entry.kind is not EntryKind.BUYIN or entry.id == session.opening.id:
            raise invalid("not_a_rebuy", "Only a rebuy or a top-up has a stack before it.")
        entry = entry.but(stack_before=request.stack_before)
    if request.at:
        entry = entry.but(at=happened_at(request.at, stamp), time_unknown=False)
    check_times(session.with_entries(entry))
    return SessionAmended(session_id=session.id, entries=(check_entry(entry),))


@rules.decides
def undo(book: Logbook, request: UndoEntry, _stamp: Stamp) -> EntryUndone:
    entry_id = request.entry_id or _last_recorded(book, request.session_id)
    session = _session_holding(book, entry_id)
    if entry_id == session.opening.id:
        raise conflict(
            "nothing_to_undo",
            "The opening buy-in can't be undone. Correct it, or delete the session.",
        )
    reopens = not session.live and session.without_entry(entry_id).live
    if reopens and book.open_session():
        raise conflict(
            "session_already_live",
            "Undoing that cash-out would reopen its session while another is live. "
            "Correct the amount instead.",
        )
    return EntryUndone(session_id=session.id, entry_id=entry_id)


@rules.folds
def entry_recorded(book: Logbook, event: EntryRecorded) -> None:
    session = book.session(event.session_id)
    _add_ref(book, session, event.entry)
    book.sessions.put(session.but(entries=(*session.entries, event.entry)))


@rules.folds
def entry_undone(book: Logbook, event: EntryUndone) -> None:
    book.sessions.put(book.session(event.session_id).without_entry(event.entry_id))
    for ref in book.entry_refs.where(entry_id=event.entry_id):
        book.entry_refs.delete(ref.number)


@rules.presents
def logged(book: Logbook, event: EntryRecorded) -> Logged:
    stack = book.session(event.session_id).stack()
    return Logged(
        entry_id=event.entry.id,
        session_id=event.session_id,
        at=event.entry.at,
        buy_in_total=stack.buy_in_total,
        stack=stack,
    )


def record(book: Logbook, session: Session, *entries: Entry) -> None:
    """Store a session with these entries in it, and a reference to each that is new."""
    known = {entry.id for entry in session.entries}
    for entry in entries:
        if entry.id not in known:
            _add_ref(book, session, entry)
    book.sessions.put(session.with_entries(*entries))


def check_entry(entry: Entry) -> Entry:
    if entry.kind is EntryKind.BUYIN and entry.amount <= 0:
        raise invalid("empty_buy_in", "A buy-in must be more than zero.")
    return entry


def check_times(session: Session) -> None:
    if session.cash_out and session.cash_out.at < session.started_at:
        raise invalid("ends_before_start", "A session can't end before it starts.")


def _add_ref(book: Logbook, session: Session, entry: Entry) -> None:
    number = book.entry_refs.next_number()
    book.entry_refs.put(EntryRef(number=number, entry_id=entry.id, session_id=session.id))


def _last_recorded(book: Logbook, session_id: str | None) -> str:
    if session_id:
        return book.session(session_id).entries[-1].id
    if ref := book.entry_refs.first("ORDER BY key DESC"):
        return ref.entry_id
    raise conflict("nothing_to_undo", "Nothing has been logged yet.")


def _session_holding(book: Logbook, entry_id: str) -> Session:
    for ref in book.entry_refs.where(entry_id=entry_id):
        return book.session(ref.session_id)
    raise not_found("entry")
