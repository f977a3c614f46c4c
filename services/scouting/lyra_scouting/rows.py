"""Who was in which hand, cut down so that SQL can add up every opponent at once."""

from collections.abc import Iterator
from typing import NamedTuple

from lyra_poker.money import Cents
from lyra_scouting.records import HandParts, Mention


class LinkRow(NamedTuple):
    player_id: str
    hand: int
    reference: str
    player: str
    versus: bool


class PartRow(NamedTuple):
    reference: str
    player: str
    hero_net: Cents | None


def link_rows(link: Mention) -> Iterator[LinkRow]:
    if link.hand_id and link.player_id and (who := link.reference):
        yield LinkRow(link.player_id, link.hand_id, who.text, who.player, link.versus)


def part_rows(hand: HandParts) -> Iterator[PartRow]:
    return (PartRow(part.reference, part.player, part.observation.hero_net) for part in hand.parts)
