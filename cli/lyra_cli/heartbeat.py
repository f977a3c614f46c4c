"""How a service that is alive but hung comes to be started again."""

import asyncio
import faulthandler
import os
import sys
from collections.abc import Coroutine
from typing import Any, Final

_GIVES_UP_AFTER_SECONDS: Final = 180
"""Docker restarts a container that exits, and never one that is merely unhealthy."""
_FIRST_BEAT_SECONDS: Final = 120


async def with_heartbeat(job: Coroutine[Any, Any, None], *, heard: bool) -> None:
    """Run `job`, and beat each second that its event loop turns.

    A beat is a byte on standard output for a parent that listens. With none, the process ends
    itself, from a thread that needs no lock of Python's, and prints where it was stuck.
    """

    async def beat() -> None:
        pipe = _take_stdout() if heard else None
        while True:
            if pipe:
                os.write(pipe, b".")
            else:
                faulthandler.dump_traceback_later(_GIVES_UP_AFTER_SECONDS, exit=True)
            await asyncio.sleep(1)

    beating = asyncio.create_task(beat())
    try:
        await job
    finally:
        beating.cancel()


def _take_stdout() -> int:
    """A worker process that inherited it would hide this one's death from the parent."""
    pipe = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return pipe


async def falls_silent(beats: asyncio.StreamReader, seconds: int) -> bool:
    """True once a child has missed this many beats, and False once it has gone.

    They are counted one by one, so that a machine which was asleep blames nobody.
    """
    left = _FIRST_BEAT_SECONDS
    while left:
        try:
            async with asyncio.timeout(1):
                if not await beats.read(1024):
                    return False
            left = seconds
        except TimeoutError:
            left -= 1
    return True
