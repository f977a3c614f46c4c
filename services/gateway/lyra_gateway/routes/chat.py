"""Talking to Lyra."""

from typing import Annotated

from fastapi import Query
from pydantic import Field

from lyra_gateway.fields import Id, InSession, TypedStakes
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.chat import (
    DeleteTurn,
    ListTurns,
    OneTurn,
    OpenTurn,
    Preview,
    PreviewTurn,
    Turns,
)
from lyra_shared.limits import Name, Text
from lyra_shared.log.messages import Done
from lyra_shared.turns import take_turn

router = topic("Chat")


class Said(InSession):
    text: Text
    id: Id | None = Field(None, description="Made by the client, to know the turn in `/events`.")


class Supposed(InSession):
    text: Text
    venue: Name | None = Field(None, description="Stands in for the live session's.")
    stakes: TypedStakes | None = Field(None, description="Stands in for the live session's.")


@router.post("/chat")
async def chat(lyra: Lyra, body: Said) -> OneTurn:
    """Waits for the whole turn. Meanwhile `/events` carries `TurnFacts`, then `TurnWords`."""
    return await take_turn(lyra.client, lyra.settings, OpenTurn(**dict(body)), lyra.key)


@router.post("/chat/preview")
async def preview(lyra: Lyra, body: Supposed) -> Preview:
    """The same turn up to the model, with nothing written."""
    return await lyra.ask(PreviewTurn(**dict(body)))


@router.get("/chat")
async def history(
    lyra: Lyra,
    limit: Annotated[int, Query(ge=1, le=200)] = 40,
    before: Annotated[Id | None, Query(description="The `earlier` of the last page.")] = None,
) -> Turns:
    return await lyra.ask(ListTurns(limit=limit, before=before))


@router.delete("/chat/{id}")
async def delete(lyra: Lyra, id: Id) -> Done:
    """Takes a message, its reply and its reads away. Money, hands, notes and seats stay."""
    return await lyra.write(DeleteTurn(turn_id=id))
