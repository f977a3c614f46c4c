"""What has been said so far tonight, as of one moment."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Final

from lyra_scouting.cabinet import Cabinet, among
from lyra_scouting.files.file import File
from lyra_scouting.layout import Layout
from lyra_scouting.records import Mention, Turn
from lyra_shared.contracts.desk import Basis
from lyra_shared.log.store import Cell

WITHOUT_A_SESSION: Final = timedelta(hours=1)
"""Away from the table, this much of the conversation stands in for the night."""
STILL_IN_MIND: Final = timedelta(minutes=20)
"""How long "he" goes on meaning the same man, and a question stays open: half an orbit or so."""
_FOLLOWING: Final = (Basis.SEAT, Basis.PRONOUN)


class Night:
    def __init__(self, cabinet: Cabinet, session_id: str | None, at: datetime) -> None:
        self._cabinet, self._session_id, self._at = cabinet, session_id, at
        self._test = "session_id = ?" if session_id else "+session_id IS NULL AND at > ?"
        self._parameter = session_id or at - WITHOUT_A_SESSION

    def mentions_of(self, file: File) -> list[Mention]:
        return self._mentions(among("+player_id", file.ids), *file.ids)

    def mentions_as(self, phrasing: str) -> list[Mention]:
        return self._mentions("+phrasing = ?", phrasing)

    def players(self) -> list[File]:
        """Everyone who has been seen or seated."""
        clause = f"WHERE {self._test} AND +seen_at <= ?"
        ids = self._cabinet.mentions.column("DISTINCT player_id", clause, self._parameter, self._at)
        return File.each(self._cabinet, ids)

    @cached_property
    def table(self) -> Layout:
        if self._session_id is None:
            return Layout(self._cabinet)
        return Layout.of(self._cabinet, self._session_id, self._at)

    @cached_property
    def last_turn(self) -> Turn | None:
        clause = "WHERE at <= ? ORDER BY at DESC, rowid DESC"
        turn = self._cabinet.turns.first(clause, self._at)
        return turn if turn and turn.session_id == self._session_id else None

    @cached_property
    def focus(self) -> Mention | None:
        """Whom "he" means."""
        turn = self.last_turn
        mention = self._cabinet.mentions.get(turn.focus) if turn and turn.focus else None
        return mention if mention and self._at - mention.at < STILL_IN_MIND else None

    @property
    def last_cited(self) -> Mention | None:
        """Whom a late "nah, different guy" is about."""
        recent = self._mentions("+at > ?", self._at - STILL_IN_MIND)
        cited = (m for m in reversed(recent) if m.candidates and m.basis not in _FOLLOWING)
        return next(cited, None)

    def _mentions(self, test: str, *parameters: Cell) -> list[Mention]:
        clause = f"WHERE {self._test} AND {test} ORDER BY +at, key"
        return self._cabinet.mentions.select(clause, self._parameter, *parameters)
