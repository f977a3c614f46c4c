"""Who sits where, and the hands tallied on them. Scouting owns both."""

from typing import Final, Self

from lyra_poker.coach.seating import TableRead
from lyra_poker.value import Value
from lyra_shared.contracts.players import Particulars, PlayerCard
from lyra_shared.contracts.venues import Advising
from lyra_shared.log.messages import Event, Moment, Query, Request

MOST_SEATS: Final = 10


class Chair(Value):
    """A seat by its number, or by how far it is to the player's left (below zero, his right)."""

    number: int | None = None
    offset: int | None = None


class SeatChange(Value):
    """One thing that happened at the table. Whatever is `None` stays as it was."""

    new_table: bool = False
    size: int | None = None
    own_seat: int | None = None
    chair: Chair | None = None
    mention_id: str | None = None
    """Who now has `chair`: whoever this mention turns out to be. Without one, it was given up."""


class SeatView(Value):
    seat: int
    player: PlayerCard | None


class Neighbour(Value):
    offset: int
    """How far he is to the player's left (below zero, his right)."""
    player: PlayerCard


class TableView(Value):
    session_id: str
    size: int
    own_seat: int | None
    seats: tuple[SeatView, ...]
    """Every seat, in order."""
    neighbours: tuple[Neighbour, ...]
    """Those known only by their side of the player. They get seats once he has given his own."""
    read: TableRead | None
    """`None` while help is held."""
    hands_tallied: int
    last_tally_id: str | None


class OneTable(Advising):
    table: TableView

    def without_advice(self) -> Self:
        table = self.table
        seats = (one.but(player=one.player and one.player.without_plan()) for one in table.seats)
        beside = (one.but(player=one.player.without_plan()) for one in table.neighbours)
        return self.but(table=table.but(seats=tuple(seats), neighbours=tuple(beside), read=None))


class TableRequest(Request[OneTable], owner="scouting"):
    session_id: str | None
    """`None` where no session is live, which is refused."""
    venue: str | None
    at: Moment | None = None


class ChangeTable(TableRequest):
    change: SeatChange
    player_id: str | None = None
    """Who takes the chair."""
    newcomer: Particulars | None = None
    """Opens a file for whoever takes the chair."""


class TallyHand(TableRequest):
    """One hand, by seat. To raise is to play, and to play is to be dealt in."""

    dealt: tuple[int, ...] | None = None
    """By default, every seat that somebody is known to be in."""
    played: tuple[int, ...] = ()
    raised: tuple[int, ...] = ()


class DeleteTally(Request[OneTable], owner="scouting"):
    tally_id: str


class TableEvent(Event, owner="scouting"):
    id: str
    session_id: str
    at: Moment


class TableChanged(TableEvent):
    venue: str
    change: SeatChange
    player_id: str | None = None
    newcomer: Particulars | None = None


class Mark(Value):
    """What one seat did with a hand that it was dealt."""

    seat: int
    player_id: str | None
    played: bool
    raised: bool


class HandTallied(TableEvent):
    marks: tuple[Mark, ...]


class TallyDeleted(TableEvent):
    pass


class GetTable(Query[OneTable], owner="scouting"):
    """A session's table, as it last stood or at some moment."""

    session_id: str | None
    at: Moment | None = None
