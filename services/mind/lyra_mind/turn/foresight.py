"""The books as a planned write will leave them.

Each intent is planned against the writes before it, and a receipt's figures are known before its
write goes out. So a preview says what the real turn will.
"""

from datetime import datetime

from lyra_mind.turn.context import Context
from lyra_mind.turn.plans import Step, Telling, Write
from lyra_shared.contracts import bankroll, sessions
from lyra_shared.contracts.books import Books
from lyra_shared.contracts.sessions import Break, Entry, EntryKind, SessionView, StackView
from lyra_shared.contracts.venues import VenueView
from lyra_shared.log.messages import Message
from lyra_shared.venues import venue_key


def foreseen(step: Step, context: Context) -> Context:
    if isinstance(step, Telling) and step.session_id == context.session_id:
        return context.but(telling=step.reading.hand)
    if not isinstance(step, Write):
        return context
    request, books = step.request, context.books
    if isinstance(request, sessions.StartSession):
        return context.but(books=_started(request, books, context.at))
    if isinstance(request, sessions.UndoEntry) and not books.session:
        books = _reopening(request, books)
    named = getattr(request, "session_id", None)
    if books.session and named in (None, books.session.id):
        stakes = request.stakes if isinstance(request, sessions.ChangeStakes) else books.stakes
        books = books.but(session=after(request, books.session, context.at), stakes=stakes)
    elif books.forgotten and named == books.forgotten.id:
        books = books.but(forgotten=None)
    return context.but(books=books)


def after(request: Message, session: SessionView, at: datetime) -> SessionView:
    entries = list(session.entries)
    match request:
        case sessions.LogStack(amount=amount):
            entries.append(Entry(id="", kind=EntryKind.STACK, at=at, amount=amount))
        case sessions.BuyIn(amount=amount, stack_before=before):
            entry = Entry(id="", kind=EntryKind.BUYIN, at=at, amount=amount, stack_before=before)
            entries.append(entry)
        case sessions.AmendSession(cash_out=int(amount)):
            entries = [one for one in entries if one.kind is not EntryKind.CASH_OUT]
            left = request.ended_at or session.ended_at or at
            entries.append(Entry(id="", kind=EntryKind.CASH_OUT, at=left, amount=amount))
        case sessions.CorrectEntry(entry_id=id, amount=int(amount)):
            entries = [one.but(amount=amount) if one.id == id else one for one in entries]
        case sessions.UndoEntry(entry_id=id):
            entries = [one for one in entries if one.id != id]
        case bankroll.SetSessionLimits(limits=limits, lifted=lifted):
            return session.but(limits=bankroll.changed(session.limits, limits, lifted))
        case sessions.StartBreak():
            return session.but(breaks=(*session.breaks, Break(started_at=at)))
        case sessions.EndBreak():
            ended = (one.but(ended_at=one.ended_at or at) for one in session.breaks)
            return session.but(breaks=tuple(ended))
        case sessions.UndoChange(change=sessions.SessionChange(of="clock", at=made)):
            kept = (one for one in session.breaks if one.started_at != made)
            reopened = (one.but(ended_at=None) if one.ended_at == made else one for one in kept)
            return session.but(breaks=tuple(reopened))
        case _:
            return session
    return _with_entries(session, entries)


def venue_called(name: str, books: Books) -> VenueView:
    """As it was first spelled, and with its house rules."""
    known = (one for one in books.venues if venue_key(one.name) == venue_key(name))
    return next(known, VenueView(name=name))


def _with_entries(session: SessionView, entries: list[Entry]) -> SessionView:
    entries.sort(key=lambda one: one.kind is EntryKind.CASH_OUT)
    stack, last = StackView.of(entries), entries[-1]
    ended = last.kind is EntryKind.CASH_OUT
    return session.but(
        entries=tuple(entries),
        stack=stack,
        buy_in_total=stack.buy_in_total,
        net=stack.net,
        cash_out=last.amount if ended else None,
        ended_at=last.at if ended else None,
    )


def _reopening(request: sessions.UndoEntry, books: Books) -> Books:
    last = [one for one in books.previous[:1] if one.entries[-1].id == request.entry_id]
    return books.but(session=last[0], previous=books.previous[1:]) if last else books


def _started(request: sessions.StartSession, books: Books, at: datetime) -> Books:
    opening = Entry(id="", kind=EntryKind.BUYIN, at=at, amount=request.buy_in)
    session = SessionView(
        id="",
        venue=request.venue,
        stakes=str(request.stakes),
        started_at=at,
        ended_at=None,
        buy_in_total=request.buy_in,
        cash_out=None,
        net=0,
        hours=0,
        stack=StackView.of([opening]),
        entries=(opening,),
        stakes_changes=(),
        breaks=(),
        game="",
        notes="",
        expenses=0,
        cash_out_due=None,
    )
    return books.but(
        session=session,
        stakes=request.stakes,
        venue=venue_called(request.venue, books),
        forgotten=None,
        cashed_out_since=None,
    )
