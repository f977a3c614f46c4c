"""What a table's buy-ins and rebuys mean. Its own profits show that, or else he is asked."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from statistics import median
from typing import Final, NamedTuple

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.amounts import Figure, figure
from lyra_capture.imports.sheets.columns import Column, Columns
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.words import tokens
from lyra_shared.contracts.import_choices import Choices, Rebuys, Role
from lyra_shared.contracts.imports import Doubt, Option

_MOST_COUNTED: Final = 12
_DWARFED: Final = 4
"""Nobody leaves with this many times his buy-in, night after night."""
_REBUY_LABELS: Final = {
    Rebuys.COUNT: "A count, each as much as the buy-in",
    Rebuys.INCLUDED: "Already in the buy-in",
    Rebuys.AMOUNT: "An amount to add",
}


class BuyIns(NamedTuple):
    """One way to read those columns."""

    rebuys: Rebuys = Rebuys.AMOUNT
    counting_rebuys: tuple[Column, ...] = ()
    each: Decimal | None = Decimal(1)
    """What a 1 in the column of buy-ins stands for, if that is known."""
    multiplied: bool = False
    """By the column that counts them."""


@dataclass(frozen=True)
class BuyInsFinder:
    columns: Columns
    lines: Sequence[TitledRow]
    choices: Choices
    findings: Findings
    agrees: Callable[[TitledRow, BuyIns], bool]
    """Whether a row, read that way, comes to its own profit."""

    def find(self) -> BuyIns:
        counting = tuple(filter(self._counts_rebuys, self.columns[Role.REBUY]))
        way = BuyIns(counting_rebuys=counting)
        way = way._replace(each=self._each(way))
        if way.each is None:
            return way
        way = way._replace(multiplied=self._multiplied(way))
        known = self.choices.rebuys or (self.columns.layout and self.columns.layout.rebuys)
        way = way._replace(rebuys=known or self._rebuys(way))
        self._ask_about_unplaced(way)
        return way

    def _counts_rebuys(self, column: Column) -> bool:
        small = all(_is_count(found) and found.value % 1 == 0 for found in self._figures(column))
        return small or bool({"count", "number"} & {*tokens(column.heading)})

    def _each(self, way: BuyIns) -> Decimal | None:
        """A column of 1, 2 and 3 beside results in hundreds counts his buy-ins."""
        columns = self.columns
        bought = columns[Role.BUY_IN] or columns[Role.TOTAL_BUY_IN]
        counts = list(self._figures(*bought))
        if not counts or not all(map(_is_count, counts)):
            return way.each
        if self.choices.buy_in:
            return self.choices.buy_in
        told = [line for line in self.lines if columns.cell(line, Role.PROFIT)]
        if told and columns[Role.CASH_OUT]:
            ways = (way._replace(rebuys=rebuys) for rebuys in Rebuys)
            counted = all(2 * sum(self.agrees(ln, one) for ln in told) < len(told) for one in ways)
        else:
            results = self._figures(*columns[Role.CASH_OUT], *columns[Role.PROFIT])
            sizes = [abs(found.value) for found in results if found.value]
            counted = bool(sizes) and median(sizes) > _DWARFED * median(f.value for f in counts)
        if not counted:
            return way.each
        heading = quoted(bought[0].heading)
        if told:
            self.findings.notice(f"{heading} counts buy-ins, so results are the file's profits")
        else:
            question = f"{heading} seems to count buy-ins. How much is one? If it is money, say 1."
            self.findings.doubts.append(Doubt(choice="buy_in", question=question))
        return None

    def _multiplied(self, way: BuyIns) -> bool:
        """Beside a count of them, a buy-in may be the price of one or the total of all."""
        counts = self.columns[Role.BUY_IN_COUNT]
        several = self._lines_over(1, *counts)
        if not (several and self.columns[Role.CASH_OUT]) or self.columns[Role.TOTAL_BUY_IN]:
            return False
        for multiplied in False, True:
            if all(self.agrees(line, way._replace(multiplied=multiplied)) for line in several):
                return multiplied
        if counts[0].heading not in self.choices.columns:
            options = (
                Option(value=f"{counts[0].heading}={Role.BUY_IN_COUNT}", label="The price of one"),
                Option(value=f"{counts[0].heading}={Role.IGNORED}", label="The total of all"),
            )
            question = f"What is the buy-in beside {quoted(counts[0].heading)}?"
            self.findings.doubts.append(Doubt(choice="columns", question=question, options=options))
        return True

    def _rebuys(self, way: BuyIns) -> Rebuys:
        """Where nothing shows otherwise, an amount is added."""
        columns = self.columns
        rebought = self._lines_over(0, *columns[Role.REBUY])
        if not rebought or columns[Role.TOTAL_BUY_IN] or not columns[Role.CASH_OUT]:
            return Rebuys.AMOUNT
        counted = len(way.counting_rebuys) == len(columns[Role.REBUY])
        for rebuys in Rebuys.COUNT if counted else Rebuys.AMOUNT, Rebuys.INCLUDED:
            if all(self.agrees(line, way._replace(rebuys=rebuys)) for line in rebought):
                if rebuys is not Rebuys.AMOUNT:
                    meaning = _REBUY_LABELS[rebuys].lower()
                    self.findings.notice(f"Going by the file's profits, rebuys are {meaning}")
                return rebuys
        if counted:
            question = f"What are the figures under {quoted(way.counting_rebuys[0].heading)}?"
            options = tuple(Option(value=one, label=text) for one, text in _REBUY_LABELS.items())
            self.findings.doubts.append(Doubt(choice="rebuys", question=question, options=options))
        return Rebuys.AMOUNT

    def _ask_about_unplaced(self, way: BuyIns) -> None:
        """Rebuys stand between the buy-in and the cash-out, whatever people call them."""
        bought, cashed = self.columns[Role.BUY_IN], self.columns[Role.CASH_OUT]
        if not (bought and cashed) or self.columns[Role.TOTAL_BUY_IN]:
            return
        for column in self.columns.all[bought[0].index : cashed[0].index]:
            unplaced = column.role is None and column.mostly(figure)
            if unplaced and not all(self.agrees(ln, way) for ln in self._lines_over(0, column)):
                question = f"What is {quoted(column.heading)}? Rebuys would change the net."
                self.findings.doubts.append(Doubt(choice="columns", question=question))

    def _figures(self, *columns: Column) -> Iterator[Figure]:
        return filter(None, (figure(column.of(line)) for column in columns for line in self.lines))

    def _lines_over(self, size: int, *columns: Column) -> list[TitledRow]:
        return [
            line
            for line in self.lines
            if any((found := figure(c.of(line))) and abs(found.value) > size for c in columns)
        ]


def _is_count(found: Figure) -> bool:
    """People count half a buy-in too."""
    return not found.currency and 0 <= found.value <= _MOST_COUNTED and found.value * 4 % 1 == 0
