"""Hold'em equity where several ranges want the same cards.

The engine deals the whole table and starts again on a collision, which for six players who each
hold QQ+,AK fits once in 7,000 tries. Here a batch of deals grows one seat at a time, so a collision
costs one seat's draw. Hands are ranked from tables that the engine fills.

Cards are bits here too, but in suit order, so that a suit is thirteen adjacent bits.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Final, NamedTuple

import numpy as np

from lyra_poker.cards import RANKS
from lyra_poker.equity.engine import DECK, SEED, Z95, Equities, Masks, Seat, scores

_BATCH: Final = 6000
_BATCHES: Final = range(12, 60)
"""Enough independent batches to estimate the margin from, and no more than a bounded wait."""
_MOST_ROUNDS: Final = 16
_TRIAL: Final = 1000
_RANK_KEYS: Final = 0, 1, 5, 22, 98, 453, 2031, 8698, 22854, 83661, 262349, 636345, 1479181
"""Any seven of these, four of one at most, have a sum of their own (Kenneth Shackleton's keys)."""
_KEYS: Final = np.repeat(_RANK_KEYS, 4)
_BITS: Final = np.array([1 << 13 * suit + rank for rank in range(13) for suit in range(4)])
_ONE_SUIT: Final = (1 << 13) - 1


class _Cards(NamedTuple):
    """Many sets of cards, each as its bits and as the sum of its rank keys."""

    bits: np.ndarray
    keys: np.ndarray


def chance_of_fitting(seats: Sequence[Seat], board: Masks, dead: int) -> float:
    """How often a deal of the described cards, each drawn blind, has no card twice."""
    random = np.random.default_rng(SEED)
    used, fits = np.full(_TRIAL, dead), np.ones(_TRIAL, dtype=bool)
    for seat in (*seats, [board]):
        drawn = np.array(seat, dtype=int)[random.integers(len(seat), size=_TRIAL)]
        for cards in drawn.T:
            if len(seat) == 1 and (mask := int(cards[0])).bit_count() > 1:
                if mask.bit_count() == len(DECK):
                    continue
                cards = 1 << random.choice(_members(mask), size=_TRIAL)
            fits &= used & cards == 0
            used |= cards
    return float(fits.mean())


def sample(seats: Sequence[Seat], board: Masks, dead: int, margin: float) -> Equities:
    random, gone = np.random.default_rng(SEED), int(_BITS[_members(dead)].sum())
    fields = [_every_way(seat) for seat in (*seats, [board])]
    batches: list[np.ndarray] = []
    while len(batches) < _BATCHES.stop:
        *holes, table = _deal(fields, gone, random)
        used = gone | table.bits | sum(hole.bits for hole in holes)
        batches.append(_shares(holes, _run_out(table, 5 - len(board), used, random)))
        if len(batches) >= _BATCHES.start and _margin(batches) <= margin:
            break
    shares = np.mean(batches, axis=0).round(6)
    return Equities(equities=shares.tolist(), exact=False, margin=round(_margin(batches), 6))


def _margin(batches: list[np.ndarray]) -> float:
    return float(Z95 * np.std(batches, axis=0, ddof=1).max() / np.sqrt(len(batches)))


def _members(mask: int) -> list[int]:
    return (
        [mask.bit_length() - 1]
        if mask.bit_count() == 1
        else [card for card in range(len(DECK)) if mask >> card & 1]
    )


def _every_way(seat: Seat) -> _Cards:
    ways = [
        way
        for hand, repeats in Counter(seat).items()
        for way in {tuple(sorted(cards)) for cards in product(*map(_members, hand))}
        for _ in range(repeats * (len(set(way)) == len(way)))
    ]
    if not ways:
        raise ValueError("No deal fits these cards.")
    cards = np.array(ways, dtype=int)
    return _Cards(_BITS[cards].sum(axis=1), _KEYS[cards].sum(axis=1))


def _deal(fields: list[_Cards], gone: int, random: np.random.Generator) -> list[_Cards]:
    """Every deal so far gets the same number of tries at the next seat, which keeps them fair."""
    used = np.full(_BATCH, gone)
    picks: dict[int, np.ndarray] = {}
    for seat in sorted(range(len(fields)), key=lambda seat: len(fields[seat].bits)):
        bits, found = fields[seat].bits, 0
        fitting: list[tuple[np.ndarray, np.ndarray]] = []
        while found < _BATCH and len(fitting) < _MOST_ROUNDS:
            drawn = random.integers(len(bits), size=len(used))
            fit = np.flatnonzero(used & bits[drawn] == 0)
            fitting.append((fit, drawn[fit]))
            found += len(fit)
        if not found:
            raise ValueError("No deal fits these cards.")
        deals, pick = (np.concatenate(part)[:_BATCH] for part in zip(*fitting, strict=True))
        picks = {other: chosen[deals] for other, chosen in picks.items()} | {seat: pick}
        used = used[deals] | bits[pick]
    return [_Cards(f.bits[picks[seat]], f.keys[picks[seat]]) for seat, f in enumerate(fields)]


def _run_out(board: _Cards, to_come: int, used: np.ndarray, random: np.random.Generator) -> _Cards:
    if int(used[0]).bit_count() + to_come > len(DECK):
        raise ValueError("No deal fits these cards.")
    for _ in range(to_come):
        cards = random.integers(len(DECK), size=len(used))
        again = np.flatnonzero(used & _BITS[cards])
        while len(again):
            cards[again] = random.integers(len(DECK), size=len(again))
            again = again[used[again] & _BITS[cards[again]] != 0]
        used, board = (
            used | _BITS[cards],
            _Cards(board.bits | _BITS[cards], board.keys + _KEYS[cards]),
        )
    return board


def _shares(holes: list[_Cards], board: _Cards) -> np.ndarray:
    by_ranks, by_suit, counts = _tables()
    flush_suit = sum(
        13 * suit * (counts[board.bits >> 13 * suit & _ONE_SUIT] > 2) for suit in range(4)
    )
    ranked = np.array(
        [
            np.minimum(
                by_ranks[board.keys + hole.keys],
                by_suit[(board.bits | hole.bits) >> flush_suit & _ONE_SUIT],
            )
            for hole in holes
        ]
    )
    wins = ranked == ranked.min(axis=0)
    return np.asarray((wins / wins.sum(axis=0)).mean(axis=1))


@cache
def _tables() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The score of seven ranks with no flush, the score of one suit's cards, and their number."""
    ranks = np.array(list(combinations_with_replacement(range(13), 7)))
    ranks = ranks[(ranks[:, :3] != ranks[:, 4:]).all(axis=1)]
    hands = np.array(DECK)[4 * ranks + np.arange(7) % 4].view("<U14").ravel().tolist()
    by_ranks = np.zeros(7 * max(_RANK_KEYS), dtype=np.uint16)
    by_ranks[np.array(_RANK_KEYS)[ranks].sum(axis=1)] = scores(hands)
    counts = np.array([suit.bit_count() for suit in range(_ONE_SUIT + 1)])
    flushes = np.flatnonzero((counts >= 5) & (counts <= 7)).tolist()
    by_suit = np.full(len(counts), np.iinfo(np.uint16).max, dtype=np.uint16)
    by_suit[flushes] = scores(
        ["".join(f"{RANKS[rank]}s" for rank in _members(bits)) for bits in flushes]
    )
    return by_ranks, by_suit, counts
