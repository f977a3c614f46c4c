"""The worker that reads each new note and message, and puts what it concludes in the log."""

import asyncio
import secrets
from contextlib import suppress
from functools import partial
from typing import Final

from lyra_poker.text import Phrasebook
from lyra_poker.text import read as read_text
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.memories import Memory
from lyra_scouting.recall.tagger import LeakTagger
from lyra_shared.contracts.recall import AwaitTagging, MemoryKind, Tagging, TagMemories
from lyra_shared.contracts.tags import OWNED, SURELY_OWNED, Tags
from lyra_shared.embedder import Embedder
from lyra_shared.log.messages import Done
from lyra_shared.log.service import Service
from lyra_shared.refusals import Refused, failing_as, unavailable

_BATCH: Final = 16
"""Small enough that a new note never waits long behind a backlog of messages."""
_NOTES_WAIT: Final = 1.0
_RULE: Final = Phrasebook({"rule": "do not|never|stop|quit|no more|always|remember to"})


class TaggingWorker:
    def __init__(self, service: Service[Cabinet]) -> None:
        self._service, self._memories = service, service.state.memories
        self._loaded = asyncio.Event()
        self.tagger: LeakTagger | None = None

    async def load(self, embedder: Embedder) -> None:
        self.tagger = await asyncio.to_thread(LeakTagger, embedder)
        self._loaded.set()

    async def run(self) -> None:
        await self._loaded.wait()
        async for _ in self._service.changes():
            while (tagger := self.tagger) and (waiting := self._waiting(tagger.edition)):
                request = await asyncio.to_thread(_read, tagger, waiting)
                # Tagging twice does no harm, while a key that came round again would do nothing.
                await self._service.client.insist(request, secrets.token_hex())

    async def notes_tagged(self) -> None:
        """Wait a moment for a note that was only just written."""
        await self._service.follower.within(_NOTES_WAIT, partial(self._is_tagged, MemoryKind.NOTE))

    async def all_tagged(self, _query: AwaitTagging) -> Done:
        if self.tagger is None:
            raise unavailable("Notes can't be read until the embedder has loaded.")
        for kind in MemoryKind.NOTE, MemoryKind.EXCHANGE:
            await self._service.follower.until(partial(self._is_tagged, kind))
        return Done()

    def _is_tagged(self, kind: MemoryKind) -> bool:
        return not self._memories.untagged(kind)

    def _waiting(self, edition: str) -> list[Memory]:
        return (
            self._memories.untagged(MemoryKind.NOTE, _BATCH)
            or self._memories.notes_tagged_otherwise(edition, _BATCH)
            or self._memories.untagged(MemoryKind.EXCHANGE, _BATCH)
        )


def _read(tagger: LeakTagger, memories: list[Memory]) -> TagMemories:
    def read(memory: Memory) -> Tagging:
        tags = Tags()
        with suppress(Refused), failing_as("That could not be read for leaks."):
            tags = tagger.tag(memory.words)
        # "Don't bluff stations" owns up to nothing, and as a note it is still his own lesson.
        if memory.kind is MemoryKind.NOTE and read_text(memory.words).match(_RULE, 0):
            tags = tags.but(ownership=max(tags.ownership, OWNED))
        # A message was not written to be a lesson, so a doubtful one is never held against him.
        if memory.kind is MemoryKind.EXCHANGE and tags.ownership < SURELY_OWNED:
            tags = Tags()
        return Tagging(
            kind=memory.kind,
            id=str(memory.id),
            at=memory.at,
            session_id=memory.session_id,
            revision=memory.revision,
            tags=tags,
            leaks=tags.leaks[:1],
        )

    return TagMemories(edition=tagger.edition, taggings=tuple(map(read, memories)))
