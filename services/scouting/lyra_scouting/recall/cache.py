"""Keeps the examples' vectors on disk: embedding them all takes seconds."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from lyra_shared.embedder import Embedder, Vectors


def embedded(texts: Sequence[str], embedder: Embedder, folder: Path) -> Vectors:
    """A vector for each text. A damaged or unwritable cache costs only time."""
    key = hashlib.sha256(json.dumps([embedder.name, *texts]).encode()).hexdigest()
    path = folder / f"{key}.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.asarray(np.load(path))
    vectors = embedder.many(texts)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        # Renamed into place, because two copies of the service may start at once.
        with TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, path.name)
            np.save(draft, vectors)
            draft.replace(path)
    return vectors
