"""Heavy work in a process of its own, where it holds up no write and keeps no memory."""

import signal
from collections.abc import Callable
from typing import Final, TypeVar, TypeVarTuple

from anyio import to_process

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_LINGER_SECONDS: Final = 30
"""Long enough that an import finds the process which made its preview."""


async def aside(job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
    """The job, its arguments and its result are pickled. Cancelling it kills the process."""
    return await to_process.run_sync(_do_and_linger, job, arguments, cancellable=True)


def _do_and_linger(job: Callable[[*Arguments], T], arguments: tuple[*Arguments]) -> T:
    signal.alarm(0)
    try:
        return job(*arguments)
    finally:
        signal.alarm(_LINGER_SECONDS)  # anyio would keep an idle process until its next job.
