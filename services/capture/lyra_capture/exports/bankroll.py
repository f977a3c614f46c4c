"""The bankroll's entries as CSV that imports back, and a year's records as CSV for a return."""

from collections.abc import Iterator
from typing import Final

from lyra_capture.bankroll.books import Books
from lyra_capture.exports import cells
from lyra_shared.contracts.bankroll import RollEntry, RollKind, Year
from lyra_shared.settings import Settings

_ENTRIES: Final = "Date,Bankroll entry,Amount,Spent on,Currency,Note,Time zone,Session"
_YEAR: Final = (
    "Date,Record,Venue,Stakes,Hours,Buy-in,Cash-out,Table result,Won,Lost,Expenses,Bonuses,Note"
)


def bankroll_csv(books: Books, settings: Settings) -> str:
    began = {one.id: one.session.started_at for one in books.history.records() if not one.deleted}

    def session(entry: RollEntry) -> str:
        """By its start, since ids do not travel."""
        start = began.get(entry.session_id or "")
        return start.astimezone(settings.time_zone).isoformat(timespec="seconds") if start else ""

    rows = (
        [
            *cells.clocks(settings.time_zone, entry.at),
            entry.kind.capitalize(),
            cells.amount(entry.amount),
            _spent_on(entry),
            settings.currency,
            cells.text(entry.note),
            cells.zone_name(settings.time_zone),
            session(entry),
        ]
        for entry in books.entries()
    )
    return cells.table(_ENTRIES, rows)


def year_csv(year: Year, settings: Settings) -> str:
    totals = map(cells.amount, (year.won, year.lost, year.expenses, year.bonuses))
    rows = sorted(_year_rows(year, settings.symbol), key=lambda row: str(row[0]))
    return cells.table(_YEAR, [*rows, ["", "Total", *[""] * 6, *totals, settings.currency]])


def _year_rows(year: Year, symbol: str) -> Iterator[list[object]]:
    for one in year.sessions:
        own = one.own_net or 0
        apart = max(own, 0), max(-own, 0), one.expenses, 0
        yield [
            one.day,
            "Session",
            cells.text(one.venue),
            one.stakes and symbol + one.stakes,
            one.hours,
            *map(cells.amount, (one.buy_in, one.cash_out, one.net)),
            *(cells.amount(cents or None) for cents in apart),
            "No result" if one.net is None else "Action sold" if own != one.net else "",
        ]
    for entry in year.entries:
        amount = cells.amount(entry.amount)
        yield [
            entry.day,
            entry.kind.capitalize(),
            *[""] * 8,
            *((amount, "") if entry.kind is RollKind.EXPENSE else ("", amount)),
            cells.text(": ".join(filter(None, (_spent_on(entry), entry.note)))),
        ]


def _spent_on(entry: RollEntry) -> str:
    return (entry.category or "").replace("_", " ").capitalize()
