"""How a command gets at the log, whether or not Lyra is running."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from pydantic import SecretStr

from lyra_cli.bus import local_bus
from lyra_cli.children import children
from lyra_cli.folder import FolderInUse, NoLogThere, holding
from lyra_shared.log.disk import LogFiles
from lyra_shared.log.stream import Log
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings


@asynccontextmanager
async def reaching(settings: Settings) -> AsyncIterator[Log]:
    """The log, through the bus of a running Lyra, or else one that is started for the purpose."""
    check_there(settings)
    async with AsyncExitStack() as stack:
        if not settings.nats_url:
            try:
                stack.enter_context(holding(settings.data))
                settings = await stack.enter_async_context(own_bus(settings))
            except FolderInUse:
                settings = _on_bus(settings, LogFiles(settings.data).address.read_text())
        yield await stack.enter_async_context(opened(settings))


@asynccontextmanager
async def own_bus(settings: Settings) -> AsyncIterator[Settings]:
    async with children() as family, local_bus(settings, family) as url:
        yield _on_bus(settings, url)


@asynccontextmanager
async def opened(settings: Settings) -> AsyncIterator[Log]:
    log = Log(settings)
    try:
        async with asyncio.timeout(15):
            await log.open()
    except TimeoutError as error:
        raise Halt("The bus is not answering. Check LYRA_NATS_URL, or try again.") from error
    try:
        yield log
    finally:
        await log.close()


def _on_bus(settings: Settings, url: str) -> Settings:
    return settings.model_copy(update={"nats_url": SecretStr(url)})


def check_there(settings: Settings) -> None:
    """A mistyped folder must not give an empty backup that looks like a good one."""
    if not settings.nats_url and not LogFiles(settings.data).address.exists():
        raise NoLogThere(settings.data)
