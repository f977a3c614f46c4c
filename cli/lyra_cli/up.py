"""`lyra up`: the bus and the five services, as children of one foreground process."""

import asyncio
import errno
import signal
import socket
import sys
from asyncio.subprocess import Process
from collections.abc import AsyncIterator, Collection, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

from lyra_cli.bus import local_bus
from lyra_cli.children import Children, children, kept_alive, send_input, stop
from lyra_cli.folder import holding
from lyra_cli.invocation import ServiceName
from lyra_cli.welcome import welcome
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import access_token


async def bring_up(settings: Settings) -> None:
    async def serve() -> None:
        async with running(settings):
            await welcome(settings)
            await asyncio.Future()

    await until_interrupted(serve())


async def until_interrupted(job: Coroutine[Any, Any, None]) -> None:
    """A signal cancels the job, which then tidies up. That is no failure."""
    task = asyncio.create_task(job)
    for interruption in signal.SIGINT, signal.SIGTERM, signal.SIGHUP:
        asyncio.get_running_loop().add_signal_handler(interruption, task.cancel)
    with suppress(asyncio.CancelledError):
        await task


@asynccontextmanager
async def running(
    settings: Settings, services: Collection[ServiceName] = tuple(ServiceName)
) -> AsyncIterator[None]:
    with holding(settings.data):
        if ServiceName.GATEWAY in services:
            _check_port(settings)
        access_token(settings)  # Made here, so that the gateway and the welcome read the same one.
        async with children() as family, AsyncExitStack() as stack:
            # They load while the log is checked, which takes as long, and then wait for the bus.
            loading = {name: await _spawn(family, settings, name) for name in services}
            for process in loading.values():
                stack.push_async_callback(stop, process)
            bus_url = await stack.enter_async_context(local_bus(settings, family))

            async def serve(name: ServiceName) -> Process:
                process = loading.pop(name, None) or await _spawn(family, settings, name)
                send_input(process, bus_url)
                return process

            async with kept_alive({name: partial(serve, name) for name in services}):
                yield


async def _spawn(family: Children, settings: Settings, name: str) -> Process:
    return await family.start(
        [sys.executable, "-P", "-m", "lyra_cli", "serve", name, "--child"],
        {
            "LYRA_DATA": str(settings.data),
            "LYRA_HOST": settings.host,
            "LYRA_PORT": str(settings.port),
            "LYRA_LOG_LEVEL": settings.log_level,
            # The maths is many small jobs, for which a pool of threads only costs memory.
            "OPENBLAS_NUM_THREADS": "1",
            # Otherwise glibc keeps what loading a model freed, once for each thread.
            "MALLOC_ARENA_MAX": "2",
            "MALLOC_MMAP_THRESHOLD_": str(1 << 19),
        },
        piped=True,
    )


def _check_port(settings: Settings) -> None:
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        socket.create_server((settings.host, settings.port), family=family).close()
    except OSError as error:
        why = "it is in use" if error.errno == errno.EADDRINUSE else "that address is not allowed"
        raise Halt(
            f"Lyra cannot listen on {settings.host}:{settings.port}, because {why}: "
            "choose another with --host or --port."
        ) from error
