"""What holds against an opponent who plays well: the charts, and then each street solved."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

import numpy as np

from lyra_poker.coach import heads_up, preflop
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.heads_up import Pair, Solved
from lyra_poker.coach.live_ranges import LiveRanges
from lyra_poker.coach.points import Point
from lyra_poker.hand import AGGRESSIVE, HERO, STREETS, Move, Street
from lyra_poker.ranges.combos import INDEX, free_of
from lyra_poker.ranges.texture import texture
from lyra_poker.scene import Scene

_OFF_THE_CHART: Final = 0.01
"""So that a line which no chart takes still leaves a range."""
_TOO_RARE: Final = 0.03


class Balanced:
    """Streets are solved when first asked about. One with more players narrows as the pool does."""

    def __init__(
        self,
        scene: Scene,
        betting: Betting,
        options: Mapping[Point, Sequence[int]],
        rake: Callable[[int], int],
    ) -> None:
        self._scene, self._betting, self._options, self._rake = scene, betting, options, rake
        self._pool = LiveRanges(scene, betting, {})
        self._solved: dict[Street, Solved | None] = {}

    def before(self, player: str, point: Point) -> np.ndarray:
        """A player's range, as his opponent sees it."""
        points = self._betting.points[: self._betting.points.index(point)]
        his = [one for one in points if one.player == player and one.move != Move.FOLD]
        early = [one for one in his if one.street == Street.PREFLOP]
        weights = free_of(()) * 1.0 if early or point.street == Street.PREFLOP else preflop.untold()
        # One who calls and then raises was trapping, so his call says nothing.
        raised_last = bool(early) and early[-1].move in AGGRESSIVE
        for one in (one for one in early if one.move in AGGRESSIVE or not raised_last):
            weights *= preflop.charted(self._betting, one).of(one.move) + _OFF_THE_CHART
        weights *= weights > _TOO_RARE * weights.max()
        weights = (weights + 1e-9) * free_of(self._scene.board(point.street) or ())
        for one in his[len(early) :]:
            if (solved := self.street(one.street)) and one in solved:
                weights = solved.narrowed(one, weights)
            else:
                weights *= self._pool.likelihood(one) + _OFF_THE_CHART
        return np.asarray(weights / weights.sum())

    def street(self, street: Street) -> Solved | None:
        if street not in self._solved:
            self._solved[street] = None  # A story whose streets are out of order asks for itself.
            self._solved[street] = self._solve(street)
        return self._solved[street]

    def _solve(self, street: Street) -> Solved | None:
        points = [point for point in self._betting.points if point.street == street]
        board, hero = self._scene.board(street), self._scene.hero
        if street not in STREETS[1:] or not board or not hero or len(points[0].rivals) > 1:
            return None
        if HERO not in (pair := pair_at(self._betting, points[0])):
            return None
        if not (line := heads_up.line_of(points, pair)):
            return None
        ranges = {id: self.before(id, points[0]) for id in pair}
        options = {point: self._options[point] for point in line if point in self._options}
        return Solved(texture(board), pair, ranges, line, options, INDEX[hero], self._rake)


def pair_at(betting: Betting, point: Point) -> Pair:
    """The two who are left, the one who acts first first."""
    pair = point.player, point.rivals[0]
    return pair if betting.acts_first(*pair) else pair[::-1]
