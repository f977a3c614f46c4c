"""Sentences about the hero's calls and folds, and his all-ins."""

from lyra_poker.hand import Move, Street
from lyra_poker.money import Cents
from lyra_poker.naming import on
from lyra_poker.review.model import AllIn, Decision, DecisionVerdict
from lyra_poker.review.prose.figures import Figures, holding


def about_a_decision(decision: Decision, say: Figures) -> list[str]:
    sentences = _opinion(decision, say), _price(decision, say), _hindsight(decision)
    return list(filter(None, sentences))


def about_an_all_in(all_in: AllIn, net: Cents | None, say: Figures) -> str:
    had = f"you had {all_in.equity:.0%} against {all_in.against}"
    odds = f"When the money went in {on(all_in.street)} {had}"
    if all_in.expected_net is None:
        return f"{odds}."
    got = "" if net is None else f"; this time it was {say.money(net, signed=True)}"
    return f"{odds}, which averages {say.roughly(all_in.expected_net, signed=True)}{got}."


def _opinion(decision: Decision, say: Figures) -> str:
    amount = f" {say.money(decision.to_call)}" if decision.to_call else ""
    where, folded = on(decision.street), decision.choice == Move.FOLD
    calling = f"Calling{amount} {where}{holding(decision)}"
    act = f"Folding {decision.holding or 'your hand'} {where}" if folded else calling
    match decision.verdict:
        case DecisionVerdict.CLOSE:
            if decision.choice == decision.advice:
                return f"{act} is close, and I would {decision.advice} too."
            return (
                f"{act} is close, {'but' if decision.choice else 'and'} I would {decision.advice}."
            )
        case DecisionVerdict.LOOSE_CALL:
            return f"{act} is too loose, and should be a fold."
        case DecisionVerdict.TIGHT_FOLD:
            return f"{act} is too tight at this price."
        case DecisionVerdict.GOOD_CALL | DecisionVerdict.GOOD_FOLD:
            return f"{act} is the right play."
        case DecisionVerdict.FOLD:
            return f"Fold {decision.holding} here."
        case DecisionVerdict.CONTINUE if decision.advice == Move.RAISE:
            size = f" to about {say.money(decision.raise_to)}" if decision.raise_to else ""
            return f"Raise{size}{holding(decision)}, which is too strong just to call."
        case DecisionVerdict.CONTINUE:
            return f"Call{amount and f' the{amount}'}{holding(decision)}."
    if decision.pot_needed:
        pot = f"about {say.roughly(decision.pot_needed)} in the middle, bets included"
        return f"{act} turns on the pot: a call needs {pot}."
    return f"{act} can't be judged on what I have so far."


def _price(decision: Decision, say: Figures) -> str | None:
    needs = None
    if decision.needed is not None and decision.pot and decision.to_call:
        odds = f"{say.money(decision.to_call)} to win {say.money(decision.pot)}"
        needs = f"At {odds} you need {decision.needed:.0%}"
    elif decision.needed_at_most is not None and not decision.pot_needed:
        needs = f"Whatever the pot was, you need {decision.needed_at_most:.0%} at most"
    if decision.equity is None:
        return needs and f"{needs}."
    spread = f"{decision.tight or 0:.0%} if tight, {decision.loose or 0:.0%} if loose"
    low, middle, high = sorted((decision.tight or 0, decision.equity, decision.loose or 0))
    if middle != decision.equity:
        spread = f"{low:.0%} to {high:.0%}, tight or loose"
    figure = f"about {decision.equity:.0%} against {decision.against} ({spread})"
    if decision.typical:
        opening = f"{needs}, and a typical such hand has" if needs else "A typical such hand has"
    else:
        opening = f"{needs} and have" if needs else "You have"
    return f"{opening} {figure}{_to_come(decision)}."


def _to_come(decision: Decision) -> str:
    """Why the advice differs from what the raw figures suggest, where it does."""
    if decision.needed is None or decision.equity is None or decision.advice is None:
        return ""
    if (decision.equity >= decision.needed) == (decision.advice != Move.FOLD):
        return ""
    if decision.advice != Move.FOLD and decision.by_chart:
        return ", and it plays well enough after the flop to make up the rest"
    if decision.advice != Move.FOLD:
        return ", and what you can win beyond that makes up the rest"
    if decision.by_chart:
        return ", but this hand will not keep that much after the flop"
    return ", but with more bets to come that is not enough"


def _hindsight(decision: Decision) -> str | None:
    shown, worst = decision.shown, decision.worst_case
    if shown is None or decision.by_chart:
        return None
    if worst and shown.equity > 0.5 > worst.equity:
        trouble = f"only {worst.equity:.0%} against {worst.against}"
        return f"Against {shown.against} alone you had {shown.equity:.0%}, but {trouble}."
    if decision.street == Street.RIVER:
        stood = {0.0: "were behind", 1.0: "were ahead of"}.get(shown.equity, "were level with")
        had = f"You {stood} {shown.against} this time"
    elif shown.equity:
        had = f"You had {shown.equity:.0%} against {shown.against}"
    else:
        had = f"You were drawing dead against {shown.against}"
    if decision.advice and (shown.equity > (decision.needed or 0.5)) == (
        decision.advice == Move.FOLD
    ):
        return f"{had}, but that is one hand of many and does not change the answer."
    return f"{had}."
