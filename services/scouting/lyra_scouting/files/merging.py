"""A merge is a pointer from one file to another, so that an unmerge restores both."""

from datetime import datetime

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_scouting.records import Opponent, Pair, PairStanding
from lyra_shared.contracts.desk import Merger, Parting
from lyra_shared.contracts.players import FilesMerged, FileUnmerged, MergeFiles, UnmergeFile
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict

rules = Rules[Cabinet]()


@rules.decides
def merge_files(cabinet: Cabinet, request: MergeFiles, stamp: Stamp) -> FilesMerged:
    file, into = File.of(cabinet, request.player_id), File.of(cabinet, request.into)
    if file.id == into.id:
        raise conflict("same_player", "Those are already the same player.")
    return FilesMerged(player_id=file.id, into=into.id, at=stamp.at)


@rules.decides
def unmerge_file(cabinet: Cabinet, request: UnmergeFile, _stamp: Stamp) -> FileUnmerged:
    if File.of(cabinet, request.player_id).id == request.player_id:
        raise conflict("not_merged", "That player was not merged into anyone.")
    return FileUnmerged(player_id=request.player_id)


@rules.folds
def files_merged(cabinet: Cabinet, event: FilesMerged) -> None:
    merge(cabinet, event.player_id, event.into, event.at)


@rules.folds
def file_unmerged(cabinet: Cabinet, event: FileUnmerged) -> None:
    unmerge(cabinet, event.player_id)


def merge(cabinet: Cabinet, player_id: str, into: str, at: datetime) -> str | None:
    """Gives the id to unmerge, or `None` where the two are no longer there to merge."""
    file, survivor = File.find(cabinet, player_id), cabinet.survivor_id(into)
    if file is None or survivor in (None, file.id):
        return None
    # Should they be parted again, the question is not to come back.
    for other, pair in file.pairs:
        if other == survivor and pair.standing is PairStanding.OPEN:
            cabinet.pairs.put(pair.but(standing=PairStanding.CLOSED))
    merged = Pair(id=f"{file.id}-{into}", a=file.id, b=into, standing=PairStanding.CLOSED, at=at)
    cabinet.pairs.put(merged)
    for member in file.members:
        cabinet.save(member.but(survivor=survivor, merged_into=member.merged_into or survivor))
    return file.id


def unmerge(cabinet: Cabinet, player_id: str) -> None:
    """He takes with him those who were merged into him."""
    file = File.find(cabinet, player_id)
    if file is None or file.id == player_id:
        return
    members = [member.whole() for member in file.members]
    for member in members:
        cabinet.save(member)
    leaving = [member.but(merged_into=None) for member in members if member.id == player_id]
    while leaving:
        member = leaving.pop()
        cabinet.save(member.but(survivor=player_id))
        leaving += [other for other in members if other.merged_into == member.id]
    cabinet.changed.add(file.id)


def part(cabinet: Cabinet, parting: Parting, pair_id: str, at: datetime) -> Merger | None:
    """Gives the merge that this undid, if there was one."""
    a, b = parting.player_id, parting.other
    if parting.distinct:
        pair = Pair(id=pair_id, a=a, b=b, standing=PairStanding.DISTINCT, at=at, tell=parting.tell)
        cabinet.pairs.put(pair)
    opponent = cabinet.opponents.get(a)
    if not (opponent and opponent.merged_into and opponent.survivor == cabinet.survivor_id(b)):
        return None
    unmerge(cabinet, a)
    return Merger(player_id=a, into=opponent.merged_into)


def last_merged(cabinet: Cabinet) -> Opponent | None:
    """The file of the latest merge that still stands."""
    for pair in sorted(cabinet.pairs.where(standing=PairStanding.CLOSED), key=lambda p: p.at)[::-1]:
        opponent = cabinet.opponents.get(pair.a)
        if opponent and opponent.merged_into == pair.b and not opponent.deleted:
            return opponent
    return None
