"""Places each column: by the player's word, a known layout, its heading, and last its cells."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from itertools import islice, permutations
from typing import Final

from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.blinds import from_big_blind, split_stakes
from lyra_capture.imports.sheets.tables import SheetTable, TitledRow
from lyra_capture.imports.sheets.times import length, time_of_day, unit_in, when
from lyra_capture.imports.sheets.words import (
    WEEKDAYS,
    WORDS,
    Sureness,
    is_blank,
    key,
    kind_of,
    layout_of,
    meanings,
    tokens,
)
from lyra_shared.contracts.import_choices import Role
from lyra_shared.contracts.imports import ColumnView

MONEY: Final = (
    Role.BUY_IN,
    Role.REBUY,
    Role.TOTAL_BUY_IN,
    Role.CASH_OUT,
    Role.PROFIT,
    Role.LOSS,
    Role.EXPENSES,
)
_SEVERAL: Final = {Role.START, Role.END, Role.KIND, Role.REBUY, Role.EXPENSES, Role.NOTES}
_SAMPLE: Final = 200
_MOST_TRIED: Final = 8
_NEARLY_ALL: Final = 0.7


def _is_game(cell: str) -> bool:
    """People write "$120 MTT" where a cash game has its blinds."""
    return bool(split_stakes(cell)[0] or kind_of(cell))


def _is_count(cell: str) -> bool:
    return len(cell) == 1 and cell.isdecimal()


def _is_clock(cell: str) -> bool:
    return bool((found := when(cell)) and found.clock is not None and not figure(cell))


def _is_length(cell: str) -> bool:
    """Only one that names its unit, as "5 hrs" does."""
    return bool(unit_in(tokens(cell)) and length(cell))


_FITS: Final[dict[Role, Callable[[str], object]]] = {
    **dict.fromkeys(MONEY, figure),
    Role.DATE: lambda cell: (found := when(cell)) and found.numbers,
    Role.START: time_of_day,
    Role.END: time_of_day,
    Role.HOURS: lambda cell: length(cell) is not None,
    Role.MINUTES: lambda cell: length(cell) is not None,
    Role.BREAK: lambda cell: length(cell) is not None,
    Role.WEEKDAY: lambda cell: key(cell) in WEEKDAYS,
    Role.IS_TOURNAMENT: lambda cell: key(cell) in WORDS["yes"] | WORDS["no"],
    Role.WON_OR_LOST: lambda cell: key(cell) in WORDS["won"] | WORDS["lost"],
    Role.STAKES: lambda cell: _is_game(cell) or from_big_blind(cell),
    Role.BUY_IN_COUNT: figure,
    Role.PLAYER: lambda cell: not figure(cell),
}
_TELLING: Final[dict[Role, Callable[[str], object]]] = {
    Role.DATE: lambda cell: (day := when(cell)) and len(day.numbers) == 3 and not figure(cell),
    Role.KIND: lambda cell: kind_of(cell, whole=True),
    Role.STAKES: _is_game,
}
"""The roles that cells give away, whatever the heading."""


@dataclass
class Column:
    index: int
    heading: str
    verbatim: bool
    sample: list[str] = field(default_factory=list)
    role: Role | None = None
    guessed: bool = False
    """Placed by a loose match or by its cells, which the player is told."""

    def mostly(self, fits: Callable[[str], object], share: float = 0.5) -> bool:
        return sum(bool(fits(cell)) for cell in self.sample) >= share * len(self.sample)

    def of(self, line: TitledRow) -> str:
        cell = line.cells[self.index] if self.index < len(line.cells) else ""
        return cell if self.verbatim or not is_blank(cell) else ""

    @property
    def never_negative(self) -> bool:
        return all(found.value >= 0 for found in map(figure, self.sample) if found)

    def view(self) -> ColumnView:
        return ColumnView(heading=self.heading, role=self.role, example=self.sample[0][:60])


class Columns:
    def __init__(self, table: SheetTable, chosen: Mapping[str, Role]) -> None:
        self.lines, self.layout = table.lines, layout_of(table.headings)
        self.verbatim = bool(self.layout and self.layout.verbatim)
        self.all = [Column(n, heading, self.verbatim) for n, heading in enumerate(table.headings)]
        given = (
            {key(name): role for name, role in self.layout.columns.items()} if self.layout else {}
        )
        for column in self.all:
            column.sample = list(islice(filter(None, map(column.of, self.lines)), _SAMPLE))
            column.role = chosen.get(column.heading) or given.get(key(column.heading))
        self._place_by_heading()
        if self.layout is None:
            self._tell_winnings_from_profit(chosen)
            self._tell_start_from_hours(chosen)
            self._place_by_cells()
        for column in self._unplaced() if self.layout else ():
            column.role = Role.IGNORED
        self._by_role = {role: self._placed(role) for role in Role}

    def __getitem__(self, role: Role) -> list[Column]:
        return self._by_role[role]

    def cells(self, line: TitledRow, *roles: Role) -> list[str]:
        """Those that are filled."""
        return [cell for role in roles for column in self[role] if (cell := column.of(line))]

    def cell(self, line: TitledRow, role: Role) -> str:
        return next(iter(self.cells(line, role)), "")

    @property
    def has_days(self) -> bool:
        dated = _FITS[Role.DATE]
        return bool(self._placed(Role.DATE)) or any(
            column.mostly(dated) for column in self._placed(Role.START)
        )

    @property
    def has_results(self) -> bool:
        bought = self._placed(Role.BUY_IN) or self._placed(Role.TOTAL_BUY_IN)
        return bool(self._placed(Role.PROFIT) or (bought and self._placed(Role.CASH_OUT)))

    def _placed(self, role: Role) -> list[Column]:
        return [column for column in self.all if column.role is role and column.sample]

    def _unplaced(self) -> list[Column]:
        return [column for column in self.all if column.role is None and column.sample]

    def _place_by_heading(self) -> None:
        """Every heading's first meaning is tried before any heading's second."""
        claims = [
            (meaning.sureness is Sureness.LOOSE, turn, meaning.rank, column.index, meaning.role)
            for column in self._unplaced()
            for turn, meaning in enumerate(meanings(column.heading))
        ]
        for loose, turn, _, index, role in sorted(claims):
            column = self.all[index]
            if column.role or (loose and self.layout) or not column.mostly(_FITS.get(role, bool)):
                continue
            unsigned = role is Role.BIG_BLIND or (role is Role.CASH_OUT and turn)
            if unsigned and not column.never_negative:
                continue
            if (taken := self._placed(role)) and role is Role.BUY_IN:
                if _twins(taken[0], column):
                    column.role = Role.REBUY
                elif column.mostly(_is_count, 1):
                    column.role = Role.BUY_IN_COUNT
            elif not taken or role is Role.IGNORED or (role in _SEVERAL and not (loose or turn)):
                column.role, column.guessed = role, loose and role is not Role.IGNORED

    def _tell_winnings_from_profit(self, chosen: Mapping[str, Role]) -> None:
        """Beside a buy-in, "Winnings" that are never negative are what he left with."""
        if not self._placed(Role.BUY_IN) or any(
            map(self._placed, (Role.CASH_OUT, Role.LOSS, Role.WON_OR_LOST))
        ):
            return
        for column in self._placed(Role.PROFIT):
            may_be = any(meaning.role is Role.CASH_OUT for meaning in meanings(column.heading))
            if may_be and column.never_negative and column.heading not in chosen:
                column.role, column.guessed = Role.CASH_OUT, True

    def _tell_start_from_hours(self, chosen: Mapping[str, Role]) -> None:
        """A "Time" of 19:30 is when he sat down, and one of 4:30 is how long he stayed."""

        def late(cell: str) -> bool:
            return bool((found := when(cell)) and found.clock and found.clock.seconds >= 13 * 3600)

        for column in self._placed(Role.HOURS):
            may_be = any(meaning.role is Role.START for meaning in meanings(column.heading))
            if may_be and column.mostly(late) and column.heading not in chosen:
                column.role, column.guessed = Role.START, True

    def _place_by_cells(self) -> None:
        for role, tells in _TELLING.items():
            needed = not self.has_days if role is Role.DATE else not self._placed(role)
            found = [column for column in self._unplaced() if column.mostly(tells, _NEARLY_ALL)]
            if found and (needed or role is Role.KIND):
                found[0].role, found[0].guessed = role, True
        self._place_times()
        if not self.has_results:
            self._place_by_arithmetic()
        if self.has_days and not self.has_results:
            self._place_by_sign()

    def _place_by_sign(self) -> None:
        """Where a sheet has one column of figures, and some are losses."""
        match [column for column in self._unplaced() if column.mostly(figure)]:
            case [only] if not only.never_negative:
                only.role, only.guessed = Role.PROFIT, True

    def _place_times(self) -> None:
        """One column of 5:30 may be anything, but two are a start and an end."""
        wanted = [role for role in (Role.START, Role.END) if not self._placed(role)]
        clocks = [column for column in self._unplaced() if column.mostly(_is_clock, _NEARLY_ALL)]
        lengths = [column for column in self._unplaced() if column.mostly(_is_length, _NEARLY_ALL)]
        if self._placed(Role.HOURS) or self._placed(Role.MINUTES) or not wanted:
            lengths = []
        if len(clocks) == len(wanted):
            for column, role in zip(clocks, wanted, strict=True):
                column.role, column.guessed = role, True
        elif len(lengths) == 1:
            lengths[0].role, lengths[0].guessed = Role.HOURS, True

    def _place_by_arithmetic(self) -> None:
        """Three columns of which one is always the difference of the other two."""
        roles = Role.BUY_IN, Role.CASH_OUT, Role.PROFIT
        numeric = [
            c for c in self.all if c.role in (None, *roles) and c.sample and c.mostly(figure)
        ]
        found = [
            trio
            for trio in permutations(numeric[:_MOST_TRIED], 3)
            if all(column.role in (None, role) for column, role in zip(trio, roles, strict=True))
            if trio[0].never_negative and trio[1].never_negative and self._adds_up(*trio)
        ]
        if len(found) == 1:
            for column, role in zip(found[0], roles, strict=True):
                column.guessed, column.role = column.role is None, role

    def _adds_up(self, *trio: Column) -> bool:
        rows = [[figure(column.of(line)) for column in trio] for line in self.lines[:_SAMPLE]]
        sums = [b.value - a.value == c.value for a, b, c in rows if a and b and c]
        return len(sums) > 2 and all(sums)


def _twins(first: Column, second: Column) -> bool:
    """Whether they are headed as "Buy-in 1" and "Buy-in 2" are."""
    return _unnumbered(first.heading) == _unnumbered(second.heading)


def _unnumbered(heading: str) -> str:
    return "".join(w for w in tokens(heading) if w.isalpha() and w not in WORDS["ordinals"])
