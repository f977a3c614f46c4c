"""Adding and correcting past sessions."""

from datetime import timedelta

from lyra_capture.logbook import Logbook
from lyra_capture.logbook.past import Past
from lyra_capture.sessions.breaks import check_breaks
from lyra_shared.contracts.sessions import (
    AmendSession,
    OneSession,
    PastSession,
    PastSessionWritten,
    SessionDeleted,
    WritePastSession,
)
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import invalid, not_found

rules = Rules[Logbook]()

_HOUR = timedelta(hours=1)


@rules.decides
def write(book: Logbook, request: WritePastSession, stamp: Stamp) -> PastSessionWritten:
    session = request.session
    if request.session_id:
        if (past := book.past_session(request.session_id)) is None:
            raise not_found("past session")
        session = _keeping_stints(past.session, session).but(sales=past.session.sales)
    return _written(book, request.session_id or stamp.id, session, stamp)


def amend_past(
    book: Logbook, past: Past, request: AmendSession, stamp: Stamp
) -> PastSessionWritten:
    """Takes the corrections that any session takes."""
    changes = {field: value for field, value in request.details if value is not None}
    changes.pop("breaks", None)
    session = _with_money(past.session.but(**changes), request)
    if request.details.started_at or request.ended_at or request.details.breaks is not None:
        session = _with_times(session, past.session, request)
    return _written(book, past.id, _keeping_stints(past.session, session), stamp)


def _with_money(session: PastSession, request: AmendSession) -> PastSession:
    buy_in = session.buy_in if request.buy_in_total is None else request.buy_in_total
    cash_out = session.cash_out if request.cash_out is None else request.cash_out
    if cash_out is None:
        return session.but(buy_in=buy_in)
    if buy_in is None:
        raise invalid("no_buy_in", "That session has only a result. Give its buy-in too.")
    return session.but(buy_in=buy_in, net=cash_out - buy_in)


def _with_times(session: PastSession, before: PastSession, request: AmendSession) -> PastSession:
    """The breaks stay as long as they were, unless they are what is corrected."""
    session = session.but(clocked=session.clocked or request.details.started_at is not None)
    if (end := request.ended_at or before.ended_at) is None:
        return session
    if not session.clocked:
        raise invalid("no_start", "That session has only a day. Give its start too.")
    away = timedelta()
    if request.details.breaks is not None:
        check_breaks(request.details.breaks)
        away = sum(((b.ended_at or end) - b.started_at for b in request.details.breaks), away)
    elif before.ended_at and before.hours:
        away = before.ended_at - before.started_at - before.hours * _HOUR
    hours = round((end - session.started_at - away) / _HOUR, 4)
    return session.but(ended_at=end, hours=hours if hours > 0 else None)


def _keeping_stints(before: PastSession, after: PastSession) -> PastSession:
    """Its earlier stakes hold for as long as its hours have room for them."""
    fit = sum(stint.hours or 0 for stint in before.earlier) <= (after.hours or 0)
    return after.but(earlier=before.earlier if fit else ())


def _written(book: Logbook, id: str, session: PastSession, stamp: Stamp) -> PastSessionWritten:
    # Noon stands for the whole of a day, which begins twelve hours sooner.
    happened_at(session.started_at - (0 if session.clocked else 12) * _HOUR, stamp)
    happened_at(session.ended_at, stamp)
    if session.ended_at and session.ended_at < session.started_at:
        raise invalid("ends_before_start", "A session can't end before it starts.")
    if (session.cash_out or 0) < 0:
        raise invalid("loss_too_large", "A session can't lose more than its buy-ins.")
    return PastSessionWritten(
        session_id=id, session=session.but(venue=book.venue(session.venue).name)
    )


@rules.folds
def written(book: Logbook, event: PastSessionWritten) -> None:
    past = book.past.get(event.session_id) or Past(id=event.session_id, session=event.session)
    original = (past.as_imported or past.session) if past.import_id else None
    book.past.put(past.but(session=event.session, as_imported=original))


@rules.folds
def deleted(book: Logbook, event: SessionDeleted) -> None:
    if past := book.past.get(event.session_id):
        if past.import_id:
            book.past.put(past.but(deleted=True))
        else:
            book.past.delete(past.id)


@rules.presents
def as_written(_book: Logbook, event: PastSessionWritten) -> OneSession:
    return OneSession(session=Past(id=event.session_id, session=event.session).view())
