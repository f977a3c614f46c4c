"""How a caller takes a chat turn: it opens one, and waits for the mind to finish it."""

from typing import Final, cast

from lyra_shared.contracts.chat import OneTurn, OpenTurn
from lyra_shared.log.client import Client, Queued
from lyra_shared.log.messages import request_id
from lyra_shared.settings import Settings

PATIENCE: Final = 15.0
"""Seconds that a turn may take besides the model's. A service that dies is back well within it."""


def turn_key(turn_id: str, step: str) -> str:
    """The idempotency key of one of a turn's writes, the same however often it is sent."""
    return f"turn:{turn_id}:{step}"


async def take_turn(
    client: Client, settings: Settings, request: OpenTurn, key: str | None = None
) -> OneTurn:
    """Raises `Refused`, or `Queued` where the message is safe but the mind is away."""
    opened = await client.write(request, key, PATIENCE)
    finish = request_id(request.owner, turn_key(opened.turn_id, "finish"))
    try:
        return cast(OneTurn, await client.outcome(finish, PATIENCE + settings.llm_timeout))
    except Queued:
        raise Queued(opened.request_id) from None
