"""Sentences about the hero's calls and folds, and his all-ins."""

from typing import Final

from lyra_poker.hand import Move, Street
from lyra_poker.money import Cents
from lyra_poker.naming import on
from lyra_poker.review.model import AllIn, Decision, DecisionVerdict
from lyra_poker.review.prose.figures import OR_ALL_IN, Figures, holding

_WELL_SHORT: Final = 0.1
"""Of the equity that a call needs, against the usual range."""
_FLIP: Final = 0.4, 0.6
"""Between these equities neither result is luck worth a mention."""


def about_a_decision(decision: Decision, say: Figures) -> list[str]:
    sentences = _opinion(decision, say), _price(decision, say), _hindsight(decision)
    return list(filter(None, sentences))


def about_an_all_in(
    all_in: AllIn, net: Cents | None, say: Figures, *, side_pot: bool, faulted: bool
) -> str:
    """Only a play that was `faulted` is said to cost anything: the rest is the cards he met."""
    odds = f"You got it in {on(all_in.street)} with {all_in.equity:.0%} against {all_in.against}"
    expected = all_in.expected_net
    if all_in.cooler and not faulted:
        return f"{odds}: that's a cooler, not a mistake."
    if expected is None:
        return f"{odds}."
    if expected < 0 and not faulted and not (net and net > 0):
        return f"{odds}, but a play is judged against the whole range, not one hand."
    average = f"{'makes' if expected >= 0 else 'costs'} about {say.roughly(abs(expected))}"
    worth = f"{odds}, which {'with the side pot ' * side_pot}{average} in the long run"
    if net and net < 0 < expected and all_in.equity > _FLIP[1]:
        return f"{worth}, so losing {say.money(-net)} was just bad luck."
    if net and net > 0 > expected and all_in.equity < _FLIP[0]:
        return f"{worth}, so winning {say.money(net)} was a gift."
    return f"{worth}."


def _opinion(decision: Decision, say: Figures) -> str:
    amount = f" {say.money(decision.to_call)}" if decision.to_call else ""
    where, folded = on(decision.street), decision.choice == Move.FOLD
    calling = f"Calling{amount} {where}{holding(decision)}"
    act = f"Folding {decision.holding or 'your hand'} {where}" if folded else calling
    match decision.verdict:
        case DecisionVerdict.CLOSE:
            return _close(decision, act)
        case DecisionVerdict.LOOSE_CALL:
            return f"{act} is too loose: that's a fold."
        case DecisionVerdict.TIGHT_FOLD:
            return f"{act} is too tight at that price."
        case DecisionVerdict.GOOD_CALL | DecisionVerdict.GOOD_FOLD:
            return f"{act} is the right play."
        case DecisionVerdict.FOLD:
            return f"Fold {decision.holding} here."
        case DecisionVerdict.CONTINUE if decision.advice == Move.RAISE:
            size = f" to about {say.money(decision.raise_to)}" if decision.raise_to else ""
            size += OR_ALL_IN * decision.may_be_short
            return f"Raise{size}: you're too strong just to call{holding(decision)}."
        case DecisionVerdict.CONTINUE:
            return f"Call{amount and f' the{amount}'}{holding(decision)}."
    if decision.pot_needed:
        pot = f"about {say.roughly(decision.pot_needed)} in the middle, bets included"
        return f"{act} depends on the pot: a call is worth it with {pot}."
    return f"{act} can't be judged on what I have so far."


def _close(decision: Decision, act: str) -> str:
    if decision.choice is None:
        return f"It's close{holding(decision)}, but I'd {decision.advice}."
    agrees = decision.choice == decision.advice
    short = (decision.needed or 0) - (decision.equity or 0)
    if short > _WELL_SHORT and decision.advice == Move.FOLD:
        return f"{act} is only close against a loose player, so I'd fold{' too' * agrees}."
    return f"{act} is close, {'and' if agrees else 'but'} I'd {decision.advice}{' too' * agrees}."


def _price(decision: Decision, say: Figures) -> str | None:
    needs = None
    if decision.needed is not None and decision.pot and decision.to_call:
        odds = f"{say.money(decision.to_call)} to win {say.money(decision.pot)}"
        needs = f"It's {odds}, so you need {decision.needed:.0%}"
    elif decision.needed_at_most is not None and not decision.pot_needed:
        needs = f"Whatever the pot was, you need {decision.needed_at_most:.0%} at most"
    if decision.equity is None:
        return needs and f"{needs}."
    spread = f"{decision.tight or 0:.0%} if tight, {decision.loose or 0:.0%} if loose"
    low, middle, high = sorted((decision.tight or 0, decision.equity, decision.loose or 0))
    if middle != decision.equity:
        spread = f"{low:.0%} to {high:.0%}, tight or loose"
    whose = "a typical hand like yours" if decision.typical else "you"
    figure = f"I put {whose} at about {decision.equity:.0%} against {decision.against} ({spread})"
    return f"{', and '.join(filter(None, (needs, figure)))}{_to_come(decision)}."


def _to_come(decision: Decision) -> str:
    """Why the advice differs from what the raw figures suggest, where it does."""
    if decision.needed is None or decision.equity is None or decision.advice is None:
        return ""
    if (decision.equity >= decision.needed) == (decision.advice != Move.FOLD):
        return ""
    if decision.advice != Move.FOLD and decision.by_chart:
        return "; the hand plays well enough after the flop to make up the rest"
    if decision.advice != Move.FOLD:
        return "; what you can win later makes up the rest"
    if decision.by_chart:
        return ", but you won't get to keep that much after the flop"
    return ", but with more bets to come that's not enough"


def _hindsight(decision: Decision) -> str | None:
    shown, worst = decision.shown, decision.worst_case
    if shown is None or decision.by_chart:
        return None
    if worst and shown.equity > 0.5 > worst.equity:
        trouble = f"only {worst.equity:.0%} against {worst.against}"
        return f"Against {shown.against} alone you had {shown.equity:.0%}, but {trouble}."
    if decision.street == Street.RIVER:
        stood = {0.0: "were behind", 1.0: "were ahead of"}.get(shown.equity, "were level with")
        had = f"This time you {stood} {shown.against}"
    elif shown.equity:
        had = f"As it happened, you had {shown.equity:.0%} against {shown.against}"
    else:
        had = f"As it happened, you were drawing dead against {shown.against}"
    worth_a_call = shown.equity > (decision.needed or 0.5)
    if decision.advice and worth_a_call == (decision.advice == Move.FOLD):
        return f"{had}, but one showdown doesn't change the answer."
    return f"{had}."
