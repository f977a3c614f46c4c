"""The commands that work on the log as a whole: backup, restore, rebuild and events."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, aclosing, asynccontextmanager, contextmanager
from pathlib import Path

import typer
from pydantic import SecretStr
from rich.console import Console
from rich.progress import Progress

from lyra_cli.bus import address_file, local_bus
from lyra_cli.children import children
from lyra_cli.folder import FolderInUse, holding
from lyra_cli.invocation import build_owners
from lyra_shared.log import backup
from lyra_shared.log.stream import Log
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings


async def back_up(settings: Settings, file: Path) -> None:
    async with _reaching(settings) as log:
        with _progress("Backing up") as progress:
            length = await backup.back_up(log, file, progress)
    typer.echo(f"Wrote {length:,} messages to {file}.")


async def restore(settings: Settings, file: Path) -> None:
    data = settings.data
    if not settings.nats_url and data.exists() and any(data.iterdir()):
        raise Halt(f"{data} is not empty. Restore into an empty or a new folder, with --data.")
    length = backup.check(file)
    with holding(data), _progress("Restoring") as progress:
        # Built to one side, so that a restore which is cut short is never taken for the log.
        aside = data / "restoring"
        settings = settings.model_copy(update={"data": aside})
        async with _own_bus(settings) as joined, _opened(joined) as log:
            await backup.restore(log, file, length, progress)
        if aside.exists():
            (aside / "bus").rename(data / "bus")
            aside.rmdir()
    typer.echo(f"Restored {length:,} messages.")


async def rebuild(settings: Settings) -> None:
    _check_there(settings)
    with holding(settings.data):
        async with _own_bus(settings) as joined:
            services = build_owners(joined)
            for service in services:  # Refuses while a service is running on its own.
                service.state.open(service.read_model).close()
            shutil.rmtree(settings.derived)
            for service in services:
                with _progress(f"Rebuilding {service.name}") as progress:
                    await service.replay(progress)
    typer.echo("Rebuilt the read models. Scouting embeds its index again when Lyra next starts.")


async def show_events(settings: Settings, last: int, follow: bool) -> None:
    async with _reaching(settings) as log:
        end = await log.end()
        place = await log.place(max(end - last, 0))
        async with aclosing(log.follow(place) if follow else log.replay(end, place)) as batches:
            async for batch in batches:
                for sequence, subject, body in batch:
                    typer.echo(f"{sequence} {subject} {body.decode(errors='replace')}")


@asynccontextmanager
async def _reaching(settings: Settings) -> AsyncIterator[Log]:
    """The log, through the bus of a running Lyra, or else one that is started for the purpose."""
    _check_there(settings)
    async with AsyncExitStack() as stack:
        if not settings.nats_url:
            try:
                stack.enter_context(holding(settings.data))
                settings = await stack.enter_async_context(_own_bus(settings))
            except FolderInUse:
                settings = _on_bus(settings, address_file(settings.data).read_text())
        yield await stack.enter_async_context(_opened(settings))


@asynccontextmanager
async def _own_bus(settings: Settings) -> AsyncIterator[Settings]:
    async with children() as family, local_bus(settings, family) as url:
        yield _on_bus(settings, url)


@asynccontextmanager
async def _opened(settings: Settings) -> AsyncIterator[Log]:
    log = Log(settings)
    try:
        await asyncio.wait_for(log.open(), timeout=15)
    except TimeoutError as error:
        raise Halt("The bus is not answering. Check LYRA_NATS_URL, or try again.") from error
    try:
        yield log
    finally:
        await log.close()


def _on_bus(settings: Settings, url: str) -> Settings:
    return settings.model_copy(update={"nats_url": SecretStr(url)})


def _check_there(settings: Settings) -> None:
    """A mistyped folder must not give an empty backup that looks like a good one."""
    if not settings.nats_url and not address_file(settings.data).exists():
        raise Halt(f"There is no Lyra log in {settings.data}. Name its folder with --data.")


@contextmanager
def _progress(doing: str) -> Iterator[backup.Progress]:
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
