"""Tidies the facts before they are followed: finds the hero, and drops the teaser."""

from lyra_poker.cards import ranks_of
from lyra_poker.hand import Street
from lyra_poker.reader.facts import Act, Deal, Fact, Holds, Reach, Verb, Voice, Ways, subject


def edit(facts: list[Fact]) -> list[Fact]:
    _find_hero(facts)
    return _without_teaser(_without_title(facts))


def _find_hero(facts: list[Fact]) -> None:
    """In "BTN AhKh, open 15" nobody says "I": the first cards told are the hero's."""
    holdings = [fact for fact in facts if isinstance(fact, Holds) and len(fact.cards) == 2]
    own = [
        ranks_of(h.cards) for h in holdings if h.who and h.who.hero and (h.stated or not h.shown)
    ]
    places = {who.position for who in map(subject, facts) if who and who.hero and who.position}
    for holds in holdings if own else holdings[:1]:
        who = holds.who
        if who is None or who.is_named or (who.position and places - {who.position}):
            continue
        if own:
            who.hero = bool(who.holding) and ranks_of(holds.cards) in own
        else:
            who.hero = bool(who.holding) or (who.is_placed and not (holds.shown or holds.stated))


def _without_title(facts: list[Fact]) -> list[Fact]:
    """ "Three way all in" is nobody's shove, if the shoves are then told."""
    acts = [fact for fact in facts if isinstance(fact, Act)]
    if not acts or acts[0].verb is not Verb.SHOVE or acts[0].who or acts[0].size:
        return facts
    title, index = acts[0], facts.index(acts[0])
    retold = any(a.verb is Verb.SHOVE and a.who and a.sentence > title.sentence for a in acts)
    counted = index > 0 and isinstance(facts[index - 1], Ways)
    return [fact for fact in facts if fact is not title] if counted and retold else facts


def _without_teaser(facts: list[Fact]) -> list[Fact]:
    """ "Had to fold the river. From the top: I open to 15" starts at the open."""
    start = next((index for index in range(len(facts)) if _starts_the_hand(facts, index)), 0)
    opening = next((fact for fact in facts[start : start + 1] if isinstance(fact, Act)), None)
    dealt_again = any(map(_is_a_flop, facts[start:]))
    lead = [
        fact
        for fact in facts[:start]
        if not (dealt_again if isinstance(fact, Deal) else _is_teaser(fact, opening))
    ]
    return lead + facts[start:]


def _is_a_flop(fact: Fact) -> bool:
    return isinstance(fact, Deal) and len(fact.cards) >= 3


def _starts_the_hand(facts: list[Fact], index: int) -> bool:
    fact, before, rest = facts[index], facts[:index], facts[index + 1 :]
    if isinstance(fact, Reach) and fact.street is Street.PREFLOP:
        return any(isinstance(later, Act) and later.size for later in rest)
    if not isinstance(fact, Act) or fact.size is None or fact.street not in (None, Street.PREFLOP):
        return False
    flop_came_first = any(map(_is_a_flop, before))
    on_a_later_street = any(isinstance(earlier, Reach) for earlier in before) and not any(
        map(_is_a_flop, rest)
    )
    return fact.verb is Verb.OPEN or (
        fact.verb is Verb.RAISE and not (flop_came_first or on_a_later_street)
    )


def _is_teaser(fact: Fact, opening: Act | None) -> bool:
    if not isinstance(fact, Act):
        return isinstance(fact, Reach)
    if fact.verb is Verb.STRADDLE or fact.voice is Voice.TERSE:
        return False
    if opening and fact.sentence == opening.sentence:
        return fact.verb is Verb.CALL and fact.voice is Voice.OTHER and not fact.who  # "Got paid"
    if fact.street not in (None, Street.PREFLOP):
        return True
    if fact.size:
        return opening is not None and _rules_out(opening, fact)
    by_others = fact.verb in (Verb.FOLD, Verb.CALL) and fact.who is not None and not fact.who.hero
    return not (opening and (fact.verb is Verb.LIMP or by_others))


def _rules_out(opening: Act, earlier: Act) -> bool:
    """No bigger bet comes before an open, so "he bluffed 200" was in another hand."""
    size, opened = earlier.size, opening.size
    bigger = size and opened and size.unit is opened.unit and size.count > opened.count
    return bool(bigger) and (opening.verb is Verb.OPEN or earlier.verb is Verb.PUT)
