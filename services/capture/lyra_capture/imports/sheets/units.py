"""Figures that may be in cents, which only their size gives away."""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal
from statistics import median
from typing import Final

from lyra_capture.imports.findings import Findings
from lyra_capture.imports.sheets.currencies import converted
from lyra_capture.imports.sheets.rows import SessionRow
from lyra_poker.money import spell
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.import_choices import Unit
from lyra_shared.contracts.imports import Doubt, Option
from lyra_shared.contracts.sessions import PastSession

_CENT: Final = Decimal("0.01")
_FEWEST_BLINDS: Final = 5
"""No game lets him sit with fewer, not even a limit game."""
_FEWEST_NIGHTS: Final = 3
_LARGE_BUY_IN: Final = 500_00
"""In cents it would be 5, about the least that friends play for."""


def blinds_in_units(
    rows: Sequence[SessionRow], chosen: Unit | None, findings: Findings
) -> list[SessionRow]:
    """Friends write 10/20 for a game of dimes."""
    by_stakes: dict[Stakes, list[PastSession]] = defaultdict(list)
    for row in rows:
        if row.session.stakes:
            by_stakes[row.session.stakes].append(row.session)
    small = {
        stakes: stakes.but(**{name: blind and blind // 100 for name, blind in stakes})
        for stakes, nights in by_stakes.items()
        if all(not blind or blind % 100 == 0 for _, blind in stakes) and _dwarfs(stakes, nights)
    }
    if small and chosen is None:
        written, meant = next(iter(small.items()))
        options = (
            Option(value=Unit.CENTS, label=f"Cents: {meant}"),
            Option(value=Unit.WHOLE, label=f"As written: {written}"),
        )
        question = f"Blinds of {written} are large beside this file's amounts. Are they in cents?"
        findings.doubts.append(Doubt(choice="blinds", question=question, options=options))
    return [
        row._replace(session=row.session.but(stakes=small[row.session.stakes]))
        if chosen is Unit.CENTS and row.session.stakes in small
        else row
        for row in rows
    ]


def _dwarfs(stakes: Stakes, nights: Sequence[PastSession]) -> bool:
    if buy_ins := [night.buy_in for night in nights if night.buy_in]:
        return median(buy_ins) < _FEWEST_BLINDS * stakes.big
    swings = [abs(night.net or 0) for night in nights]
    return len(swings) >= _FEWEST_NIGHTS and max(swings) < _FEWEST_BLINDS * stakes.big


def amounts_in_units(
    rows: Sequence[SessionRow], chosen: Unit | None, findings: Findings
) -> list[SessionRow]:
    """For a site that writes 2000 for 20.00 when a table is set to cents, and does not say so."""
    buy_ins = [row.session.buy_in for row in rows if row.session.buy_in]
    whole = all((row.session.net or 0) % 100 == 0 for row in rows)
    if chosen is None and whole and buy_ins and (least := min(buy_ins)) >= _LARGE_BUY_IN:
        options = (
            Option(value=Unit.CENTS, label=f"Cents: {spell(least // 100, '')}"),
            Option(value=Unit.WHOLE, label=f"As written: {spell(least, '')}"),
        )
        question = f"You bought in for {least // 100}. Was that table set to cents?"
        findings.doubts.append(Doubt(choice="amounts", question=question, options=options))
    return [converted(row, _CENT) if chosen is Unit.CENTS else row for row in rows]
