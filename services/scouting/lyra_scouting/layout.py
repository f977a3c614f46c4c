"""A table at some moment, worked out from its changes in the order that they happened."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Final, Self

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.records import Mention, Seating
from lyra_shared.contracts.seats import Chair, SeatChange

USUAL_SIZE: Final = 9
EVER: Final = datetime.max.replace(year=3000, tzinfo=UTC)


class Layout:
    def __init__(self, cabinet: Cabinet) -> None:
        self._cabinet = cabinet
        self.size = USUAL_SIZE
        self.own_seat: int | None = None
        self._sitters: dict[Chair, Mention] = {}
        self._changed_hands: dict[Chair, datetime] = {}
        self._last_sitters: dict[Chair, Mention] = {}
        self.sat_down = datetime.fromtimestamp(0, UTC)

    @classmethod
    def of(cls, cabinet: Cabinet, session_id: str, at: datetime | None = None) -> Self:
        layout = cls(cabinet)
        for seating in _seatings(cabinet, session_id, at):
            layout.apply(seating, seating.at)
        return layout

    def place(self, chair: Chair) -> Chair:
        """By its number, where that can be known. Seats are numbered clockwise, to the left."""
        if chair.offset is None or self.own_seat is None:
            return chair
        return Chair(number=(self.own_seat + chair.offset - 1) % self.size + 1)

    def sitter(self, chair: Chair) -> Mention | None:
        """The mention that put the present occupant there."""
        return self._sitters.get(self.place(chair))

    def player_in(self, chair: Chair) -> str | None:
        sitter = self.sitter(chair)
        return self._cabinet.survivor_id(sitter.player_id) if sitter else None

    def players(self) -> dict[Chair, str]:
        return {chair: player for chair in self._sitters if (player := self.player_in(chair))}

    def chair_of(self, player_id: str | None) -> Chair | None:
        return next((c for c, player in self.players().items() if player == player_id), None)

    def vacated(self) -> tuple[int, ...]:
        """The seats that have changed hands, to nobody known."""
        left = (chair.number for chair in self._changed_hands if chair not in self._sitters)
        return tuple(seat for seat in left if seat and seat != self.own_seat)

    def last_given_up(self, since: datetime) -> Chair | None:
        empty = {c: at for c, at in self._changed_hands.items() if c not in self._sitters}
        empty.pop(Chair(number=self.own_seat), None)
        return max((c for c in empty if empty[c] >= since), key=empty.__getitem__, default=None)

    def left_empty_by(self, player_id: str | None) -> Chair | None:
        empty = (chair for chair in self._last_sitters if self.sitter(chair) is None)
        had = {self._cabinet.survivor_id(self._last_sitters[c].player_id): c for c in empty}
        return self.place(had[player_id]) if player_id and player_id in had else None

    def held_since(self, chair: Chair) -> datetime:
        """When the chair last changed hands, as far as is known."""
        return self._changed_hands.get(self.place(chair), self.sat_down)

    def apply(self, change: SeatChange, at: datetime) -> None:
        if change.new_table:
            self._sitters, self._changed_hands, self._last_sitters = {}, {}, {}
            self.own_seat, self.sat_down = None, at
        self.size = change.size or self.size
        if change.own_seat:
            self._take_own_seat(change.own_seat, at)
        if change.chair:
            self._seat(self.place(change.chair), change.mention_id, at)
        if change.size:
            self._sitters = {c: m for c, m in self._sitters.items() if (c.number or 0) <= self.size}

    def _take_own_seat(self, seat: int, at: datetime) -> None:
        self.own_seat, self.size = seat, max(self.size, seat)
        self._sitters = {self.place(chair): who for chair, who in self._sitters.items()}
        self._changed_hands = {self.place(c): when for c, when in self._changed_hands.items()}
        self._seat(Chair(number=seat), None, at)

    def _seat(self, chair: Chair, mention_id: str | None, at: datetime) -> None:
        sitter = self._cabinet.mentions.get(mention_id) if mention_id else None
        player = self._cabinet.survivor_id(sitter.player_id) if sitter else None
        if player and (before := self.chair_of(player)) and before != chair:
            self._seat(before, None, at)
        if sitter is None or self.player_in(chair) not in (None, player):
            self._changed_hands[chair] = at
        self._sitters.pop(chair, None)
        if sitter:
            self._sitters[chair] = self._last_sitters[chair] = sitter
            self.size = max(self.size, chair.number or 0)


def spoken(chair: Chair) -> str:
    if chair.offset is None:
        return f"seat {chair.number}"
    side = "left" if chair.offset > 0 else "right"
    return (
        f"the seat on your {side}"
        if abs(chair.offset) == 1
        else f"{abs(chair.offset)} to your {side}"
    )


def company(cabinet: Cabinet, session_id: str) -> Iterator[set[str]]:
    """Who was seated at once, after each change."""
    layout = Layout(cabinet)
    for seating in _seatings(cabinet, session_id):
        layout.apply(seating, seating.at)
        yield set(layout.players().values())


def _seatings(cabinet: Cabinet, session_id: str, at: datetime | None = None) -> list[Seating]:
    clause = "WHERE session_id = ? AND +at <= ? ORDER BY +at, rowid"
    return cabinet.seatings.select(clause, session_id, at or EVER)
