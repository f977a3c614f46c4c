"""Fits the model to `examples/`, once for each version of the examples and each embedder."""

import hashlib
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Final
from zipfile import BadZipFile

import numpy as np
from platformdirs import user_cache_path

from lyra_mind import money
from lyra_mind.classify.features import features_of
from lyra_mind.classify.model import Model
from lyra_poker import reader
from lyra_shared.contracts.mind import MessageType
from lyra_shared.embedder import Embedder

CACHE: Final = user_cache_path("lyra") / "classifier"
_HERE: Final = Path(__file__).parent


def examples() -> dict[str, MessageType]:
    return {
        line: kind
        for kind in MessageType
        for line in (_HERE / "examples" / f"{kind.lower()}.txt").read_text("utf-8").splitlines()
        if line and not line.startswith("#")
    }


@cache
def model_for(embedder: Embedder | None) -> Model:
    return fitted(embedder, CACHE)


def fitted(embedder: Embedder | None, folder: Path) -> Model:
    """The folder only saves time, so one that is damaged or read-only costs a fit and no more."""
    file = folder / f"{_fingerprint(embedder)}.npz"
    with suppress(OSError, ValueError, EOFError, BadZipFile):
        return _load(file)
    model = _fit(embedder)
    with suppress(OSError):
        _save(model, file)
    return model


def _fit(embedder: Embedder | None) -> Model:
    labelled = examples()
    texts = sorted(labelled, key=len)  # A batch is padded to its longest text.
    meanings = embedder.many(texts) if embedder else np.empty((len(texts), 0), np.float32)
    seen = [features_of(text, money.read_money(text)) for text in texts]
    return Model.fit(seen, meanings, [labelled[text] for text in texts])


def _fingerprint(embedder: Embedder | None) -> str:
    """Of everything that a fit depends on: the embedder, the examples, the words and the code."""
    digest = hashlib.sha256(f"{embedder.name} {embedder.size}".encode() if embedder else b"")
    for package in (_HERE, Path(money.__file__).parent, Path(reader.__file__).parent):
        for file in sorted(package.rglob("*")):
            if file.suffix in (".txt", ".toml", ".py"):
                digest.update(file.read_bytes())
    return digest.hexdigest()[:24]


def _load(file: Path) -> Model:
    with file.open("rb") as source, np.load(source) as saved:
        names = saved["features"].item().split("\n")
        rows = {name: row for row, name in enumerate(names)}
        return Model(rows, saved["by_feature"], saved["by_meaning"], saved["prior"])


def _save(model: Model, file: Path) -> None:
    """Whole or not at all: another Lyra may be starting at the same moment."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=file.parent, delete=False) as draft:
        np.savez_compressed(
            draft,
            features="\n".join(model.row_of),
            by_feature=model.by_feature,
            by_meaning=model.by_meaning,
            prior=model.prior,
        )
    Path(draft.name).replace(file)
