"""The only module that knows poker-equity, which is young.

It releases the GIL while it deals, so a thread keeps it off an event loop.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any, Final

import poker_equity as engine  # type: ignore[import-untyped]

from lyra_poker.cards import RANKS, SUITS, UNKNOWN_SUIT, Card
from lyra_poker.value import Value

Masks = tuple[int, ...]
"""One way to hold a hand: for each card, a bit for everything that it could be."""
Seat = Sequence[Masks]
"""The hands that a player may hold, all equally likely. A repeated hand counts again."""

DECK: Final = tuple(Card(rank + suit) for rank in RANKS for suit in SUITS)
Z95: Final = 1.96
SEED: Final = 1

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


def walk(seats: Sequence[Seat], board: Masks, dead: int) -> Equities | None:
    """Every deal, unless there are too many. A repeated hand is walked once, and weighed."""
    runs = []
    for tiers in product(*map(_tiers, seats)):
        try:
            run = engine.exact(_GAMES[len(seats[0][0])], [hands for _, hands in tiers], board, dead)
        except ValueError:  # These hands need the same cards. Others may not.
            continue
        if run is None:
            return None
        weight = math.prod(repeats for repeats, _ in tiers) * run["weight_sum"]
        runs.append((weight, [player["equity"] for player in run["players"]]))
    if not (total := sum(weight for weight, _ in runs)):
        raise ValueError("No deal fits these cards.")
    shares = (sum(w * each[seat] for w, each in runs) / total for seat in range(len(seats)))
    return Equities(equities=tuple(round(share, 6) for share in shares), exact=True, margin=0.0)


def _tiers(seat: Seat) -> list[tuple[int, list[Masks]]]:
    """Its hands, by how often each is repeated."""
    tiers = defaultdict(list)
    for hand, repeats in Counter(seat).items():
        tiers[repeats].append(hand)
    return list(tiers.items())


def sample(seats: Sequence[Seat], board: Masks, dead: int, deals: int) -> Equities:
    game = _GAMES[len(seats[0][0])]
    return _summarise(engine.chunk(game, seats, board, dead, deals, seed=SEED, threads=1))


def _summarise(run: Any) -> Equities:
    return Equities(
        equities=tuple(round(player["equity"], 6) for player in run["players"]),
        exact=run["exact"],
        margin=round(Z95 * max(player["std_error"] for player in run["players"]), 6),
    )
