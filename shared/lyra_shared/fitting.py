"""Small models that are fitted to examples at start-up, and kept on disk until those change.

Ridge regression has a closed form, so editing the examples needs no training step.
"""

import hashlib
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from lyra_shared.embedder import Embedder

Matrix = NDArray[np.float32]
Arrays = dict[str, NDArray[Any]]

FITS: Final = user_cache_path("lyra") / "fits"

_LATEST_KEPT: Final = 3
"""Of each kind: the classifier has a fit with the embedder and one without, and one is spare."""
_IN_USE_SECONDS: Final = 24 * 60 * 60
"""Releases that share a cache would otherwise keep removing each other's fits."""


def ridge(likeness: Matrix, targets: Matrix, strength: float) -> Matrix:
    """Weights that turn a text's likeness to each example into a score for each target."""
    damped = likeness + strength * np.eye(len(likeness), dtype=np.float32)
    return np.linalg.solve(damped, targets).astype(np.float32)


def fingerprint(embedder: Embedder | None, sources: Iterable[Path], examples: str = "") -> str:
    """Names a fit by all that it depends on: the embedder, and these folders' code and words."""
    digest = hashlib.sha256(f"{embedder and (embedder.name, embedder.size)}{examples}".encode())
    for folder in sources:
        for file in sorted(folder.rglob("*")):
            if file.suffix in (".py", ".toml", ".txt"):
                digest.update(file.read_bytes())
    return digest.hexdigest()[:24]


def fitted_once(name: str, fit: Callable[[], Arrays], folder: Path = FITS) -> Arrays:
    """`name` is a kind, a dash and a fingerprint. A new fit clears out old ones of its kind.

    The folder only saves time, so one that is damaged or read-only costs a fit and no more.
    """
    file = folder / f"{name}.npz"
    with suppress(OSError):
        os.utime(file)  # So that its time is that of its last use.
    with suppress(OSError, ValueError, EOFError, BadZipFile), file.open("rb") as source:
        return dict(np.load(source))
    arrays = fit()
    _prune(folder, kind=name.partition("-")[0])
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # Renamed into place, because another Lyra may be starting at the same moment.
        with TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, file.name)
            np.savez(draft, allow_pickle=False, **arrays)
            draft.replace(file)
    return arrays


def _prune(folder: Path, kind: str) -> None:
    """Makes room for one more fit. Another Lyra may be using, writing or pruning the same files."""
    with suppress(OSError):
        fits = sorted(folder.glob(f"{kind}-*.npz"), key=os.path.getmtime, reverse=True)
        for file in fits[_LATEST_KEPT - 1 :]:
            if _unused(file):
                file.unlink()
        # Left by a Lyra that was killed as it wrote.
        for draft in filter(_unused, list(folder.glob(f"tmp*/{kind}-*.npz"))):
            draft.unlink()
            draft.parent.rmdir()


def _unused(file: Path) -> bool:
    return time.time() - file.stat().st_mtime > _IN_USE_SECONDS
