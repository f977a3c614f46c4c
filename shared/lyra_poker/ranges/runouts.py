"""How every hand ranks on many finished boards at once."""

from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Final, NamedTuple

import numpy as np

from lyra_poker.cards import RANKS, SUITS
from lyra_poker.equity import DECK, scores
from lyra_poker.ranges.combos import CARDS

_WORST: Final = 7463
"""One more than the number of different poker hands."""
_PREFLOP_BOARDS: Final = 2000
"""An equity against a range is then within about two points."""


class Runouts(NamedTuple):
    """A row for each board, and a column for each hand."""

    strength: np.ndarray
    """Higher is better."""
    possible: np.ndarray
    """False where the board has one of the hand's cards."""

    @classmethod
    def of(cls, boards: np.ndarray, hands: np.ndarray) -> "Runouts":
        dealt = np.zeros((len(boards), len(DECK)), dtype=bool)
        np.put_along_axis(dealt, boards, True, axis=1)
        first, second = (dealt.take(cards, axis=1) for cards in hands.T)
        return cls(strengths(boards, hands), ~(first | second))

    def lead(self) -> np.ndarray:
        """For each two hands, the first's chance to win less its chance to lose."""
        mine = np.where(self.possible, self.strength, 0)
        theirs = np.where(self.possible, self.strength, _WORST)
        wins = np.zeros((mine.shape[1],) * 2, dtype=np.int16)
        for first, second in zip(mine, theirs, strict=True):
            wins += first[:, np.newaxis] > second
        possible = self.possible.astype(np.float32)
        return np.asarray((wins - wins.T) / np.maximum(possible.T @ possible, 1))


def strengths(boards: np.ndarray, hands: np.ndarray) -> np.ndarray:
    """Cards are places in `DECK`. A hand is the better of its ranks and its flush."""
    keys, by_rank = _by_rank()
    tables, table = np.unique(_key(boards // 4), return_inverse=True)
    holes, hole = np.unique(_key(hands // 4), return_inverse=True)
    found = by_rank[np.searchsorted(keys, tables[:, np.newaxis] + holes)][table]
    found = found.take(hole, axis=1)  # Indexing would lay it out by columns, which is slower.
    for suit in range(len(SUITS)):
        rows = np.flatnonzero((boards % 4 == suit).sum(axis=1) >= 3)
        suited = _rank_bits(boards[rows], suit)[:, np.newaxis] | _rank_bits(hands, suit)
        found[rows] = np.maximum(found[rows], _flushes()[suited])
    return np.asarray(found)


@cache
def before_the_flop() -> Runouts:
    """Every combo, on boards dealt with a fixed seed."""
    decks = np.random.default_rng(0).random((_PREFLOP_BOARDS // 10, len(DECK))).argsort(axis=1)
    return Runouts.of(decks[:, :50].reshape(-1, 5), CARDS)  # Ten to a deck evens out the cards.


def _rank_bits(cards: np.ndarray, suit: int) -> np.ndarray:
    return np.asarray(((cards % 4 == suit) << (cards // 4)).sum(axis=1))


@cache
def _by_rank() -> tuple[np.ndarray, np.ndarray]:
    """The key of any seven ranks, in order, and their strength with no flush."""
    hands = np.array(list(combinations_with_replacement(range(len(RANKS)), 7)))
    real = (hands[:, :3] != hands[:, 4:]).all(axis=1)
    found = np.zeros(len(hands), dtype=np.int16)
    found[real] = _scored(hands[real], (SUITS * 2)[:7])
    keys = _key(hands)
    return np.sort(keys), found[keys.argsort()]


def _key(ranks: np.ndarray) -> np.ndarray:
    """An octal digit counts each rank, so the keys of a board and a hand add up."""
    return np.asarray((1 << 3 * ranks).sum(axis=1))


@cache
def _flushes() -> np.ndarray:
    """For each set of ranks in one suit, as bits."""
    found = np.zeros(1 << len(RANKS), dtype=np.int16)
    for size in 5, 6, 7:
        hands = np.array(list(combinations(range(len(RANKS)), size)))
        found[(1 << hands).sum(axis=1)] = _scored(hands, SUITS[0] * size)
    return found


def _scored(ranks: np.ndarray, suits: str) -> np.ndarray:
    """A row of ranks for each hand, and a suit for each column."""
    letters = np.stack(np.broadcast_arrays(np.array(list(RANKS))[ranks], list(suits)), axis=-1)
    hands = letters.reshape(len(ranks), -1).view(f"U{2 * len(suits)}").ravel()
    return np.array([_WORST - 1 - score for score in scores(hands.tolist())])
