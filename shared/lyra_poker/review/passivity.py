"""Value that the hero did not ask for: streets checked through, and rivers only called."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.hand import HERO, Move, Street
from lyra_poker.line import Line, Moment
from lyra_poker.ranges.charts import TIGHT, USUAL
from lyra_poker.ranges.strength import Tier
from lyra_poker.review.model import Leak, MissedStreet
from lyra_poker.review.sizing import Callers, size_for_a_pair
from lyra_poker.scene import Scene

_CLEAR_VALUE: Final = 0.65
"""This much of the calls, even a tight player's, must be worse."""
_WORTH_A_BET: Final = 0.06
"""In pots: the least that a missed bet must earn."""


def missed_streets(scene: Scene) -> Iterator[MissedStreet]:
    for moment in scene.line.of(HERO):
        if moment.street == Street.PREFLOP or not _could_bet_more(scene.line, moment):
            continue
        tier = scene.tier(moment.street) or Tier.AIR
        # One pair is seldom worth three bets, so it may check the flop.
        least = (
            Tier.STRONG
            if moment.street == Street.FLOP or not scene.is_readable(moment.street)
            else Tier.GOOD
        )
        river_call = moment.action.move == Move.CALL and moment.street == Street.RIVER
        if tier >= least and _checked_through(scene.line, moment):
            yield from _priced(scene, moment, Leak.MISSED_STREET)
        elif tier == Tier.MONSTER and river_call and moment.raises == 1:
            yield from _priced(scene, moment, Leak.MISSED_RAISE)


def _could_bet_more(line: Line, moment: Moment) -> bool:
    most = line.effective(moment)
    return not moment.action.all_in and (most is None or most > (moment.level or 0))


def _checked_through(line: Line, moment: Moment) -> bool:
    """A check to the raiser, who then declines to bet, is routine and does not count."""
    rest = [later.action for later in (moment, *line.after(moment))]
    over = line.is_finished or moment.index + 1 < len(line.moments)
    to_the_raiser = any(action.player == moment.aggressor for action in rest[1:])
    return over and not to_the_raiser and all(action.move == Move.CHECK for action in rest)


def _priced(scene: Scene, moment: Moment, leak: Leak) -> Iterator[MissedStreet]:
    """The missed bet, if worse hands would clearly have paid it."""
    street, cost = moment.street, None
    if scene.is_readable(street):
        callers = Callers(scene, moment)
        best = callers.best_size()
        if best is None or callers.worse_calls(best.share)[TIGHT] < _CLEAR_VALUE:
            return
        if (earns := callers.earns(best.share)[USUAL]) < _WORTH_A_BET:
            return
        cost = callers.in_cents(earns)
    else:
        best = size_for_a_pair(scene, moment)
    holding = scene.hero_holding(street)
    yield MissedStreet(
        street=street, pot=moment.action.pot, holding=holding, leak=leak, cost=cost, best_size=best
    )
