"""The opponents at one of the hero's decisions: what they hold, and how they answer each option."""

from collections.abc import Mapping
from copy import copy
from typing import Final

import numpy as np

from lyra_poker.coach.live_ranges import LiveRanges
from lyra_poker.coach.multiway import Stand, equity, odds_of
from lyra_poker.coach.points import Point
from lyra_poker.money import Cents
from lyra_poker.scene import Scene

_MOST_RIVALS: Final = 6
"""Each one doubles the work, and those who have put in least matter least."""


class Opposition:
    def __init__(self, scene: Scene, point: Point, live: LiveRanges) -> None:
        assert scene.hero
        self.point, self.live = point, live
        self.odds = odds_of(scene.hero, scene.board(point.street) or ())
        rivals = sorted(
            point.rivals, key=lambda id: (id != point.aggressor, -point.bets.get(id, 0))
        )
        self.ranges = {
            id: live.before(id, point.index, point.street) for id in rivals[:_MOST_RIVALS]
        }
        """The one who matters most comes first."""
        self._stands: dict[Cents, dict[str, Stand]] = {}

    @property
    def contesting(self) -> list[str]:
        """Those who have nothing more to put in, or else everyone."""
        point = self.point
        matched = [
            id for id in self.ranges if point.bets.get(id, 0) >= min(point.level, point.reach(id))
        ]
        return matched or list(self.ranges)

    def blended(self, others: Mapping[str, np.ndarray], share: float) -> "Opposition":
        """With that share of each range replaced by another."""
        table = copy(self)
        table.ranges = {
            id: (1 - share) * weights + share * others[id] / others[id].sum()
            for id, weights in self.ranges.items()
        }
        table._stands = {}
        return table

    def equity(self) -> float:
        return equity([self.odds.stand(self.ranges[id]) for id in self.contesting])

    def staying(self, player: str, total: Cents) -> np.ndarray:
        """What is left of his range once the hero has put in `total`."""
        weights, total = self.ranges[player], max(total, self.point.level)
        return np.asarray(weights * self.live.stays(player, self.point, total, weights))

    def stands(self, total: Cents) -> dict[str, Stand]:
        if total not in self._stands:
            self._stands[total] = {
                id: self.odds.stand(weights, self.staying(id, total))
                for id, weights in self.ranges.items()
            }
        return self._stands[total]
