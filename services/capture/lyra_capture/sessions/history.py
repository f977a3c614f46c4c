"""Every session as it stands, in a form that can leave the event loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Self

from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.logbook.past import Past
from lyra_shared.contracts.sessions import PastSession


@dataclass(frozen=True)
class History:
    """Holds stored rows unparsed: taking them is quick, and parsing them would hold up money."""

    rows: list[str]

    @classmethod
    def of(cls, book: Logbook, since: datetime | None = None) -> Self:
        recent = "(?1 IS NULL OR started_at >= ?1)"
        played = book.rows(f"SELECT past FROM briefs WHERE {recent} ORDER BY key", since)
        told = book.past.unparsed(f"WHERE {recent} AND {SHOWN} ORDER BY key", since)
        return cls([*(row for (row,) in played), *told])

    def records(self) -> Iterator[Past]:
        """Deleted imports among them."""
        return map(Past.model_validate_json, self.rows)

    def standing(self) -> list[Past]:
        """Oldest first."""
        kept = (record for record in self.records() if not record.deleted)
        return sorted(kept, key=lambda record: record.session.started_at)

    def sessions(self) -> list[PastSession]:
        return [record.session for record in self.standing()]
