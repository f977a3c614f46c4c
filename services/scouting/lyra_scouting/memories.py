"""What the pattern desk remembers, filed by leak and by meaning. It is part of the read model."""

from datetime import datetime
from typing import Final

from lyra_poker.value import Value
from lyra_scouting.vectors.documents import Documents
from lyra_shared.contracts.recall import MemoryKind, memory_key
from lyra_shared.contracts.tags import LeakCode, Tags
from lyra_shared.log.messages import Moment
from lyra_shared.log.store import Store, Table

EXCHANGES_SEARCHED: Final = 2_000
"""Embedded Qdrant scans every point, so older exchanges are found only by their leak."""


class Memory(Value):
    kind: MemoryKind
    id: str | int
    at: Moment
    session_id: str | None = None
    text: str
    """What is shown when it is recalled."""
    words: str = ""
    """The player's own words in it, which the tagger reads."""
    reply: str = ""
    """What a model said to an exchange."""
    revision: int = 1
    tags: Tags | None = None
    """`None` until the tagger has read it."""
    edition: str = ""
    """The tagger's."""
    filed_under: tuple[LeakCode, ...] = ()

    @property
    def key(self) -> str:
        return memory_key(self.kind, self.id)


class _Filing(Value):
    """One memory under one leak. Places sort by kind, then leak, then time."""

    place: str
    key: str


class _Searched(Value):
    number: int
    key: str


def collection_of(kind: MemoryKind) -> str:
    return f"{kind}s"


class Memories:
    def __init__(self, store: Store, documents: Documents) -> None:
        self._documents = documents
        self._memories = Table(
            store,
            "memories",
            Memory,
            key=lambda memory: memory.key,
            untagged=lambda memory: memory.kind if memory.tags is None else None,
            replied_at=lambda memory: memory.at if memory.reply else None,
            note_edition=lambda memory: memory.edition if memory.kind is MemoryKind.NOTE else None,
        )
        self._filings = Table(store, "filings", _Filing, key=lambda filing: filing.place)
        self._searched = Table(store, "searched", _Searched, key=lambda one: one.number)

    def get(self, key: str) -> Memory | None:
        return self._memories.get(key)

    def keep(self, memory: Memory) -> None:
        self._unfile(memory.key)
        self._memories.put(memory)
        for place in _places(memory):
            self._filings.put(_Filing(place=place, key=memory.key))

    def make_searchable(self, memory: Memory, *texts: str) -> None:
        self._documents.put(memory.key, texts, collection_of(memory.kind))
        if memory.kind is MemoryKind.EXCHANGE:
            number = self._searched.next_number()
            self._searched.put(_Searched(number=number, key=memory.key))
            if oldest := self._searched.get(number - EXCHANGES_SEARCHED):
                self._searched.delete(oldest.number)
                self._documents.delete(oldest.key)

    def forget(self, key: str) -> None:
        self._unfile(key)
        self._memories.delete(key)
        self._documents.delete(key)

    def forget_replies(self, since: datetime) -> None:
        for exchange in self._memories.select("WHERE replied_at >= ?", since):
            self._memories.put(exchange.but(reply=""))

    def under(self, kind: MemoryKind, leak: LeakCode, before: datetime, limit: int) -> list[Memory]:
        """The latest of one kind that are filed under a leak."""
        filings = self._filings.select(
            "WHERE key > ? AND key < ? ORDER BY key DESC LIMIT ?",
            f"{kind}/{leak}/",
            _place(kind, leak, before),
            limit,
        )
        return [memory for filing in filings if (memory := self.get(filing.key))]

    def untagged(self, kind: MemoryKind, limit: int = 1) -> list[Memory]:
        return self._memories.select("WHERE untagged = ? LIMIT ?", kind, limit)

    def notes_tagged_otherwise(self, edition: str, limit: int) -> list[Memory]:
        """Those last read by another vocabulary or embedder."""
        # Two ranges and not `!=`, which SQLite would answer by reading every row.
        other = "WHERE note_edition < ?1 OR note_edition > ?1 LIMIT ?2"
        return self._memories.select(other, edition, limit)

    def _unfile(self, key: str) -> None:
        if before := self.get(key):
            for place in _places(before):
                self._filings.delete(place)


def _place(kind: MemoryKind, leak: LeakCode, at: datetime) -> str:
    return f"{kind}/{leak}/{at.timestamp():018.6f}"


def _places(memory: Memory) -> list[str]:
    return [f"{_place(memory.kind, leak, memory.at)}/{memory.id}" for leak in memory.filed_under]
