"""What a call can expect to win. Each array has a tight, a usual and a loose figure."""

from collections.abc import Iterable, Mapping
from typing import Final

import numpy as np

from lyra_poker.hand import Street
from lyra_poker.line import Moment
from lyra_poker.ranges import tendencies
from lyra_poker.ranges.charts import LOOSE, TIGHT, USUAL
from lyra_poker.ranges.range import Range
from lyra_poker.ranges.strength import Tier
from lyra_poker.scene import Scene

_HITS: Final = {Tier.DRAW: 8.5 / 46, Tier.GUTSHOT: 4 / 46}
"""How often the next card completes a draw."""
_SMALL_SIDE_POT: Final = 0.05


def equity_at(
    scene: Scene, moment: Moment, ranges: Mapping[str, Range]
) -> tuple[np.ndarray, float]:
    """The hero's equity if he calls, and how many more callers to expect.

    A player who has yet to answer the bet costs him equity only as often as he stays in.
    """
    street, line = moment.street, scene.line
    waiting = [
        one
        for id, one in ranges.items()
        if id not in moment.street_bets and not line.is_all_in(id, moment.index)
    ]
    if street == Street.PREFLOP or len(waiting) in (0, len(ranges)):
        return _against(scene, street, ranges.values()), 0
    staying = [one for one in ranges.values() if one not in waiting]
    answers = [one.if_he_continues(moment, scene.strengths(street)) for one in waiting]
    chances = np.array([chance for chance, _ in answers])
    alone = _against(scene, street, staying)
    crowd = _against(scene, street, [*staying, *(calling for _, calling in answers)])
    each_leaves = (crowd / np.maximum(alone, 1e-9)) ** (1 / len(waiting))
    expected = alone * (1 - chances + chances * each_leaves).prod(axis=0)
    return np.minimum(expected, 1).round(6), float(chances[:, USUAL].sum())


def with_a_side_pot(
    scene: Scene, moment: Moment, ranges: Mapping[str, Range], equity: np.ndarray
) -> np.ndarray:
    """His share of all that he can win, where short all-ins cannot contest this street's top."""
    reach, bets = moment.total or 0, {id: bet or 0 for id, bet in moment.street_bets.items()}
    short = [
        id for id in ranges if scene.line.is_all_in(id, moment.index) and bets.get(id, 0) < reach
    ]
    if len(short) in (0, len(ranges)) or not (pot := moment.pot_after):
        return equity
    cap = max(bets.get(id, 0) for id in short)
    matched = (min(bet, reach) for bet in (bets | {moment.action.player: reach}).values())
    side = sum(max(bet - cap, 0) for bet in matched) / pot
    if not _SMALL_SIDE_POT < side <= 1:
        return equity
    deep = _against(scene, moment.street, (one for id, one in ranges.items() if id not in short))
    return np.asarray((1 - side) * equity + side * deep)


def with_chips_behind(scene: Scene, moment: Moment, equity: np.ndarray) -> np.ndarray:
    """A hand may be bet off its equity, and a draw that comes in wins more than the pot."""
    tier, most = scene.tier(moment.street) or Tier.AIR, scene.line.effective(moment)
    implied = tendencies.IMPLIED_ODDS
    if most is not None and moment.pot_after:
        implied = min(implied, (most - (moment.total or 0)) / moment.pot_after)
    return np.asarray(equity * tendencies.keeps(moment.street, tier) + _HITS.get(tier, 0) * implied)


def _against(scene: Scene, street: Street, ranges: Iterable[Range]) -> np.ndarray:
    opponents = list(ranges)
    return np.array([scene.equity(opponents, street, width) for width in (TIGHT, USUAL, LOOSE)])
