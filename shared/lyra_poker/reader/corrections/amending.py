"""Hears a follow-up at the table where the hand left off, with leave to overrule what was told."""

from dataclasses import replace

from lyra_poker.reader.corrections.changes import changed, find_change
from lyra_poker.reader.corrections.swaps import find_swap, swapped
from lyra_poker.reader.costs import FIRM
from lyra_poker.reader.facts import Claim, Makes, Outcome, Reach
from lyra_poker.reader.ranking import rank
from lyra_poker.reader.ranking.reading import Detail, Manner, Reading
from lyra_poker.reader.telling import Telling


def amend(reading: Reading, follow_up: Telling) -> list[Reading]:
    """The rival ways to take it, the best first. Costs start again from nothing."""
    start = reading._replace(
        manner=Manner(hearsay=reading.manner.hearsay, amending=True),
        cost=0.0,
        named=None,
        ended=False,
        bound=(),
        skipped=(),
        strained=(),
        unsure=(),
        broke_the_deck=False,
        broke_a_size=False,
    )
    if (change := find_change(follow_up)) and (changes := list(changed(start, change))):
        return changes
    if (swap := find_swap(follow_up.scan)) and (swaps := list(swapped(start, swap))):
        return sorted(swaps, key=lambda rival: rival.cost)
    return [_overruled(heard, reading) for heard in rank(start, _claims(follow_up))]


def _claims(follow_up: Telling) -> list[Claim]:
    """He means what he sends as a follow-up, and a lone street is where it applies."""
    is_brief = len(follow_up.believed) * 2 <= len(follow_up.claims)
    claims = [replace(c, belief=FIRM) if c.belief > 0 or is_brief else c for c in follow_up.claims]
    streets = [claim for claim in claims if isinstance(claim.fact, Reach)]
    if len(streets) == 1 and isinstance(fact := streets[0].fact, Reach) and not fact.cards:
        return [*streets, *(claim for claim in claims if claim is not streets[0])]
    return claims


def _overruled(heard: Reading, before: Reading) -> Reading:
    """A new result, or a new word on a player's hand, takes the place of the old."""

    def topic(detail: Detail) -> object:
        if isinstance(detail.fact, Outcome):
            return detail.fact.share or Outcome
        return (Makes, detail.seat) if isinstance(detail.fact, Makes) else id(detail)

    old, new = heard.details[: len(before.details)], heard.details[len(before.details) :]
    topics = set(map(topic, new))
    return heard._replace(details=(*(d for d in old if topic(d) not in topics), *new))
