"""The data folder, which one command holds at a time."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lyra_shared.refusals import Halt


class FolderInUse(Halt):
    def __init__(self, data: Path) -> None:
        super().__init__(f"Another Lyra is using {data}: stop it, or choose another with --data.")


class NoLogThere(Halt):
    def __init__(self, data: Path) -> None:
        super().__init__(f"There is no Lyra log in {data}. Name its folder with --data.")


@contextmanager
def holding(data: Path) -> Iterator[None]:
    """Make the folder if need be, private to its owner, and keep other commands out of it."""
    try:
        data.mkdir(parents=True, exist_ok=True)
        data.chmod(0o700)
        lock = (data / "lock").open("w")
    except OSError as error:
        raise Halt(f"Lyra cannot keep its data in {data}: {error.strerror}.") from error
    with lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise FolderInUse(data) from error
        yield
