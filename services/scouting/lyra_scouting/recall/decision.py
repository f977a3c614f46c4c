"""Chooses the one memory that is the same mistake. Silence is the default.

Likeness here is cosine, rescaled so that unrelated remarks are 0 and the same words are 1.
Figures are from ten-fold cross-validation on the vocabulary, with the default embedder.
"""

from collections.abc import Sequence
from typing import Final

from lyra_poker.value import Value
from lyra_shared.contracts.recall import MemoryKind
from lyra_shared.leaks import LeakCode
from lyra_shared.leaks.tags import CLEAR_TOPIC, OWNED, Tags

# A note is written to be a lesson, so it needs less proof: 94% of held-out mistakes reach this.
NOTE_OWNED: Final = 0.4
# Agreement, likeness and the shared topic's weighted strength must add up to this.
# Half of the pairs of one kind do, and about 1 in 200 of the rest.
SAME_MISTAKE: Final = 1.0
STRENGTH_WEIGHT: Final = 0.35
# Notes whose tags agree this far say one thing twice.
TWINS: Final = 0.9
# Two notes on different mistakes that come this close are a coin toss, so neither is recalled.
MARGIN: Final = 0.15
# About 1 in 6,000 pairs of different kinds is this alike.
VERY_ALIKE: Final = 0.6
SAME_WORDS: Final = 0.99
# What to recall where no note fits, the most concrete first.
AFTER_NOTES: Final = (MemoryKind.HAND, MemoryKind.RECAP, MemoryKind.EXCHANGE)


class Memory(Value):
    """Something stored, as shortlisted for one message."""

    id: str | int
    kind: MemoryKind
    text: str
    tags: Tags
    cosine: float
    """Between its vector and the message's."""


class Repeat(Value):
    """A memory worth bringing up."""

    memory: Memory
    leak: LeakCode | None
    """The leak they share; none where the vocabulary has no clear name for it."""


def recall(message: Tags, shortlist: Sequence[Memory], *, background: float) -> Repeat | None:
    """The memory of the mistake that the message repeats. `background` is the tagger's.

    Of equally good memories, the first in the shortlist is chosen.
    """
    notes = [memory for memory in shortlist if memory.kind is MemoryKind.NOTE]
    memory = _note(message, notes, background) or _other(message, shortlist)
    if memory is None:
        return None
    shared = message.shared(memory.tags)
    named = shared.leak if shared and shared.strength >= CLEAR_TOPIC else None
    return Repeat(memory=memory, leak=named)


def _note(message: Tags, notes: list[Memory], background: float) -> Memory | None:
    def likeness(note: Memory) -> float:
        return (note.cosine - background) / (1 - background)

    def evidence(note: Memory) -> float:
        shared = message.shared(note.tags)
        score = message.agreement(note.tags) + max(likeness(note), 0)
        score += STRENGTH_WEIGHT * shared.strength if shared else 0
        # Two clear tags have had their say, and no likeness of words overrules them.
        unlisted = likeness(note) >= VERY_ALIKE and not (message.leaks and note.tags.leaks)
        return max(score, SAME_MISTAKE) if unlisted else score

    if quoted := [note for note in notes if likeness(note) >= SAME_WORDS]:
        return max(quoted, key=likeness)
    lessons = [note for note in notes if note.tags.ownership >= NOTE_OWNED]
    if message.ownership < OWNED or not lessons:
        return None
    best, *rest = sorted(lessons, key=evidence, reverse=True)
    rivals = (note for note in rest if evidence(best) - evidence(note) < MARGIN)
    contested = any(_differ(best.tags, rival.tags, message) for rival in rivals)
    return best if evidence(best) >= SAME_MISTAKE and not contested else None


def _differ(one: Tags, another: Tags, message: Tags) -> bool:
    """Whether two notes are rival readings of the message, and not two right answers to it."""
    if all(set(message.leaks) & set(note.leaks) for note in (one, another)):
        return False
    return one.agreement(another) < TWINS


def _other(message: Tags, shortlist: Sequence[Memory]) -> Memory | None:
    """Hands, recaps and exchanges are many and sound alike, so only a clear leak recalls one."""
    repeats = (
        memory
        for memory in shortlist
        if memory.kind in AFTER_NOTES and set(message.leaks) & set(memory.tags.leaks)
    )
    return min(repeats, key=lambda one: (AFTER_NOTES.index(one.kind), -one.cosine), default=None)
