"""Rows of notes on opponents."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.sheets.columns import Columns
from lyra_capture.imports.sheets.sessions import plain
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.words import key
from lyra_shared.contracts.import_choices import Role
from lyra_shared.limits import LONGEST_TEXT


class OpponentRow(NamedTuple):
    mark: str
    called: str
    venue: str
    notes: tuple[str, ...]


def read_opponents(columns: Columns, findings: Findings) -> Iterator[OpponentRow]:
    namesakes: Counter[str] = Counter()
    for line in columns.lines:
        name = columns.cell(line, Role.OPPONENT) or columns.cell(line, Role.PLAYER)
        called = " ".join(plain(name, line, findings).split())
        if not called:
            findings.skip(line.number, "It names nobody.", line.sheet)
            continue
        venue = plain(columns.cell(line, Role.VENUE), line, findings)
        namesakes[who := f"{called} {venue}".casefold()] += 1
        written = plain("|".join(columns.cells(line, Role.NOTES)), line, findings, LONGEST_TEXT)
        notes = [note.strip() for note in (*written.split("|"), _tallies(columns, line))]
        yield OpponentRow(
            mark=f"{who} {namesakes[who]}",
            called=called,
            venue=venue,
            notes=tuple(dict.fromkeys(filter(None, notes))),
        )


def _tallies(columns: Columns, line: TitledRow) -> str:
    """The old app's counts, kept as a note: Lyra's own sample holds only hands that it tallied."""
    cells = {key(column.heading): column.of(line)[:10] for column in columns.all}
    labels = {"hands": "Hands", "vpip": "VPIP", "pfr": "PFR", "pf3bet": "3-bet"}
    told = [f"{label} {cells[name]}" for name, label in labels.items() if cells.get(name)]
    return ", ".join(told) if cells.get("hands", "").strip("0.") else ""
