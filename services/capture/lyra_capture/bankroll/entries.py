"""Deposits, withdrawals, expenses, bonuses and stated balances."""

from lyra_capture.logbook import Logbook
from lyra_capture.logbook.roll import RollRow
from lyra_shared.contracts.bankroll import (
    AddRollEntry,
    CorrectRollEntry,
    ListSessionEntries,
    OneRollEntry,
    RemoveRollEntry,
    RollEntries,
    RollEntry,
    RollEntryRemoved,
    RollEntryWritten,
    RollKind,
    Spending,
)
from lyra_shared.contracts.sessions import SessionDeleted
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, invalid, not_found

rules = Rules[Logbook]()


@rules.decides
def add(book: Logbook, request: AddRollEntry, stamp: Stamp) -> RollEntryWritten:
    if request.id and request.id in book.roll:
        raise conflict("entry_exists", "That entry has already been made.")
    entry = RollEntry(
        id=request.id or stamp.id,
        kind=request.kind,
        amount=request.amount,
        at=happened_at(request.at, stamp),
        category=request.category,
        note=request.note,
    )
    return _written(entry.but(session_id=_session_of(book, entry, request.session_id)))


def _session_of(book: Logbook, entry: RollEntry, named: str | None) -> str | None:
    """A night that was deleted while this waited for signal does not take the money with it."""
    if entry.kind not in (RollKind.EXPENSE, RollKind.BONUS):
        return None
    if named:
        return named if named in book.sessions or book.past_session(named) else None
    live = book.session_at(None, entry.at)
    return live.id if live and live.started_at <= entry.at else None


@rules.decides
def correct(book: Logbook, request: CorrectRollEntry, stamp: Stamp) -> RollEntryWritten:
    changes = {field: value for field, value in request if value is not None}
    happened_at(request.at, stamp)
    return _written(_row(book, changes.pop("entry_id")).entry.but(**changes))


@rules.decides
def remove(book: Logbook, request: RemoveRollEntry, _stamp: Stamp) -> RollEntryRemoved:
    return RollEntryRemoved(entry_id=_row(book, request.entry_id).entry.id)


def _written(entry: RollEntry) -> RollEntryWritten:
    if entry.amount < (0 if entry.kind is RollKind.BALANCE else 1):
        raise invalid("empty_entry", "The amount must be more than zero.")
    category = (entry.category or Spending.OTHER) if entry.kind is RollKind.EXPENSE else None
    return RollEntryWritten(entry=entry.but(category=category))


def _row(book: Logbook, id: str) -> RollRow:
    if (row := book.roll.get(id)) and not row.deleted and book.shows(row.import_id):
        return row
    raise not_found("entry")


@rules.folds
def written(book: Logbook, event: RollEntryWritten) -> None:
    row = book.roll.get(event.entry.id) or RollRow(entry=event.entry)
    original = (row.as_imported or row.entry) if row.import_id else None
    book.roll.put(row.but(entry=event.entry, as_imported=original))


@rules.folds
def removed(book: Logbook, event: RollEntryRemoved) -> None:
    if (row := book.roll.get(event.entry_id)) and row.import_id:
        book.roll.put(row.but(deleted=True))
    else:
        book.roll.delete(event.entry_id)


@rules.folds
def outlive_session(book: Logbook, event: SessionDeleted) -> None:
    for row in book.roll.where(session_id=event.session_id):
        book.roll.put(row.but(entry=row.entry.but(session_id=None)))


@rules.presents
def one_entry(_book: Logbook, event: RollEntryWritten) -> OneRollEntry:
    return OneRollEntry(entry_id=event.entry.id, entry=event.entry)


@rules.answers
def of_session(book: Logbook, query: ListSessionEntries) -> RollEntries:
    return RollEntries(entries=tuple(r.entry for r in book.roll.where(session_id=query.session_id)))
