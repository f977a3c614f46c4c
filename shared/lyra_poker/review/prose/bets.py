"""Sentences about the hero's bets, and the ones that he missed."""

from typing import Final

from lyra_poker.hand import Move, Street
from lyra_poker.naming import listed
from lyra_poker.price import folds_needed
from lyra_poker.ranges.tendencies import USUAL_SIZE
from lyra_poker.review.model import (
    Bet,
    BetVerdict,
    Intent,
    Leak,
    MissedStreet,
    Play,
    Result,
    Sizing,
)
from lyra_poker.review.prose.figures import Figures, fraction, holding

_CLEARLY_BIGGER: Final = 1.3
_CLEAR_VALUE: Final = 0.65
_CLEAR_BLUFF: Final = 0.08
"""How far the expected folds must clear those needed for a bluff to be recommended."""
_SMALL: Final = 0.55


def about_a_bet(bet: Bet, say: Figures) -> list[str]:
    if bet.street == Street.PREFLOP:
        return [_preflop(bet, say)]
    if bet.intent == Intent.VALUE:
        return _value(bet, say)
    if bet.intent in (Intent.BLUFF, Intent.SEMI_BLUFF):
        return _bluff(bet, say)
    return _middling(bet, say)


def about_a_check(check: MissedStreet, say: Figures) -> list[str]:
    if check.leak == Leak.MISSED_RAISE:
        opinion = f"Just calling the river{holding(check)} missed value, and it should be a raise."
    else:
        opinion = f"Checking the {check.street}{holding(check)} missed a street of value."
    return [opinion, _better(check, check.best_size, say)]


def _yours(bet: Bet, say: Figures, noun: str | None = None) -> str:
    """Such as "Your $40 river bet with a flush" or "Your turn raise to $120"."""
    kind = noun or ("shove" if bet.all_in else bet.move.value)
    if bet.amount is None:
        return f"Your {bet.street} {kind}{holding(bet)}"
    if kind == Move.RAISE:
        return f"Your {bet.street} raise to {say.money(bet.amount)}{holding(bet)}"
    return f"Your {say.money(bet.amount)} {bet.street} {kind}{holding(bet)}"


def _size(size: Sizing, say: Figures) -> str:
    return say.money(size.amount) if size.amount else fraction(size.share)


def _payers(size: Sizing) -> str:
    like = "hands like " * any(len(hand) == 2 for hand in size.paid_by)
    return like + listed(size.paid_by) or "worse hands"


def _better(play: Play, size: Sizing, say: Figures) -> str:
    gain = f", worth about {say.roughly(play.cost)} more on average" if play.cost else ""
    paid = f"{_size(size, say)} gets paid by {_payers(size)}"
    return f"If villain {size.assumption}, {'' if size.amount else 'about '}{paid}{gain}."


def _preflop(bet: Bet, say: Figures) -> str:
    if bet.leak:
        return f"{_yours(bet, say)} is too loose."
    if bet.verdict == BetVerdict.COOLER:
        return f"Getting {bet.holding} in preflop against {bet.met} is a cooler, not a leak."
    if bet.holding is None:
        return f"{_yours(bet, say)} can't be judged without your cards."
    if bet.all_in and bet.intent != Intent.VALUE:
        return f"{_yours(bet, say)} relies on folds, since the hands that call are ahead of it."
    return f"{_yours(bet, say)} is standard."


def _value(bet: Bet, say: Figures) -> list[str]:
    yours = _yours(bet, say)
    if bet.verdict == BetVerdict.MISSED_VALUE:
        gone = f"it folded out {bet.met}" if bet.met else "nothing worse called"
        return [f"{yours} got no value: {gone}.", *_after_a_fold(bet, say)]
    if bet.leak == Leak.THIN_VALUE:
        instead = "calling" if bet.move == Move.RAISE else "checking"
        return [f"{yours} is too thin for value, and {instead} is better.", f"{_beats(bet)}."]
    if bet.leak == Leak.SMALL_VALUE_BET and bet.best_size and bet.share:
        small = f"{yours} left value behind: {fraction(bet.share)} is too small."
        return [small, _better(bet, bet.best_size, say)]
    reason = [] if bet.worse_calls is None else [f"{_beats(bet)}{_on_its_size(bet, say)}."]
    return [f"{yours} {_how_it_went(bet)}.", *reason]


def _how_it_went(bet: Bet) -> str:
    met, worse = bet.met or "a better hand", 1 if bet.worse_calls is None else bet.worse_calls
    match bet.verdict:
        case BetVerdict.COOLER:
            return f"ran into {met}, which is a cooler and not a leak"
        case BetVerdict.VALUE_OWNED if worse >= 0.5:
            return f"value-owned you against {met}, but I would still make it"
        case BetVerdict.VALUE_OWNED:
            return f"value-owned you against {met}, and it was on the thin side"
        case BetVerdict.GOT_VALUE:
            return f"did its job, getting paid by {bet.met or 'a worse hand'}"
        case BetVerdict.TOOK_THE_POT:
            return f"was meant for value, and happened to fold out {met}"
    return f"is {'clear' if worse >= _CLEAR_VALUE else 'thin'} value"


def _beats(bet: Bet) -> str:
    if (bet.worse_calls or 0) >= 0.97:
        return "You beat nearly every hand that continues"
    return f"You beat about {bet.worse_calls or 0:.0%} of the hands that continue"


def _on_its_size(bet: Bet, say: Figures) -> str:
    best, share = bet.best_size, bet.share
    if best is None or share is None or bet.all_in or bet.verdict == BetVerdict.COOLER:
        return ""
    if best.share > share * _CLEARLY_BIGGER and bet.street != Street.FLOP:
        return f", and could have asked {_size(best, say)} of {_payers(best)}"
    if share > max(best.share * _CLEARLY_BIGGER**2, USUAL_SIZE):
        return f", though {fraction(share)} asks a lot of {_payers(best)}"
    return f", and the size suits {_payers(best)}"


def _after_a_fold(bet: Bet, say: Figures) -> list[str]:
    best, share = bet.best_size, bet.share
    if best is None:
        return ["Little that you beat can call here, so checking does as well."]
    if share is None:
        return [_better(bet, best, say), "One fold does not prove your size wrong, though."]
    if bet.leak:
        return [
            f"At {fraction(share)} it is too big for the hands you beat.",
            _better(bet, best, say),
        ]
    if share > best.share * _CLEARLY_BIGGER:
        return [
            _better(bet, best, say),
            "That earns only a little more, so it is a nudge, not a leak.",
        ]
    keep = "I would not go smaller" if share < best.share else "I would keep it"
    steady = f"One fold does not prove the size wrong: it was {fraction(share)}, and {keep}."
    paid = (
        f"{_payers(best)} pay up to {_size(best, say)}"
        if share < best.share
        else f"{_payers(best)} pay it"
    )
    return [steady, f"If villain {best.assumption}, {paid}."]


def _bluff(bet: Bet, say: Figures) -> list[str]:
    semi = bet.intent == Intent.SEMI_BLUFF
    went = {
        Result.FOLDED: f"got {bet.met} to fold" if bet.met else "got through",
        Result.CALLED: f"was called by {bet.met}" if bet.met else "was called",
        Result.RAISED: "ran into a raise",
        None: "needs folds",
    }[bet.result]
    told = f"{_yours(bet, say, 'semi-bluff' if semi else 'bluff')} {went}"
    if bet.folds_expected is None:
        price = (
            [f"It needs {bet.folds_needed:.0%} folds to break even."] if bet.folds_needed else []
        )
        return [f"{told}, and one result says little either way.", *price]
    needed = bet.folds_needed or folds_needed(100, round(100 * USUAL_SIZE))
    subject = "It" if bet.folds_needed else f"If that was {fraction(USUAL_SIZE)} it"
    needs = f"{subject} needs {needed:.0%} folds"
    among = " from the hands that beat you" * (bet.street == Street.RIVER)
    sums = f"{needs}{among}, and after this line I expect about {bet.folds_expected:.0%}"
    edge = bet.folds_expected - needed
    if semi:
        outs = "so your outs are a bonus" if edge > 0 else "so it leans on your outs"
        return [f"{told}, and a draw is the right hand to do it with.", f"{sums}, {outs}."]
    return [f"{told}, {_would_i(bet, edge)}.", f"{sums}."]


def _would_i(bet: Bet, edge: float) -> str:
    worked = bet.result == Result.FOLDED
    if bet.leak:
        return f"{'but' if worked else 'and'} it is one to give up"
    if edge >= _CLEAR_BLUFF:
        return f"{'and' if worked else 'but'} I would run it again"
    if edge < 0 and bet.street == Street.FLOP:
        return "and it only pays if you mean to keep betting"
    return f"{'but' if worked else 'and'} I would save it for players who can fold"


def _middling(bet: Bet, say: Figures) -> list[str]:
    yours = _yours(bet, say)
    if bet.intent == Intent.PROTECTION:
        small = bet.move == Move.BET and bet.share is not None and bet.share <= _SMALL
        advice = "and a small size suits that" if small else "so keep the pot small with it"
        return [
            f"{yours} is protection rather than value, {advice}.",
            "It folds out overcards, but most of what calls a big bet has you beaten.",
        ]
    if bet.holding and bet.holding.islower():
        return [f"{yours} has no clear job: little worse calls, and little better folds."]
    return [f"{yours} can't be judged until I know what you had made."]
