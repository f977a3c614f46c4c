"""The books as they stood. A message sent late is read against these, and not against today's."""

from lyra_capture.logbook import Logbook
from lyra_capture.logbook.session import Session
from lyra_shared.contracts.books import Books, GetBooks
from lyra_shared.log.rules import Rules

rules = Rules[Logbook]()


@rules.answers
def books(book: Logbook, query: GetBooks) -> Books:
    at, whole = query.at, _session_meant(book, query)
    if whole is None:
        forgotten = book.open_session()
        found = Books(forgotten=forgotten.view(at) if forgotten else None)
    else:
        then = whole.as_of(at)
        found = Books(
            session=then.view(at),
            stakes=then.stakes_at(at),
            venue=book.venue(then.venue),
            cashed_out_since=None if then.cash_out else whole.cash_out,
        )
    found = found.but(limits=book.standing_limits())
    if not query.look_back:
        return found
    previous = book.sessions.select(
        "WHERE started_at <= ? AND key IS NOT ? ORDER BY started_at DESC LIMIT ?",
        at,
        whole.id if whole else None,
        query.look_back,
    )
    # A night that was entered late may be older than these, and is what "sorry, 540" means.
    if ref := book.entry_refs.first("ORDER BY key DESC"):
        last = book.session(ref.session_id)
        known = {one.id for one in (whole, *previous) if one}
        previous += [last] if last.id not in known and last.started_at <= at else []
    views = tuple(session.view(at) for session in previous)
    return found.but(previous=views, venues=tuple(book.all_venues()))


def _session_meant(book: Logbook, query: GetBooks) -> Session | None:
    live = book.session_at(query.session_id, query.at)
    if query.session_id or (live and live.started_at <= query.at):
        return live
    then = book.sessions.first("WHERE started_at <= ? ORDER BY started_at DESC", query.at)
    return then if then and then.ended_at and query.at < then.ended_at else live
