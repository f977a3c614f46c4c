"""Whom a question names. Only the desk knows, so this waits until it is answered."""

from typing import Final

from lyra_mind.desk import DESK_AWAY
from lyra_mind.questions.scopes import Unclear
from lyra_mind.turn.consulting import consultation_about
from lyra_mind.turn.facts import Facts
from lyra_mind.turn.records import Records
from lyra_poker.naming import listed
from lyra_shared.contracts.desk import Consultation, MentionOutcome
from lyra_shared.contracts.players import GetPlayer, ListPlayers, PlayerView

PRONOUNS: Final = "him", "her", "them"
_OFFERED: Final = 3
_SEARCHED: Final = 12


async def meant(who: str, facts: Facts, records: Records, venue: str | None) -> PlayerView | None:
    """The desk looks in one room, so a name is then tried in all. Raises `Unclear` for two."""
    asking = consultation_about(f"what do I know about {who}?", facts)
    if who.casefold() in PRONOUNS and facts.consultation.mentions:  # He has just told of him.
        desk: Consultation | None = facts.consultation
    else:
        desk = await records.ask_desk(asking.but(venue=venue or asking.venue))
    if desk is None:
        raise Unclear(DESK_AWAY)
    sure = [one.player_id for one in desk.mentions if one.outcome is MentionOutcome.MATCH]
    for id in filter(None, [*sure, desk.about.id if desk.about else None]):
        if found := await records.ask_desk(GetPlayer(player_id=id)):
            return found.player
    named = await records.ask_desk(ListPlayers(search=who, venue=venue, limit=_SEARCHED))
    if named is None:
        raise Unclear(DESK_AWAY)
    players = [player for player in named.players if _goes_by(who, player)]
    if players[1:]:
        each = [" at ".join(filter(None, [one.label, one.venue])) for one in players[:_OFFERED]]
        raise Unclear(
            f"That could be {listed(each).replace(' and ', ' or ')}. Ask again with which."
        )
    return next(iter(players), None)


def _goes_by(who: str, player: PlayerView) -> bool:
    words = " ".join([player.label, *player.nicknames, *player.descriptors]).casefold().split()
    return set(who.casefold().split()) <= set(words)
