"""Fits the model to `examples/`, once for each version of the examples and each embedder."""

from functools import cache
from pathlib import Path
from typing import Final

import numpy as np

from lyra_mind import money
from lyra_mind.classify.features import evidence_in
from lyra_mind.classify.model import TypeModel
from lyra_poker import reader, text
from lyra_shared.contracts.mind import MessageType
from lyra_shared.embedder import Embedder
from lyra_shared.fitting import Matrix, fingerprint, fitted_once

_HERE: Final = Path(__file__).parent
_SOURCES: Final = _HERE, *(Path(part.__file__ or "").parent for part in (money, reader, text))
"""All that makes an example's features."""


def examples() -> dict[str, MessageType]:
    return {
        line: kind
        for kind in MessageType
        for line in (_HERE / "examples" / f"{kind.lower()}.txt").read_text("utf-8").splitlines()
        if line and not line.startswith("#")
    }


@cache
def model_for(embedder: Embedder | None) -> TypeModel:
    name = f"classifier-{fingerprint(embedder, _SOURCES)}"
    return TypeModel.of(fitted_once(name, lambda: _fit(embedder).arrays()))


def _fit(embedder: Embedder | None) -> TypeModel:
    labelled = examples()
    texts = sorted(labelled, key=len)  # A batch is padded to its longest text.
    meanings = _meanings(texts, embedder) if embedder else np.empty((len(texts), 0), np.float32)
    seen = [
        evidence_in(one, money.read_money(one), reader.hand_evidence(one)).features for one in texts
    ]
    return TypeModel.fit(seen, meanings, [labelled[one] for one in texts])


def _meanings(texts: list[str], embedder: Embedder) -> Matrix:
    """Most of a fit's time. They are kept apart, since a change to the code leaves them alone."""
    name = f"meanings-{fingerprint(embedder, (), str(texts))}"
    return fitted_once(name, lambda: {"meanings": embedder.many(texts)})["meanings"]
