"""Works out all that an import would add. It runs in a process of its own, and writes nothing."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta
from typing import Final

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.histories import format_of, read_hands
from lyra_capture.imports.job import ImportPlan, Job
from lyra_capture.imports.matching import KnownEntries, KnownSessions
from lyra_capture.imports.sheets import grid
from lyra_capture.imports.sheets.opponents import OpponentRow
from lyra_capture.imports.sheets.reading import read_sheets
from lyra_capture.imports.sheets.rows import EntryRow, SessionRow
from lyra_capture.imports.sheets.workbooks import is_workbook, read_workbook
from lyra_capture.imports.spellings import Spellings
from lyra_capture.logbook.fingerprints import digest
from lyra_capture.logbook.past import Past
from lyra_poker.money import spell
from lyra_shared.contracts.bankroll import RollEntry
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.imports import (
    Batch,
    ImportedOpponent,
    ImportedSession,
    Report,
    SharedRow,
)
from lyra_shared.refusals import Refused, Setback, invalid
from lyra_shared.venues import UNKNOWN_VENUE
from lyra_shared.wording import day

_BATCH_BYTES: Final = 48 * 1024
"""About 150 sessions. Money waits behind one batch at most, so each must be quick to fold."""
_MOST_SKIPPED: Final = 1000
_MOST_LISTED: Final = 200
_SHOWN_FIRST: Final = 5

Item = ImportedSession | RecordedHand | ImportedOpponent | RollEntry | SharedRow


def plan(job: Job) -> ImportPlan | Setback:
    findings = Findings()
    try:
        spellings = Spellings(job.venues, job.choices.venues)
        items = list(_read(job, spellings, findings))
    except Refused as refused:
        return Setback.of(refused)
    new = [item for item in items if _is_new(item, job)]
    whole = _batch([] if findings.doubts else new)
    skipped = sorted(findings.skipped, key=lambda one: (one.sheet or "", one.row))
    report = Report(
        layout=findings.layout,
        imported=0 if findings.doubts else len(new),
        duplicates=len(items) - len(new),
        skipped=tuple(skipped[:_MOST_SKIPPED]),
        sessions=len(whole.sessions),
        hands=len(whole.hands),
        opponents=len(whole.opponents),
        entries=len(whole.entries),
        net=sum(one.session.net or 0 for one in whole.sessions),
        hours=round(sum(one.session.hours or 0 for one in whole.sessions), 4),
        notices=findings.notices()[:_MOST_LISTED],
        doubts=tuple(findings.doubts),
        columns=tuple(findings.columns[:_MOST_LISTED]),
        venues=spellings.commonest(_MOST_LISTED),
        first_sessions=tuple(one.session for one in whole.sessions[:_SHOWN_FIRST]),
        first_entries=whole.entries[:_SHOWN_FIRST],
        first_opponents=whole.opponents[:_SHOWN_FIRST],
    )
    # A file that adds nothing is not listed as an import, so it must outlast no undo.
    return ImportPlan(
        report, [_batch(chunk).model_dump_json() for chunk in _chunks(items if new else [])]
    )


def _is_new(item: Item, job: Job) -> bool:
    if isinstance(item, ImportedOpponent):
        return bool(item.notes) or item.player_id == _player_id(job, item.mark)
    return not isinstance(item, SharedRow)


def _read(job: Job, spellings: Spellings, findings: Findings) -> Iterator[Item]:
    """One item for each thing in the file, new or not."""
    if is_workbook(job.content):
        sheets = read_workbook(job.content)
    elif not (text := grid.decode(job.content)).strip():
        raise invalid("empty", "That file is empty.")
    elif not grid.opens_with_headings(text) and (hands := format_of(text)):  # Notes quote hands.
        yield from read_hands(text, hands, job, findings)
        return
    else:
        sheets = grid.read_csv(text)
    contents = read_sheets(sheets, job.choices, job.settings, findings)
    yield from _sessions(contents.sessions, job, spellings, findings)
    yield from _entries(contents.entries, job)
    yield from _opponents(contents.opponents, job, spellings, findings)


def _sessions(
    rows: Sequence[SessionRow], job: Job, spellings: Spellings, findings: Findings
) -> Iterator[ImportedSession | SharedRow]:
    known = KnownSessions(job.books.history.records(), job.settings.time_zone)
    unmatched, kept = [], set(job.choices.keep)
    for row in rows:
        session = row.session.but(venue=spellings.name(row.session.venue))
        if same := known.take(row.session) or known.take(session):
            yield SharedRow(table="past", id=same.id)
        else:
            unmatched.append((row, session))
    for number, (row, session) in enumerate(unmatched):
        if (like := known.take_likely(session)) and row.line.number not in kept:
            reason = f"It is likely a duplicate of {_described(like, job)}."
            findings.skip(row.line.number, reason, row.line.sheet, likely=True)
            continue
        if session.started_at > job.at + timedelta(days=1):
            findings.notice("A date is in the future", row.line.number)
        id = f"{job.import_id}-{number}"
        yield ImportedSession(id=id, session=session, spelling=row.session.venue)


def _described(record: Past, job: Job) -> str:
    session, settings = record.session, job.settings
    place = f" at {session.venue}" if session.venue else ""
    result = "" if session.net is None else f" ({spell(session.net, settings.symbol, signed=True)})"
    deleted = ", which you deleted" if record.deleted else ""
    began = day(session.started_at, job.at, settings.time_zone)
    return f"your session{place} on {began}{result}{deleted}"


def _entries(rows: Sequence[EntryRow], job: Job) -> Iterator[RollEntry | SharedRow]:
    known = KnownEntries(job.books.rows(), job.settings.time_zone)
    for number, row in enumerate(rows):
        if same := known.take(row.entry):
            yield SharedRow(table="roll", id=same.entry.id)
        else:
            yield row.entry.but(id=f"{job.import_id}-e{number}")


def _opponents(
    rows: Sequence[OpponentRow], job: Job, spellings: Spellings, findings: Findings
) -> Iterator[ImportedOpponent]:
    earlier = list(map(ImportedOpponent.model_validate_json, job.opponents))
    ids = {one.mark: one.player_id for one in earlier}
    noted = {(one.mark, note) for one in earlier for note in (*one.notes, *one.shared_notes)}
    for row in rows:
        venue = spellings.name(row.venue or job.choices.opponents_venue or "")
        if not venue and row.mark not in ids:
            findings.notice(f"Opponents given no venue are filed under “{UNKNOWN_VENUE}”")
        yield ImportedOpponent(
            import_id=job.import_id,
            player_id=ids.get(row.mark) or _player_id(job, row.mark),
            mark=row.mark,
            venue=venue or UNKNOWN_VENUE,
            called=row.called,
            notes=tuple(note for note in row.notes if (row.mark, note) not in noted),
            shared_notes=tuple(note for note in row.notes if (row.mark, note) in noted),
        )


def _player_id(job: Job, mark: str) -> str:
    return digest(job.import_id, mark)[:12]


def _chunks(items: Iterable[Item]) -> Iterator[list[Item]]:
    chunk, size = [], 0
    for item in items:
        chunk.append(item)
        size += len(item.model_dump_json())
        if size >= _BATCH_BYTES:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def _batch(items: Sequence[Item]) -> Batch:
    return Batch(
        sessions=tuple(item for item in items if isinstance(item, ImportedSession)),
        hands=tuple(item for item in items if isinstance(item, RecordedHand)),
        opponents=tuple(item for item in items if isinstance(item, ImportedOpponent)),
        entries=tuple(item for item in items if isinstance(item, RollEntry)),
        shared=tuple(item for item in items if isinstance(item, SharedRow)),
    )
