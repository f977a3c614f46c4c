"""Options valued with no tree: each opponent folds or stays by himself, and the cards run out.

This serves wherever more than two players are in, and before the flop. It claims no equilibrium.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from lyra_poker.cards import Card
from lyra_poker.coach.points import Point
from lyra_poker.hand import HERO, Street
from lyra_poker.money import Cents
from lyra_poker.ranges.combos import INDEX, Combo
from lyra_poker.ranges.runouts import before_the_flop
from lyra_poker.ranges.texture import texture

_STILL_TO_BET: Final = dict(zip(Street, (3.5, 2.2, 0.75, 0.0), strict=True))
"""In pots: what a good hand gets in from here on."""
_PAYING: Final = 0.4
"""The share of a range, from the top, that puts that in."""
_GOES_ON: Final = 0.55
"""The hero puts it in when he beats this much of the range, and otherwise gives up."""
_BLUFFED_OUT: Final = 0.3
"""What he loses of his share by giving up."""
_STOLEN: Final = 0.06
"""What he wins back by bluffing, against one player."""
_NEVER_SEEN: Final = dict(zip(Street, (0.2, 0.1, 0.0, 0.0), strict=True))
"""What a weak hand loses of its share by folding before its cards come."""
_POSITION: Final = 0.06


class Stand(NamedTuple):
    """One opponent's answer to an option."""

    stays: float
    beaten: np.ndarray
    """On each board, the share of his staying hands that the hero beats."""
    likely: np.ndarray
    """How likely each board is, given those hands."""


class Odds:
    """The hero's cards against ranges, on one board or before the flop."""

    def __init__(self, hero: Combo, board: tuple[Card, ...]) -> None:
        self.hero, self.board = INDEX[hero], texture(board) if board else None
        runouts = self.board.runouts if self.board else before_the_flop()
        mine = self.board.kind_of(self.hero) if self.board else self.hero
        rows = runouts.possible[:, mine]
        strength, self._possible = runouts.strength[rows], runouts.possible[rows].astype(np.float32)
        self._ahead = (np.sign(strength[:, [mine]] - strength) + 1) * (self._possible / 2)

    def stand(self, weights: np.ndarray, staying: np.ndarray | None = None) -> Stand:
        staying = weights if staying is None else staying
        stays = self.board.gather(staying) if self.board else staying
        stays = (stays / max(stays.sum(), 1e-30)).astype(np.float32)
        likely = self._possible @ stays + 1e-9
        return Stand(float(staying.sum() / weights.sum()), self._ahead @ stays / likely, likely)

    def against_each(self) -> np.ndarray:
        """His equity against each combo."""
        found = self._ahead.sum(axis=0) / np.maximum(self._possible.sum(axis=0), 1)
        return self.board.spread(found) if self.board else np.asarray(found)


@lru_cache(maxsize=2)
def odds_of(hero: Combo, board: tuple[Card, ...]) -> Odds:
    """Kept for his next decision on the same street."""
    return Odds(hero, board)


def equity(stands: list[Stand]) -> float:
    beaten, likely = _together(stands)
    return float(beaten @ likely)


def value(
    point: Point,
    total: Cents,
    stands: Mapping[str, Stand],
    rake: Callable[[int], int],
    *,
    last_to_act: bool,
) -> float:
    """What putting in `total` wins, where a fold wins nothing."""
    found = 0.0
    for answers in product((True, False), repeat=len(stands)):
        pairs = list(zip(stands.items(), answers, strict=True))
        chance = np.prod([one.stays if stays else 1 - one.stays for (_, one), stays in pairs])
        if chance > 1e-5:
            staying = {id: one for (id, one), stays in pairs if stays}
            found += chance * _share(point, total, staying, rake, last_to_act)
    return float(found - (total - point.had))


def _share(
    point: Point, total: Cents, stands: dict[str, Stand], rake: Callable[[int], int], last: bool
) -> float:
    """His share of the main pot and of each side pot, and of the betting to come."""
    bets = point.bets | {id: min(total, point.reach(id)) for id in stands} | {HERO: total}
    dead, below, won = point.pot - sum(point.bets.values()), 0, 0.0
    for cap in sorted({total, *(bets[id] for id in stands)}):
        layer = dead + sum(min(bet, cap) - min(bet, below) for bet in bets.values())
        won += layer * equity([one for id, one in stands.items() if bets[id] >= cap])
        dead, below = 0, cap
    matched = max((bet for id, bet in bets.items() if id != HERO), default=0)
    pot = point.pot - sum(point.bets.values()) + sum(min(b, total, matched) for b in bets.values())
    if stands or point.street != Street.PREFLOP:
        won -= rake(pot) * equity(list(stands.values()))
    behind = min(point.reach(HERO), max(map(point.reach, stands), default=0)) - total
    if behind <= 0 or point.street == Street.RIVER or not pot:
        return won
    beaten, likely = _together(list(stands.values()))
    stake = min(behind, _STILL_TO_BET[point.street] * pot)
    edge = 2 * np.clip((beaten - 1) / _PAYING + 1, 0, 1) - 1
    paid = _PAYING * stake * np.where(edge > 0, edge, edge / 2)
    given_up = pot * (_STOLEN / len(stands) ** 2 - _BLUFFED_OUT * beaten) * min(behind / pot, 1)
    unseen = _NEVER_SEEN[point.street] * (1 - float(beaten @ likely))
    won *= 1 + (_POSITION * (1 if last else -1) - unseen) * min(behind / pot, 1) ** 0.5
    return float(won + np.where(beaten > _GOES_ON, paid, given_up) @ likely)


def _together(stands: list[Stand]) -> tuple[np.ndarray, np.ndarray]:
    beaten, likely = np.ones(1), np.ones(1)
    for one in stands:
        beaten, likely = beaten * one.beaten, likely * one.likely
    return beaten, likely / likely.sum()
