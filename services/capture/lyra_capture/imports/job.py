"""What passes between capture and the process that reads a file."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from lyra_capture.bankroll.books import Books
from lyra_capture.logbook import SHOWN, Logbook
from lyra_shared.contracts.import_choices import Choices
from lyra_shared.contracts.imports import Report
from lyra_shared.settings import Settings


class ImportPlan(NamedTuple):
    report: Report
    batches: list[str]
    """As JSON, so that capture parses them one at a time."""


class KnownHand(NamedTuple):
    id: int
    fingerprint: str


@dataclass(frozen=True)
class Job:
    """A file, and what Lyra holds already."""

    import_id: str
    at: datetime
    content: bytes
    choices: Choices
    settings: Settings
    books: Books
    venues: list[str]
    hands: list[KnownHand]
    opponents: list[str]

    @classmethod
    def of(
        cls,
        book: Logbook,
        import_id: str,
        at: datetime,
        content: bytes,
        choices: Choices,
        settings: Settings,
    ) -> Self:
        shown = f"WHERE {SHOWN} ORDER BY key"
        return cls(
            import_id,
            at,
            content,
            choices,
            settings,
            Books.of(book),
            [venue.name for venue in book.all_venues()],
            list(
                map(KnownHand, *(book.hands.column(name, shown) for name in ("key", "fingerprint")))
            ),
            book.opponents.unparsed(shown),
        )
