"""The progress bar of the commands that take a while."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

from lyra_shared.log import backup


@contextmanager
def progress_bar(doing: str) -> Iterator[backup.Progress]:
    with Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
