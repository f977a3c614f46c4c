"""Equity and hand ranking. The only module that knows poker-equity, which is young.

The engine releases the GIL while it samples, so a thread keeps it off an event loop.
"""

import math
import re
from collections.abc import Iterable, Sequence
from typing import Any, Final

import poker_equity as engine  # type: ignore[import-untyped]

from lyra_poker.cards import RANKS, SUITS, UNKNOWN_SUIT, Card
from lyra_poker.value import Value

Masks = tuple[int, ...]
"""One way to hold a hand: for each card, a bit for everything that it could be."""
Seat = Sequence[Masks]
"""The hands that a player may hold, all equally likely. A repeated hand counts again."""

DECK: Final = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)
FINE: Final = 0.002
"""The 95% margin of an answer that the player asked for."""
CLOSE: Final = 0.0035
"""The margin against cards that were shown. It walks any flop on which one player has a pair."""
ROUGH: Final = 0.012
"""The margin inside a review, where the choice of range moves a figure ten times as much."""

_Z95: Final = 1.96
_SEED: Final = 1
_PROBE: Final = 0.02
"""The share of the deals that is drawn first, to learn how many more are needed."""
_GAMES: Final = {2: "holdem", 4: "omaha", 5: "omaha_five", 6: "omaha_six"}
_MASKS: Final = {card: 1 << bit for bit, card in enumerate(DECK)} | {
    Card(rank + UNKNOWN_SUIT): 0b1111 << 4 * bit for bit, rank in enumerate(RANKS)
}
_KICKER_SPAN: Final = re.compile(r"([2-9TJQKA])([2-9TJQK])([so]?)-\1([2-9TJQK])\3", re.IGNORECASE)


class Equities(Value):
    equities: tuple[float, ...]
    """Each seat's share of the pot."""
    exact: bool
    margin: float
    """Half the width of the widest 95% interval; 0 where exact."""


def masks(cards: Iterable[Card]) -> Masks:
    return tuple(_MASKS[card] for card in cards)


def parse_range(text: str, size: int = 2) -> Seat:
    """Every hand of `size` cards that the text names.

    >>> [len(parse_range(text)) for text in ("AhKh", "64", "QQ+, AKs", "A5s-A2s")]
    [1, 16, 22, 16]
    """
    spelled_out = _KICKER_SPAN.sub(_each_kicker, text)
    return [tuple(hand) for hand in engine.parse_hand_field(spelled_out, size)]


def _each_kicker(span: re.Match[str]) -> str:
    low, high = sorted(RANKS.index(kicker.upper()) for kicker in (span[2], span[4]))
    return ",".join(span[1] + kicker + span[3] for kicker in RANKS[low : high + 1])


def scores(hands: Sequence[str]) -> list[int]:
    """Rank hands of five to seven cards, each written as "AhKhQs2c7d". Lower is better."""
    return list(engine.score_batch("high", hands))


def equities(
    seats: Sequence[Seat], board: Sequence[Card], dead: Sequence[Card] = (), *, margin: float = FINE
) -> Equities:
    """Walk every deal where that is no slower than sampling to `margin`, and sample otherwise.

    Raises `ValueError` where no deal fits the cards.

    >>> equities([parse_range("77"), parse_range("64")], [Card("4h"), Card("5c"), Card("3c")])
    Equities(equities=(0.683039, 0.316961), exact=True, margin=0.0)
    """
    game, table, gone = _GAMES[len(seats[0][0])], masks(board), sum(masks(dead))
    seats = _unblocked(seats, gone | _named(table))
    most = math.ceil((_Z95 * 0.5 / margin) ** 2)
    if _deals(seats, table) <= most and (run := engine.exact(game, seats, table, gone)):
        return _summarise(run)

    def sample(deals: int) -> Any:
        return engine.chunk(game, seats, table, gone, deals, seed=_SEED, threads=1)

    if margin > FINE:
        return _summarise(sample(most))
    probe = _summarise(sample(round(most * _PROBE)))
    return _summarise(sample(math.ceil(1.05 * most * _PROBE * (probe.margin / margin) ** 2) + 1))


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
    holdings = math.prod(sum(map(ways, seat)) for seat in seats)
    return holdings * ways(board) * math.comb(unseen, 5 - len(board))


def _summarise(run: Any) -> Equities:
    return Equities(
        equities=tuple(round(player["equity"], 6) for player in run["players"]),
        exact=run["exact"],
        margin=round(_Z95 * max(player["std_error"] for player in run["players"]), 6),
    )
