"""Keeps Qdrant in step with the documents, and searches it.

A point is one distinct text in one collection, however many documents hold it. So what is missing
is found by comparing texts: a restart embeds nothing again, and a half-written batch mends itself.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Iterable
from dataclasses import dataclass, field
from typing import Any, Final, NamedTuple

import structlog

from lyra_scouting.vectors.documents import Document, Documents
from lyra_scouting.vectors.qdrant import Provenance, Qdrant
from lyra_shared.embedder import Embedder, Vectors
from lyra_shared.log.replies import Condition
from lyra_shared.log.service import Service
from lyra_shared.settings import Settings

_BATCH: Final = 32
"""Small enough that a search never waits long behind a write."""
_RETRY_AFTER: Final = 30

logger = structlog.get_logger()


class Hit(NamedTuple):
    text: str
    score: float
    keys: frozenset[str]
    """The documents that hold this text."""


@dataclass
class _Collection:
    holders: dict[str, frozenset[str]] = field(default_factory=dict)
    """By text. A value is replaced and never changed, since other threads read it."""
    stored: set[str] = field(default_factory=set)
    unchecked: set[str] = field(default_factory=set)
    """Texts that may be wanted and not stored, or the reverse."""
    writing: asyncio.Lock = field(default_factory=asyncio.Lock)


class VectorIndex:
    def __init__(self, documents: Documents, settings: Settings) -> None:
        self.embedder: Embedder | None = None
        """`None` until the index is whole, and while the model or Qdrant cannot be had."""
        self._documents, self._settings = documents, settings
        self._held: dict[str, Document] = {}
        self._collections: defaultdict[str, _Collection] = defaultdict(_Collection)
        self._qdrant: Qdrant | None = None

    async def follow(
        self, service: Service[Any], prepare: Callable[[Embedder], Awaitable[None]]
    ) -> None:
        """The service's worker: load the embedder, catch up, `prepare` its other users, keep up."""
        settings = self._settings
        while True:
            try:
                embedder = await asyncio.to_thread(
                    Embedder, settings.embedder, settings.embedder_folder
                )
                await self.open(embedder, service.log.start.created)
                await prepare(embedder)
                service.condition = Condition.READY
                async for _ in service.changes():
                    await self.settle()
            except Exception as error:  # Names and seats work without, so the service stays up.
                logger.warning("search by meaning is unavailable", error=type(error).__name__)
                service.condition = Condition.DEGRADED
            finally:
                self.close()
            await asyncio.sleep(_RETRY_AFTER)

    async def open(self, embedder: Embedder, stream: str) -> None:
        model = f"{embedder.name} {self._settings.embedder_folder or ''}".strip()
        checkpoint = Provenance(embedder=model, stream=stream)
        self._qdrant = qdrant = await asyncio.to_thread(Qdrant, self._settings, checkpoint)
        self._held, self._collections = {}, defaultdict(_Collection)
        for name, texts in (await asyncio.to_thread(qdrant.contents)).items():
            self._collections[name] = _Collection(stored=texts, unchecked=set(texts))
        self._take(self._documents.take_all())
        for name in list(self._collections):
            await self._write(name, qdrant, embedder)
        self.embedder = embedder

    def close(self) -> None:
        if self._qdrant:
            self._qdrant.close()
        self.embedder = self._qdrant = None

    async def settle(self, *collections: str) -> None:
        """Wait until these collections, or all, hold everything that has been folded."""
        qdrant, embedder = self._qdrant, self.embedder
        if qdrant and embedder:
            self._take(self._documents.take_changed())
            for name in collections or list(self._collections):
                await self._write(name, qdrant, embedder)

    def search(self, collection: str, vector: Vectors, limit: int) -> list[Hit]:
        """The nearest texts, best first. It blocks: `settle` first, then call it in a thread."""
        qdrant, known = self._qdrant, self._collections.get(collection)
        if qdrant is None or known is None:
            return []
        found = qdrant.search(collection, vector, limit)
        return [
            Hit(text, score, keys) for text, score in found if (keys := known.holders.get(text))
        ]

    def vectors(self, collection: str) -> dict[str, Vectors]:
        """Every text of a collection, with its vector. It blocks, as `search` does."""
        return self._qdrant.vectors(collection) if self._qdrant else {}

    def stored(self, collection: str, texts: Collection[str]) -> dict[str, Vectors]:
        """The vectors of a few of a collection's texts. It blocks, as `search` does."""
        return self._qdrant.retrieve(collection, texts) if self._qdrant and texts else {}

    def _take(self, documents: Iterable[Document]) -> None:
        for document in documents:
            key = document.key
            before, now = _points(self._held.get(key, Document(key=key))), _points(document)
            self._held[key] = document
            for name, text in before ^ now:
                collection = self._collections[name]
                if holders := collection.holders.get(text, frozenset()) ^ {key}:
                    collection.holders[text] = holders
                else:
                    del collection.holders[text]
                collection.unchecked.add(text)

    async def _write(self, name: str, qdrant: Qdrant, embedder: Embedder) -> None:
        def apply(missing: list[str], spare: set[str]) -> None:
            if missing:
                qdrant.add(name, missing, embedder.many(missing))
            if spare:
                qdrant.remove(name, spare)

        collection = self._collections[name]
        async with collection.writing:
            while collection.unchecked:
                size = min(len(collection.unchecked), _BATCH)
                batch = {collection.unchecked.pop() for _ in range(size)}
                wanted = {text for text in batch if text in collection.holders}
                missing, spare = wanted - collection.stored, (batch - wanted) & collection.stored
                try:
                    if missing or spare:
                        await asyncio.to_thread(apply, sorted(missing), spare)
                except BaseException:
                    collection.unchecked |= batch
                    raise
                collection.stored ^= missing | spare


def _points(document: Document) -> set[tuple[str, str]]:
    return {(name, text) for name in document.collections for text in document.texts}
