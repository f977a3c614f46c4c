"""Opponents from an import. Following capture's events makes them come, and go, all at once."""

import re

from lyra_poker.text.census import is_given_name
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.keeping import opened
from lyra_scouting.identity.names import name_words
from lyra_scouting.looks import traits
from lyra_scouting.looks.english import look_up
from lyra_scouting.looks.lexicon import lexicon
from lyra_scouting.records import Read
from lyra_shared.contracts.imports import (
    BatchStaged,
    ImportedOpponent,
    ImportFinished,
    ImportUndone,
)
from lyra_shared.contracts.players import Particulars
from lyra_shared.log.rules import Rules

rules = Rules[Cabinet]()


@rules.folds
def staged(cabinet: Cabinet, event: BatchStaged) -> None:
    for arrival in event.batch.opponents:
        cabinet.arrivals.put(arrival)


@rules.folds
def finished(cabinet: Cabinet, event: ImportFinished) -> None:
    spellings: dict[str, str] = {}
    for arrival in cabinet.arrivals.where(import_id=event.import_id):
        id = arrival.player_id
        if cabinet.opponents.get(id) is None:
            venue = spellings.get(arrival.venue) or cabinet.spelling(arrival.venue)
            spellings[arrival.venue] = venue
            known = _particulars(arrival).but(venue=venue)
            cabinet.save(opened(id, known, event.at))
        for number, note in enumerate(arrival.notes):
            read_id = f"{event.import_id}-{id}-{number:03}"
            cabinet.reads.put(
                Read(id=read_id, player_id=id, text=note, at=event.at, session_id=None)
            )


@rules.folds
def undone(cabinet: Cabinet, event: ImportUndone) -> None:
    """What no other import had goes, but for the file of one since met, noted or merged."""
    for arrival in cabinet.arrivals.where(import_id=event.import_id):
        id = arrival.player_id
        cabinet.arrivals.delete(f"{event.import_id}-{id}")
        others = cabinet.arrivals.where(player_id=id)
        heirs = {note: other.import_id for other in others for note in other.shared_notes}
        for read in cabinet.reads.where(player_id=id):
            if read.id.startswith(f"{event.import_id}-"):
                cabinet.reads.delete(read.id)
                if heir := heirs.get(read.text):
                    cabinet.reads.put(read.but(id=f"{heir}-{read.id}"))
        tables = cabinet.arrivals, cabinet.reads, cabinet.mentions, cabinet.marks
        in_use = any(table.column("1", "WHERE player_id = ? LIMIT 1", id) for table in tables)
        opponent = cabinet.opponents.get(id)
        if opponent and not in_use and len(cabinet.members(opponent.survivor)) == 1:
            cabinet.save(opponent.but(deleted=True))


def _particulars(arrival: ImportedOpponent) -> Particulars:
    """People who never learned a name type a look in its place."""
    if is_look(arrival.called):
        return Particulars(descriptors=tuple(filter(None, re.split(" ?[,;/] ?", arrival.called))))
    return Particulars(name=arrival.called or arrival.name, descriptors=arrival.descriptors)


def is_look(called: str) -> bool:
    """
    >>> [is_look(one) for one in ("Guy with earring", "Greek", "Big Mike", "Bill Young", "Sunny")]
    [True, True, False, False, False]
    """
    described = traits.read(called)
    if not any(trait.feature for trait in described):
        return False
    strange = [
        word
        for word in name_words(called)
        if len(word) > 1
        and word.isalpha()
        and word not in lexicon().grammar
        and lexicon().find([word]) is None
    ]
    return not any(is_given_name(word) or not look_up(word).ordinary for word in strange)
