"""An import's life in the log: started, staged in batches, finished by one event, maybe undone."""

from datetime import timedelta
from typing import Any

from lyra_capture.logbook import SHOWN, Claim, Logbook
from lyra_capture.logbook.past import Past
from lyra_capture.logbook.roll import RollRow
from lyra_shared.contracts.imports import (
    BatchStaged,
    FailImport,
    FinishImport,
    ImportFailed,
    ImportFinished,
    Imports,
    ImportStarted,
    ImportState,
    ImportUndone,
    ImportView,
    ListImports,
    OneImport,
    PastImport,
    StageBatch,
    StartImport,
    UndoImport,
)
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.log.store import Table
from lyra_shared.refusals import conflict, not_found

rules = Rules[Logbook]()


@rules.decides
def start(_book: Logbook, request: StartImport, stamp: Stamp) -> ImportStarted:
    return ImportStarted(import_id=stamp.id, at=stamp.at, **dict(request))


@rules.decides
def stage(book: Logbook, request: StageBatch, _stamp: Stamp) -> BatchStaged:
    numbered = enumerate(request.batch.hands, start=book.next_hand_number())
    batch = request.batch.but(hands=tuple(hand.but(id=number) for number, hand in numbered))
    return BatchStaged(import_id=_open(book, request.import_id), batch=batch)


@rules.decides
def finish(book: Logbook, request: FinishImport, stamp: Stamp) -> ImportFinished:
    id = _open(book, request.import_id)
    return ImportFinished(import_id=id, at=stamp.at, report=request.report.but(import_id=id))


@rules.decides
def fail(book: Logbook, request: FailImport, _stamp: Stamp) -> ImportFailed:
    return ImportFailed(import_id=_open(book, request.import_id), setback=request.setback)


@rules.decides
def undo(book: Logbook, request: UndoImport, _stamp: Stamp) -> ImportUndone:
    if find(book, request.import_id).state is not ImportState.DONE:
        raise conflict("nothing_to_undo", "Nothing of that import is in Lyra.")
    return ImportUndone(import_id=request.import_id)


@rules.folds
def started(book: Logbook, event: ImportStarted) -> None:
    fields = dict(event)
    book.imports.put(ImportView(id=fields.pop("import_id"), **fields))


@rules.folds
def staged(book: Logbook, event: BatchStaged) -> None:
    for one in event.batch.sessions:
        renamed = None if one.spelling == one.session.venue else one.session.but(venue=one.spelling)
        book.past.put(
            Past(id=one.id, session=one.session, import_id=event.import_id, as_imported=renamed)
        )
    for hand in event.batch.hands:
        book.hands.put(hand)
    for opponent in event.batch.opponents:
        book.opponents.put(opponent)
    for entry in event.batch.entries:
        book.roll.put(RollRow(entry=entry, import_id=event.import_id))
    for shared in event.batch.shared:
        book.claims.put(Claim(**dict(shared), import_id=event.import_id))
    one_more = find(book, event.import_id)
    book.imports.put(one_more.but(batches=one_more.batches + 1))


@rules.folds
def ended(book: Logbook, event: ImportFinished | ImportFailed | ImportUndone) -> None:
    one = find(book, event.import_id)
    match event:
        case ImportFinished():
            book.imports.put(one.but(state=ImportState.DONE, report=event.report))
        case ImportFailed():
            book.imports.put(one.but(state=ImportState.FAILED, setback=event.setback))
        case ImportUndone():
            book.imports.put(one.but(state=ImportState.UNDONE))
    _hand_over(book)
    _join_sessions(book)


def _hand_over(book: Logbook) -> None:
    """A row whose import was undone passes to another that stands, and that had it too."""
    tables: dict[str, Table[Any]] = {"past": book.past, "hands": book.hands, "roll": book.roll}
    for name, table in tables.items():
        orphans = f"SELECT key FROM {name} WHERE NOT {SHOWN}"
        for claim in book.claims.select(
            f"WHERE source = ? AND row IN ({orphans}) AND {SHOWN}", name
        ):
            if row := table.get(claim.id):
                table.put(row.but(import_id=claim.import_id))


def _join_sessions(book: Logbook) -> None:
    """An entry finds its session whichever of their two files came first."""
    for row in book.roll.select("WHERE session_began NOTNULL"):
        if began := row.entry.session_began:
            minute = began.replace(second=0, microsecond=0)
            during = "WHERE started_at >= ? AND started_at < ?"
            bounds = minute, minute + timedelta(minutes=1)
            past = book.past.column("key", f"{during} AND {SHOWN}", *bounds)
            id = next(iter([*book.sessions.column("key", during, *bounds), *past]), None)
            if id and id != row.entry.session_id:
                book.roll.put(row.but(entry=row.entry.but(session_id=id)))


@rules.presents
def one_import(book: Logbook, event: ImportStarted) -> OneImport:
    return OneImport(one=find(book, event.import_id))


@rules.answers
def list_imports(book: Logbook, _query: ListImports) -> Imports:
    return Imports(
        imports=tuple(
            PastImport(
                id=one.id,
                at=one.at,
                name=one.name,
                undone=one.state is ImportState.UNDONE,
                layout=report.layout,
                sessions=report.sessions,
                hands=report.hands,
                opponents=report.opponents,
                entries=report.entries,
                net=report.net,
            )
            for one in book.imports.select("ORDER BY at DESC, key")
            if (report := one.report) and report.imported
        )
    )


def find(book: Logbook, id: str) -> ImportView:
    if one := book.imports.get(id):
        return one
    raise not_found("import")


def _open(book: Logbook, id: str) -> str:
    if find(book, id).state is not ImportState.OPEN:
        raise conflict("import_ended", "That import has ended.")
    return id
