"""Puts a mention, and all that it brought, on a file or takes it off."""

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.files.file import File
from lyra_scouting.layout import Layout
from lyra_scouting.records import FactKind, Mention, Opponent, rated
from lyra_shared.contracts.desk import Basis


def open_for(cabinet: Cabinet, player_id: str, venue: str, mention: Mention) -> None:
    """Open an empty file, for a mention to fill. One that was there already is left alone.

    A turn that is retracted and filed again asks for the same id, of a file that `forget` closed.
    """
    there = cabinet.opponents.get(player_id)
    closed = there and there.deleted and not cabinet.mentions.where(player_id=player_id)
    if there is None or closed:
        opponent = Opponent(
            id=player_id,
            survivor=player_id,
            venue=venue,
            opened_at=mention.at,
            opened_in=mention.session_id,
            by_lyra=True,
            last_seen=mention.at,
        )
        cabinet.save(opponent)


def file_under(cabinet: Cabinet, mention: Mention, player_id: str | None) -> None:
    """Store the mention as this player's, whoever's it was."""
    before = cabinet.mentions.get(mention.id)
    reads = cabinet.reads.where(mention_id=mention.id) if mention.remarks else []
    opponent = cabinet.survivor(player_id)
    player_id = opponent.id if opponent else None
    cabinet.mentions.put(mention.but(player_id=player_id))
    for read in reads:
        cabinet.reads.put(read.but(player_id=player_id))
    if opponent:
        opponent = _told(cabinet, opponent, mention)
        for read in reads:
            opponent = rated(opponent, read)
        cabinet.save(opponent)
    if before and before.player_id and before.player_id != player_id:
        forget(cabinet, before.player_id, mention.id, *(read.id for read in reads))


def _told(cabinet: Cabinet, opponent: Opponent, mention: Mention) -> Opponent:
    at, source = mention.at, mention.id
    if mention.name and (mention.renames or _nameless(cabinet, opponent)):
        opponent = opponent.knowing(FactKind.NAME, [mention.name], at, source)
    opponent = opponent.knowing(FactKind.NICKNAME, [mention.nickname], at, source)
    opponent = opponent.knowing(FactKind.LOOK, mention.descriptors, at, source)
    return opponent.but(last_seen=max(at, opponent.last_seen)) if mention.present else opponent


def _nameless(cabinet: Cabinet, opponent: Opponent) -> bool:
    if opponent.texts(FactKind.NAME):
        return False
    return not File.of(cabinet, opponent.id).facts(FactKind.NAME, FactKind.NICKNAME)


def forget(cabinet: Cabinet, player_id: str, *sources: str) -> None:
    """Take what came from these sources off a file, and close one that they alone made."""
    if (opponent := cabinet.opponents.get(player_id)) is None:
        return
    opponent = opponent.forgetting(*sources)
    last = cabinet.mentions.first("WHERE player_id = ? ORDER BY +seen_at DESC", player_id)
    last_seen = max(opponent.opened_at, last.at) if last and last.present else opponent.opened_at
    empty = not (last or opponent.facts or cabinet.reads.where(player_id=player_id))
    closed = opponent.by_lyra and empty and len(cabinet.members(opponent.survivor)) == 1
    cabinet.save(opponent.but(last_seen=last_seen, deleted=opponent.deleted or closed))


def claim_seats(cabinet: Cabinet, session_id: str) -> None:
    """Give each occupant what was told or tallied of his seat before it was known who he is."""
    unowned = "WHERE session_id = ? AND +player_id IS NULL"
    marks = cabinet.marks.select(unowned, session_id)
    mentions = cabinet.mentions.select(f"{unowned} ORDER BY +at, key", session_id)
    by_seat = [mention for mention in mentions if mention.basis is Basis.SEAT]
    if not (marks or by_seat):
        return
    layout = Layout.of(cabinet, session_id)
    for chair, player_id in layout.players().items():
        since = layout.held_since(chair)
        for mark in marks:
            if mark.seat == chair.number and mark.at >= since:
                cabinet.marks.put(mark.but(player_id=player_id))
        for mention in by_seat:
            if mention.chair and layout.place(mention.chair) == chair and mention.at >= since:
                file_under(cabinet, mention, player_id)
