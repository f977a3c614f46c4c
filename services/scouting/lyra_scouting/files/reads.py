"""Reads that the player types on a file, or strikes from it."""

from lyra_scouting.cabinet import Cabinet, among, clamped_time
from lyra_scouting.desk.remarks import remark
from lyra_scouting.files.file import File
from lyra_scouting.records import Kind, Opponent, Read
from lyra_shared.contracts.players import AddRead, DeleteRead, ReadAdded, ReadDeleted
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import not_found

rules = Rules[Cabinet]()


@rules.decides
def add_read(cabinet: Cabinet, request: AddRead, stamp: Stamp) -> ReadAdded:
    return ReadAdded(
        player_id=File.of(cabinet, request.player_id).id,
        read_id=stamp.id,
        remark=remark(request.text),
        at=clamped_time(request.at, stamp),
        session_id=request.session_id,
    )


@rules.decides
def delete_read(cabinet: Cabinet, request: DeleteRead, _stamp: Stamp) -> ReadDeleted:
    file, read = File.of(cabinet, request.player_id), cabinet.reads.get(request.read_id)
    if read is None or read.player_id not in file.ids:
        raise not_found("read")
    return ReadDeleted(player_id=file.id, read_id=read.id)


@rules.folds
def read_added(cabinet: Cabinet, event: ReadAdded) -> None:
    read = Read(
        **dict(event.remark),
        id=event.read_id,
        player_id=event.player_id,
        at=event.at,
        session_id=event.session_id,
    )
    cabinet.reads.put(read)
    cabinet.save(rated(cabinet.members(event.player_id)[0], read))


@rules.folds
def read_deleted(cabinet: Cabinet, event: ReadDeleted) -> None:
    """A read that was said twice is shown once, so both go."""
    # The file may be closed by now: capture can undo its import between decision and fold.
    file = File(cabinet, cabinet.members(event.player_id))
    reads = cabinet.reads.select(f"WHERE {among('player_id', file.ids)}", *file.ids)
    struck = {read.text.casefold() for read in reads if read.id == event.read_id}
    ids = [read.id for read in reads if read.text.casefold() in struck]
    for id in ids:
        cabinet.reads.delete(id)
    for member in file.members:
        cabinet.save(member.forgetting(*ids))


def rated(opponent: Opponent, read: Read) -> Opponent:
    """With the category and style that a read gives him."""
    for kind, text in (Kind.CATEGORY, read.category), (Kind.STYLE, read.style):
        opponent = opponent.knowing(kind, [text], read.at, read.id)
    return opponent
