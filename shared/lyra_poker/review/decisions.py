"""Each call or fold, with its price and the verdict of its choice."""

from collections import Counter
from typing import Final

import numpy as np

from lyra_poker import naming, price
from lyra_poker.coach.judge import Appraisal
from lyra_poker.coach.multiway import equity
from lyra_poker.coach.opposition import Opposition
from lyra_poker.equity import CLOSE, ROUGH
from lyra_poker.hand import Made, Move, Street
from lyra_poker.line import Moment
from lyra_poker.rake import Rake
from lyra_poker.ranges.combos import COMBOS, free_of
from lyra_poker.ranges.strength import Tier
from lyra_poker.review.choice import CLOSE_CALL, Choice
from lyra_poker.review.model import Decision, DecisionVerdict
from lyra_poker.review.range_views import kind_of
from lyra_poker.scene import Matchup, Scene

_VERDICTS: Final = {
    (Move.CALL, True): DecisionVerdict.GOOD_CALL,
    (Move.CALL, False): DecisionVerdict.LOOSE_CALL,
    (Move.FOLD, False): DecisionVerdict.GOOD_FOLD,
    (Move.FOLD, True): DecisionVerdict.TIGHT_FOLD,
    (None, True): DecisionVerdict.CONTINUE,
    (None, False): DecisionVerdict.FOLD,
}


def decision_at(
    scene: Scene, moment: Moment, judged: tuple[Appraisal, Choice] | None, rake: Rake | None
) -> Decision:
    move = None if moment is scene.line.pending else moment.action.move
    decision = _priced(scene, moment, move, rake)
    if judged is None or scene.hangs_on_suits(moment.street):
        return decision
    (appraisal, choice), street = judged, moment.street
    decision = decision.but(
        equity=choice.equity,
        against=choice.against,
        typical=not scene.is_readable(street),
        by_chart=choice.by_chart and not choice.because,
        advice=choice.best.action,
        raise_to=choice.best.amount if choice.best.is_aggressive else None,
        verdict=_verdict(choice, move),
        leak=choice.leak,
        cost=choice.cost if choice.leak else None,
    )
    if decision.typical:
        return decision
    opponents = scene.line.opponents(moment.index, street)
    return decision.but(
        shown=scene.against_shown(opponents, street, ROUGH if street == Street.PREFLOP else CLOSE),
        worst_case=_worst_case(scene, appraisal.table),
    )


def _priced(scene: Scene, moment: Moment, move: Move | None, rake: Rake | None) -> Decision:
    to_call, pot = moment.action.to_call, moment.action.pot
    holding = scene.hero_holding(moment.street)
    decision = Decision(
        street=moment.street, holding=holding, choice=move, to_call=to_call, pot=pot
    )
    if not to_call or to_call < 0 or pot is None:
        return decision
    if moment.had is not None:
        pot -= sum(max((bet or 0) - moment.had - to_call, 0) for bet in moment.street_bets.values())
    return decision.but(pot=pot, needed=price.equity_needed(pot, to_call, rake))


def _verdict(choice: Choice, move: Move | None) -> DecisionVerdict:
    """A play that is wrong by too little to be a leak was close."""
    call = choice.best_of(Move.CALL)
    goes_on = call.ev > 0 if move and call else choice.best.action != Move.FOLD
    against_advice = move is not None and (move == Move.CALL) != goes_on
    going_on = choice.best_of(Move.CALL) if move else choice.best_of(Move.CALL, Move.RAISE)
    toss_up = not choice.by_chart and going_on and abs(going_on.ev) < CLOSE_CALL * choice.pot
    if toss_up or (against_advice and not choice.leak and not choice.assumed):
        return DecisionVerdict.CLOSE
    return _VERDICTS[move, goes_on]


def _worst_case(scene: Scene, table: Opposition) -> Matchup | None:
    """How a one-pair hand or a draw fares when it is up against the real thing."""
    board, street = table.odds.board, table.point.street
    if not board or street == Street.RIVER:
        return None
    if not Tier.DRAW <= (scene.tier(street) or Tier.AIR) <= Tier.GOOD:
        return None
    big = board.spread(board.hands.at_least(Made.TWO_PAIR)) * free_of(COMBOS[table.odds.hero])
    kinds = Counter(
        kind_of(board.holdings[board.kind_of(at)]) for at in np.flatnonzero(big).tolist()
    )
    if not kinds:
        return None
    against = naming.listed([kind for kind, _ in kinds.most_common(3)])
    return Matchup(equity=round(equity([table.odds.stand(big)]), 6), against=against)
