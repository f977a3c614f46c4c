"""What the player deletes is never shown or recalled again, nor is anything that may quote it.

A model's reply may repeat whatever it was shown, so every reply since the deleted thing goes too.
"""

from collections.abc import Iterable

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.records import Mention, Read, rated
from lyra_shared.contracts.chat import TurnDeleted
from lyra_shared.contracts.hands import HandDeleted
from lyra_shared.contracts.notes import NoteDeleted
from lyra_shared.contracts.players import FileDeleted
from lyra_shared.contracts.recall import MemoryKind, memory_key
from lyra_shared.log.rules import Rules

rules = Rules[Cabinet]()


@rules.folds
def turn_deleted(cabinet: Cabinet, event: TurnDeleted) -> None:
    """Its reads are its words, so they go. Files and seats stay, as money and hands do."""
    cabinet.deleted_turns.put(event)
    cabinet.backlog.delete(event.turn_id)
    for mention in cabinet.mentions.where(turn_id=event.turn_id):
        cabinet.mentions.put(mention.but(message="", remarks=()))
        for read in cabinet.reads.where(mention_id=mention.id):
            cabinet.reads.delete(read.id)
            _unrate(cabinet, read)
    _forget(cabinet, MemoryKind.EXCHANGE, event.turn_id)
    if turn := cabinet.turns.get(event.turn_id):
        cabinet.memories.forget_replies(turn.at)


@rules.folds
def note_deleted(cabinet: Cabinet, event: NoteDeleted) -> None:
    _forget(cabinet, MemoryKind.NOTE, event.note_id)


@rules.folds
def hand_deleted(cabinet: Cabinet, event: HandDeleted) -> None:
    cabinet.hands.delete(event.hand_id)
    _unquote(cabinet, cabinet.mentions.where(hand_id=event.hand_id))
    _forget(cabinet, MemoryKind.HAND, event.hand_id)


@rules.folds
def file_deleted(cabinet: Cabinet, event: FileDeleted) -> None:
    for member in cabinet.members(event.player_id):
        cabinet.memories.forget_replies(member.opened_at)


def forget_read(cabinet: Cabinet, read: Read) -> None:
    """With the message that told it."""
    cabinet.reads.delete(read.id)
    cabinet.memories.forget_replies(read.at)
    if mention := cabinet.mentions.get(read.mention_id or ""):
        others = tuple(remark for remark in mention.remarks if remark.text != read.text)
        cabinet.mentions.put(mention.but(remarks=others))
        _unquote(cabinet, cabinet.mentions.where(turn_id=mention.turn_id))
        _forget(cabinet, MemoryKind.EXCHANGE, mention.turn_id)


def _unrate(cabinet: Cabinet, gone: Read) -> None:
    """Take off the category and style that a read gave him, unless another gives them too."""
    if (before := cabinet.opponents.get(gone.player_id or "")) is None:
        return
    opponent = before.forgetting(gone.id)
    lost = {fact.text for fact in {*before.facts} - {*opponent.facts}}
    for read in cabinet.reads.where(player_id=opponent.id):
        if lost & {read.category, read.style}:
            opponent = rated(opponent, read)
    cabinet.save(opponent)


def _unquote(cabinet: Cabinet, mentions: Iterable[Mention]) -> None:
    """The review queue shows the message in which an unsure mention was made."""
    for mention in mentions:
        cabinet.mentions.put(mention.but(message=""))


def _forget(cabinet: Cabinet, kind: MemoryKind, id: str | int) -> None:
    memories = cabinet.memories
    if (memory := memories.get(memory_key(kind, id))) is None:
        return
    memories.forget(memory.key)
    memories.forget_replies(memory.at)
    if memory.session_id and kind is not MemoryKind.EXCHANGE:
        # The night's recap quotes its notes and hands. Dream will write it again.
        memories.forget(memory_key(MemoryKind.RECAP, memory.session_id))
