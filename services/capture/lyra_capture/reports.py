"""The queries that read the whole history. Those that parse it do so off the event loop."""

import asyncio
from dataclasses import dataclass
from datetime import datetime, time

from lyra_capture.bankroll.balance import balance_of
from lyra_capture.bankroll.books import Books
from lyra_capture.bankroll.curve import bankroll
from lyra_capture.bankroll.years import YearBooks, year_of
from lyra_capture.exports.bankroll import bankroll_csv, year_csv
from lyra_capture.exports.sessions import sessions_csv
from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.results.figures import results
from lyra_capture.sessions.history import History
from lyra_shared.aside import aside
from lyra_shared.contracts.bankroll import (
    Balance,
    Bankroll,
    ExportBankroll,
    ExportYear,
    GetBalance,
    GetBankroll,
    GetYear,
    Year,
)
from lyra_shared.contracts.results import Exported, ExportHands, ExportSessions, GetResults, Results
from lyra_shared.settings import Settings


@dataclass(frozen=True)
class Reports:
    book: Logbook
    settings: Settings

    async def results(self, query: GetResults) -> Results:
        zone = self.settings.time_zone
        since = datetime.combine(query.since, time.min, zone) if query.since else None
        history = History.of(self.book, since)
        return await asyncio.to_thread(lambda: results(history.sessions(), query, self.settings))

    async def sessions(self, _query: ExportSessions) -> Exported:
        history = History.of(self.book)
        return Exported(text=await asyncio.to_thread(sessions_csv, history, self.settings))

    async def hands(self, query: ExportHands) -> Exported:
        """Every hand is replayed, which would hold the interpreter's lock for seconds."""
        stored = self.book.hands.unparsed(f"WHERE {SHOWN} ORDER BY key")
        return Exported(text=await aside(_hands_file, stored, query.as_stars))

    async def balance(self, query: GetBalance) -> Balance:
        return balance_of(self.book, query, self.settings.symbol)

    async def bankroll(self, query: GetBankroll) -> Bankroll:
        balance = balance_of(self.book, GetBalance(stakes=query.stakes), self.settings.symbol)
        books, limits = Books.of(self.book), self.book.standing_limits()
        return await asyncio.to_thread(bankroll, books, balance, limits)

    async def bankroll_file(self, _query: ExportBankroll) -> Exported:
        books = Books.of(self.book)
        return Exported(text=await asyncio.to_thread(bankroll_csv, books, self.settings))

    async def year(self, query: GetYear) -> Year:
        zone = self.settings.time_zone
        books = YearBooks.of(self.book, query.year, zone)
        return await asyncio.to_thread(year_of, books, query.year, zone)

    async def year_file(self, query: ExportYear) -> Exported:
        return Exported(text=year_csv(await self.year(GetYear(year=query.year)), self.settings))


def _hands_file(stored: list[str], as_stars: bool) -> str:
    # Imported here, so that capture itself never loads pokerkit.
    from lyra_capture.exports.hands import hands_phhs, hands_stars

    return hands_stars(stored) if as_stars else hands_phhs(stored)
