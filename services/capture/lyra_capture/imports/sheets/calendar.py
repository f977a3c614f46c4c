"""When each row was played, and for how long."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from itertools import groupby
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.columns import Column, Columns
from lyra_capture.imports.sheets.date_order import LEAP_YEAR, LONGEST_SESSION, DateOrderFinder
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.times import (
    DAY,
    HOUR,
    MINUTE,
    When,
    length,
    time_of_day,
    unit_in,
    when,
    zone_named,
)
from lyra_capture.imports.sheets.words import key, tokens
from lyra_capture.imports.sheets.years import years_on
from lyra_shared.contracts.import_choices import Choices, Role
from lyra_shared.contracts.imports import Doubt

_NOON: Final = 12 * HOUR


class Span(NamedTuple):
    started_at: datetime
    clocked: bool
    ended_at: datetime | None
    hours: float | None


class Calendar:
    def __init__(
        self,
        columns: Columns,
        lines: Sequence[TitledRow],
        choices: Choices,
        zone: ZoneInfo,
        findings: Findings,
    ) -> None:
        self._columns, self._zone, self._findings = columns, zone, findings
        self._year = choices.year
        written = [(line, start) for line in lines if (start := self.start(line)).numbers]
        unordered = [(line, start) for line, start in written if start.order is None]
        finder = DateOrderFinder(columns, self._year, findings, self._written_end)
        self._order = choices.dates or finder.find(unordered)
        self._ask_year([line for line, start in written if len(start.numbers) == 2])
        self._years = self._find_years(written)
        self._twelve_hour = self._is_twelve_hour(lines)
        self._units = {
            column.index: _unit(column)
            for role in (Role.HOURS, Role.MINUTES, Role.BREAK)
            for column in columns[role]
        }

    def start(self, line: TitledRow) -> When:
        return self._joined(line, Role.START, Role.DATE)

    def day(self, line: TitledRow) -> date | None:
        year = self._years.get((line.sheet, line.number), self._year or line.year)
        return self.start(line).day(self._order, year)

    def span(self, line: TitledRow, day: date) -> Span:
        start, end = self.start(line), self._written_end(line)
        stated, away = self._length(line, Role.HOURS, Role.MINUTES), self._length(line, Role.BREAK)
        # A program that has only a day writes midnight.
        if start.clock is None or not (start.clock or end.clock or self._timed(line)):
            noon = self._moment(day, When(clock=_NOON, zone=self._named_zone(line)))
            return Span(noon, False, None, self._hours(line, stated))
        started_at, ended_at = self._moment(day, start), self._end(line, day, start, end)
        away = away or timedelta()
        if ended_at is None:
            hours = self._hours(line, stated)
            return Span(
                started_at, True, started_at + hours * HOUR + away if hours else None, hours
            )
        stay = ended_at - started_at
        if not stated or (away and abs(stated - stay) <= 3 * MINUTE):
            stated = stay - away if stay else None
        return Span(started_at, True, ended_at, self._hours(line, stated))

    def _written_end(self, line: TitledRow) -> When:
        return self._joined(line, Role.END)

    def _timed(self, line: TitledRow) -> bool:
        """Whether a start of midnight is meant: it has a cell to itself, or one beside the day."""
        starts = self._columns.cells(line, Role.START)
        return bool(starts) and len(self._columns.cells(line, Role.START, Role.DATE)) > 1

    def _end(self, line: TitledRow, day: date, start: When, end: When) -> datetime | None:
        if end.clock is None or start.clock is None:
            return None
        clock, end = end.clock, end._replace(zone=end.zone or start.zone)
        started_at = self._moment(day, start)
        ended_at = self._moment(end.day(self._order, day.year) or day, end)
        if ended_at < started_at and self._twelve_hour:
            self._findings.notice("Times have no am or pm, so each session is under twelve hours")
            ended_at = self._moment(day, end._replace(clock=clock + _NOON))
        elif ended_at < started_at and end.day(self._order, day.year) in (None, day):
            ended_at = self._moment(day + DAY, end)
        if started_at <= ended_at <= started_at + LONGEST_SESSION:
            return ended_at
        self._findings.notice("An end that doesn't fit its start is left out", line.number)
        return None

    def _moment(self, day: date, written: When) -> datetime:
        midnight = datetime.combine(day, time.min, written.zone or self._zone)
        return (midnight + (written.clock or timedelta())).astimezone(UTC)

    def _hours(self, line: TitledRow, played: timedelta | None) -> float | None:
        if played and not timedelta() < played <= LONGEST_SESSION:
            self._findings.notice("Hours that can't be right are left out", line.number)
            return None
        return round(played / HOUR, 4) or None if played else None

    def _length(self, line: TitledRow, *roles: Role) -> timedelta | None:
        """Hours and minutes are parts of one length, unless the minutes are the whole of it."""
        parts = []
        for column in (column for role in roles for column in self._columns[role]):
            if (cell := column.of(line)) and key(cell):
                if (part := length(cell, self._units[column.index])) is None:
                    self._unread(column, line)
                else:
                    parts.append(part)
        if len(parts) == 2 and parts[1] >= HOUR:
            return parts[1]
        return sum(parts, timedelta()) if parts else None

    def _joined(self, line: TitledRow, *roles: Role) -> When:
        """The day from one cell and the time from another, where they are apart."""
        parts = []
        for column in (column for role in roles for column in self._columns[role]):
            if (cell := column.of(line)) and key(cell):
                if part := when(cell) if column.role is Role.DATE else time_of_day(cell):
                    parts.append(part)
                elif column.role is not Role.DATE:
                    self._unread(column, line)
        day = next((part for part in parts if part.numbers), When())
        timed = next((part for part in parts if not part.numbers), day)
        return day._replace(clock=timed.clock, zone=timed.zone or self._named_zone(line))

    def _named_zone(self, line: TitledRow) -> ZoneInfo | None:
        return zone_named(self._columns.cell(line, Role.TIME_ZONE))

    def _unread(self, column: Column, line: TitledRow) -> None:
        sentence = f"What could not be read under {quoted(column.heading)} is left out"
        self._findings.notice(sentence, line.number)

    def _is_twelve_hour(self, lines: Sequence[TitledRow]) -> bool:
        cells = [cell for line in lines for cell in self._columns.cells(line, Role.START, Role.END)]
        hours = [cell.partition(":")[0] for cell in cells if len(cell) <= 5]
        return len(hours) == len(cells) and {*hours} <= {str(hour) for hour in range(1, 13)}

    # Dates that have no year

    def _find_years(
        self, written: list[tuple[TitledRow, When]]
    ) -> dict[tuple[str | None, int], int]:
        """The year that he gives is the first row's, and a title's is that of the row under it."""
        years = {}
        yearless = [
            (line, day)
            for line, start in written
            if len(start.numbers) == 2 and (day := start.day(self._order, LEAP_YEAR))
        ]
        for title, group in groupby(yearless, lambda one: None if self._year else one[0].year):
            lines, days = zip(*group, strict=True)
            if first := self._year or title:
                for line, more in zip(lines, years_on(days, titled=bool(title)), strict=True):
                    years[line.sheet, line.number] = first + more
                    if more:
                        self._findings.notice(f"The dates run on into {first + more}", line.number)
        return years

    def _ask_year(self, yearless: list[TitledRow]) -> None:
        if self._year or not yearless:
            return
        if line := next((line for line in yearless if line.year is None), None):
            question = f"The date in row {line.number} has no year. Which year is that row in?"
            self._findings.doubts.append(Doubt(choice="year", question=question))
        else:
            self._findings.notice("Dates with no year take the year in the title above them")


def _unit(column: Column) -> timedelta:
    """What a bare number counts: what the heading says, or else what its size suggests."""
    if named := unit_in(tokens(column.heading)[1:]):
        return named
    if column.role is Role.MINUTES or "minute" in key(column.heading):
        return MINUTE
    if unit_in(tokens(column.heading)):
        return HOUR
    counts = sorted(
        hours / HOUR
        for cell in column.sample
        if (hours := length(cell)) and hours != length(cell, MINUTE)
    )
    usual = counts[len(counts) // 2] if counts else 0
    most_hours, most_minutes = (4, 240) if column.role is Role.BREAK else (24, 24 * 60)
    return HOUR if usual <= most_hours else MINUTE if usual <= most_minutes else MINUTE / 60
