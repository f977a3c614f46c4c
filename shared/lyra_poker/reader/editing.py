"""Tidies the facts before they are followed: finds the hero, and drops the teaser."""

from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.facts import Act, Deal, Fact, Holds, Reach, Unread, Verb, Voice

MOST_FACTS: Final = 250
"""A nine-handed hand told in full states about 100."""


def edit(facts: list[Fact]) -> list[Fact]:
    if len(facts) > MOST_FACTS:
        facts = [*facts[:MOST_FACTS], Unread("the rest, which is more than one hand can hold")]
    _find_hero(facts)
    return _without_teaser(facts)


def _find_hero(facts: list[Fact]) -> None:
    """In "BTN AhKh, open 15" nobody says "I": the first cards told are the hero's."""
    holdings = [fact for fact in facts if isinstance(fact, Holds) and len(fact.cards) == 2]
    mentions = [who for fact in facts if (who := getattr(fact, "who", None))]
    placed = {who.position for who in mentions if who.hero and who.position}
    if any(
        holds.who and holds.who.hero and (holds.stated or not holds.shown) for holds in holdings
    ):
        holdings = [
            h
            for h in holdings
            if h.who
            and h.who.holding
            and any(o.who and o.who.hero and o.cards == h.cards for o in holdings)
        ]
    for holds in holdings[:1]:
        who = holds.who
        if who is None or who.is_named or (who.position and placed - {who.position}):
            continue
        if who.holding or (who.is_placed and not holds.shown and not holds.stated):
            who.hero = True


def _without_teaser(facts: list[Fact]) -> list[Fact]:
    """ "Had to fold the river. From the top: I open to 15" starts at the open."""
    start = next((i for i, fact in enumerate(facts) if _starts_the_hand(fact)), 0)
    flop = next((i for i, fact in enumerate(facts) if isinstance(fact, Deal)), len(facts))
    opening = facts[start] if facts else None
    if start > flop and not isinstance(opening, Reach):
        return facts
    sentence = opening.sentence if isinstance(opening, Act) else None
    return [
        fact for index, fact in enumerate(facts) if index >= start or not _is_teaser(fact, sentence)
    ]


def _starts_the_hand(fact: Fact) -> bool:
    if isinstance(fact, Act):
        opens = fact.verb in (Verb.OPEN, Verb.RAISE) and fact.size is not None
        return opens and fact.street in (None, Street.PREFLOP)
    return isinstance(fact, Reach) and fact.street is Street.PREFLOP


def _is_teaser(fact: Fact, sentence: int | None) -> bool:
    if not isinstance(fact, Act):
        return isinstance(fact, Reach)
    if fact.verb is Verb.STRADDLE or fact.sentence == sentence or fact.voice is Voice.TERSE:
        return False
    if fact.street not in (None, Street.PREFLOP):
        return True
    leads_up = fact.verb is Verb.LIMP or (
        fact.verb in (Verb.FOLD, Verb.CALL) and fact.who and not fact.who.hero
    )
    return fact.size is None and not (leads_up and sentence is not None)
