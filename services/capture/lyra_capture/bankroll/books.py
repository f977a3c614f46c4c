"""Every session and bankroll entry, in a form that can leave the event loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.logbook.roll import RollRow
from lyra_capture.sessions.history import History
from lyra_shared.contracts.bankroll import RollEntry


@dataclass(frozen=True)
class Books:
    history: History
    roll: list[str]

    @classmethod
    def of(cls, book: Logbook) -> Self:
        return cls(History.of(book), book.roll.unparsed(f"WHERE {SHOWN} ORDER BY key"))

    def rows(self) -> Iterator[RollRow]:
        """Deleted imports among them."""
        return map(RollRow.model_validate_json, self.roll)

    def entries(self) -> list[RollEntry]:
        """Oldest first."""
        return sorted((row.entry for row in self.rows() if not row.deleted), key=lambda e: e.at)
