"""Child processes that are started again when they die or hang, and never outlive their parent."""

import asyncio
import os
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Final

import structlog

from lyra_cli.heartbeat import falls_silent
from lyra_shared.log.records import LogDamaged

HUNG_AFTER_SECONDS: Final = 20
_GRACE_SECONDS: Final = 5
_SETTLED_SECONDS: Final = 10
"""A child that dies younger than this is started again ever more slowly."""

Starter = Callable[[], Awaitable[Process]]

logger = structlog.get_logger()


class Children:
    def __init__(self, group: int) -> None:
        self._group = group

    async def start(
        self, command: Sequence[str], env: Mapping[str, str] = {}, *, piped: bool = False
    ) -> Process:
        """A `piped` child can be told something, and is listened to for its heartbeat."""
        return await asyncio.create_subprocess_exec(
            *command,
            env={**os.environ, **env},
            stdin=PIPE if piped else DEVNULL,
            stdout=PIPE if piped else None,
            process_group=self._group,
        )


@asynccontextmanager
async def children() -> AsyncIterator[Children]:
    """Children join the process group of a shell that ends the group once its input closes.

    That input closes when this process goes, even by `kill -9`, on any Unix.
    """
    watcher = await asyncio.create_subprocess_exec(
        "sh", "-c", "read -r _; kill -KILL 0", stdin=PIPE, process_group=0
    )
    try:
        yield Children(watcher.pid)
    finally:
        await watcher.communicate(b"\n")


@asynccontextmanager
async def kept_alive(starters: Mapping[str, Starter]) -> AsyncIterator[None]:
    """Start each child, and keep it running until the block ends. A damaged log ends the block."""
    processes = {name: await start() for name, start in starters.items()}
    try:
        async with asyncio.TaskGroup() as tasks:
            keepers = [tasks.create_task(_keep(n, processes[n], starters[n])) for n in starters]
            await asyncio.sleep(0)  # A keeper that is cancelled before it begins stops nothing.
            yield
            for keeper in keepers:
                keeper.cancel()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


async def _keep(name: str, process: Process, start: Starter) -> None:
    pause, patience = 0.0, HUNG_AFTER_SECONDS
    try:
        while True:
            born = time.monotonic()
            if hung := process.stdout and await falls_silent(process.stdout, patience):
                logger.error("child is hung; killing it", child=name, seconds=patience)
                with suppress(ProcessLookupError):
                    process.kill()
            if (code := await process.wait()) == LogDamaged.status:
                raise LogDamaged(f"{name} found some of it missing")
            age = time.monotonic() - born
            # On a slow machine, the work of starting may be what looked like a hang.
            patience = patience * 2 if hung and age < 2 * patience else HUNG_AFTER_SECONDS
            pause = 0 if age > _SETTLED_SECONDS else min(pause * 2 + 0.1, _SETTLED_SECONDS)
            logger.warning("child died; starting it again", child=name, code=code)
            await asyncio.sleep(pause)
            with suppress(OSError):  # On a full disk, say. The loop then tries again.
                process = await start()
    finally:
        await stop(process)


def send_input(child: Process, text: str) -> None:
    """All that a piped child will ever read."""
    assert child.stdin
    child.stdin.write(text.encode())
    child.stdin.close()


async def stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.terminate()
        try:
            async with asyncio.timeout(_GRACE_SECONDS):
                await process.wait()
        except TimeoutError:
            process.kill()
            await process.wait()
