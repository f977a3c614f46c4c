"""What each of the hero's bets was for, whether it did that, and whether it was right."""

from collections.abc import Iterator
from typing import Final

from lyra_poker import naming, price
from lyra_poker.hand import AGGRESSIVE, HERO, Made, Move, Position, Street
from lyra_poker.holding import Draw
from lyra_poker.line import Moment
from lyra_poker.money import Cents
from lyra_poker.rake import Rake
from lyra_poker.ranges.charts import CHARTS, LOOSE, TIGHT, USUAL, chart_for
from lyra_poker.ranges.strength import Tier
from lyra_poker.ranges.tendencies import USUAL_SIZE
from lyra_poker.review.model import Bet, BetVerdict, Intent, Leak, Result
from lyra_poker.review.sizing import Callers, size_for_a_pair
from lyra_poker.scene import Scene

_POOR_SIZE: Final = 0.72
"""A size is a fault when it earns less than this much of the best one."""
_PLAIN: Final = Made.WEAK_PAIR, Made.TOP_PAIR, Made.OVERPAIR
DOMINATED: Final = 0.35
_DOUBT: Final = 0.03
"""How far a bet must miss its mark, against every width of range, to be a leak."""


def judge_bets(scene: Scene, rake: Rake | None) -> Iterator[Bet]:
    for moment in scene.line.of(HERO):
        if moment.action.move not in AGGRESSIVE:
            continue
        result, answered_by = _answer(scene, moment)
        bet = Bet(
            street=moment.street,
            pot=moment.action.pot,
            holding=scene.hero_holding(moment.street),
            move=moment.action.move,
            amount=moment.action.amount,
            share=moment.size and round(moment.size, 3),
            all_in=moment.action.all_in,
            intent=_intent(scene, moment),
            result=result,
            verdict=BetVerdict.UNKNOWN,
            met=_met(scene, answered_by, moment.street),
        )
        bet = bet.but(verdict=_verdict(scene, bet, answered_by))
        if moment.street == Street.PREFLOP:
            yield _against_the_chart(scene, moment, bet)
        elif scene.hangs_on_suits(moment.street):
            yield bet
        elif bet.intent == Intent.VALUE:
            yield _as_value(scene, moment, bet)
        elif bet.intent in (Intent.BLUFF, Intent.SEMI_BLUFF):
            yield _as_bluff(scene, moment, bet, rake)
        else:
            yield bet


def _met(scene: Scene, ids: list[str], street: Street) -> str | None:
    """Such as "K9", or "a set (88)" where the cards alone would not say enough."""
    hands = []
    for id in ids:
        cards, held = scene.hand.player(id).cards, scene.holding(id, street)
        ranks = naming.ranks(cards) if len(cards) == 2 else None
        if held and not ranks and str(held) == scene.hero_holding(street):
            hands.append("a worse one" if scene.is_ahead(id, street) else f"{held} too")
        elif held and not (ranks and held.made in _PLAIN):
            hands.append(f"{held} ({ranks})" if ranks else str(held))
        elif ranks:
            hands.append(ranks)
    return naming.listed(hands) or None


def _intent(scene: Scene, moment: Moment) -> Intent:
    if moment.street == Street.PREFLOP:
        return _preflop_intent(scene, moment)
    held, tier = scene.holding(HERO, moment.street), scene.tier(moment.street)
    if held is None or tier is None:
        return Intent.UNCLEAR
    river, raising = moment.street == Street.RIVER, moment.raises > 0
    if tier >= Tier.GOOD or (held.at_least(Made.TOP_PAIR) and tier != Tier.WEAK):
        return Intent.VALUE
    if tier in (Tier.DRAW, Tier.GUTSHOT):
        return Intent.BLUFF if river else Intent.SEMI_BLUFF
    if tier < Tier.WEAK:
        return Intent.BLUFF
    if not river:
        return Intent.SEMI_BLUFF if raising and held.draw else Intent.PROTECTION
    if tier == Tier.MEDIUM and not raising:
        return Intent.VALUE
    return Intent.BLUFF if raising or (moment.size or 0) >= USUAL_SIZE else Intent.UNCLEAR


def _preflop_intent(scene: Scene, moment: Moment) -> Intent:
    if scene.hero is None:
        return Intent.UNCLEAR
    width = CHARTS["value"].first_to_hold(scene.hero)
    if width is not None and (width < LOOSE or moment.raises < 2):
        return Intent.VALUE
    return Intent.SEMI_BLUFF if moment.raises else Intent.UNCLEAR


def _answer(scene: Scene, moment: Moment) -> tuple[Result | None, list[str]]:
    """The strongest answer that a bet got, and who gave it."""
    answers: dict[Move, list[str]] = {}
    for later in scene.line.after(moment):
        if later.action.player == HERO:
            break
        answers.setdefault(later.action.move, []).append(later.action.player)
    if raisers := answers.get(Move.RAISE):
        return Result.RAISED, raisers
    if callers := answers.get(Move.CALL):
        return Result.CALLED, callers
    if scene.line.moments[-1].street != moment.street:
        return Result.CALLED, []
    waiting = scene.line.opponents(len(scene.line.moments), moment.street)
    yet_to_act = any(not scene.line.is_all_in(id, moment.index) for id in waiting)
    if Move.FOLD in answers and (scene.line.is_settled or not yet_to_act):
        return Result.FOLDED, answers[Move.FOLD]
    uncontested = scene.hand.pots and all(pot.contenders == (HERO,) for pot in scene.hand.pots)
    return Result.FOLDED if uncontested else None, []


def _verdict(scene: Scene, bet: Bet, answered_by: list[str]) -> BetVerdict:
    if bet.result is None:
        return BetVerdict.UNKNOWN
    if bet.intent == Intent.BLUFF:
        return BetVerdict.BLUFF_WORKED if bet.result == Result.FOLDED else BetVerdict.BLUFF_FAILED
    if bet.intent == Intent.VALUE and bet.street != Street.PREFLOP:
        return _value_verdict(scene, bet, answered_by)
    if bet.result == Result.FOLDED:
        semi_bluff = bet.intent == Intent.SEMI_BLUFF
        return BetVerdict.BLUFF_WORKED if semi_bluff else BetVerdict.TOOK_THE_POT
    if bet.result == Result.RAISED:
        return BetVerdict.RAISED
    all_in = bet.all_in or any(
        scene.line.is_all_in(id, len(scene.line.moments)) for id in answered_by
    )
    last = scene.line.moments[-1].street == bet.street
    if all_in and last and is_too_strong_to_fold(scene, Street.PREFLOP):
        shown = scene.against_shown(answered_by, bet.street)
        if bet.street == Street.PREFLOP and shown and shown.equity < DOMINATED:
            return BetVerdict.COOLER
    return BetVerdict.CALLED


def is_too_strong_to_fold(scene: Scene, street: Street) -> bool:
    if street == Street.PREFLOP:
        return scene.hero is not None and CHARTS["value"].first_to_hold(scene.hero) == TIGHT
    return (scene.tier(street) or Tier.AIR) >= Tier.STRONG


def _value_verdict(scene: Scene, bet: Bet, answered_by: list[str]) -> BetVerdict:
    ahead = [scene.is_ahead(id, bet.street) for id in answered_by]
    behind = bool(ahead) and all(one is False for one in ahead)
    if bet.result == Result.FOLDED:
        return BetVerdict.TOOK_THE_POT if behind else BetVerdict.MISSED_VALUE
    if behind and is_too_strong_to_fold(scene, bet.street):
        return BetVerdict.COOLER
    if bet.result == Result.RAISED:
        return BetVerdict.RAISED
    if behind and not _has_a_big_draw(scene, bet.street):
        return BetVerdict.VALUE_OWNED
    return BetVerdict.GOT_VALUE if True in ahead else BetVerdict.CALLED


def _has_a_big_draw(scene: Scene, street: Street) -> bool:
    """With that many outs on the flop, it hardly matters which calls are ahead for now."""
    held = scene.holding(HERO, street)
    return street == Street.FLOP and held is not None and held.draw not in (None, Draw.GUTSHOT)


def _against_the_chart(scene: Scene, moment: Moment, bet: Bet) -> Bet:
    position = scene.hand.player(HERO).position or Position.BTN
    if scene.hero is None or bet.all_in:
        return bet
    listed = chart_for(Move.RAISE, moment.raises, position).first_to_hold(scene.hero) is not None
    return bet if listed else bet.but(leak=Leak.LOOSE_PREFLOP)


def _as_value(scene: Scene, moment: Moment, bet: Bet) -> Bet:
    missed = bet.verdict == BetVerdict.MISSED_VALUE
    if not scene.is_readable(moment.street):
        if not missed:
            return bet
        best = size_for_a_pair(scene, moment)
        modest = bet.share is not None and bet.share <= best.share / _POOR_SIZE
        return bet.but(best_size=best, leak=None if modest else Leak.MISSED_VALUE)
    callers, share = Callers(scene, moment), _size_at_risk(scene, moment)
    if _has_a_big_draw(scene, moment.street):
        return bet.but(best_size=callers.best_size() if missed else None)
    worse, best_size = callers.worse_calls(share), callers.best_size()
    bet = bet.but(worse_calls=round(float(worse[USUAL]), 3), best_size=best_size)
    if share is None:
        return bet
    earned = callers.earns(share)
    if worse.max() < 0.5 - _DOUBT and (moment.street == Street.RIVER or moment.raises):
        return bet.but(leak=Leak.THIN_VALUE, cost=callers.in_cents(-earned[USUAL]))
    if best_size is None:
        return bet
    possible = callers.earns(best_size.share)
    cost = callers.in_cents(possible[USUAL] - earned[USUAL])
    if earned[USUAL] >= _POOR_SIZE * possible[USUAL]:
        return bet
    if share > best_size.share:
        return bet.but(leak=Leak.MISSED_VALUE, cost=cost) if missed else bet
    # A small flop bet keeps a wide range in for two more streets, which one street's sum misses.
    could_grow = not bet.all_in and bet.result == Result.CALLED and bet.street != Street.FLOP
    if could_grow and earned[TIGHT] < possible[TIGHT]:
        return bet.but(leak=Leak.SMALL_VALUE_BET, cost=cost)
    return bet


def _as_bluff(scene: Scene, moment: Moment, bet: Bet, rake: Rake | None) -> Bet:
    amount, share = _at_risk(scene, moment), _size_at_risk(scene, moment)
    risk = amount - moment.had if amount and moment.had is not None else 0
    if bet.pot and risk > 0:
        bet = bet.but(folds_needed=price.folds_needed(bet.pot, risk, rake))
    if not scene.is_readable(moment.street):
        return bet
    folds = Callers(scene, moment).folds(share, of_better_hands=bet.street == Street.RIVER)
    bet = bet.but(folds_expected=round(float(folds[USUAL]), 3))
    # A flop bluff also buys the chance to bet again, which these folds do not count.
    judged = bet.intent == Intent.BLUFF and bet.street != Street.FLOP
    if judged and folds.max() < (bet.folds_needed or 0) - _DOUBT:
        cost = round((1 - folds[USUAL]) * risk - folds[USUAL] * (bet.pot or 0))
        return bet.but(leak=Leak.BAD_BLUFF, cost=cost)
    return bet


def _at_risk(scene: Scene, moment: Moment) -> Cents | None:
    """A bet, less the part that nobody can call."""
    amount, most = moment.action.amount, scene.line.effective(moment)
    return min(amount, most) if amount and most else amount


def _size_at_risk(scene: Scene, moment: Moment) -> float | None:
    return moment.share_of_pot(_at_risk(scene, moment))
