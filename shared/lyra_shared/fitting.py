"""Small models that are fitted to examples at start-up, and kept on disk until those change.

Ridge regression has a closed form, so editing the examples needs no training step.
"""

import hashlib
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
    """The folder only saves time, so one that is damaged or read-only costs a fit and no more."""
    file = folder / f"{name}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile), file.open("rb") as source:
        return dict(np.load(source))
    arrays = fit()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # Renamed into place, because another Lyra may be starting at the same moment.
        with TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, file.name)
            np.savez(draft, allow_pickle=False, **arrays)
            draft.replace(file)
    return arrays
