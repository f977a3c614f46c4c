"""Equity: exact where that is quick, and otherwise sampled with a fixed seed."""

import math
from collections.abc import Sequence
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.equity import overlapping
from lyra_poker.equity.engine import (
    DECK,
    Z95,
    Equities,
    Masks,
    Seat,
    masks,
    parse_range,
    sample,
    scores,
    walk,
)
from lyra_poker.equity.weights import parse_weighted

__all__ = [
    "CLOSE",
    "DECK",
    "FINE",
    "ROUGH",
    "Equities",
    "Seat",
    "equities",
    "masks",
    "parse_range",
    "parse_weighted",
    "scores",
]

FINE: Final = 0.002
"""The 95% margin of an answer that the player asked for."""
CLOSE: Final = 0.0035
"""The margin against cards that were shown. It walks any flop on which one player has a pair."""
ROUGH: Final = 0.012
"""The margin against a plausible range, where the choice of range matters ten times as much."""

_PROBE: Final = 0.02
"""The share of the deals that is drawn first, to learn how many more are needed."""
_MOST_TRIES: Final = 500_000
"""The engine throws away deals in which hands collide. Past this many, `overlapping` is faster."""


def equities(
    seats: Sequence[Seat], board: Sequence[Card], dead: Sequence[Card] = (), *, margin: float = FINE
) -> Equities:
    """Each seat's share of the pot. Raises `ValueError` where no deal fits the cards.

    >>> equities([parse_range("77"), parse_range("64")], [Card("4h"), Card("5c"), Card("3c")])
    Equities(equities=(0.683039, 0.316961), exact=True, margin=0.0)
    """
    table, gone = masks(board), sum(masks(dead))
    seats = _unblocked(seats, gone | _named(table))
    most = math.ceil((Z95 * 0.5 / margin) ** 2)
    if _deals(seats, table) <= most and (exact := walk(seats, table, gone)):
        return exact
    fit = overlapping.chance_of_fitting(seats, table, gone)
    if most > _MOST_TRIES * fit and len(seats[0][0]) == 2:
        return overlapping.sample(seats, table, gone, margin)
    if margin > FINE:
        return sample(seats, table, gone, most)
    probe = sample(seats, table, gone, first := round(most * _PROBE))
    needed = 1.05 * first * (probe.margin / margin) ** 2
    # Only Omaha can collide so often by now. It gets a wider stated margin, not a long wait.
    return sample(seats, table, gone, max(first, round(min(needed, 2 * _MOST_TRIES * fit))))


def _named(hand: Masks) -> int:
    return sum(card for card in hand if card.bit_count() == 1)


def _unblocked(seats: Sequence[Seat], gone: int) -> list[Seat]:
    """Drop the hands that known cards rule out, which the engine would deal and throw away."""
    known = gone
    for seat in seats:
        known |= _named(seat[0]) if len(seat) == 1 else 0
    left: list[Seat] = [
        [hand for hand in seat if all(card & ~(known if len(seat) > 1 else gone) for card in hand)]
        for seat in seats
    ]
    if not all(left):
        raise ValueError("No deal fits these cards.")
    return left


def _deals(seats: Sequence[Seat], board: Masks) -> int:
    """An upper bound on the number of ways to deal the spot."""

    def ways(hand: Masks) -> int:
        return math.prod(card.bit_count() for card in hand)

    unseen = len(DECK) - len(board) - len(seats) * len(seats[0][0])
    holdings = math.prod(sum(map(ways, set(seat))) for seat in seats)
    return holdings * ways(board) * math.comb(unseen, 5 - len(board))
