"""Sentences about the hero's bets, and the ones that he missed."""

from collections.abc import Sequence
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
from lyra_poker.review.prose.figures import OR_ALL_IN, Figures, fraction, holding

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


def about_checks(checks: Sequence[MissedStreet], say: Figures) -> list[str]:
    """One opinion on all the streets that he let go, and a size for the first, which cost most."""
    check = checks[0]
    if check.leak == Leak.MISSED_RAISE:
        opinion = f"Just calling the river{holding(check)} missed value: that's a raise."
        return [opinion, _better(check, check.best_size, say, "raise to")]
    streets = [street for street in Street if any(one.street == street for one in checks)]
    if len(streets) == 1:
        opinion = f"You missed a street of value by checking the {check.street}{holding(check)}."
        return [opinion, _better(check, check.best_size, say)]
    held = holding(check) if len({one.holding for one in checks}) == 1 else " with a strong hand"
    opinion = f"You gave up a lot of value by checking the {listed(streets)}{held}."
    return [opinion, _better(check, check.best_size, say, f"bet the {check.street} for")]


def _yours(bet: Bet, say: Figures, noun: str | None = None) -> str:
    """Such as "Your $40 river bet with a flush" or "Your turn raise to $120"."""
    kind = noun or ("shove" if bet.all_in else bet.move.value)
    if bet.amount is None:
        return f"Your {bet.street} {kind}{holding(bet)}"
    if kind == Move.RAISE:
        return f"Your {bet.street} raise to {say.money(bet.amount)}{holding(bet)}"
    return f"Your {say.money(bet.amount)} {bet.street} {kind}{holding(bet)}"


def _size(size: Sizing, say: Figures) -> str:
    if not size.amount:
        return fraction(size.share)
    return say.money(size.amount) + OR_ALL_IN * size.may_be_short


def _payers(size: Sizing) -> str:
    like = "hands like " * any(len(hand) == 2 for hand in size.paid_by)
    return like + listed(size.paid_by) or "worse hands"


def _better(play: Play, size: Sizing, say: Figures, verb: str | None = None) -> str:
    raising = isinstance(play, Bet) and play.move == Move.RAISE
    verb = verb or ("raise to" if raising else "bet")
    gain = f", and that's worth about {say.roughly(play.cost)} more" if play.cost else ""
    paid = f"get called by {_payers(size)} if {size.caller} {size.assumption}"
    return f"I'd {verb} {'' if size.amount else 'about '}{_size(size, say)}: you {paid}{gain}."


def _preflop(bet: Bet, say: Figures) -> str:
    if bet.leak:
        return f"{_yours(bet, say)} is too loose."
    if bet.verdict == BetVerdict.COOLER:
        return f"Running {bet.holding} into {bet.met} preflop is a cooler, not a leak."
    if bet.holding is None:
        return f"{_yours(bet, say)} can't be judged without your cards."
    if bet.all_in and bet.intent != Intent.VALUE:
        return f"{_yours(bet, say)} relies on folds, since the hands that call are ahead of it."
    return f"{_yours(bet, say)} is standard."


def _value(bet: Bet, say: Figures) -> list[str]:
    yours = _yours(bet, say)
    if bet.verdict == BetVerdict.MISSED_VALUE and bet.best_size and _was_well_sized(bet):
        gone = f"this time {bet.met} folded" if bet.met else "this time it wasn't paid"
        return [f"{yours} is a good value bet, though {gone}.", _keep_it(bet, bet.best_size)]
    if bet.verdict == BetVerdict.MISSED_VALUE:
        gone = f"it folded out {bet.met}" if bet.met else "nobody paid it"
        return [f"{yours} got no value: {gone}.", *_after_a_fold(bet, say)]
    if bet.leak == Leak.THIN_VALUE:
        instead = "calling" if bet.move == Move.RAISE else "checking"
        return [f"{yours} is too thin: you're better off {instead}.", f"{_beats(bet)}."]
    if bet.leak == Leak.SMALL_VALUE_BET and bet.best_size and bet.share:
        small = f"{yours} left value behind: {fraction(bet.share)} is too small."
        return [small, _better(bet, bet.best_size, say)]
    reason = [] if bet.worse_calls is None else [f"{_beats(bet)}{_on_its_size(bet, say)}."]
    return [f"{yours} {_how_it_went(bet)}.", *reason]


def _how_it_went(bet: Bet) -> str:
    met, worse = bet.met or "a better hand", 1 if bet.worse_calls is None else bet.worse_calls
    match bet.verdict:
        case BetVerdict.COOLER:
            return f"ran into {met}, and that's a cooler, not a leak"
        case BetVerdict.VALUE_OWNED if worse >= 0.5:
            return f"value-owned you against {met}, but I'd still make it"
        case BetVerdict.VALUE_OWNED:
            return f"value-owned you against {met}, and it was on the thin side"
        case BetVerdict.GOT_VALUE:
            return f"got the call you wanted, from {bet.met or 'a worse hand'}"
        case BetVerdict.TOOK_THE_POT:
            return f"was meant for value, and happened to fold out {met}"
    return f"is {'clear' if worse >= _CLEAR_VALUE else 'thin'} value"


def _beats(bet: Bet) -> str:
    if (bet.worse_calls or 0) >= 0.97:
        return "You beat almost everything that calls"
    return f"You beat about {bet.worse_calls or 0:.0%} of the hands that call"


def _on_its_size(bet: Bet, say: Figures) -> str:
    best, share = bet.best_size, bet.share
    if best is None or share is None or bet.all_in or bet.verdict == BetVerdict.COOLER:
        return ""
    if best.share > share * _CLEARLY_BIGGER and bet.street != Street.FLOP:
        return f", so there's room for more: you can get {_size(best, say)} out of {_payers(best)}"
    if share > max(best.share * _CLEARLY_BIGGER**2, USUAL_SIZE):
        return f", though {fraction(share)} asks a lot of {_payers(best)}"
    return f", and it's the right price for {_payers(best)}"


def _after_a_fold(bet: Bet, say: Figures) -> list[str]:
    best, share = bet.best_size, bet.share
    if best is None:
        return ["Not much that you beat can call here, so a check does just as well."]
    if share is None:
        return [_better(bet, best, say), "One fold does not prove your size wrong, though."]
    if bet.leak:
        return [f"At {fraction(share)} you priced out the hands you beat.", _better(bet, best, say)]
    return [_better(bet, best, say), "It's only a small gain, so call it a tweak, not a leak."]


def _was_well_sized(bet: Bet) -> bool:
    """Or at least not so big that its size explains a fold."""
    most = bet.best_size.share * _CLEARLY_BIGGER if bet.best_size else 0
    return not bet.leak and bet.share is not None and bet.share <= most


def _keep_it(bet: Bet, best: Sizing) -> str:
    size = "a shove" if bet.all_in else fraction(bet.share or best.share)
    paid = f"gets called by {_payers(best)} if {best.caller} {best.assumption}"
    return f"One fold does not prove the size wrong: {size} {paid}."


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
        needed = bet.folds_needed
        price = [f"It has to work {needed:.0%} of the time to break even."] if needed else []
        return [f"{told}, and one result says little either way.", *price]
    needed = bet.folds_needed or folds_needed(100, round(100 * USUAL_SIZE))
    subject = "It" if bet.folds_needed else f"If that was {fraction(USUAL_SIZE)}, it"
    folders = "better hands to fold" if bet.street == Street.RIVER else "a fold"
    sums = (
        f"{subject} has to work {needed:.0%} of the time, "
        f"and I'd expect {folders} about {bet.folds_expected:.0%} of the time here"
    )
    edge = bet.folds_expected - needed
    if semi:
        outs = "so your outs are a bonus" if edge > 0 else "so you're leaning on your outs"
        return [f"{told}, and a draw is the right hand to do it with.", f"{sums}, {outs}."]
    return [f"{told}, {_would_i(bet, edge)}.", f"{sums}."]


def _would_i(bet: Bet, edge: float) -> str:
    worked = bet.result == Result.FOLDED
    agreeing, objecting = ("and", "but") if worked else ("but", "and")
    if bet.leak:
        return f"{objecting} it's one to give up on"
    if edge >= _CLEAR_BLUFF:
        return f"{agreeing} I'd fire it again" if bet.result else "and I'd expect to get them"
    if edge < 0 and bet.street == Street.FLOP:
        return f"{objecting} it only pays if you mean to keep betting"
    return f"{objecting} it's marginal, so save it for players who can fold"


def _middling(bet: Bet, say: Figures) -> list[str]:
    yours = _yours(bet, say)
    if bet.intent == Intent.PROTECTION:
        small = bet.move == Move.BET and bet.share is not None and bet.share <= _SMALL
        advice = "and a small size suits that" if small else "so keep the pot small with it"
        return [
            f"{yours} is protection rather than value, {advice}.",
            "It gets rid of overcards, but whatever calls a big bet usually has you beat.",
        ]
    if bet.holding and bet.holding.islower():
        return [f"{yours} has no clear job: little worse calls, and little better folds."]
    return [f"{yours} can't be judged until I know what you had made."]
