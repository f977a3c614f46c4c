"""What each row is: a total, a cash game, a tournament, or money that moved away from the table."""

from typing import Final

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.blinds import split_stakes
from lyra_capture.imports.sheets.columns import Columns
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.times import when
from lyra_capture.imports.sheets.words import (
    ENTRIES,
    SPENDING,
    TRANSFERS,
    WORDS,
    Kind,
    key,
    kind_of,
    tokens,
)
from lyra_shared.contracts.import_choices import Role

SIGNS_OF_PLAY: Final = Role.VENUE, Role.STAKES, Role.GAME, Role.START


def is_total(columns: Columns, line: TitledRow) -> bool:
    """A row with a day is a total only if it says nothing else: Total Rewards Casino is a venue."""
    if columns.verbatim and columns.cell(line, Role.CURRENCY):
        return False
    if any(
        (found := when(cell)) and found.numbers
        for cell in columns.cells(line, Role.DATE, Role.START)
    ):
        labels = columns.cells(line, Role.VENUE, Role.KIND, Role.GAME, Role.STAKES)
        return any(key(cell) in WORDS["totals"] for cell in labels)
    return any(WORDS["totals"].intersection(tokens(cell)) for cell in line.cells)


def row_kind(columns: Columns, line: TitledRow, findings: Findings) -> Kind:
    every_row = columns.layout and columns.layout.rows
    if every_row is Kind.TRANSFER:
        if key(columns.cell(line, Role.KIND)) == Kind.BALANCE:
            return Kind.BALANCE
        return _labelled_entry(columns, line) or every_row
    if every_row:
        return every_row
    if flag := columns.cell(line, Role.IS_TOURNAMENT):
        return Kind.CASH if key(flag) in WORDS["no"] else Kind.TOURNAMENT
    if entry := _labelled_entry(columns, line):
        return entry
    labels = columns.cells(line, Role.KIND)
    said = [kind_of(cell) for cell in (*labels, *columns.cells(line, Role.GAME, Role.STAKES))]
    initials = map(key, columns.cells(line, Role.KIND, Role.GAME))
    said += [Kind.TOURNAMENT for initial in initials if initial == "t"]
    said += [kind_of(cell, whole=True) for cell in columns.cells(line, Role.VENUE)]
    if not columns.cells(line, *SIGNS_OF_PLAY):
        said += [
            kind for kind in map(kind_of, columns.cells(line, Role.NOTES)) if kind in TRANSFERS
        ]
    # A title that says "Starting bankroll", or a game called "Bonus night", makes no entry of it.
    played = _was_played(columns, line)
    if kind := next(
        (k for k in (*said, line.section) if k and not (played and k in ENTRIES)), None
    ):
        return kind
    if any(
        kind_of(cell) is Kind.TOURNAMENT for cell in columns.cells(line, Role.VENUE, Role.NOTES)
    ):
        findings.notice("A row that only mentions a tournament is taken as cash", line.number)
    if labels and any(kind_of(cell) for cell in columns[Role.KIND][0].sample):
        findings.notice("A kind of game that Lyra doesn't know is taken as cash", line.number)
    return Kind.CASH


def _labelled_entry(columns: Columns, line: TitledRow) -> Kind | None:
    for cell in columns.cells(line, Role.KIND, Role.GAME, Role.STAKES, Role.VENUE):
        if (kind := kind_of(cell, whole=True)) in ENTRIES:
            return kind
    labels = columns.cells(line, Role.KIND, Role.GAME)
    if not _was_played(columns, line) and any(key(cell) in SPENDING for cell in labels):
        return Kind.EXPENSE
    if columns.layout and columns.layout.rows:
        return next((kind for kind in map(kind_of, labels) if kind in ENTRIES), None)
    return None


def _was_played(columns: Columns, line: TitledRow) -> bool:
    def given(role: Role) -> bool:
        return bool((found := figure(columns.cell(line, role))) and found.value)

    blinds = any(split_stakes(cell)[0] for cell in columns.cells(line, Role.STAKES, Role.GAME))
    both = given(Role.BUY_IN) and given(Role.CASH_OUT)
    return blinds or both or given(Role.HOURS) or given(Role.BIG_BLIND)
