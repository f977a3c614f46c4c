"""Answers `Recall`: shortlists by leak and by meaning, and lets the decision choose."""

import asyncio
from datetime import timedelta
from typing import Final

from lyra_scouting.leaks import vocabulary
from lyra_scouting.memories import Memories, Memory, collection_of
from lyra_scouting.recall.decision import AFTER_NOTES, Candidate, repeated
from lyra_scouting.recall.relevance import relevant
from lyra_scouting.recall.remembering import FEWEST_WORDS, TALK, tags_of_verdicts
from lyra_scouting.recall.tagger import LeakTagger
from lyra_scouting.recall.tagging import TaggingWorker
from lyra_scouting.recall.wording import only_about
from lyra_scouting.vectors.index import VectorIndex
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import MemoryKind, Recall, Recalled, Recollection
from lyra_shared.contracts.tags import Tags
from lyra_shared.embedder import Vectors

# The shortlist is this big whatever the history, so a recall takes no longer as that grows.
_NEAREST: Final = 6
_LIKELIEST_LEAKS: Final = 3
_NOTES_A_LEAK: Final = 5
_LONGEST_CONFESSION: Final = 35
"""Words. A longer hand names every street and holding, so only its review says what went wrong."""
_ANOTHER_NIGHT: Final = timedelta(hours=8)
"""Saying a thing twice in one evening is not a pattern."""


class PatternDesk:
    def __init__(self, memories: Memories, index: VectorIndex, tagging: TaggingWorker) -> None:
        self._memories, self._index, self._tagging = memories, index, tagging

    async def recall(self, query: Recall) -> Recollection:
        """At most one repeated mistake, and after it whatever the message takes up again."""
        tagger = self._tagging.tagger
        gossip = not query.leaks and only_about(query.opponents, query.text)
        if tagger is None or gossip:
            return Recollection()
        readings = await asyncio.to_thread(_readings, query, tagger)
        if not readings:
            return Recollection()
        vector = await asyncio.to_thread(tagger.embedder.one, query.text)
        await self._tagging.notes_tagged()
        nearest = [note for note, _ in await self._nearest(MemoryKind.NOTE, query, vector)]
        found: list[Recalled] = []
        for tags in readings:
            found = found or await self._same_mistake(query, tags, nearest, vector, tagger)
        if query.type in TALK and len(query.text.split()) >= FEWEST_WORDS:
            known = {(one.kind, one.id) for one in found}
            taken_up = await self._same_subject(query, vector, tagger)
            found += [one for one in taken_up if (one.kind, one.id) not in known]
        return Recollection(recalled=tuple(found))

    async def _same_mistake(
        self, query: Recall, tags: Tags, nearest: list[Memory], vector: Vectors, tagger: LeakTagger
    ) -> list[Recalled]:
        notes = nearest + self._notes_by_leak(query, tags)
        texts = {note.words for note in notes}
        vectors = await asyncio.to_thread(self._index.stored, collection_of(MemoryKind.NOTE), texts)
        likeness = {text: tagger.likeness(vector, stored) for text, stored in vectors.items()}
        shortlist = {memory.key: memory for memory in notes + self._others_by_leak(query, tags)}
        candidates = [
            Candidate(key=key, kind=one.kind, tags=one.tags, likeness=likeness.get(one.words, 0))
            for key, one in shortlist.items()
            if one.tags
        ]
        if (repeat := repeated(tags, candidates)) is None:
            return []
        return [
            _recalled(
                shortlist[repeat.key], repeat.leak and vocabulary().catalogue.title(repeat.leak)
            )
        ]

    def _notes_by_leak(self, query: Recall, tags: Tags) -> list[Memory]:
        likeliest = [topic.leak for topic in tags.topics[:_LIKELIEST_LEAKS]]
        kin = {relation for leak in tags.leaks for relation in vocabulary().kin(leak)}
        return [
            note
            for leak in (*likeliest, *sorted(kin))
            for note in self._memories.under(MemoryKind.NOTE, leak, query.at, _NOTES_A_LEAK)
        ]

    def _others_by_leak(self, query: Recall, tags: Tags) -> list[Memory]:
        """For each leak, the latest of each kind; of hands two, since one may be this very hand."""
        before = dict.fromkeys(AFTER_NOTES, query.at)
        before[MemoryKind.EXCHANGE] -= _ANOTHER_NIGHT
        return [
            memory
            for leak in tags.leaks
            for kind in AFTER_NOTES
            for memory in self._memories.under(kind, leak, before[kind], limit=2)
            if memory.id != query.hand_id
        ]

    async def _same_subject(
        self, query: Recall, vector: Vectors, tagger: LeakTagger
    ) -> list[Recalled]:
        recaps = await self._nearest(MemoryKind.RECAP, query, vector)
        exchanges = await self._nearest(MemoryKind.EXCHANGE, query, vector)
        return [_recalled(one) for one in relevant(query.text, recaps, exchanges, tagger.glossary)]

    async def _nearest(
        self, kind: MemoryKind, query: Recall, vector: Vectors
    ) -> list[tuple[Memory, float]]:
        """The memories before the message that are closest to it, with their cosines."""
        await self._index.settle(collection_of(kind))
        hits = await asyncio.to_thread(self._index.search, collection_of(kind), vector, _NEAREST)
        found = []
        for hit in hits:
            holders = filter(None, map(self._memories.get, hit.keys))
            if earlier := [memory for memory in holders if memory.at < query.at]:
                found.append((max(earlier, key=lambda memory: (memory.at, memory.key)), hit.score))
        return found


def _readings(query: Recall, tagger: LeakTagger) -> list[Tags]:
    """What he says went wrong comes first, and then what the review found, in particular first."""
    verdicts = tags_of_verdicts(query.leaks)
    history = query.type is MessageType.HAND and len(query.text.split()) > _LONGEST_CONFESSION
    said = [] if history else [tagger.tag(query.text)]
    kinds = (kind for mistake in query.mistakes for kind in vocabulary().repeated_by(mistake))
    spots = [Tags.established([kind]) for kind in dict.fromkeys(kinds)]
    return [*said, *spots, verdicts] if verdicts.leaks else said


def _recalled(memory: Memory, leak: str | None = None) -> Recalled:
    text = f"{memory.text}\nLyra: {memory.reply}" if memory.reply else memory.text
    return Recalled(kind=memory.kind, id=memory.id, at=memory.at, text=text, leak=leak)
