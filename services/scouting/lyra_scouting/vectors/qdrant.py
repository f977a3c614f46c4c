"""Named sets of texts with their vectors, in Qdrant. Every call blocks, and is thread-safe.

Embedded Qdrant is ten times slower with a filter, so nothing here filters: whatever is searched
apart is a collection apart.
"""

import shutil
import sqlite3
import threading
import uuid
from collections.abc import Collection, Iterator, Sequence
from pickle import UnpicklingError
from typing import Final

import numpy as np
import structlog
from qdrant_client import QdrantClient, models

from lyra_poker.value import Value
from lyra_shared.embedder import Vectors
from lyra_shared.settings import Settings

_PREFIX: Final = "lyra-"
"""A server may hold other people's collections."""
_CHECKPOINT: Final = "lyra.checkpoint"
_PAGE: Final = 10_000
_TIMEOUT_SECONDS: Final = 60
"""The client's own five are less than a busy server takes to create a collection."""

logger = structlog.get_logger()


class Provenance(Value):
    """Whose vectors these are, and from which log."""

    embedder: str
    stream: str


class Qdrant:
    def __init__(self, settings: Settings, checkpoint: Provenance) -> None:
        """Open the store. What another embedder or another log put there is dropped."""
        self._client = _connect(settings)
        self._lock = threading.Lock()
        self._checkpoint = checkpoint
        self._names: set[str] = set()
        try:
            self._keep_what_is_current()
        except BaseException:
            self._client.close()  # Or the embedded store stays locked against the next try.
            raise

    def _keep_what_is_current(self) -> None:
        listed = (collection.name for collection in self._client.get_collections().collections)
        self._names = {name for name in listed if name.startswith(_PREFIX)}
        if self._stored_checkpoint() != self._checkpoint:
            for name in self._names:
                self._client.delete_collection(name)
            self._names.clear()
            # Before any vectors, so that a try which fails later on keeps what it has written.
            self._write_checkpoint()

    def contents(self) -> dict[str, set[str]]:
        """The texts of every collection."""
        with self._lock:
            return {
                name.removeprefix(_PREFIX): {text for text, _ in self._points(name, vectors=False)}
                for name in self._names
            }

    def vectors(self, collection: str) -> dict[str, Vectors]:
        name = _PREFIX + collection
        with self._lock:
            points = self._points(name, vectors=True) if name in self._names else ()
            return {text: np.array(vector, np.float32) for text, vector in points}

    def retrieve(self, collection: str, texts: Collection[str]) -> dict[str, Vectors]:
        name, ids = _PREFIX + collection, {_point_id(text): text for text in texts}
        with self._lock:
            if name not in self._names:
                return {}
            points = self._client.retrieve(name, list(ids), with_payload=False, with_vectors=True)
        return {ids[str(point.id)]: np.array(point.vector, np.float32) for point in points}

    def add(self, collection: str, texts: Sequence[str], vectors: Vectors) -> None:
        name = _PREFIX + collection
        points = [
            models.PointStruct(id=_point_id(text), vector=vector.tolist(), payload={"text": text})
            for text, vector in zip(texts, vectors, strict=True)
        ]
        with self._lock:
            if name not in self._names:
                self._create(name, vectors.shape[1])
                self._names.add(name)
            self._client.upsert(name, points)

    def remove(self, collection: str, texts: Collection[str]) -> None:
        points = models.PointIdsList(points=[_point_id(text) for text in texts])
        with self._lock:
            self._client.delete(_PREFIX + collection, points)

    def search(self, collection: str, vector: Vectors, limit: int) -> list[tuple[str, float]]:
        name = _PREFIX + collection
        with self._lock:
            if name not in self._names:
                return []
            found = self._client.query_points(name, vector, limit=limit).points
        return [(point.payload["text"], point.score) for point in found if point.payload]

    def close(self) -> None:
        with self._lock:
            self._client.close()

    def _write_checkpoint(self) -> None:
        point = models.PointStruct(id=0, vector=[0.0], payload=self._checkpoint.model_dump())
        self._create(_CHECKPOINT, 1)
        self._client.upsert(_CHECKPOINT, [point])

    def _create(self, name: str, size: int) -> None:
        # The vectors have unit length, so their dot product is the cosine, and cheaper.
        shape = models.VectorParams(size=size, distance=models.Distance.DOT)
        if not self._client.collection_exists(name):  # A call that timed out may have made it.
            self._client.create_collection(name, shape)

    def _stored_checkpoint(self) -> Provenance | None:
        if not self._client.collection_exists(_CHECKPOINT):
            return None
        points = self._client.retrieve(_CHECKPOINT, [0])
        return Provenance.model_validate(points[0].payload) if points else None

    def _points(self, name: str, *, vectors: bool) -> Iterator[tuple[str, object]]:
        offset = None
        while True:
            points, offset = self._client.scroll(
                name, limit=_PAGE, offset=offset, with_vectors=vectors
            )
            yield from ((point.payload["text"], point.vector) for point in points if point.payload)
            if offset is None:
                return


def _connect(settings: Settings) -> QdrantClient:
    if settings.qdrant_url:
        key = settings.qdrant_api_key.get_secret_value() if settings.qdrant_api_key else None
        return QdrantClient(url=settings.qdrant_url, api_key=key, timeout=_TIMEOUT_SECONDS)
    folder = settings.derived / "qdrant"
    try:
        return QdrantClient(path=str(folder), force_disable_check_same_thread=True)
    except (ValueError, sqlite3.DatabaseError, UnpicklingError):
        logger.warning("vector index is damaged; rebuilding it")
        shutil.rmtree(folder)
        return QdrantClient(path=str(folder), force_disable_check_same_thread=True)


def _point_id(text: str) -> str:
    return str(uuid.uuid5(uuid.NAMESPACE_OID, text))
