"""One play in plain sentences. The first holds the opinion and can stand alone."""

from typing import Final

from lyra_poker.hand import Move, Street
from lyra_poker.money import Cents, spell
from lyra_poker.naming import listed, on
from lyra_poker.review.model import (
    AllIn,
    Bet,
    BetVerdict,
    Decision,
    DecisionVerdict,
    Intent,
    Leak,
    MissedStreet,
    Play,
    Result,
    Sizing,
)

_FRACTIONS: Final = {
    0.25: "a quarter of the pot",
    0.33: "a third of the pot",
    0.5: "half the pot",
    0.66: "two-thirds of the pot",
    0.75: "three-quarters of the pot",
    1.0: "the pot",
}
_CLEARLY_BIGGER: Final = 1.25
_THIN: Final = 0.05
"""Within this of the folds that it needs, a bluff is called a close one."""


def fraction(share: float) -> str:
    """
    >>> fraction(0.68), fraction(1.5)
    ('two-thirds of the pot', '150% of the pot')
    """
    near = (words for size, words in _FRACTIONS.items() if abs(share - size) < 0.035)
    return next(near, f"{share:.0%} of the pot")


class Prose:
    def __init__(self, symbol: str) -> None:
        self.symbol = symbol

    def about(self, play: Play) -> list[str]:
        match play:
            case Bet(street=Street.PREFLOP):
                return self._preflop_raise(play)
            case Bet(intent=Intent.VALUE):
                return self._value_bet(play)
            case Bet(intent=Intent.BLUFF | Intent.SEMI_BLUFF):
                return self._bluff(play)
            case Bet():
                return self._middling_bet(play)
            case MissedStreet():
                opinion = f"Checking the {play.street}{_with(play)} missed a street of value."
                return [opinion, self._best(play.best_size, play.cost)]
        assert isinstance(play, Decision)
        return self._decision(play)

    def all_in(self, all_in: AllIn, net: Cents | None) -> str:
        had = f"you had {all_in.equity:.0%} against {all_in.against}"
        odds = f"When the money went in {on(all_in.street)} {had}"
        if all_in.expected_net is None:
            return f"{odds}."
        got = "" if net is None else f", and this time it came to {self._money(net, signed=True)}"
        return f"{odds}, worth {self._rough(all_in.expected_net, signed=True)} on average{got}."

    def _money(self, cents: Cents, *, signed: bool = False) -> str:
        return spell(cents, self.symbol, signed=signed)

    def _rough(self, cents: Cents, *, signed: bool = False) -> str:
        return self._money(round(cents, -2) if abs(cents) > 500 else cents, signed=signed)

    def _the(self, bet: Bet, noun: str | None = None) -> str:
        """Such as "$40 river bet" or "turn raise to $120"."""
        if bet.amount is None:
            return f"{bet.street} {noun or ('shove' if bet.all_in else bet.move)}"
        if bet.move == Move.RAISE and not (noun or bet.all_in):
            return f"{bet.street} raise to {self._money(bet.amount)}"
        return (
            f"{self._money(bet.amount)} {bet.street} {noun or ('shove' if bet.all_in else 'bet')}"
        )

    def _size(self, size: Sizing) -> str:
        return self._money(size.amount) if size.amount else fraction(size.share)

    def _best(self, size: Sizing, gain: Cents | None = None) -> str:
        payers = listed(size.paid_by) or "worse hands"
        worth = f", which is worth about {self._rough(gain)} more on average" if gain else ""
        return (
            f"About {self._size(size)} gets paid by {payers} if villain {size.assumption}{worth}."
        )

    def _preflop_raise(self, bet: Bet) -> list[str]:
        raised = f"{self._the(bet)}{_with(bet)}"
        if bet.leak:
            return [f"Your {raised} is too loose from that seat, so fold it next time."]
        if bet.verdict == BetVerdict.COOLER:
            return [f"Getting {bet.holding} in preflop against {bet.met} is a cooler, not a leak."]
        if bet.holding is None:
            return [f"I can't judge your {raised} without your cards."]
        took = ", and taking it down there is a fine result" if bet.result == Result.FOLDED else ""
        return [f"Your {raised} is standard{took}."]

    def _value_bet(self, bet: Bet) -> list[str]:
        it = f"{self._the(bet)}{_with(bet)}"
        if bet.verdict == BetVerdict.MISSED_VALUE:
            gone = f"it folded out {bet.met}" if bet.met else "nothing worse called"
            return [f"Your {it} got no value: {gone}.", *self._after_a_fold(bet)]
        if bet.leak == Leak.THIN_VALUE:
            instead = "calling" if bet.move == Move.RAISE else "checking"
            return [
                f"Your {it} is too thin for value, and {instead} is better.",
                f"You beat only about {bet.worse_calls or 0:.0%} of the hands that continue.",
            ]
        if bet.leak == Leak.SMALL_VALUE_BET and bet.best_size:
            size = f"at {fraction(bet.share or 0)} it is too small"
            return [f"Your {it} left value behind: {size}.", self._best(bet.best_size, bet.cost)]
        return [self._value_result(bet, it), *self._value_case(bet)]

    def _value_result(self, bet: Bet, it: str) -> str:
        met, sound = bet.met or "a better hand", (bet.worse_calls or 1) >= 0.5
        match bet.verdict:
            case BetVerdict.COOLER:
                return f"Your {it} ran into {met}, which is a cooler and not a leak."
            case BetVerdict.VALUE_OWNED:
                still = "I would still make it" if sound else "it was on the thin side"
                return f"Your {it} was called by {met} and value-owned you, but {still}."
            case BetVerdict.GOT_VALUE:
                return f"Your {it} did its job: {bet.met or 'a worse hand'} paid it off."
            case BetVerdict.TOOK_THE_POT:
                return f"Your {it} was meant for value, and happened to fold out {met}."
        kind = "clear" if (bet.worse_calls or 1) >= 0.65 else "thin"
        return f"Your {it} is a {kind} value {bet.move}."

    def _value_case(self, bet: Bet) -> list[str]:
        if bet.worse_calls is None:
            return []
        beats = f"You beat about {min(bet.worse_calls, 0.99):.0%} of the hands that continue"
        best = bet.best_size
        if best is None or bet.share is None or bet.all_in or bet.verdict == BetVerdict.COOLER:
            return [f"{beats}."]
        payers = listed(best.paid_by) or "worse hands"
        if best.share > bet.share * _CLEARLY_BIGGER:
            return [f"{beats}, so there was room for about {self._size(best)} from {payers}."]
        if bet.share > best.share * _CLEARLY_BIGGER:
            return [f"{beats}, though about {self._size(best)} would keep in more of {payers}."]
        return [f"{beats}, and {fraction(bet.share)} is the right size for {payers}."]

    def _after_a_fold(self, bet: Bet) -> list[str]:
        best = bet.best_size
        if best is None:
            return ["Little that you beat can call here, so checking does as well."]
        if bet.share is None:
            return [self._best(best), "One fold does not prove that your size was wrong."]
        if bet.leak:
            return [
                f"At {fraction(bet.share)} it was too big for the hands you beat.",
                self._best(best, bet.cost),
            ]
        payers = listed(best.paid_by) or "worse hands"
        if bet.share > best.share * _CLEARLY_BIGGER:
            return [self._best(best), "The gap is small, and one fold does not prove a size wrong."]
        advice = (
            "I would even go up to" if best.share > bet.share * _CLEARLY_BIGGER else "keep betting"
        )
        return [
            f"One fold does not prove the size wrong, and {fraction(bet.share)} was not too much.",
            f"If villain {best.assumption}, {advice} about {self._size(best)} for {payers}.",
        ]

    def _bluff(self, bet: Bet) -> list[str]:
        semi = bet.intent == Intent.SEMI_BLUFF
        it = f"{self._the(bet, 'semi-bluff' if semi else 'bluff')}{_with(bet)}"
        ended = {
            Result.FOLDED: f"got {bet.met} to fold" if bet.met else "got through",
            Result.CALLED: f"was called by {bet.met}" if bet.met else "was called",
            Result.RAISED: "ran into a raise",
            None: "is waiting on an answer",
        }[bet.result]
        if bet.folds_needed is None:
            return [f"Your {it} {ended}.", _UNPRICED_BLUFF[semi]]
        needs = f"It needs {bet.folds_needed:.0%} folds"
        if bet.folds_expected is None:
            return [f"Your {it} {ended}.", f"{needs} to break even."]
        among = " from the hands that beat you" if bet.street == Street.RIVER else ""
        sums = f"{needs}{among}, and I expect about {bet.folds_expected:.0%} after this line"
        edge, worked = bet.folds_expected - bet.folds_needed, bet.result == Result.FOLDED
        if semi:
            outs = "so the outs are a bonus" if edge > 0 else "so it leans on your outs"
            return [
                f"Your {it} {ended}, and that is a sound hand to do it with.",
                f"{sums}, {outs}.",
            ]
        if bet.leak:
            return [
                f"Your {it} {ended}, {'but' if worked else 'and'} it is one to give up.",
                f"{sums}.",
            ]
        if edge < _THIN:
            return [
                f"Your {it} {ended}, and it is a close one to save for players who can fold.",
                f"{sums}.",
            ]
        return [
            f"Your {it} {ended}, {'and' if worked else 'but'} I would run it again.",
            f"{sums}.",
        ]

    def _middling_bet(self, bet: Bet) -> list[str]:
        it = f"{self._the(bet)}{_with(bet)}"
        if bet.intent == Intent.PROTECTION:
            small = bet.move == Move.BET and (bet.share or 0) <= 0.55
            advice = "a small size suits that" if small else "so keep the pot small with it"
            return [
                f"Your {it} is protection rather than value, {'and ' if small else ''}{advice}.",
                "It folds out overcards, and most of what calls a big bet has you beaten.",
            ]
        if bet.street == Street.RIVER and bet.holding and bet.holding[0].islower():
            return [f"Your {it} has no clear job: little worse calls and little better folds."]
        return [f"I can't tell what your {it} was for without knowing what you had made."]

    def _decision(self, decision: Decision) -> list[str]:
        sentences = [self._opinion(decision), self._price(decision), _hindsight(decision)]
        return list(filter(None, sentences))

    def _opinion(self, decision: Decision) -> str:
        amount = f" {self._money(decision.to_call)}" if decision.to_call else ""
        where, having = on(decision.street), _with(decision)
        calling, folding = (
            f"Calling{amount} {where}{having}",
            f"Folding {decision.holding or 'your hand'} {where}",
        )
        act = folding if decision.choice == Move.FOLD else calling
        lean = "folding" if decision.advice == Move.FOLD else "calling"
        match decision.verdict:
            case DecisionVerdict.CLOSE:
                return f"{act} is close, and I lean towards {lean}."
            case DecisionVerdict.LOOSE_CALL:
                return f"{calling} is too loose, and it should be a fold."
            case DecisionVerdict.TIGHT_FOLD:
                return f"{folding} is too tight at this price."
            case DecisionVerdict.GOOD_CALL | DecisionVerdict.GOOD_FOLD:
                return f"{act} is the right play."
            case DecisionVerdict.FOLD:
                return f"Fold {decision.holding} here."
            case DecisionVerdict.CONTINUE:
                return (
                    f"Raise{having} here."
                    if decision.advice == Move.RAISE
                    else f"Call{f' the{amount}' if amount else ''}{having}."
                )
        return f"{act} can't be judged on what I have so far."

    def _price(self, decision: Decision) -> str | None:
        needs = None
        if decision.needed is not None and decision.pot and decision.to_call:
            odds = f"{self._money(decision.to_call)} to win {self._money(decision.pot)}"
            needs = f"{odds} needs {decision.needed:.0%}"
        elif decision.needed_at_most is not None:
            needs = f"the price is {decision.needed_at_most:.0%} at worst"
        if decision.equity is None:
            return needs and f"{_opening(needs)}."
        spread = f"{decision.tight or 0:.0%} if tight, {decision.loose or 0:.0%} if loose"
        has = f"you have about {decision.equity:.0%} against {decision.against} ({spread})"
        return _opening(f"{needs}, and {has}" if needs else has) + f"{_to_come(decision)}."


_UNPRICED_BLUFF: Final = {
    True: "With outs when called it is a sound hand to bet, but I need the pot to price it.",
    False: "Whether it pays over time depends on its size against the pot.",
}


def _opening(words: str) -> str:
    return words[0].upper() + words[1:] if words[0].isalpha() else f"Paying {words}"


def _with(play: Play) -> str:
    return f" with {play.holding}" if play.holding else ""


def _to_come(decision: Decision) -> str:
    """Why the advice differs from what the raw figures suggest, where it does."""
    if decision.needed is None or decision.equity is None or decision.advice is None:
        return ""
    if (decision.equity >= decision.needed) == (decision.advice != Move.FOLD):
        return ""
    if decision.advice != Move.FOLD:
        return ", with the rest made up by what you win when you hit"
    if decision.by_chart:
        return ", but this hand is too often dominated to keep that equity after the flop"
    return f", but with more bets to come that plays like {decision.playable or 0:.0%}"


def _hindsight(decision: Decision) -> str | None:
    shown, worst = decision.shown, decision.worst_case
    if shown is None or decision.by_chart:
        return None
    if decision.street == Street.RIVER and shown.equity in (0, 1):
        outcome = "beat" if shown.equity else "lost to"
        verb = (
            outcome
            if decision.choice == Move.CALL
            else "were ahead of"
            if shown.equity
            else "were behind"
        )
        return f"You {verb} {shown.against} this time, but the range is what decides it."
    had = f"you had {shown.equity:.0%}" if shown.equity else "you were drawing dead"
    if worst and shown.equity > 2 * worst.equity:
        trouble = f"only {worst.equity:.0%} against {worst.against}"
        return f"Against {shown.against} alone {had}, but {trouble}."
    return f"Against {shown.against} {had}, but that is hindsight."
