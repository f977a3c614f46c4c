"""Files a hand under the opponents whom the player picked in the editor, by file or by seat.

The hand itself says who they are, so nothing is resolved, and the links follow its every edit.
"""

from lyra_poker.hand import Player
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.layout import Layout
from lyra_scouting.mentions.filing import file_under, forget
from lyra_scouting.records import Mention
from lyra_shared.contracts.desk import Basis, MentionOutcome, Reference
from lyra_shared.contracts.hands import HandWritten, RecordedHand
from lyra_shared.contracts.seats import Chair
from lyra_shared.log.rules import Rules

rules = Rules[Cabinet]()


@rules.folds
def hand_written(cabinet: Cabinet, event: HandWritten) -> None:
    """A link that has not changed is left alone, since the player may have ruled on it."""
    recorded = event.hand
    players = [one for one in recorded.study.hand.players if one.player_id or one.seat]
    links = {link.id: link for link in (_link(cabinet, recorded, one) for one in players)}
    for old in cabinet.mentions.where(turn_id=_source(recorded)):
        if old.id in links and links[old.id].reference == old.reference:
            del links[old.id]
            continue
        cabinet.mentions.delete(old.id)
        if old.player_id:
            forget(cabinet, old.player_id, old.id)
    for link in links.values():
        file_under(cabinet, link, link.player_id)


def _source(recorded: RecordedHand) -> str:
    return f"picked-{recorded.id}"


def _link(cabinet: Cabinet, recorded: RecordedHand, player: Player) -> Mention:
    """A seat whose occupant is not known yet is claimed for him once he is."""
    player_id, text = player.player_id, player.reference or ""
    chair = None if player_id else Chair(number=player.seat)
    if chair and recorded.session_id:
        player_id = Layout.of(cabinet, recorded.session_id, recorded.at).player_in(chair)
    return Mention(
        id=f"{_source(recorded)}-{player.id}",
        turn_id=_source(recorded),
        text=text,
        outcome=MentionOutcome.MATCH if player_id else MentionOutcome.GENERIC,
        player_id=player_id,
        basis=Basis.SEAT if chair else Basis.TOLD,
        chair=chair,
        reference=Reference(player=player.id, text=text, player_id=player.player_id),
        at=recorded.at,
        session_id=recorded.session_id,
        venue=recorded.venue,
        hand_id=recorded.id,
    )
