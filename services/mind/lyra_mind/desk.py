"""Asks scouting or dream, which may be slow or away. That costs the note and never the reply."""

from typing import Final

import structlog

from lyra_shared.log.client import Client
from lyra_shared.log.messages import A, Query
from lyra_shared.refusals import Refused

DESK_WAIT: Final = 2.0
"""Scouting answers in tens of milliseconds. Past this the next hand is being dealt."""
DESK_AWAY: Final = "I can’t reach the opponent files right now. Ask again in a moment."

logger = structlog.get_logger()


async def ask_desk(client: Client, query: Query[A]) -> A | None:
    try:
        return await client.ask(query, DESK_WAIT)
    except Refused as refused:
        logger.warning("went on without the desk", query=type(query).__name__, code=refused.code)
        return None
