"""What the player does to a file by hand: open, edit, delete, and find."""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from typing import Final

from lyra_scouting.cabinet import Cabinet, clamped_time
from lyra_scouting.files.file import File
from lyra_scouting.records import FactKind, Opponent
from lyra_shared.contracts.players import (
    DeleteFile,
    EditFile,
    FileDeleted,
    FileEdited,
    FileOpened,
    FileRestored,
    FilesMerged,
    FileUnmerged,
    GetPlayer,
    ListPlayers,
    OnePlayer,
    OpenFile,
    Particulars,
    Players,
    ReadAdded,
    ReadCorrected,
    ReadDeleted,
    RestoreFile,
)
from lyra_shared.contracts.sessions import SessionAmended
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, invalid, not_found
from lyra_shared.venues import venue_key

rules = Rules[Cabinet]()

_MOST_SEARCH_WORDS: Final = 10
_KINDS: Final = tuple(kind for kind in FactKind if kind in Particulars.model_fields)


@rules.decides
def open_file(cabinet: Cabinet, request: OpenFile, stamp: Stamp) -> FileOpened:
    particulars = request.particulars.but(venue=cabinet.spelling(request.particulars.venue))
    return FileOpened(
        player_id=stamp.id, particulars=particulars, at=clamped_time(request.at, stamp)
    )


@rules.decides
def edit(cabinet: Cabinet, request: EditFile, stamp: Stamp) -> FileEdited:
    file, particulars = File.of(cabinet, request.player_id), request.particulars
    if "venue" in request.fields and not particulars.venue:
        raise invalid("no_venue", "A player needs a venue.")
    return FileEdited(
        player_id=file.id,
        particulars=particulars.but(venue=cabinet.spelling(particulars.venue)),
        fields=request.fields,
        at=stamp.at,
    )


@rules.decides
def delete(cabinet: Cabinet, request: DeleteFile, _stamp: Stamp) -> FileDeleted:
    return FileDeleted(player_id=File.of(cabinet, request.player_id).id, reaches_old_turns=True)


@rules.decides
def restore(cabinet: Cabinet, request: RestoreFile, _stamp: Stamp) -> FileRestored:
    if (opponent := cabinet.opponents.get(request.player_id)) is None:
        raise not_found("player")
    if not opponent.deleted:
        raise conflict("not_deleted", "That player's file was not deleted.")
    return FileRestored(player_id=opponent.survivor)


def opened(player_id: str, particulars: Particulars, at: datetime) -> Opponent:
    opponent = Opponent(
        id=player_id, survivor=player_id, venue=particulars.venue, opened_at=at, last_seen=at
    )
    for kind in _KINDS:
        opponent = opponent.knowing(kind, _texts(particulars, kind), at)
    return opponent


def _texts(particulars: Particulars, kind: FactKind) -> tuple[str, ...]:
    given: tuple[str, ...] | str | None = getattr(particulars, kind)
    return (str(given),) if isinstance(given, str) else given or ()


@rules.folds
def file_opened(cabinet: Cabinet, event: FileOpened) -> None:
    cabinet.save(opened(event.player_id, event.particulars, event.at))


@rules.folds
def file_edited(cabinet: Cabinet, event: FileEdited) -> None:
    """Each fact stays with the file that brought it, so that an unmerge gives both back whole."""
    members = cabinet.members(event.player_id)
    if "venue" in event.fields:
        members[0] = members[0].but(venue=event.particulars.venue)
    for kind in (kind for kind in _KINDS if kind in event.fields):
        wanted = _texts(event.particulars, kind)
        # A merged file's own name is only hidden by the survivor's, unless he is to have none.
        hidden = bool(wanted) and kind in (FactKind.NAME, FactKind.CATEGORY, FactKind.STYLE)
        for n, member in enumerate(members[:1] if hidden else members):
            kept = (
                fact.but(source=None) if fact.kind is kind else fact
                for fact in member.facts
                if fact.kind is not kind or fact.text in wanted
            )
            gone = (fact for fact in member.facts if fact.kind is kind and fact.text not in wanted)
            struck = (*member.struck, *gone) if len(members) > 1 else ()
            members[n] = member.but(facts=tuple(kept), struck=struck)
        held = () if hidden else File(cabinet, members).texts(kind)
        members[0] = members[0].knowing(kind, (t for t in wanted if t not in held), event.at)
    for member in members:
        cabinet.save(member.but(by_lyra=False))


@rules.folds
def file_deleted_or_restored(cabinet: Cabinet, event: FileDeleted | FileRestored) -> None:
    for member in cabinet.members(event.player_id):
        cabinet.save(member.but(deleted=isinstance(event, FileDeleted)))


@rules.folds
def follow_venue(cabinet: Cabinet, event: SessionAmended) -> None:
    """When a session's venue is corrected, so is that of everyone first met in it."""
    if venue := event.details.venue:
        for opponent in cabinet.opponents.where(opened_in=event.session_id):
            cabinet.save(opponent.but(venue=venue))
        for mention in cabinet.mentions.where(session_id=event.session_id):
            cabinet.mentions.put(mention.but(venue=venue))


@rules.presents
def one_player(
    cabinet: Cabinet,
    event: FileOpened
    | FileEdited
    | FileDeleted
    | FileRestored
    | FilesMerged
    | FileUnmerged
    | ReadAdded
    | ReadCorrected
    | ReadDeleted,
) -> OnePlayer:
    """Deleted or not: the outcome of an old request may be asked for at any time."""
    (opponent,) = cabinet.opponents.where(key=event.player_id)
    return OnePlayer(player=File(cabinet, cabinet.members(opponent.survivor)).view())


@rules.answers
def get_player(cabinet: Cabinet, query: GetPlayer) -> OnePlayer:
    return OnePlayer(player=File.of(cabinet, query.player_id).view())


@rules.answers
def list_players(cabinet: Cabinet, query: ListPlayers) -> Players:
    end = query.offset + query.limit if query.limit else None
    files = islice(_found(cabinet, query), query.offset, end)
    return Players(players=tuple(file.view() for file in files))


def _found(cabinet: Cabinet, query: ListPlayers) -> Iterator[File]:
    tag = (query.tag or "").casefold()
    words = [*query.search.casefold().split()[:_MOST_SEARCH_WORDS], *filter(None, [tag])]
    tests = [("max(instr(words, ?))", word) for word in words]
    if query.venue:
        tests.append(("max(venue = ?)", venue_key(query.venue)))
    having = " AND ".join(test for test, _ in tests) or "true"
    for player_id in cabinet.opponents.column(
        "survivor",
        f"WHERE +venue IS NOT NULL GROUP BY survivor HAVING {having} "
        "ORDER BY max(last_seen) DESC, survivor",
        *(parameter for _, parameter in tests),
    ):
        file = File(cabinet, cabinet.members(player_id))
        tagged = not tag or tag in map(str.casefold, file.texts(FactKind.TAG))
        if tagged and query.category in (None, file.category):
            yield file
