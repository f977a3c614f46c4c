"""Whether a table puts the day, the month or the year first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Final

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.columns import Columns
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.times import (
    HOUR,
    When,
)
from lyra_capture.imports.sheets.words import WEEKDAYS, tokens
from lyra_shared.contracts.import_choices import DateOrder, Role
from lyra_shared.contracts.imports import Doubt, Option
from lyra_shared.limits import LONGEST_SESSION_HOURS

LONGEST_SESSION: Final = LONGEST_SESSION_HOURS * HOUR
LEAP_YEAR: Final = 2024
"""For a date that has no year, so that February 29 is a day."""
_USUAL: Final = DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST


@dataclass(frozen=True)
class DateOrderFinder:
    columns: Columns
    year: int | None
    findings: Findings
    end_of: Callable[[TitledRow], When]

    def find(self, unordered: list[tuple[TitledRow, When]]) -> DateOrder | None:
        """From the rows whose own cells leave it open. `None` where he has to be asked."""

        def days(order: DateOrder) -> list[date | None]:
            return [start.day(order, line.year or LEAP_YEAR) for line, start in unordered]

        day_first, month_first, year_first = map(days, DateOrder)
        if day_first == month_first and not _fewer_years(year_first, day_first):
            return DateOrder.DAY_FIRST
        real = [n for n in range(len(unordered)) if day_first[n] or month_first[n]]
        possible = [order for order in _USUAL if all(map(days(order).__getitem__, real))]
        if all(_fewer_years(year_first, days(order)) for order in possible) and all(year_first):
            possible.append(DateOrder.YEAR_FIRST)
        for clue in self._clues():
            possible = [o for o in possible if all(clue(o, *one) for one in unordered)] or possible
        if len(possible) == 1:
            return possible[0]
        telling = next((n for n in real if day_first[n] != month_first[n]), 0)
        self._ask(*unordered[telling], possible or _USUAL)
        return None

    def _clues(self) -> list[Callable[[DateOrder, TitledRow, When], bool]]:
        columns, layout = self.columns, self.columns.layout

        def weekday_agrees(order: DateOrder, line: TitledRow, start: When) -> bool:
            words = tokens(" ".join(columns.cells(line, Role.WEEKDAY, Role.DATE)))
            named = [WEEKDAYS[word] for word in words if word in WEEKDAYS]
            day = start.day(order, self.year or line.year)
            return not (day and named) or day.isoweekday() == named[0]

        def ends_soon_after(order: DateOrder, line: TitledRow, start: When) -> bool:
            first, last = start.day(order, None), self.end_of(line).day(order, None)
            return not (first and last) or timedelta() <= last - first <= LONGEST_SESSION

        def customary(order: DateOrder, line: TitledRow, _start: When) -> bool:
            """Nobody who puts the month first writes 05.06.2026."""
            cells = columns.cells(line, Role.START, Role.DATE)
            if any(cell.count(".") > 1 and "/" not in cell and "-" not in cell for cell in cells):
                return order is DateOrder.DAY_FIRST
            return layout is not None and order is layout.dates

        return [weekday_agrees, ends_soon_after, customary]

    def _ask(self, line: TitledRow, start: When, orders: Sequence[DateOrder]) -> None:
        def option(order: DateOrder) -> Option:
            day = start.day(order, line.year or LEAP_YEAR)
            label = order.replace("_", " ").capitalize()
            return Option(value=order, label=f"{label}: {day.day} {day:%B}" if day else label)

        cell = quoted(self.columns.cell(line, Role.DATE) or self.columns.cell(line, Role.START))
        question = f"Row {line.number} is dated {cell}. Which comes first in this file's dates?"
        doubt = Doubt(choice="dates", question=question, options=tuple(map(option, orders)))
        self.findings.doubts.append(doubt)


def _fewer_years(these: list[date | None], those: list[date | None]) -> bool:
    """Read the wrong way round, 26-05-13 scatters a few months over decades."""
    ours, theirs = ({day.year for day in days if day} for days in (these, those))
    return bool(ours) and all(these) and len(ours) < len(theirs)
