"""What passes between capture and the process that reads a file."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple, Self

from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.sessions.history import History
from lyra_shared.contracts.imports import Choices, Report
from lyra_shared.refusals import Setback
from lyra_shared.settings import Settings


class Plan(NamedTuple):
    report: Report
    batches: list[str]
    """As JSON, so that capture parses them one at a time."""


@dataclass(frozen=True)
class Job:
    """A file, and what Lyra holds already."""

    import_id: str
    at: datetime
    content: bytes
    choices: Choices
    settings: Settings
    history: History
    venues: list[str]
    hand_marks: list[str]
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
        return cls(
            import_id,
            at,
            content,
            choices,
            settings,
            History.of(book),
            [venue.name for venue in book.all_venues()],
            book.hands.column("mark", f"WHERE {SHOWN}"),
            book.opponents.unparsed(f"WHERE {SHOWN}"),
        )

    def run(self) -> Plan | Setback:
        # Imported here, so that only the reading process loads the readers and their libraries.
        from lyra_capture.imports.plan import plan

        return plan(self)
