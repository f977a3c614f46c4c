"""The table: who sits where, and tallies of dealt, played and raised."""

from typing import Annotated, Any

from fastapi import Path
from pydantic import Field

from lyra_gateway.fields import Id, InSession
from lyra_gateway.routes.players import Description
from lyra_gateway.routing import Caller, Lyra, topic
from lyra_shared.contracts.seats import (
    MOST_SEATS,
    Chair,
    ChangeTable,
    DeleteTally,
    GetTable,
    OneTable,
    SeatChange,
    TallyHand,
)
from lyra_shared.contracts.sessions import GetSituation
from lyra_shared.log.messages import Moment
from lyra_shared.refusals import invalid

router = topic("Table")

Seat = Annotated[int, Field(ge=1, le=MOST_SEATS)]
Seats = Annotated[tuple[Seat, ...], Field(max_length=MOST_SEATS)]
SeatInPath = Annotated[int, Path(ge=1, le=MOST_SEATS)]


class TableSetting(InSession):
    size: int | None = Field(None, ge=2, le=MOST_SEATS)
    own_seat: Seat | None = None
    new_table: bool = Field(False, description="He changed tables, so every seat is cleared.")


class Occupant(InSession):
    player_id: Id | None = None
    player: Description | None = Field(None, description="Somebody new, in place of `player_id`.")


class Tally(InSession):
    dealt: Seats | None = Field(None, description="By default, every seat with somebody in it.")
    played: Seats = ()
    raised: Seats = ()


@router.get("/table")
async def table(lyra: Lyra, session_id: Id | None = None, at: Moment | None = None) -> OneTable:
    session = (await lyra.ask(GetSituation(session_id=session_id, at=at))).session
    return await lyra.ask(GetTable(session_id=session.id if session else None, at=at))


@router.post("/table")
async def set_table(lyra: Lyra, body: TableSetting) -> OneTable:
    change = SeatChange(size=body.size, own_seat=body.own_seat, new_table=body.new_table)
    return await _at_the_table(lyra, body, ChangeTable, change=change)


@router.post("/table/seats/{seat}")
async def take_seat(lyra: Lyra, seat: SeatInPath, body: Occupant) -> OneTable:
    """Put an opponent in a seat. One who is already seated moves."""
    if (body.player_id is None) == (body.player is None):
        raise invalid("who_sits", "Pick a player for the seat, or describe a new one.")
    change = SeatChange(chair=Chair(number=seat))
    newcomer = body.player.particulars() if body.player else None
    return await _at_the_table(
        lyra, body, ChangeTable, change=change, player_id=body.player_id, newcomer=newcomer
    )


@router.post("/table/seats/{seat}/leave")
async def leave_seat(lyra: Lyra, seat: SeatInPath, body: InSession | None = None) -> OneTable:
    change = SeatChange(chair=Chair(number=seat))
    return await _at_the_table(lyra, body or InSession(), ChangeTable, change=change)


@router.post("/table/tallies")
async def tally_hand(lyra: Lyra, body: Tally) -> OneTable:
    """Count one hand. A seat that raised also played, and one that played was dealt in."""
    return await _at_the_table(
        lyra, body, TallyHand, dealt=body.dealt, played=body.played, raised=body.raised
    )


@router.delete("/table/tallies/{id}")
async def delete_tally(lyra: Lyra, id: str) -> OneTable:
    return await lyra.write(DeleteTally(tally_id=id))


async def _at_the_table(
    lyra: Caller, when: InSession, kind: type[ChangeTable | TallyHand], **fields: Any
) -> OneTable:
    """Capture alone knows which session is live. With none, scouting refuses."""
    if answer := await lyra.first_answer(kind):
        return answer
    session = (await lyra.ask(GetSituation(session_id=when.session_id, at=when.at))).session
    id, venue = (session.id, session.venue) if session else (None, None)
    return await lyra.write(kind(session_id=id, venue=venue, at=when.at, **fields))
