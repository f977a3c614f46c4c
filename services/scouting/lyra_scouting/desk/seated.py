"""A man cannot be in two seats, so whoever is in the second has moved or is somebody else."""

from typing import Final

from lyra_scouting.desk.namesakes import doubted, is_his_alone
from lyra_scouting.files.file import File
from lyra_scouting.hearing.subjects import Subject
from lyra_scouting.layout import Layout
from lyra_shared.contracts.desk import Basis, Encounter, MentionOutcome
from lyra_shared.contracts.seats import Chair

_WITHOUT_A_NAME: Final = (Basis.LOOKS, Basis.PHRASING, Basis.TOLD)


class Seated:
    """The table, with those whom this message has placed so far."""

    def __init__(self, table: Layout) -> None:
        self._table = table
        self._placed: dict[str, Chair] = {}

    def note(self, found: Encounter) -> None:
        if found.player_id and found.chair:
            self._placed[found.player_id] = found.chair

    def rule_out(self, found: Encounter, subject: Subject, file: File | None) -> Encounter | None:
        """Without the candidates who sit elsewhere. None if that leaves somebody new."""
        if subject.chair is None or subject.moves:
            return found
        chair = self._table.place(subject.chair)
        if not found.name:
            elsewhere = self._chair_of(found.player_id) not in (None, chair)
            return (
                None
                if found.basis in _WITHOUT_A_NAME and elsewhere and not subject.arrives
                else found
            )
        free = tuple(id for id in found.candidates if not self._sits_apart(id, chair))
        if free == found.candidates or (file and is_his_alone(found.name, file)):
            return found
        placed = subject.arrives or subject.placed or subject.name
        if found.outcome is MentionOutcome.MATCH and placed:
            return doubted(found)  # "Mike is in seat 7" is as likely a move that went unsaid.
        return found.but(candidates=free) if free else None

    def _chair_of(self, player_id: str | None) -> Chair | None:
        return self._placed.get(player_id or "") or self._table.chair_of(player_id)

    def _sits_apart(self, player_id: str, chair: Chair) -> bool:
        """Until the player's own seat is known, "on my left" may be any number."""
        his = self._chair_of(player_id)
        return his is not None and his != chair and (his.number is None) == (chair.number is None)
