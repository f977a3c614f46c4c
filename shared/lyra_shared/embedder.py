"""Turns short texts into unit vectors, so that a dot product is their likeness in meaning."""

from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Final

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

if TYPE_CHECKING:
    from fastembed import TextEmbedding

Vectors = NDArray[np.float32]

MINILM: Final = "Xenova/all-MiniLM-L6-v2"
CACHE: Final = user_cache_path("lyra") / "models"


@cache
def _fastembed() -> "type[TextEmbedding]":
    """Imported on first use: it costs 45 MB, and dream never needs it in its own process."""
    import loguru
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType

    loguru.logger.disable("fastembed")  # Its advice on a failed download is not for Lyra's users.
    TextEmbedding.add_custom_model(
        MINILM,
        pooling=PoolingType.MEAN,
        normalization=True,
        sources=ModelSource(hf=MINILM),
        dim=384,
        model_file="onnx/model.onnx",
    )
    return TextEmbedding


class Embedder:
    """Loading and embedding both block, so services do them in a thread."""

    def __init__(self, model: str = MINILM, folder: Path | None = None) -> None:
        """Load a fastembed model, from `folder` if given; else it is downloaded once."""
        self.name = model
        self._model = _fastembed()(
            model,
            cache_dir=str(CACHE),
            specific_model_path=str(folder) if folder else None,
            threads=1,
            enable_cpu_mem_arena=False,  # It would keep the largest batch's memory for good.
        )
        self.size: int = self._model.embedding_size
        # A player says the same few phrases all night.
        self.one = lru_cache(maxsize=8192)(self._embed_one)

    def many(self, texts: Sequence[str]) -> Vectors:
        """One row for each text."""
        rows = np.array(list(self._model.embed(texts, batch_size=32)), dtype=np.float32)
        rows = rows.reshape(len(texts), self.size)
        rows /= np.linalg.norm(rows, axis=1, keepdims=True)
        return rows

    def _embed_one(self, text: str) -> Vectors:
        return self.many([text]).ravel()
