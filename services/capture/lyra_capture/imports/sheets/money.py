"""What each row won or lost. Its marks and currencies are facts about the whole file."""

from collections.abc import Sequence
from contextlib import suppress
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.buy_ins import BuyIns, BuyInsFinder
from lyra_capture.imports.sheets.columns import MONEY, Column, Columns
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.words import WORDS, currency_in, key
from lyra_poker.money import Cents
from lyra_shared.contracts.import_choices import Choices, Rebuys, Role, ThreeDigits
from lyra_shared.contracts.imports import Doubt, Option
from lyra_shared.limits import LARGEST_AMOUNT


class Unreadable(Exception):
    """Says why a row's result can't be trusted."""


class RowMoney(NamedTuple):
    buy_in: Cents | None
    net: Cents | None
    expenses: Cents
    claimed: Cents | None
    """The profit as the file has it."""


class MoneyReader:
    def __init__(
        self, columns: Columns, lines: Sequence[TitledRow], choices: Choices, findings: Findings
    ) -> None:
        self._columns, self._findings = columns, findings
        self._decimal_marks = self._find_decimal_marks(lines, choices.numbers)
        self._way = BuyInsFinder(columns, lines, choices, findings, self._agrees).find()
        headed = (currency_in(column.heading) for role in MONEY for column in columns[role])
        self._headed_currency = next(filter(None, headed), None)

    def of_session(self, line: TitledRow) -> RowMoney:
        """The net is the cash-out less the buy-ins, wherever both are there."""
        claimed = expenses = None
        try:
            expenses = self._sum(line, self._columns[Role.EXPENSES])
        except Unreadable:
            self._findings.notice("Expenses that could not be read are left out", line.number)
        with suppress(Unreadable):
            claimed = self._claimed(line)
        try:
            buy_in, net = self._worked_out(line, self._way)
        except Unreadable:
            if claimed is None:
                raise
            self._findings.notice("The file's profit stands in for unreadable amounts", line.number)
            buy_in, net = None, claimed
        return RowMoney(buy_in, net, abs(expenses or 0), claimed)

    def currency(self, line: TitledRow) -> str | None:
        """A code, a bare $, or nothing where the row does not say."""
        if named := self._columns.cell(line, Role.CURRENCY):
            return currency_in(named) or key(named).upper()[:20] or named[:20]
        figures = map(figure, self._columns.cells(line, *MONEY))
        marked = (found.currency for found in figures if found and found.currency)
        return next(marked, self._headed_currency)

    def result(self, line: TitledRow) -> Cents | None:
        """What a row that is no session adds to the file's own total."""
        with suppress(Unreadable):
            claimed = self._claimed(line)
            return self._worked_out(line, self._way)[1] if claimed is None else claimed
        return None

    def moved(self, line: TitledRow) -> Cents | None:
        """The amount of a deposit or an expense, which people put in whichever column suits."""
        roles = Role.CASH_OUT, Role.BUY_IN, Role.TOTAL_BUY_IN, Role.EXPENSES
        amounts = self._claimed(line), *(self._sum(line, self._columns[role]) for role in roles)
        return next(filter(None, amounts), amounts[0])

    def bonus(self, line: TitledRow) -> Cents:
        with suppress(Unreadable):
            return max(self._sum(line, self._columns[Role.BONUS]) or 0, 0)
        self._findings.notice("A bonus that could not be read is left out", line.number)
        return 0

    def _worked_out(self, line: TitledRow, way: BuyIns) -> tuple[Cents | None, Cents | None]:
        buy_in, cash_out = self._buy_in(line, way), self._sum(line, self._columns[Role.CASH_OUT])
        if (cash_out or 0) < 0:
            raise Unreadable("Its cash-out is negative.")
        # Some programs write 0 and 0 where only the profit was typed.
        if buy_in is not None and cash_out is not None and (buy_in or cash_out):
            return buy_in, cash_out - buy_in
        if (net := self._claimed(line)) is None:
            return buy_in, 0 if buy_in == cash_out == 0 else None
        if cash_out or (cash_out == 0 and way.each is None):
            buy_in = cash_out - net
        return buy_in if buy_in and buy_in >= max(-net, 0) else None, net

    def _buy_in(self, line: TitledRow, way: BuyIns) -> Cents | None:
        columns = self._columns
        if way.each is None:
            return None
        if total := self._sum(line, columns[Role.TOTAL_BUY_IN]):
            return abs(total) if columns[Role.BUY_IN] else to_cents(abs(total) * way.each)
        if (first := self._sum(line, columns[Role.BUY_IN])) is None:
            return None
        times = way.multiplied and self._sum(line, columns[Role.BUY_IN_COUNT])
        first = to_cents(abs(first) * way.each * (times or 100) / 100)
        if way.rebuys is Rebuys.INCLUDED:
            return first
        counts = way.counting_rebuys
        amounts = [column for column in columns[Role.REBUY] if column not in counts]
        if way.rebuys is Rebuys.COUNT:
            count = (self._sum(line, counts or amounts) or 0) // 100
            added = self._sum(line, amounts) if counts else 0
            return first * (1 + abs(count)) + abs(added or 0)
        return first + abs(self._sum(line, amounts or counts) or 0)

    def _claimed(self, line: TitledRow) -> Cents | None:
        won, lost = (self._sum(line, self._columns[role]) for role in (Role.PROFIT, Role.LOSS))
        if won and key(self._columns.cell(line, Role.WON_OR_LOST)) in WORDS["lost"]:
            return -abs(won)
        return won if lost is None else (won or 0) - abs(lost)

    def _sum(self, line: TitledRow, columns: Sequence[Column]) -> Cents | None:
        amounts = [self._cents(column, cell) for column in columns if (cell := column.of(line))]
        return sum(amounts) if amounts else None

    def _cents(self, column: Column, cell: str) -> Cents:
        if (found := figure(cell)) is None:
            raise Unreadable(f"{quoted(cell)} under {quoted(column.heading)} is not an amount.")
        value = found.value / (1000 if found.doubtful_mark in self._decimal_marks else 1)
        if abs(value) > LARGEST_AMOUNT:
            raise Unreadable(f"{quoted(cell)} is too large: the limit is {LARGEST_AMOUNT:,}.")
        return to_cents(value * 100)

    # What only the whole table can tell

    def _find_decimal_marks(
        self, lines: Sequence[TitledRow], chosen: ThreeDigits | None
    ) -> set[str]:
        """Money has two decimals, so 1.250 is thousands unless that mark is used for cents."""
        if chosen:
            return {".", ","} if chosen is ThreeDigits.DECIMALS else set()
        cells = {cell: line for line in lines for cell in self._columns.cells(line, *MONEY)}
        figures = {cell: found for cell in cells if (found := figure(cell))}
        decimal = {found.decimal_mark for found in figures.values()} - {None}
        grouping = {found.grouping_mark for found in figures.values()}
        marks = {mark for mark in ".," if mark in decimal - grouping}
        for cell, found in figures.items():
            if found.doubtful_mark in marks:
                if not grouping - {None} and not _has_three_decimals(list(figures)):
                    self._ask_marks(cells[cell], cell, found.value)
                break
            if found.doubtful_mark == "." and "," not in decimal:
                self._findings.notice("A point before three digits marks thousands, as in 1.250")
        return marks

    def _ask_marks(self, line: TitledRow, cell: str, value: Decimal) -> None:
        options = (
            Option(value=ThreeDigits.THOUSANDS, label=f"Thousands: {value:.0f}"),
            Option(value=ThreeDigits.DECIMALS, label=f"Decimals: {value / 1000:.2f}"),
        )
        question = f"Row {line.number} has {quoted(cell)}. Is that thousands, or decimals?"
        self._findings.doubts.append(Doubt(choice="numbers", question=question, options=options))

    def _agrees(self, line: TitledRow, way: BuyIns) -> bool:
        try:
            claimed, (_, net) = self._claimed(line), self._worked_out(line, way)
            expenses = abs(self._sum(line, self._columns[Role.EXPENSES]) or 0)
        except Unreadable:
            return False
        return claimed is not None and net in (claimed, claimed + expenses)


def to_cents(cents: Decimal) -> Cents:
    return int(cents.to_integral_value(ROUND_HALF_UP))


def _has_three_decimals(cells: list[str]) -> bool:
    """As 0.000 and 1250.000 have, which can be nothing else."""
    tails = ((figure(cell), cell.replace(",", ".").rpartition(".")[2]) for cell in cells)
    return any(found and found.decimal_mark and len(key(tail)) == 3 for found, tail in tails)
