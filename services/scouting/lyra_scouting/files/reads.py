"""Reads that the player types on a file, corrects, or strikes from it."""

from lyra_scouting.cabinet import Cabinet, clamped_time
from lyra_scouting.files.file import File
from lyra_scouting.forgetting import forget_read
from lyra_scouting.hearing.remarks import remark
from lyra_scouting.records import Read, rated
from lyra_shared.contracts.players import (
    AddRead,
    CorrectRead,
    DeleteRead,
    ReadAdded,
    ReadCorrected,
    ReadDeleted,
)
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
def correct_read(cabinet: Cabinet, request: CorrectRead, _stamp: Stamp) -> ReadCorrected:
    file = _file_with(cabinet, request.player_id, request.read_id)
    return ReadCorrected(player_id=file.id, read_id=request.read_id, tendencies=request.tendencies)


@rules.decides
def delete_read(cabinet: Cabinet, request: DeleteRead, _stamp: Stamp) -> ReadDeleted:
    file = _file_with(cabinet, request.player_id, request.read_id)
    told = (cabinet.mentions.get(read.mention_id or "") for read in file.tellings(request.read_id))
    turn_ids = tuple(mention.turn_id for mention in told if mention)
    return ReadDeleted(
        player_id=file.id, read_id=request.read_id, turn_ids=turn_ids, reaches_old_turns=True
    )


def _file_with(cabinet: Cabinet, player_id: str, read_id: str) -> File:
    file = File.of(cabinet, player_id)
    if not file.tellings(read_id):
        raise not_found("read")
    return file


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
def read_corrected(cabinet: Cabinet, event: ReadCorrected) -> None:
    for read in File(cabinet, cabinet.members(event.player_id)).tellings(event.read_id):
        cabinet.reads.put(read.but(tendencies=event.tendencies, corrected=True))


@rules.folds
def read_deleted(cabinet: Cabinet, event: ReadDeleted) -> None:
    # The file may be closed by now: capture can undo its import between decision and fold.
    file = File(cabinet, cabinet.members(event.player_id))
    reads = file.tellings(event.read_id)
    for read in reads:
        forget_read(cabinet, read)
    for member in file.members:
        cabinet.save(member.forgetting(*(read.id for read in reads)))
