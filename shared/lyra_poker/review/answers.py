"""Follow-up questions about a hand, each answered from the values of its choices."""

from dataclasses import dataclass
from typing import Final

from lyra_poker.hand import AGGRESSIVE, Move, Street
from lyra_poker.money import Cents
from lyra_poker.naming import listed, on
from lyra_poker.review.choice import Choice, Option
from lyra_poker.review.drills import option_meant
from lyra_poker.review.model import Review
from lyra_poker.review.prose import choices as about
from lyra_poker.review.prose.figures import Figures, sentence
from lyra_poker.review.summary import by_weight

_SAME: Final = 0.02
"""In pots: two values this near are the same."""
_NEAR_ENOUGH: Final = 0.1
"""A size within this share of the one asked about stands for it."""


@dataclass(frozen=True)
class Answers:
    """Each is about the `street` that he names, or else the decision that the review led with."""

    review: Review
    say: Figures
    street: Street | None = None

    @property
    def choices(self) -> list[Choice]:
        return [one for one in by_weight(self.review) if self.street in (None, one.street)]

    def nothing_to_judge(self) -> str:
        where = f" {on(self.street)}" if self.street else ""
        return f"I have no decision of yours{where} in that hand that I can judge."

    def verdict(self, move: Move | None = None) -> str:
        """On that `move`, where he made one."""
        moves = AGGRESSIVE if move in AGGRESSIVE else {move}
        made = [one for one in self.choices if one.played and one.played.action in moves]
        choice, say = (made or self.choices)[0], self.say
        return _said(about.opinion(choice, say), about.because(choice), about.figures(choice, say))

    def why(self) -> str:
        choice, say = self.choices[0], self.say
        if choice.assumed and choice.leak and (made := choice.option_played):
            small = next(one for one in choice.options if one.is_aggressive)
            return _said(
                "A hand that strong leaves them little but weak pairs, and they mind the price.",
                f"{say.doing(made).capitalize()} gets about {made.folds or 0:.0%} folds, and "
                f"{say.doing(small)} about {small.folds or 0:.0%}.",
                about.assumption(choice, say),
            )
        sound = choice.balanced
        differs = sound and sound.action != choice.best.action
        return _said(
            about.because(choice),
            about.his_range(choice),
            about.figures(choice, say) if choice.best.is_aggressive else _price(choice),
            about.the_values(choice, say),
            f"Against a balanced player I'd {say.do(sound)}." if sound and differs else None,
            about.assumption(choice, say),
        )

    def his_range(self) -> str:
        return _said(about.his_range(self.choices[0]), about.because(self.choices[0]))

    def what_if(self, move: Move, amount: Cents | None = None, *, all_in: bool = False) -> str:
        """A bet stands for a raise too, since players say either."""
        moves = AGGRESSIVE if move in AGGRESSIVE else {move}
        choice = next((one for one in self.choices if one.best_of(*moves)), None)
        option, say = choice and option_meant(choice, move, amount, all_in=all_in), self.say
        if not (choice and option):
            where = on(self.street) if self.street else "in that hand"
            return f"You had no chance to {move} {where}. {self.verdict()}"
        off = amount and option.amount and abs(option.amount - amount) > _NEAR_ENOUGH * amount
        return _said(
            f"The nearest size that I valued is {say.money(option.amount or 0)}." if off else None,
            sentence(f"{say.doing(option)} {on(choice.street)} {_against(choice, option, say)}"),
            about.about_a_bet(choice, option, say) if option.is_aggressive else None,
            about.the_price(choice, say) if choice.to_call and not option.is_aggressive else None,
            about.because(choice),
            about.assumption(choice, say),
        )

    def should_have(self, move: Move, *, all_in: bool = False) -> str:
        moves = AGGRESSIVE if move in AGGRESSIVE else {move}
        able = [one for one in self.choices if one.best_of(*moves)]
        if not (able and (option := option_meant(able[0], move, all_in=all_in))):
            return self.what_if(move)
        short = able[0].option(able[0].best).ev - option.ev
        verdict = "No." if short > _SAME * able[0].pot else "It's a toss-up." if short else "Yes."
        return f"{verdict} {self.what_if(move, all_in=all_in)}"

    def what_size(self) -> str:
        betting = [one for one in self.choices if one.best_of(*AGGRESSIVE)]
        made = [one for one in betting if one.played and one.played.is_aggressive]
        if not betting:
            return f"There was nothing left to bet. {self.verdict()}"
        choice, say = (made or betting)[0], self.say
        sizes = [one for one in choice.options if one.is_aggressive]
        top = max(sizes, key=lambda one: one.ev)
        each = listed([f"{say.money(one.amount or 0)} {about.worth(one, say)}" for one in sizes])
        quiet = choice.option(choice.best)
        better = f"But I'd {say.do(quiet)}, which {about.worth(quiet, say)}."
        return _said(
            sentence(f"{on(choice.street)} the best size is {say.money(top.amount or 0)}: {each}"),
            about.about_a_bet(choice, top, say),
            None if quiet.is_aggressive else better,
            about.assumption(choice, say),
        )

    def supposing(self, other: Review, tendency: str | None) -> str:
        """`other` is the same hand, reviewed against an opponent with that tendency."""
        say, before = self.say, self.choices[0]
        now = other.choices[self.review.choices.index(before)]
        changed = now.best.action != before.best.action
        him = f"If {before.range.called} {tendency}" if tendency else "Against such a player"
        opening = f"{him}, I'd {'' if changed else 'still '}"
        return _said(
            f"{opening}{say.do(now.best)} {on(now.street)}.",
            about.figures(now, say),
            about.the_values(now, say),
        )


def _against(choice: Choice, option: Option, say: Figures) -> str:
    """Its value, beside the best and beside what he did."""
    best, played = choice.option(choice.best), choice.option_played
    if option == best:
        other = played if played and played != best else choice.runner_up
        lead = f"is best: it {about.worth(option, say)} on average"
    else:
        other, lead = best, f"{about.worth(option, say)} on average"
    words = f"{lead}, where {say.doing(other)} {about.worth(other, say)}"
    if played and played not in (option, other):
        return f"{words} and {say.doing(played)} {about.worth(played, say)}"
    return words


def _price(choice: Choice) -> str | None:
    return None if choice.needed is None else f"A call needs {choice.needed:.0%}."


def _said(*sentences: str | None) -> str:
    return " ".join(filter(None, sentences))
