"""Follows what can be recalled: capture's notes and hands, the mind's turns and dream's recaps."""

from collections.abc import Iterable
from typing import Final

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.leaks import vocabulary
from lyra_scouting.memories import Memory
from lyra_scouting.recall.wording import only_about
from lyra_shared.contracts.chat import Deed, TurnFinished, Voice
from lyra_shared.contracts.dream import RecapsWritten
from lyra_shared.contracts.hands import HandWritten
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.notes import NoteWritten
from lyra_shared.contracts.recall import (
    GetLeakKinds,
    LeakKinds,
    MemoriesTagged,
    MemoryKind,
    TagMemories,
    memory_key,
)
from lyra_shared.contracts.tags import Tags
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules

TALK: Final = (MessageType.CHAT, MessageType.MENTAL)
"""The messages that are searched by meaning. One stack update is much like another."""
FEWEST_WORDS: Final = 4
"""Anything shorter leans on the turn before it, and means nothing alone."""
NOTE_FILINGS: Final = 2
"""A note is filed under its likeliest leaks, however faint: the decision weighs them later."""

rules = Rules[Cabinet]()


def tags_of_verdicts(verdicts: Iterable[str]) -> Tags:
    return Tags.established(filter(None, map(vocabulary().catalogue.verdicts.get, verdicts)))


@rules.folds
def note_written(cabinet: Cabinet, event: NoteWritten) -> None:
    note = Memory(kind=MemoryKind.NOTE, words=event.note.text, **dict(event.note))
    if before := cabinet.memories.get(note.key):
        note = note.but(revision=before.revision + 1)
    cabinet.memories.keep(note)
    cabinet.memories.make_searchable(note, note.words)


@rules.folds
def hand_written(cabinet: Cabinet, event: HandWritten) -> None:
    """A hand is known by its review's verdicts, never by its words."""
    if not event.hand.played_with_lyra:
        cabinet.memories.forget(memory_key(MemoryKind.HAND, event.hand.id))  # If it was retold.
        return
    hand, review = event.hand, event.hand.study.review
    tags = tags_of_verdicts(review.leaks)
    memory = Memory(kind=MemoryKind.HAND, id=hand.id, at=hand.at, text=review.headline)
    cabinet.memories.keep(memory.but(session_id=hand.session_id, tags=tags, filed_under=tags.leaks))


@rules.folds
def turn_finished(cabinet: Cabinet, event: TurnFinished) -> None:
    """A turn that left a hand or a note is remembered as that, and forgotten with it.

    Talk of an opponent belongs on his file, and his mistakes are not the player's.
    """
    turn = event.turn
    recorded = turn.hand or any(written.kind is Deed.NOTE for written in turn.wrote)
    if recorded or turn.type is MessageType.LOG or len(turn.text.split()) < FEWEST_WORDS:
        return
    if only_about((mention.text for mention in turn.desk.mentions), turn.text):
        return
    # A reply from facts is that day's figures, which must not come back as today's.
    reply = turn.reply if turn.voice is Voice.MODEL else ""
    exchange = Memory(
        kind=MemoryKind.EXCHANGE,
        id=turn.id,
        at=turn.at,
        session_id=turn.session_id,
        text=turn.text,
        reply=reply,
        words=turn.text,
    )
    cabinet.memories.keep(exchange)
    if turn.type in TALK:
        cabinet.memories.make_searchable(exchange, exchange.words)


@rules.folds
def recaps_written(cabinet: Cabinet, event: RecapsWritten) -> None:
    for draft in event.drafts:
        if (recap := draft.recap) is None:
            cabinet.memories.forget(memory_key(MemoryKind.RECAP, draft.session_id))
            continue
        tags = Tags.established(count.leak for count in recap.leaks)
        memory = Memory(kind=MemoryKind.RECAP, id=recap.session_id, at=recap.at, text=recap.text)
        cabinet.memories.keep(memory.but(tags=tags, filed_under=tags.leaks))
        cabinet.memories.make_searchable(memory, *recap.known_by)


@rules.decides
def tag(cabinet: Cabinet, request: TagMemories, _stamp: Stamp) -> MemoriesTagged:
    current = (
        tagging
        for tagging in request.taggings
        if (memory := cabinet.memories.get(memory_key(tagging.kind, tagging.id)))
        and memory.revision == tagging.revision
    )
    return MemoriesTagged(edition=request.edition, taggings=tuple(current))


@rules.folds
def tagged(cabinet: Cabinet, event: MemoriesTagged) -> None:
    for tagging in event.taggings:
        memory = cabinet.memories.get(memory_key(tagging.kind, tagging.id))
        if memory and memory.revision == tagging.revision:
            likeliest = tuple(topic.leak for topic in tagging.tags.topics[:NOTE_FILINGS])
            leaks = likeliest if memory.kind is MemoryKind.NOTE else tagging.leaks
            memory = memory.but(tags=tagging.tags, edition=event.edition, filed_under=leaks)
            cabinet.memories.keep(memory)


@rules.answers
def leak_kinds(_cabinet: Cabinet, _query: GetLeakKinds) -> LeakKinds:
    return vocabulary().catalogue
