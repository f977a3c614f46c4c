"""`lyra demo`: a scratch Lyra with every page filled."""

import asyncio
from datetime import datetime

import typer

from lyra_cli.demo.play import play
from lyra_cli.scratch import scratch_lyra
from lyra_cli.up import until_interrupted
from lyra_cli.welcome import welcome
from lyra_shared.settings import Settings


async def show(settings: Settings) -> None:
    async def demonstrate() -> None:
        async with scratch_lyra(settings, "host", "public_url", port=settings.port) as lyra:
            typer.echo("Playing a few invented weeks. Nothing is kept when the demo stops.")
            await play(lyra, datetime.now(settings.time_zone))
            await welcome(lyra.settings)
            await asyncio.Future()

    await until_interrupted(demonstrate())
