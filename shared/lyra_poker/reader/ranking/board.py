"""Hears of streets and their cards: where on the board they go."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Final

from lyra_poker.cards import UNKNOWN_SUIT, Card, as_told, ranks_of
from lyra_poker.reader.costs import (
    LIKELY,
    POSSIBLE,
    RARE,
    UNUSUAL,
    USUAL,
)
from lyra_poker.reader.facts import (
    FLOP,
    PREFLOP,
    RIVER,
    Claim,
    Deal,
    Reach,
    Texture,
)
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.streets import cost_of_leaving
from lyra_poker.text import Cards

_FIRST_CARD: Final = {1: 0, 2: 3, 3: 4}
"""Each street's place on the board."""
_STREET_OF_CARD: Final = 1, 1, 1, 2, 3


def reach(reading: Reading, fact: Reach, claim: Claim) -> Iterator[Reading]:
    latest = max(reading.dealt, reading.table.street)
    street = min(latest + 1, RIVER) if fact.street is None else fact.street
    yield from _reach(reading, street, fact.cards, claim)
    is_repeated = fact.cards and street == latest < RIVER and reading.table.is_closed
    if is_repeated and street > FLOP:  # He wrote "turn" twice.
        yield from _reach(reading.pay(RARE), street + 1, fact.cards, claim)


def _reach(reading: Reading, street: int, cards: Cards | None, claim: Claim) -> Iterator[Reading]:
    is_over = reading.table.is_won and street > reading.table.street
    if is_over and not reading.manner.amending:
        yield reading.pay(
            POSSIBLE, named=street
        )  # A rabbit hunt, or else what follows is impossible.
    elif cards is None:
        yield _arrive(reading, street)._replace(named=street)
    elif reading.setting.run == 2:
        yield reading._replace(second_run=(*reading.second_run, *cards.cards))
    else:
        # "Turn: K83 4" tells the flop again.
        first = 0 if cards.count >= 3 else _FIRST_CARD[street]
        for laid in _lay(reading, cards, first, claim):
            if cards.count == 2 and street == FLOP and not cards.forgotten:
                laid = laid.breaking(f"the flop “{as_told(cards.cards)}” has 2 cards, not 3")
            named = street if cards.count <= 3 or street > FLOP else None
            is_late = (
                street == reading.table.street
                and reading.table.is_closed
                and laid.board != reading.board
            )
            laid = laid.pay(RARE * is_late)
            yield _arrive(laid, street)._replace(named=named)


def _arrive(reading: Reading, street: int) -> Reading:
    """A new street is paid for in part now, so that a mere mention of one is not free."""
    latest = max(reading.dealt, reading.table.street)
    if street <= latest:
        return reading
    is_betting = not reading.is_over and bool(reading.plays)
    cost = (cost_of_leaving(reading) / 2 + POSSIBLE * (street - latest - 1)) * is_betting
    return reading.pay(cost, dealt=street)


def deal(reading: Reading, fact: Deal, claim: Claim) -> Iterator[Reading]:
    cards, table = fact.cards, reading.table
    if table.is_won or cards.count > 5:
        return
    if reading.setting.run == 2:
        yield reading._replace(second_run=(*reading.second_run, *cards.cards))
        return
    known = [at for at, card in enumerate(reading.board) if card]
    if cards.count >= 3 and (known or reading.dealt <= FLOP or fact.cued):
        cost = UNUSUAL * (
            not cards.sure and not fact.cued and not (table.is_closed or reading.is_over)
        )
        for laid in _lay(reading.pay(cost), cards, 0, claim):
            yield laid._replace(named=FLOP if cards.count == 3 and table.street <= FLOP else None)
    if cards.count > 2 or reading.dealt == PREFLOP:
        return
    is_awaited = (
        reading.named is not None
        and reading.named > FLOP
        and not reading.board[_FIRST_CARD[reading.named]]
    )
    street = reading.named if is_awaited and reading.named else max(reading.dealt, table.street) + 1
    if reading.dealt > max(table.street, FLOP) and not reading.board[_FIRST_CARD[reading.dealt]]:
        street, is_awaited = reading.dealt, True
    if street + cards.count - 1 <= RIVER:
        is_due = is_awaited or table.is_closed or reading.is_over or table.street < reading.dealt
        cost = (USUAL if is_due else UNUSUAL) + (cards.count == 2) * (
            LIKELY if reading.is_over or fact.cued else RARE
        )
        for laid in _lay(reading.pay(cost), cards, _FIRST_CARD[street], claim):
            yield laid._replace(
                named=street if cards.count == 1 and table.street + 1 >= street else None
            )


def _lay(reading: Reading, run: Cards, first: int, claim: Claim) -> Iterator[Reading]:
    end = min(first + run.count, len(reading.board))
    told: list[Card | None] = [*run.cards, *[None] * run.forgotten][: end - first]
    before = reading.board[first:end]
    old = [card for card in before if card]
    if old and not Counter(ranks_of(old)) <= Counter(ranks_of(run.cards)):
        if not reading.manner.amending:
            return
        reading = reading.pay(LIKELY)
    elif (
        old and suits_told(old) >= suits_told(run.cards[: len(old)]) and not reading.manner.amending
    ):
        told = [kept or new for kept, new in zip(before, told, strict=True)]
    board = (*reading.board[:first], *told, *reading.board[end:])
    reading = _arrive(reading, _STREET_OF_CARD[first])
    reading = reading._replace(board=board, dealt=max(reading.dealt, _STREET_OF_CARD[end - 1]))
    if run.flop_suits or (reading.manner.amending and first == 0):
        reading = reading.noting(Texture(run.flop_suits or 0, run.flop_suit), claim)
    yield from_one_deck(reading)


def suits_told(cards: Iterable[Card]) -> int:
    return sum(card[1] != UNKNOWN_SUIT for card in cards)


def from_one_deck(reading: Reading) -> Reading:
    """The accounts will say what is wrong. Here it only has to cost."""
    cards = [
        *filter(None, reading.board),
        *(card for actor in reading.actors for card in actor.cards),
    ]
    suited = [card for card in cards if card[1] != UNKNOWN_SUIT]
    is_possible = (
        len(set(suited)) == len(suited) and max(Counter(ranks_of(cards)).values(), default=0) <= 4
    )
    return (
        reading
        if is_possible or reading.broke_the_deck
        else reading.pay(reading.manner.broken, broke_the_deck=True)
    )
