"""What each opponent holds, if he plays as his style says."""

from collections.abc import Mapping

import numpy as np

from lyra_poker.coach import habits, preflop
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.habits import Facing
from lyra_poker.coach.points import Point
from lyra_poker.coach.style import Style
from lyra_poker.hand import AGGRESSIVE, Move, Street
from lyra_poker.money import Cents
from lyra_poker.ranges.combos import free_of
from lyra_poker.ranges.texture import texture
from lyra_poker.scene import Scene

_POOL = Style()


class LiveRanges:
    def __init__(self, scene: Scene, betting: Betting, styles: Mapping[str, Style]) -> None:
        self._scene, self._betting, self._styles = scene, betting, styles
        self._likelihoods: dict[Point, np.ndarray] = {}

    def style(self, player: str) -> Style:
        return self._styles.get(player, _POOL)

    def before(self, player: str, index: int, street: Street) -> np.ndarray:
        """His range before an action, less the cards that the hero can see. It sums to one."""
        points = [p for p in self._betting.points if p.player == player and p.move != Move.FOLD]
        points = [p for p in points if p.index - p.untold < index]
        told = street == Street.PREFLOP or any(p.street == Street.PREFLOP for p in points)
        weights = free_of([*(self._scene.hero or ()), *(self._scene.board(street) or ())]) * 1.0
        if not told:
            weights *= preflop.untold() + 1e-6
        for point in points:
            weights *= self.likelihood(point) + 1e-12
        return np.asarray(weights / weights.sum())

    def likelihood(self, point: Point) -> np.ndarray:
        """How often each combo would have done what he did."""
        if point not in self._likelihoods:
            self._likelihoods[point] = self._likelihood(point)
        return self._likelihoods[point]

    def stays(self, player: str, point: Point, total: Cents, weights: np.ndarray) -> np.ndarray:
        """How often each of his combos goes on, once the player at `point` has put in `total`."""
        had, style = point.bets.get(player, 0), self.style(player)
        to_call = min(total, point.reach(player)) - had
        if to_call <= 0:
            return np.asarray(free_of(()) * 1.0)
        if point.street == Street.PREFLOP:
            return preflop.goes_on_for(self._betting, point, player, total, style)
        board = texture(self._scene.board(point.street) or ())
        size = to_call / max(point.pot + min(total, point.reach(player)) - point.had - to_call, 1)
        raises = point.raises + (total > point.level)
        facing = Facing(point.street, size, raises, crowd=len(point.rivals))
        return board.spread(habits.continues(style, board.hands, facing, board.gather(weights)))

    def _likelihood(self, point: Point) -> np.ndarray:
        style = self.style(point.player)
        if point.street == Street.PREFLOP:
            return preflop.habitual(self._betting, point, style).of(point.move)
        if not (cards := self._scene.board(point.street)):
            return np.asarray(free_of(()) * 1.0)
        board = texture(cards)
        size = point.to_call / max(point.pot - point.to_call, 1)
        facing = Facing(
            point.street, size, point.raises, self._initiative(point), len(point.rivals)
        )
        if point.move in AGGRESSIVE:
            share = point.share(min(point.total, max(point.most, point.level + 1)))
            return board.spread(habits.attacks(style, board.hands, facing, share))
        holds_back = 1 - habits.attacks(style, board.hands, facing, habits.USUAL_SIZE)
        if point.move == Move.CHECK:
            return board.spread(holds_back)
        weights = board.gather(self.before(point.player, point.index - point.untold, point.street))
        stays = habits.continues(style, board.hands, facing, weights)
        return board.spread(stays * holds_back if point.most > point.level else stays)

    def _initiative(self, point: Point) -> bool | None:
        earlier = (
            p for p in self._betting.points if p.street == point.street and p.index < point.index
        )
        yet_to_act = set(point.rivals) - {one.player for one in earlier}
        if point.aggressor == point.player:
            return True
        return False if point.aggressor in yet_to_act else None
