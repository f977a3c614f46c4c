"""What the player has won from one opponent, or lost to him."""

import re
from typing import Final

from lyra_mind.answers.results import up_or_down
from lyra_mind.answers.words import WORDS
from lyra_mind.desk import ask_desk
from lyra_mind.turn.draft import Draft
from lyra_shared.contracts.desk import Consultation, MentionOutcome
from lyra_shared.contracts.players import GetPlayer, ListPlayers, PlayerView
from lyra_shared.wording import counted

_ASKS: Final = re.compile(
    rf"(?:{'|'.join(WORDS.asks_about_a_rival)}) (?:the )?(?P<who>[^\W\d].*?)"
    r"(?: overall| in total| so far| lifetime)?\W*$"
)
_OFFERED: Final = 3


async def answer(text: str, draft: Draft) -> str | None:
    asked = _ASKS.search(text)
    if not asked:
        return None
    players = await _meant(asked["who"], draft)
    # A question tells nothing about anybody, so there is nothing to file or to queue.
    draft.consultation = Consultation()
    draft.set(desk=draft.turn.desk.but(mentions=()))
    if players is None:
        return "I can’t reach the opponent files right now. Ask again in a moment."
    if not players:
        return f"I have no file on “{asked['who']}”, so no result against him."
    return " ".join(_result(player, draft) for player in players)


async def _meant(who: str, draft: Draft) -> tuple[PlayerView, ...] | None:
    """The desk looks only in tonight's room, so a name is then tried in all of them."""
    for mention in draft.turn.desk.mentions[:1]:
        if mention.outcome is MentionOutcome.MATCH and mention.player_id:
            found = await ask_desk(draft.client, GetPlayer(player_id=mention.player_id))
            return (found.player,) if found else None
    listed = await ask_desk(draft.client, ListPlayers(search=who))
    if listed is None:
        return None
    whole_words = set(who.split())
    return tuple(
        player
        for player in listed.players
        if whole_words
        <= set(" ".join([player.label, *player.nicknames, *player.descriptors]).lower().split())
    )[:_OFFERED]


def _result(player: PlayerView, draft: Draft) -> str:
    who = " at ".join(filter(None, [player.label, player.venue]))
    if (net := player.hero_net) is None:
        return f"No hand that you’ve told me has a result against {who}."
    hands = counted(sum(hand.hero_net is not None for hand in player.hands), "hand")
    standing = up_or_down(draft, net)
    return f"You’re {standing} against {who}, over the {hands} you’ve told me with a result."
