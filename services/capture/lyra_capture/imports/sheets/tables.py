"""Finds the tables in a file, past its titles, repeated headings and sections."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import Final, NamedTuple

from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.grid import Row, Sheet
from lyra_capture.imports.sheets.times import when
from lyra_capture.imports.sheets.words import (
    WORDS,
    Kind,
    is_heading,
    key,
    kind_of,
    meanings,
    tokens,
)
from lyra_shared.contracts.import_choices import Role
from lyra_shared.limits import LONGEST_NAME

_DATE_PARTS: Final = "year", "month", "day"
_LONGEST_SECTION_TITLE: Final = 3
"""In words. A longer line that mentions a tournament is a remark."""


class TitledRow(NamedTuple):
    """A row, with what the titles above it say."""

    number: int
    cells: list[str]
    sheet: str | None
    section: Kind | None
    year: int | None


@dataclass
class SheetTable:
    headings: tuple[str, ...]
    lines: list[TitledRow] = field(default_factory=list)


def find_tables(sheets: Iterable[Sheet]) -> list[SheetTable]:
    """Rows under the same headings are one table, wherever they are."""
    tables: dict[tuple[str, ...], SheetTable] = {}
    for sheet in sheets:
        for headings, line in list(_lines(sheet)) or _lines(sheet, _first_headings(sheet.rows)):
            tables.setdefault(headings, SheetTable(headings)).lines.append(line)
    return [_with_whole_dates(table) for table in tables.values()]


def _with_whole_dates(table: SheetTable) -> SheetTable:
    """Where the year, the month and the day have a column each, the day's takes all three."""
    names = [key(heading) for heading in table.headings]
    parts = [n for part in _DATE_PARTS for n, name in enumerate(names) if name in WORDS[part]]
    for line in table.lines if len(parts) == len(_DATE_PARTS) else ():
        year, month, day = (line.cells[n] if n < len(line.cells) else "" for n in parts)
        if year.isdecimal() and day.isdecimal():
            line.cells[parts[-1]] = f"{'20' * (len(year) == 2)}{year}-{month}-{day}"
    return table


def _lines(
    sheet: Sheet, headings: tuple[str, ...] = ()
) -> Iterator[tuple[tuple[str, ...], TitledRow]]:
    section, year = _title(sheet.name or "")
    just_headed = False
    for row in sheet.rows:
        filled = [cell for cell in row.cells if cell]
        dated = any(map(_is_day, filled))
        if len(filled) == 1 and not dated and not _names_opponents(headings):
            named, in_year = _title(filled[0])
            section, year = named or section, in_year or year
        elif not dated and _heads(row, headings):
            headings = _headings(row, headings if just_headed else ())
            just_headed = True
        elif headings and (dated or any(map(figure, filled)) or _names_opponents(headings)):
            just_headed = False
            yield headings, TitledRow(row.number, row.cells, sheet.name, section, year)


def _title(text: str) -> tuple[Kind | None, int | None]:
    years = re.findall(r"(?<!\d)20\d\d(?!\d)", text)
    kind = kind_of(text) if len(tokens(text)) <= _LONGEST_SECTION_TITLE else None
    return kind, int(years[0]) if len(years) == 1 else None


def _is_day(cell: str) -> bool:
    return not cell.isalpha() and (found := when(cell)) is not None and bool(found.numbers)


def _roles(headings: Iterable[str]) -> set[Role]:
    return {meaning.role for cell in headings if is_heading(cell) for meaning in meanings(cell)}


def _has_days(headings: Iterable[str]) -> bool:
    return not _roles(headings).isdisjoint((Role.DATE, Role.START))


def _names_opponents(headings: tuple[str, ...]) -> bool:
    roles = _roles(headings)
    named = not roles.isdisjoint((Role.OPPONENT, Role.PLAYER))
    return named and Role.NOTES in roles and not _has_days(headings)


def _heads(row: Row, current: tuple[str, ...]) -> bool:
    """A summary block among the sessions must not take the rows that follow it."""
    known = sum(is_heading(cell) for cell in row.cells if cell)
    if known < 2 or known <= sum(figure(cell) is not None for cell in row.cells if cell):
        return False
    return not _has_days(current) or _has_days(row.cells)


def _headings(row: Row, above: tuple[str, ...]) -> tuple[str, ...]:
    """Of two rows of headings, the upper may name groups, or the lower units."""
    if sum(map(is_heading, above)) > sum(map(is_heading, row.cells)):
        return above
    pairs = zip_longest(row.cells, above, fillvalue="")
    return _distinct(lower or upper for lower, upper in pairs)


def _first_headings(rows: list[Row]) -> tuple[str, ...]:
    """Where no heading is known: the row of words above the first day, if there is one."""
    above: list[str] = []
    for row in rows:
        filled = [cell for cell in row.cells if cell]
        if len(filled) > 1 and any(map(_is_day, filled)) and any(map(figure, filled)):
            return _distinct(cell for cell, _ in zip_longest(above, row.cells, fillvalue=""))
        if len(filled) > 1 and not any(map(figure, filled)):
            above = row.cells
    return ()


def _distinct(cells: Iterable[str]) -> tuple[str, ...]:
    """Each column needs a name of its own, by which the player can place it."""
    names: list[str] = []
    for number, cell in enumerate(cells, start=1):
        name = " ".join(cell.split())[: LONGEST_NAME - 10] or f"Column {number}"
        names.append(f"{name} ({number})" if name in names else name)
    return tuple(names)
