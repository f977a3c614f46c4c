"""A session from its start to its cash-out, and corrections afterwards."""

from datetime import UTC, datetime

from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.logbook.session import Session
from lyra_capture.sessions.afterwards import amend_past
from lyra_capture.sessions.breaks import check_breaks
from lyra_capture.sessions.ledger import check_entry, check_times, record
from lyra_poker.money import Cents
from lyra_shared.contracts.sessions import (
    AmendSession,
    ChangeStakes,
    DeleteSession,
    Entry,
    EntryKind,
    EntryUndone,
    GetSession,
    GetSituation,
    ListSessions,
    OneSession,
    PastSessionWritten,
    SessionAmended,
    SessionDeleted,
    Sessions,
    SessionStarted,
    Situation,
    StakesChanged,
    StakesFrom,
    StartSession,
)
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, invalid, no_live_session

rules = Rules[Logbook]()


@rules.decides
def start(book: Logbook, request: StartSession, stamp: Stamp) -> SessionStarted:
    at = happened_at(request.at, stamp)
    if request.id and (book.sessions.get(request.id) or book.past.get(request.id)):
        raise conflict("session_exists", "That session has already been started.")
    previous = book.open_session()
    # A night played offline can arrive after the next has begun.
    late = previous.started_at if previous and at < previous.started_at else None
    if previous and not (late or request.close_previous or previous.forgotten_by(at)):
        raise conflict(
            "session_already_live",
            f"Your session at {previous.venue} is still live. What did you cash out for?",
        )
    return SessionStarted(
        session_id=request.id or stamp.id,
        venue=book.venue(request.venue).name,
        stakes=request.stakes,
        buy_in=check_entry(Entry(id=stamp.id, kind=EntryKind.BUYIN, at=at, amount=request.buy_in)),
        closes=previous.id if previous and not late else None,
        superseded_at=late,
    )


@rules.decides
def amend(
    book: Logbook, request: AmendSession, stamp: Stamp
) -> SessionAmended | PastSessionWritten:
    if past := book.past_session(request.session_id):
        return amend_past(book, past, request, stamp)
    session, at = book.target(request, stamp)
    details = request.details
    for moment in details.started_at, request.ended_at:
        happened_at(moment, stamp)
    if details.venue:
        details = details.but(venue=book.venue(details.venue).name)
    if details.breaks:
        check_breaks(details.breaks)
    session = session.with_details(details)
    entries = []
    if request.buy_in_total is not None:
        entries.append(_opening_for_total(session, request.buy_in_total))
    if request.cash_out is not None or request.ended_at or request.end_unknown:
        entries.append(_cash_out(session, request, stamp.id, at))
    check_times(session.with_entries(*entries))
    return SessionAmended(session_id=session.id, details=details, entries=tuple(entries))


def _opening_for_total(session: Session, total: Cents) -> Entry:
    later = session.stack().buy_in_total - session.opening.amount
    if total <= later:
        raise invalid("total_too_small", "That is no more than the rebuys. Correct those first.")
    return session.opening.but(amount=total - later)


def _cash_out(session: Session, request: AmendSession, id: str, now: datetime) -> Entry:
    if earlier := session.cash_out:
        amount = earlier.amount if request.cash_out is None else request.cash_out
        unknown = request.end_unknown or (earlier.time_unknown and not request.ended_at)
        return earlier.but(amount=amount, at=request.ended_at or earlier.at, time_unknown=unknown)
    if request.cash_out is None:
        raise invalid("no_cash_out", "A session ends with its cash-out. Give that too.")
    # Told after a long silence, neither now nor the last entry need be when he left.
    told, quiet = request.ended_at or request.at, session.last_active
    unknown = request.end_unknown or (session.forgotten_by(now) and told in (None, quiet))
    at = quiet if unknown else told or max(now, session.started_at)
    return Entry(
        id=id, kind=EntryKind.CASH_OUT, at=at, amount=request.cash_out, time_unknown=unknown
    )


@rules.decides
def change_stakes(book: Logbook, request: ChangeStakes, stamp: Stamp) -> StakesChanged:
    session, at = book.target(request, stamp)
    return StakesChanged(session_id=session.id, change=StakesFrom(at=at, stakes=request.stakes))


@rules.decides
def delete(book: Logbook, request: DeleteSession, _stamp: Stamp) -> SessionDeleted:
    session = book.past_session(request.session_id) or book.session(request.session_id)
    return SessionDeleted(session_id=session.id)


@rules.folds
def started(book: Logbook, event: SessionStarted) -> None:
    # Found and not taken from `closes`, so that one is live even in a log that has lost events.
    if not event.superseded_at and (previous := book.open_session()):
        book.sessions.put(previous.but(superseded_at=event.buy_in.at))
    stakes = StakesFrom(at=event.buy_in.at, stakes=event.stakes)
    session = Session(id=event.session_id, venue=event.venue, stakes=(stakes,), entries=())
    record(book, session.but(superseded_at=event.superseded_at), event.buy_in)
    book.venues.put(book.venue(event.venue))


@rules.folds
def amended(book: Logbook, event: SessionAmended) -> None:
    session = book.session(event.session_id).with_details(event.details)
    session = session.without_change(event.undoes) if event.undoes else session
    record(book, session.with_mark(event.mark) if event.mark else session, *event.entries)
    book.venues.put(book.venue(session.venue))


@rules.folds
def stakes_changed(book: Logbook, event: StakesChanged) -> None:
    book.sessions.put(book.session(event.session_id).with_stakes(event.change))


@rules.folds
def deleted(book: Logbook, event: SessionDeleted) -> None:
    book.sessions.delete(event.session_id)
    for ref in book.entry_refs.where(session_id=event.session_id):
        book.entry_refs.delete(ref.number)


@rules.presents
def session_now(
    book: Logbook, event: SessionStarted | SessionAmended | StakesChanged | EntryUndone
) -> OneSession:
    entry_id: str | None
    match event:
        case SessionStarted(buy_in=entry) | SessionAmended(entries=(*_, entry)):
            entry_id = entry.id
        case EntryUndone():
            entry_id = event.entry_id
        case _:
            entry_id = None
    session = book.session(event.session_id)
    return OneSession(session=session.view(datetime.now(UTC)), entry_id=entry_id)


@rules.answers
def get_session(book: Logbook, query: GetSession) -> OneSession:
    if past := book.past_session(query.session_id):
        return OneSession(session=past.view())
    session = book.session(query.session_id) if query.session_id else book.open_session()
    if session is None:
        raise no_live_session()
    return OneSession(session=session.view(datetime.now(UTC)))


@rules.answers
def list_sessions(book: Logbook, query: ListSessions) -> Sessions:
    now = datetime.now(UTC)
    end = query.offset + query.limit if query.limit else None
    newest = "started_at >= ? ORDER BY started_at DESC, key LIMIT ?"
    span = query.since or 0, end or -1
    sessions = [session.view(now) for session in book.sessions.select(f"WHERE {newest}", *span)]
    sessions += [past.view() for past in book.past.select(f"WHERE {SHOWN} AND {newest}", *span)]
    sessions.sort(key=lambda session: (now - session.started_at, session.id))
    return Sessions(sessions=tuple(sessions[query.offset : end]))


@rules.answers
def situation(book: Logbook, query: GetSituation) -> Situation:
    at = query.at or datetime.now(UTC)
    session = book.session_at(query.session_id, at)
    if session is None:
        forgotten = book.open_session()
        return Situation(forgotten=forgotten.view(at) if forgotten else None)
    return Situation(
        session=session.view(at), stakes=session.stakes_at(at), venue=book.venue(session.venue)
    )
