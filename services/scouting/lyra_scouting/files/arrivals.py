"""Opponents from an import. Following capture's events makes them come, and go, all at once."""

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.keeping import opened
from lyra_scouting.records import Read
from lyra_shared.contracts.imports import BatchStaged, ImportFinished, ImportUndone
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
            known = Particulars(venue=venue, name=arrival.name, descriptors=arrival.descriptors)
            cabinet.save(opened(id, known, event.at))
        for number, note in enumerate(arrival.notes):
            read_id = f"{event.import_id}-{id}-{number:03}"
            cabinet.reads.put(
                Read(id=read_id, player_id=id, text=note, at=event.at, session_id=None)
            )


@rules.folds
def undone(cabinet: Cabinet, event: ImportUndone) -> None:
    """The notes go, and so does the file, unless he has since been met, noted or merged."""
    for arrival in cabinet.arrivals.where(import_id=event.import_id):
        id = arrival.player_id
        cabinet.arrivals.delete(f"{event.import_id}-{id}")
        for read in cabinet.reads.where(player_id=id):
            if read.id.startswith(f"{event.import_id}-"):
                cabinet.reads.delete(read.id)
        tables = cabinet.arrivals, cabinet.reads, cabinet.mentions, cabinet.marks
        in_use = any(table.column("1", "WHERE player_id = ? LIMIT 1", id) for table in tables)
        opponent = cabinet.opponents.get(id)
        if opponent and not in_use and len(cabinet.members(opponent.survivor)) == 1:
            cabinet.save(opponent.but(deleted=True))
