"""Rows of deposits, withdrawals, expenses and bonuses."""

from datetime import datetime
from typing import Final

from pydantic import TypeAdapter, ValidationError

from lyra_capture.imports.findings import quoted
from lyra_capture.imports.sheets.columns import Columns
from lyra_capture.imports.sheets.money import MoneyReader, Unreadable
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.words import Kind, spending_in
from lyra_shared.contracts.bankroll import RollEntry, RollKind, Spending
from lyra_shared.contracts.import_choices import Role
from lyra_shared.log.messages import Moment

_EXACT_TIME: Final[TypeAdapter[datetime]] = TypeAdapter(Moment)


def read_entry(
    columns: Columns, money: MoneyReader, line: TitledRow, said: Kind, at: datetime, note: str
) -> RollEntry:
    """Where its label leaves the direction open, the sign gives it."""
    amount = money.moved(line)
    if amount is None or (not amount and said is not Kind.BALANCE):
        raise Unreadable("It has no amount.")
    if said is Kind.TRANSFER:
        said = Kind.DEPOSIT if amount > 0 else Kind.WITHDRAWAL
    elif amount < 0 and said in (Kind.DEPOSIT, Kind.BONUS, Kind.BALANCE):
        raise Unreadable(f"It is a {said}, and its amount is negative.")
    labels = columns.cells(line, Role.SPENT_ON, Role.KIND, Role.GAME, Role.NOTES)
    spent_on = next(filter(None, map(spending_in, labels)), Spending.OTHER)
    category = spent_on if said is Kind.EXPENSE else None
    return RollEntry(
        id="",
        kind=RollKind(said),
        amount=abs(amount),
        at=at,
        category=category,
        note=note,
        session_began=_began(columns.cell(line, Role.SESSION)),
    )


def _began(cell: str) -> datetime | None:
    try:
        return _EXACT_TIME.validate_python(cell) if cell else None
    except ValidationError:
        raise Unreadable(f"Its session, {quoted(cell)}, is no time with a UTC offset.") from None
