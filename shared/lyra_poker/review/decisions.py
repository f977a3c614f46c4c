"""Each call or fold: its price, against the equity that the hero could expect to have."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

import numpy as np

from lyra_poker import naming, price
from lyra_poker.equity import CLOSE, ROUGH, equities, masks
from lyra_poker.hand import AGGRESSIVE, HERO, Made, Move, Street
from lyra_poker.line import Moment
from lyra_poker.money import Cents
from lyra_poker.rake import Rake
from lyra_poker.ranges.charts import LOOSE, TIGHT, USUAL, chart_for
from lyra_poker.ranges.range import names_of
from lyra_poker.ranges.strength import COMBOS, Tier, free_of
from lyra_poker.review.model import Decision, DecisionVerdict, Leak
from lyra_poker.review.prospects import equity_at, with_a_side_pot, with_chips_behind
from lyra_poker.review.sizing import bet_of, may_be_short
from lyra_poker.review.stand_ins import with_typical_cards
from lyra_poker.scene import Matchup, Scene

_COMMITTED: Final = 0.4
"""A preflop call of this much of the effective stack is judged as if it were all in."""
_WORTH_A_RAISE: Final = 0.65
_RAISE_SIZE: Final = 1.0
_PLURALS: Final = {
    Made.TWO_PAIR: "two pair",
    Made.TRIPS: "trips",
    Made.SET: "sets",
    Made.STRAIGHT: "straights",
    Made.FLUSH: "flushes",
    Made.FULL_HOUSE: "full houses",
}
_VERDICTS: Final = {
    (Move.CALL, Move.CALL): DecisionVerdict.GOOD_CALL,
    (Move.CALL, Move.FOLD): DecisionVerdict.LOOSE_CALL,
    (Move.FOLD, Move.FOLD): DecisionVerdict.GOOD_FOLD,
    (Move.FOLD, Move.CALL): DecisionVerdict.TIGHT_FOLD,
    (None, Move.CALL): DecisionVerdict.CONTINUE,
    (None, Move.FOLD): DecisionVerdict.FOLD,
}
_LEAKS: Final = {
    DecisionVerdict.LOOSE_CALL: Leak.LOOSE_CALL,
    DecisionVerdict.TIGHT_FOLD: Leak.TIGHT_FOLD,
}


def judge_decisions(scene: Scene, rake: Rake | None) -> Iterator[Decision]:
    for moment in scene.line.of(HERO):
        faces_a_bet = moment.raises or moment.street != Street.PREFLOP
        if moment.action.move in (Move.CALL, Move.FOLD) and faces_a_bet:
            yield _judge(scene, moment, moment.action.move, rake)
    if scene.line.pending:
        yield _judge(scene, scene.line.pending, None, rake)


def _judge(scene: Scene, moment: Moment, choice: Move | None, rake: Rake | None) -> Decision:
    decision = _priced(scene, moment, choice, rake)
    street = moment.street
    if scene.hangs_on_suits(street):
        return decision
    if not scene.is_readable(street):
        if (typical := with_typical_cards(scene, street)) is None:
            return decision
        # The cards are a guess, so they give an opinion but never a leak on the record.
        guessed = _judge(typical, moment, choice, rake)
        return guessed.but(holding=decision.holding, typical=True, leak=None, cost=None)
    opponents = scene.line.opponents(moment.index, street)
    ranges = scene.ranges(opponents, moment.index, street)
    by_player = dict(zip(opponents or [""], ranges, strict=False))
    try:
        figures, overcalls = equity_at(scene, moment, by_player)
        across_pots = with_a_side_pot(scene, moment, by_player, figures)
    except ValueError:
        return decision
    decision = decision.but(
        equity=float(figures[USUAL]),
        tight=float(figures[TIGHT]),
        loose=float(figures[LOOSE]),
        against=names_of(ranges),
        ranges=tuple(map(str, ranges)),
        shown=scene.against_shown(opponents, street, ROUGH if street == Street.PREFLOP else CLOSE),
        worst_case=_worst_case(scene, street),
    )
    final = _ends_the_betting(scene, moment, opponents)
    if street == Street.PREFLOP and not final:
        decision = _by_chart(scene, moment, decision)
    else:
        playable = across_pots if final else with_chips_behind(scene, moment, across_pots)
        playable = np.minimum(playable * (1 + overcalls * (decision.needed or 0)), 1)
        if playable[USUAL] != figures[USUAL]:
            decision = decision.but(playable=round(float(playable[USUAL]), 6))
        decision = _by_price(scene, moment, decision, playable, final=final, rake=rake)
    if decision.advice == Move.RAISE:
        size = bet_of(scene, moment, _RAISE_SIZE)
        return decision.but(raise_to=size, may_be_short=may_be_short(scene, moment, size))
    return decision


def _priced(scene: Scene, moment: Moment, choice: Move | None, rake: Rake | None) -> Decision:
    to_call, pot = moment.action.to_call, moment.action.pot
    holding = scene.hero_holding(moment.street)
    decision = Decision(
        street=moment.street, holding=holding, choice=choice, to_call=to_call, pot=pot
    )
    if not to_call or to_call < 0:
        return decision
    reach = (moment.had or 0) + to_call
    bets = [bet or 0 for bet in moment.street_bets.values()]
    if pot is not None:
        pot -= sum(max(bet - reach, 0) for bet in bets) if moment.had is not None else 0
        return decision.but(pot=pot, needed=price.equity_needed(pot, to_call, rake))
    told = sum(min(bet, reach) for bet in bets) + sum(e or 0 for e in moment.earlier.values())
    return decision.but(needed_at_most=price.equity_needed(max(told, to_call), to_call, rake))


def _ends_the_betting(scene: Scene, moment: Moment, opponents: list[str]) -> bool:
    line, most = scene.line, scene.line.effective(moment)
    shoved = bool(opponents) and all(line.is_all_in(id, moment.index) for id in opponents)
    part = _COMMITTED if moment.street == Street.PREFLOP else 1
    committed = most is not None and (moment.total or 0) >= part * most
    return moment.street == Street.RIVER or moment.action.all_in or shoved or committed


def _by_chart(scene: Scene, moment: Moment, decision: Decision) -> Decision:
    assert scene.hero
    # Calling a re-raise cold takes the hands that would call one raise more.
    cold = moment.raises > 1 and not any(
        m.action.move in AGGRESSIVE for m in scene.line.of(HERO) if m.index < moment.index
    )
    chart = chart_for(Move.CALL, moment.raises + cold, scene.hand.player(HERO).position)
    width = chart.first_to_hold(scene.hero)
    advice = Move.CALL if width == TIGHT or (width == USUAL and not cold) else Move.FOLD
    routine = width == USUAL and moment.raises == 1 and decision.choice != Move.FOLD
    clear = width in (TIGHT, None) or routine
    if moment.raises > 2 and advice == Move.CALL and (decision.loose or 0) < (decision.needed or 0):
        advice, clear = Move.FOLD, False  # The chart knows one raiser, and there may be two.
    decision = _conclude(decision.but(by_chart=True), advice, clear=clear)
    reraises = chart_for(Move.RAISE, moment.raises, None).first_to_hold(scene.hero)
    strong = reraises == TIGHT or (reraises == USUAL and moment.raises <= 2)
    if decision.choice is None and clear and strong:
        return decision.but(advice=Move.RAISE, verdict=DecisionVerdict.CONTINUE)
    return decision.but(leak=Leak.LOOSE_PREFLOP) if decision.leak == Leak.LOOSE_CALL else decision


def _by_price(
    scene: Scene,
    moment: Moment,
    decision: Decision,
    figures: np.ndarray,
    *,
    final: bool,
    rake: Rake | None,
) -> Decision:
    if decision.needed is None:
        if figures.min() > (decision.needed_at_most or 0.5):
            return _conclude(decision, Move.CALL, clear=True)
        if decision.to_call and figures[USUAL]:
            return decision.but(pot_needed=round(decision.to_call * (1 / figures[USUAL] - 1)))
        return decision
    calls = figures >= decision.needed
    # Only the very tightest range could make a near-nut hand fold, and nobody can know that.
    clear = bool(calls.all() == calls.any() or (_is_near_nuts(scene, moment) and calls[USUAL]))
    decision = _conclude(decision, Move.CALL if calls[USUAL] else Move.FOLD, clear=clear)
    if decision.leak:
        gain: Cents = price.call_ev(
            float(figures[USUAL]), decision.pot or 0, decision.to_call or 0, rake
        )
        return decision.but(cost=abs(gain))
    strong = decision.choice is None and not final and figures.min() >= _WORTH_A_RAISE
    return decision.but(advice=Move.RAISE) if strong else decision


def _is_near_nuts(scene: Scene, moment: Moment) -> bool:
    if moment.street == Street.PREFLOP:
        return naming.ranks(scene.hero or ()) in ("AA", "KK")
    return scene.tier(moment.street) == Tier.MONSTER


def _conclude(decision: Decision, advice: Move, *, clear: bool) -> Decision:
    verdict = _VERDICTS[decision.choice, advice] if clear else DecisionVerdict.CLOSE
    if verdict == DecisionVerdict.TIGHT_FOLD and decision.to_call is None:
        return decision  # No fold is too tight at a price that was not told.
    return decision.but(advice=advice, verdict=verdict, leak=_LEAKS.get(verdict))


def _worst_case(scene: Scene, street: Street) -> Matchup | None:
    """How a one-pair hand or a draw fares when it is up against the real thing."""
    if street in (Street.PREFLOP, Street.RIVER) or scene.hero is None:
        return None
    if not Tier.DRAW <= (scene.tier(street) or Tier.AIR) <= Tier.GOOD:
        return None
    possible, holdings = free_of(scene.hero), scene.strengths(street).holdings
    big = {
        at: held.made
        for at, held in holdings.items()
        if possible[at] and held.at_least(Made.TWO_PAIR)
    }
    kinds = [_PLURALS[made] for made, _ in Counter(big.values()).most_common() if made in _PLURALS]
    if not kinds:
        return None
    seats = [masks(scene.hero)], [masks(COMBOS[at]) for at in big]
    equity = equities(seats, scene.board(street) or (), margin=ROUGH).equities[0]
    return Matchup(equity=equity, against=naming.listed(kinds[:3]))
