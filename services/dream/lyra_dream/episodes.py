"""Follows what happens at the table: capture's sessions, hands and notes, and scouting's tags."""

from lyra_dream.journal import Episode, Journal, Night
from lyra_poker.money import Cents
from lyra_poker.review.model import Review
from lyra_shared.contracts.chat import TurnDeleted
from lyra_shared.contracts.hands import HandDeleted, HandWritten
from lyra_shared.contracts.notes import NoteDeleted, NoteWritten
from lyra_shared.contracts.recall import MemoriesTagged, MemoryKind, memory_key
from lyra_shared.contracts.sessions import (
    EntryRecorded,
    EntryUndone,
    SessionAmended,
    SessionDeleted,
    SessionStarted,
    StakesChanged,
)
from lyra_shared.log.rules import Rules

rules = Rules[Journal]()


@rules.folds
def session_started(journal: Journal, event: SessionStarted) -> None:
    id = event.session_id
    # A deleted session's id may be used again, and its revisions must not start over.
    journal.nights.put(journal.nights.get(id) or Night(session_id=id))
    journal.touch(id)
    journal.touch(event.closes)


@rules.folds
def session_changed(
    journal: Journal, event: EntryRecorded | EntryUndone | SessionAmended | StakesChanged
) -> None:
    journal.touch(event.session_id)


@rules.folds
def session_deleted(journal: Journal, event: SessionDeleted) -> None:
    journal.touch(event.session_id)
    for episode in journal.episodes_of(event.session_id):
        journal.episodes.put(episode.but(session_id=None))


@rules.folds
def hand_written(journal: Journal, event: HandWritten) -> None:
    if not event.hand.played_with_lyra:
        _forget(journal, memory_key(MemoryKind.HAND, event.hand.id))  # It may have been retold.
        return
    hand, review, hero = event.hand, event.hand.study.review, event.hand.study.hand.hero
    net = hero.net if hero else None
    episode = Episode(
        kind=MemoryKind.HAND,
        id=hand.id,
        at=hand.at,
        session_id=hand.session_id,
        text=review.headline,
        verdicts=_costs(review),
        hero_net=net,
        luck=review.luck(net),
    )
    _keep(journal, episode)


@rules.folds
def note_written(journal: Journal, event: NoteWritten) -> None:
    _keep(journal, Episode(kind=MemoryKind.NOTE, **dict(event.note)))


@rules.folds
def hand_deleted(journal: Journal, event: HandDeleted) -> None:
    _forget(journal, memory_key(MemoryKind.HAND, event.hand_id))


@rules.folds
def note_deleted(journal: Journal, event: NoteDeleted) -> None:
    _forget(journal, memory_key(MemoryKind.NOTE, event.note_id))


@rules.folds
def turn_deleted(journal: Journal, event: TurnDeleted) -> None:
    journal.deleted_turns.put(event)
    _forget(journal, memory_key(MemoryKind.EXCHANGE, event.turn_id))


@rules.folds
def tagged(journal: Journal, event: MemoriesTagged) -> None:
    """Tags can arrive after a deletion, and must not bring the note or message back."""
    for tagging in event.taggings:
        episode = journal.episodes.get(memory_key(tagging.kind, tagging.id))
        is_said = tagging.kind is MemoryKind.EXCHANGE and tagging.id not in journal.deleted_turns
        if episode is None and is_said:
            episode = Episode(
                kind=tagging.kind, id=tagging.id, at=tagging.at, session_id=tagging.session_id
            )
        if episode and episode.leaks != tagging.leaks:
            _keep(journal, episode.but(leaks=tagging.leaks))


def _costs(review: Review) -> dict[str, Cents]:
    return {verdict: review.cost_of(verdict) for verdict in review.leaks}


def _keep(journal: Journal, episode: Episode) -> None:
    journal.episodes.put(episode)
    journal.touch(episode.session_id)


def _forget(journal: Journal, key: str) -> None:
    if episode := journal.episodes.get(key):
        journal.episodes.delete(key)
        journal.touch(episode.session_id)
