"""The nightly cycle, and what comes of it: recaps, recurring leaks and the briefing."""

import asyncio
from datetime import UTC, datetime
from typing import Annotated, Final

from fastapi import Query

from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.dream import (
    AwaitDream,
    Briefing,
    GetBriefing,
    GetRecap,
    ListLeaks,
    Months,
    OneDream,
    OneRecap,
    StartDream,
)
from lyra_shared.contracts.sessions import GetSession
from lyra_shared.limits import Name
from lyra_shared.log.client import READ_WAIT, Queued
from lyra_shared.refusals import unavailable

_LONGEST_DREAM_SECONDS: Final = 600

router = topic("Dream")


@router.post("/dream")
async def dream_now(lyra: Lyra) -> OneDream:
    """Run the nightly cycle now. Answers when its results can be read."""
    try:
        async with asyncio.timeout(_LONGEST_DREAM_SECONDS):
            dream = await lyra.write(StartDream(), READ_WAIT)
            while dream.harvest is None:
                dream = await lyra.ask(AwaitDream(dream_id=dream.id))
    except (Queued, TimeoutError) as error:
        raise unavailable("The dream is taking a while. It will finish by itself.") from error
    return dream


@router.get("/session/{id}/recap")
async def recap(lyra: Lyra, id: str) -> OneRecap:
    session = (await lyra.ask(GetSession(session_id=id))).session
    return await lyra.ask(GetRecap(session_id=session.id))


@router.get("/leaks")
async def leaks(lyra: Lyra, months: Annotated[int, Query(ge=1, le=240)] = 12) -> Months:
    """Leaks by month, from hands, scar notes and what the player owned up to in chat."""
    return await lyra.ask(ListLeaks(months=months))


@router.get("/briefing")
async def briefing(lyra: Lyra, venue: Name | None = None) -> Briefing:
    """A room's regulars and the leak of the month. By default the room is the live session's."""
    venue = venue or (await lyra.ask(GetSession())).session.venue
    return await lyra.ask(GetBriefing(venue=venue, at=datetime.now(UTC)))
