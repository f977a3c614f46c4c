"""Hears of cards that are not dealt to the board: whose they are, and whether they are news."""

from collections import Counter
from collections.abc import Iterator

from lyra_poker.cards import RANKS, UNKNOWN_SUIT, Card, as_told, ranks_of
from lyra_poker.hand import Made
from lyra_poker.reader.costs import (
    FAR_FETCHED,
    LIKELY,
    POSSIBLE,
    RARE,
    SLIGHT,
    UNUSUAL,
    USUAL,
    Cost,
)
from lyra_poker.reader.facts import (
    PREFLOP,
    RIVER,
    Claim,
    Holds,
    Makes,
    Recalls,
    Setting,
)
from lyra_poker.reader.ranking.board import (
    from_one_deck,
    suits_told,
)
from lyra_poker.reader.ranking.cast import seats
from lyra_poker.reader.ranking.reading import Reading


def holds(reading: Reading, fact: Holds, claim: Claim) -> Iterator[Reading]:
    run = fact.cards
    if fact.who.hero and fact.who.names and reading.manner.first_person:
        return
    if fact.who.hero and reading.dealt > PREFLOP and not (fact.shown or reading.manner.amending):
        yield from _afresh(reading, fact, claim)
    for taken, seat in seats(reading, fact.who):
        actor = taken.actors[seat]
        cost = _cost_of_holding(taken, seat, fact)
        is_seen = not actor.hero and bool(taken.plays) and seat not in taken.table.folded
        taken = taken.with_actor(seat, shown=True) if is_seen else taken
        if len(run.cards) == 1:
            yield from _a_pair(taken.pay(cost + LIKELY), seat, run.cards[0], fact, claim)
        elif len(run.cards) == 3:
            yield taken.pay(cost).breaking(f"{taken.name(seat)} cannot hold 3 cards in hold'em")
        elif ranks_of(run.cards) == ranks_of(actor.cards):
            rivals = (run.cards, actor.cards) if taken.manner.amending else (actor.cards, run.cards)
            better = max(rivals, key=suits_told)
            yield from_one_deck(taken.with_actor(seat, cards=better))
        elif not actor.cards or taken.manner.amending:
            cost += POSSIBLE * bool(actor.cards)
            yield from_one_deck(
                taken.pay(cost).with_actor(seat, cards=run.cards, suited=run.suited)
            )
        elif actor.hero and fact.shown and fact.who.hero and run.cards[0][0] != run.cards[1][0]:
            yield taken.breaking(f"you held {as_told(actor.cards)} and showed {as_told(run.cards)}")


def _afresh(reading: Reading, fact: Holds, claim: Claim) -> Iterator[Reading]:
    """The hero's cards may open the hand, and all the play before them be of another."""
    if reading.hero is None or not reading.actors[reading.hero].cards:
        own = reading.actors[reading.hero or 0 :][: reading.hero is not None]
        setting = Setting(reading.stakes)
        yield from holds(Reading(reading.manner, setting, reading.cost + RARE, own), fact, claim)


def _cost_of_holding(reading: Reading, seat: int, fact: Holds) -> Cost:
    """The hero's cards are told at the start, and an opponent's at the end."""
    table, cards = reading.table, fact.cards.cards
    on_the_board = reading.street > PREFLOP and any(
        card and card[0] == cards[0][0] for card in reading.board
    )
    may_be_a_pair = (
        on_the_board
        and not fact.cards.end - fact.cards.start > 1
        and len(set(ranks_of(cards))) < len(cards)
    )
    cost = UNUSUAL * bool(may_be_a_pair and fact.in_words)
    if reading.actors[seat].hero:
        return cost + (POSSIBLE if reading.street > PREFLOP and reading.on(PREFLOP) else USUAL)
    hero = reading.hero
    if hero is None or not reading.actors[hero].cards:
        cost += LIKELY * (not reading.is_over)
    if not reading.plays:
        return cost + UNUSUAL * (not reading.stacks_in)
    if seat not in table.live | table.folded | table.lapsed and not (
        table.open_field or reading.stacks_in
    ):
        cost += RARE if table.street > PREFLOP or len(table.live) > 1 else POSSIBLE
    if seat in table.folded:
        return cost + LIKELY
    is_seen = (
        reading.is_over
        or reading.ended
        or reading.dealt == RIVER
        or hero in table.folded
        or bool(table.all_in)
    )
    return cost + (
        UNUSUAL
        if reading.is_deciding
        else USUAL
        if is_seen
        else POSSIBLE
        if fact.shown
        else UNUSUAL
    )


def _a_pair(
    reading: Reading, seat: int, card: Card, fact: Holds, claim: Claim
) -> Iterator[Reading]:
    """ "Called with a four" names a pair, if there is one four on the board."""
    ranks = ranks_of(filter(None, reading.board))
    if ranks.count(card[0]) == 1 and card[1] == UNKNOWN_SUIT and not reading.actors[seat].cards:
        made = Made.TOP_PAIR if card[0] == max(ranks, key=RANKS.index) else Made.WEAK_PAIR
        reading = reading.noting(Makes(fact.who, made), claim, seat)
    yield reading


def recalls(reading: Reading, fact: Recalls, _: Claim) -> Iterator[Reading]:
    if fact.size:
        if any(play.size and play.size.value == fact.size.value for play in reading.plays):
            yield reading
        return
    assert fact.cards is not None
    told = Counter(ranks_of(fact.cards.cards))
    board = [card for card in reading.board if card]
    for known in board, *(list(actor.cards) for actor in reading.actors):
        suited = {card for card in fact.cards.cards if card[1] != UNKNOWN_SUIT}
        if told <= Counter(ranks_of(known)):
            is_new = bool(suited - set(known))
            yield reading.pay(FAR_FETCHED if is_new and suits_told(known) else POSSIBLE * is_new)
            return
    own = [*board, *(card for actor in reading.actors for card in actor.cards)]
    if fact.in_words and told.keys() <= set(ranks_of(own)) and board:
        yield reading.pay(POSSIBLE + SLIGHT)  # "My kings", of a pair made with the board.
