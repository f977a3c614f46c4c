"""A whole file of sheets, read into sessions, bankroll entries and opponents."""

from collections.abc import Sequence
from typing import NamedTuple

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.columns import MONEY, Columns
from lyra_capture.imports.sheets.currencies import (
    explain_total,
    explain_tournaments,
    in_home_currency,
)
from lyra_capture.imports.sheets.grid import Sheet
from lyra_capture.imports.sheets.ledgers import his_column, join_seatings
from lyra_capture.imports.sheets.opponents import OpponentRow, read_opponents
from lyra_capture.imports.sheets.rows import EntryRow, SessionRow
from lyra_capture.imports.sheets.sessions import read_rows
from lyra_capture.imports.sheets.tables import SheetTable, find_tables
from lyra_capture.imports.sheets.units import amounts_in_units, blinds_in_units
from lyra_capture.imports.sheets.words import ENTRIES
from lyra_shared.contracts.import_choices import Choices, Role
from lyra_shared.contracts.imports import Doubt
from lyra_shared.refusals import invalid
from lyra_shared.settings import Settings


class Contents(NamedTuple):
    sessions: list[SessionRow]
    entries: list[EntryRow]
    opponents: list[OpponentRow]


def read_sheets(
    sheets: Sequence[Sheet], choices: Choices, settings: Settings, findings: Findings
) -> Contents:
    tables = [_placed(table, choices, findings) for table in find_tables(sheets)]
    if not tables:
        raise invalid(
            "no_rows",
            "Lyra found no sessions in that file. It needs a row of headings, such as Date, "
            "Buy-in and Cash-out, with a row for each session under it.",
        )
    findings.layout = next((table.layout.name for table in tables if table.layout), findings.layout)
    played = [table for table in tables if _holds_money(table)]
    if not all(map(_is_summary, played)):
        played = [table for table in played if not _is_summary(table)]
    people = [table for table in tables if _lists_opponents(table)]
    if not played and not people:
        _ask_columns(max(tables, key=lambda table: len(table.lines)), findings)
        return Contents([], [], [])
    rows: list[SessionRow | EntryRow] = []
    opponents: list[OpponentRow] = []
    for table in sorted(tables, key=lambda table: -len(table.lines)):
        if table in played:
            _describe(table, findings)
            rows += _read_table(table, choices, settings, findings)
        elif table in people:
            opponents += read_opponents(table, findings)
        else:
            for line in table.lines:
                findings.skip(line.number, "It is not in a table of sessions.", line.sheet)
    rows = in_home_currency(rows, choices, settings, findings)
    sessions = [row for row in rows if isinstance(row, SessionRow)]
    explain_total(sessions, settings.symbol, findings)
    if not choices.rates:
        explain_tournaments(sessions, settings.symbol, findings)
    return Contents(sessions, [row for row in rows if isinstance(row, EntryRow)], opponents)


def _placed(table: SheetTable, choices: Choices, findings: Findings) -> Columns:
    columns = Columns(table, choices.columns)
    if his := his_column(columns, choices.player, findings):
        others = {column.heading: Role.IGNORED for column in columns.all if column.role is None}
        return Columns(table, {**others, **choices.columns, his: Role.PROFIT})
    return columns


def _read_table(
    table: Columns, choices: Choices, settings: Settings, findings: Findings
) -> list[SessionRow | EntryRow]:
    rows = list(read_rows(table, choices, settings.time_zone, findings))
    sessions = [row for row in rows if isinstance(row, SessionRow)]
    if table.layout and table.layout.site:
        sessions = join_seatings(amounts_in_units(sessions, choices.amounts, findings))
    if table.layout is None:
        sessions = blinds_in_units(sessions, choices.blinds, findings)
    return [*sessions, *(row for row in rows if isinstance(row, EntryRow))]


def _holds_money(table: Columns) -> bool:
    """A list of expenses has one column of amounts, under a title that says what they are."""
    titled = all(line.section in ENTRIES for line in table.lines)
    return table.has_days and (table.has_results or (titled and any(table[role] for role in MONEY)))


def _is_summary(table: Columns) -> bool:
    """Results by month, which would count every session twice."""
    by_month = any(column.role is Role.DATE and column.guessed for column in table.all)
    return by_month and not (table[Role.VENUE] or table[Role.STAKES])


def _lists_opponents(table: Columns) -> bool:
    named = table[Role.OPPONENT] or table[Role.PLAYER]
    return bool(named) and not (table.has_days or table.has_results)


def _describe(table: Columns, findings: Findings) -> None:
    shown = {column.heading for column in findings.columns}
    filled = [column for column in table.all if column.sample and column.heading not in shown]
    findings.columns += [column.view() for column in filled]
    for column in filled:
        if column.role is None:
            findings.notice(
                f"The column {quoted(column.heading)} could not be placed, and is left out"
            )
        elif column.guessed:
            meaning = column.role.replace("_", " ")
            findings.notice(f"The column {quoted(column.heading)} is taken as the {meaning}")


def _ask_columns(table: Columns, findings: Findings) -> None:
    _describe(table, findings)
    wanted = "the profit, or the buy-in and the cash-out" if table.has_days else "the date"
    if not findings.doubts:
        findings.doubts.append(Doubt(choice="columns", question=f"Which column holds {wanted}?"))
