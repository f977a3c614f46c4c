"""Sentences about one choice: an opinion, what moved it, and the figures behind it."""

from typing import Final

from lyra_poker.hand import Move, Street
from lyra_poker.naming import listed, on
from lyra_poker.review.choice import Choice, Leak, Option, RangePart
from lyra_poker.review.prose.figures import Figures, sentence

_WORTH_A_WORD: Final = 0.05
"""In pots: a play that loses less was right enough."""
_WORTH_A_FIGURE: Final = 100
"""Cents."""
_A_GOOD_PART: Final = 0.15
_FAULTS: Final = {
    Leak.MISSED_VALUE: "was too big to get value",
    Leak.MISSED_STREET: "missed value",
    Leak.MISSED_RAISE: "missed value",
    Leak.SMALL_VALUE_BET: "left value behind",
    Leak.THIN_VALUE: "overplayed it",
    Leak.BAD_BLUFF: "was a bluff to give up on",
    Leak.LOOSE_CALL: "was too loose",
    Leak.TIGHT_FOLD: "was too tight",
    Leak.LOOSE_PREFLOP: "was too loose",
}


def could_be_better(choice: Choice) -> bool:
    if choice.leak or choice.played is None:
        return bool(choice.leak)
    if choice.by_chart or (choice.to_the_raiser and choice.played.action == Move.CHECK):
        return False
    other_kind = choice.played.action != choice.best.action
    return choice.cost > _WORTH_A_WORD * choice.pot * (1 if other_kind else 2)


def opinion(choice: Choice, say: Figures) -> str:
    best, holding = say.do(choice.best), f" with {choice.holding}" if choice.holding else ""
    if choice.played is None:
        if choice.is_close:
            return f"I'd {best}{holding}, with {_second_best(choice, say)} close behind."
        return sentence(f"{best}{holding.removeprefix(' with') if best == 'fold' else holding}")
    did = what_he_did(choice, say)
    gain = _gain(choice, say)
    if choice.leak:
        return sentence(f"{did} {_FAULTS[choice.leak]}: I'd {best}{gain}")
    if could_be_better(choice) and choice.assumed:
        return f"I'd {best} instead of {did}."
    if could_be_better(choice):
        # Not filed as a leak, since it rests on how he is taken to play.
        return f"If I have the ranges right, I'd {best} instead of {did}{gain}."
    if choice.played.action != choice.best.action:
        return sentence(f"{did} is sound, and so is {say.doing(choice.best)}")
    close = f", with {_second_best(choice, say)} close behind" if choice.is_close else ""
    return sentence(f"{did} was right{close}")


def _gain(choice: Choice, say: Figures) -> str:
    """A fold makes nothing, and nor does the less bad of two losing plays."""
    if choice.cost < _WORTH_A_FIGURE:
        return ""
    amount = say.roughly(choice.cost)
    if choice.option(choice.best).ev > 0:
        return f", which makes about {amount} more"
    return f", which saves about {amount}"


def _second_best(choice: Choice, say: Figures) -> str:
    """Named, since the price that follows may be far from close: a call against a raise."""
    return say.doing(choice.runner_up.but(amount=None))


def what_he_did(choice: Choice, say: Figures) -> str:
    """Such as "calling $75 on the turn with top pair"."""
    assert choice.played
    if choice.played.action in (Move.FOLD, Move.CHECK):
        return " ".join(filter(None, (say.doing(choice.played), choice.holding, on(choice.street))))
    doing = say.doing(choice.played if choice.amount_told else choice.played.but(amount=None))
    return f"{doing} {on(choice.street)}" + (f" with {choice.holding}" if choice.holding else "")


def because(choice: Choice) -> str | None:
    if not choice.because:
        return None
    return f"You have {choice.range.called} down as a player who {listed(choice.because)}."


def figures(choice: Choice, say: Figures) -> str:
    """Those of the bet in question where there is one, and otherwise the price."""
    played, best = choice.option_played, choice.option(choice.best)
    if choice.by_chart and best.action == Move.FOLD and choice.equity > (choice.needed or 1):
        return "It's outside the chart for your seat, at that price and depth."
    if best.is_aggressive and not (played and played.is_aggressive and not could_be_better(choice)):
        return about_a_bet(choice, best, say)
    if choice.to_call and not (played and played.is_aggressive and choice.best.action != Move.FOLD):
        return the_price(choice, say)
    if bet := played if played and played.is_aggressive else choice.best_of(Move.BET, Move.RAISE):
        return about_a_bet(choice, bet, say)
    return the_price(choice, say)


def the_price(choice: Choice, say: Figures) -> str:
    parts = [part for part in choice.range.parts[:2] if part.share > _A_GOOD_PART]
    his = listed(list({part.name: _named(part) for part in reversed(parts)}.values())[::-1])
    mostly = f": mostly {his}" if sum(part.share for part in parts) > 0.5 else ""
    mostly = mostly if choice.against.endswith("'s range") else ""
    equity = f"have about {choice.equity:.0%} against {choice.against}{mostly}"
    if choice.needed is None:
        return f"You {equity}."
    pot = say.roughly(choice.pot) if choice.assumed else say.money(choice.pot)
    odds = f"{say.money(choice.to_call)} to win {pot}"
    return f"It's {odds}, so you need {choice.needed:.0%}, and you {equity}{_to_come(choice)}."


def about_a_bet(choice: Choice, bet: Option, say: Figures) -> str:
    doing = say.doing(bet)
    if choice.for_value or choice.street == Street.PREFLOP or (bet.when_called or 0) > 0.5:
        worse = listed(bet.paid_by)
        paid = f"would get value from {worse}" if worse else "would get little worse to call"
        return sentence(f"{doing} {paid}, and you have {bet.when_called or 0:.0%} when called")
    folds, equity = bet.folds or 0, bet.when_called or 0
    gone = f", {listed(bet.folds_out)} among them" if bet.folds_out and folds > 0.1 else ""
    outs = f", and you have {equity:.0%} when called" if equity > 0.15 else ""
    odds = f"needs {bet.folds_needed or 0:.0%} folds and gets about {folds:.0%}"
    return sentence(f"{doing} {odds}{gone}{outs}")


def assumption(choice: Choice, say: Figures) -> str | None:
    """The stack is named only where the advice could turn on it."""
    assumed = list(choice.assumed)
    if choice.assumed_stack and (choice.best.all_in or (choice.played is None and choice.to_call)):
        assumed.append(f"stacks of {say.roughly(choice.assumed_stack)}")
    return f"That assumes {listed(assumed)}." if assumed else None


def his_range(choice: Choice) -> str:
    view = choice.range
    sides = (
        f"{label}: {listed([f'{part.share:.0%} {_named(part)}' for part in parts])}."
        for label, ahead in (("Ahead of you", True), ("Behind you", False))
        if (parts := [part for part in view.parts if part.ahead == ahead])
    )
    start = f"{on(choice.street)} you have about {choice.equity:.0%} against {choice.against}"
    whose = [] if choice.against.endswith("'s range") else [sentence(f"this is {view.called}'s")]
    return " ".join([sentence(start), *whose, *sides])


def the_values(choice: Choice, say: Figures, *also: Option) -> str:
    kinds = dict.fromkeys(option.action for option in choice.options)
    options = {*filter(None, map(choice.best_of, kinds)), *filter(None, [choice.option_played])}
    ranked = sorted(options.union(also), key=lambda option: (-option.ev, option.amount or 0))
    each = (f"{say.do(option)} {worth(option, say)}" for option in ranked)
    return f"On average: {', '.join(each)}."


def worth(option: Option, say: Figures) -> str:
    if option.action == Move.FOLD:
        return "breaks even"
    return f"{'makes' if option.ev >= 0 else 'loses'} {say.roughly(abs(option.ev))}"


def _named(part: RangePart) -> str:
    return part.name + (f" ({', '.join(part.examples)})" if part.examples else "")


def _to_come(choice: Choice) -> str:
    """Why the advice differs from what the raw figures suggest, where it does."""
    if (choice.equity >= (choice.needed or 0)) == (choice.best.action != Move.FOLD):
        return ""
    call = choice.best_of(Move.CALL)
    if choice.street == Street.RIVER or (call and call.all_in):
        return ""
    if choice.best.action != Move.FOLD:
        return "; what you can win later makes up the rest"
    return "; with the betting still to come, that's not enough"
