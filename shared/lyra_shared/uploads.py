"""Sends a file to capture and waits for what comes of it, for the gateway and the command line."""

import asyncio
from typing import Final

import nats
from pydantic import BaseModel, Field

from lyra_shared.contracts.import_choices import Choices, DateOrder, Rebuys, ThreeDigits, Unit
from lyra_shared.contracts.imports import (
    AwaitImport,
    ImportState,
    PreviewImport,
    Report,
    StartImport,
)
from lyra_shared.log.client import READ_WAIT, Client, Queued
from lyra_shared.refusals import Refused, invalid, unavailable

_PATIENCE_SECONDS: Final = 600
_ABSENCE_SECONDS: Final = 30
"""How long capture may be away, as it is while it restarts, before the wait is given up."""


class TypedChoices(BaseModel):
    """`Choices`, as a query string or a command line holds them."""

    dates: DateOrder | None = None
    year: int | None = None
    numbers: ThreeDigits | None = None
    rebuys: Rebuys | None = None
    rates: list[str] = Field([], description="Each as EUR=1.08. At 0, its rows are left out.")
    columns: list[str] = Field([], description="Each as Heading=buy_in.")
    venues: list[str] = Field([], description="Each as Spelling=Venue.")
    opponents_venue: str | None = None
    player: str | None = Field(None, description="His name in a ledger of several people.")
    buy_in: str | None = Field(None, description="What one costs, where a column counts them.")
    blinds: Unit | None = None
    amounts: Unit | None = None
    keep: list[int] = Field([], description="Rows to add although they are likely duplicates.")

    def choices(self) -> Choices:
        """Raises `ValidationError`."""
        fields = {name: getattr(self, name) for name in Choices.model_fields}
        for name in "rates", "columns", "venues":
            fields[name] = dict(pair.rpartition("=")[::2] for pair in fields[name])
        return Choices.model_validate(fields)


async def preview(client: Client, content: bytes, choices: Choices) -> Report:
    upload = await _shelve(client, content)
    return await client.ask(PreviewImport(upload=upload, choices=choices), _PATIENCE_SECONDS)


async def bring_in(
    client: Client, content: bytes, choices: Choices, name: str | None, key: str | None = None
) -> Report:
    request = StartImport(upload=await _shelve(client, content), name=name, choices=choices)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            one = (await client.write(request, key, READ_WAIT)).one
            absent = 0
            while one.state is ImportState.OPEN:
                try:
                    one, absent = (await client.ask(AwaitImport(import_id=one.id))).one, 0
                except Refused:
                    if (absent := absent + 1) > _ABSENCE_SECONDS:
                        raise
                    await asyncio.sleep(1)
    except (Queued, TimeoutError) as error:
        message = "The import is waiting its turn. It will be among your past imports when done."
        raise unavailable(message) from error
    if one.report is None:
        raise one.setback.error() if one.setback else unavailable("That import failed.")
    return one.report


async def _shelve(client: Client, content: bytes) -> str:
    if not content:
        raise invalid("empty", "That file is empty.")
    try:
        return await client.shelf.put(content)
    except nats.errors.Error as error:
        raise unavailable("Lyra's log is not answering. Try again in a moment.") from error
