"""Every session as it stands, in a form that can leave the event loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Self

from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.logbook.past import Past
from lyra_shared.contracts.sessions import PastSession
from lyra_shared.log.store import Cell


@dataclass(frozen=True)
class History:
    """Holds stored rows unparsed: taking them is quick, and parsing them would hold up money."""

    rows: list[str]

    @classmethod
    def of(cls, book: Logbook, since: Cell = None, until: Cell = None) -> Self:
        begun = "(?1 IS NULL OR started_at >= ?1) AND (?2 IS NULL OR started_at < ?2)"
        played = book.rows(f"SELECT past FROM briefs WHERE {begun} ORDER BY key", since, until)
        told = book.past.unparsed(f"WHERE {begun} AND {SHOWN} ORDER BY key", since, until)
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
