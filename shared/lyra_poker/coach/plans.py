"""How to play against one opponent: the coach's advice away from any hand."""

from typing import Final

from lyra_poker.coach.style import Style
from lyra_poker.hand import STREETS
from lyra_poker.profile import Profile, Trait
from lyra_poker.words import load_words

_PLANS: Final = load_words(__package__, "plans.toml")
_WORTH_ADJUSTING: Final = 0.3
_MOST: Final = 3
_WORTH: Final = {Trait.BLUFFS: 1.6, Trait.CALLS: 1.5, Trait.PLAYS: 0.8, Trait.FOUR_BETS: 0.7}
"""Adjustments after the flop come up most, and in the biggest pots."""


def game_plan(profile: Profile, name: str) -> str:
    """
    >>> from lyra_poker.profile import Read, tendencies_in
    >>> read = Read(text="", tendencies=tendencies_in("never folds a pair"))
    >>> game_plan(Profile(reads=(read,)), "Connie")
    'Connie calls with any pair or better: bet thinner and bigger for value, and never bluff.'
    """
    style, found = Style(profile), []
    for trait in Trait:
        street = max(STREETS[1:], key=lambda street: abs(style.lean(trait, street)))
        lean, behind = style.lean(trait, street), style.behind(trait, street)
        if abs(lean) >= _WORTH_ADJUSTING and behind:
            plan = _PLANS["more" if lean > 0 else "less"][trait]
            reasons = " and ".join(map(str, behind))
            named_hands = any(one.names_hands for one in behind)
            found.append((abs(lean) * _WORTH.get(trait, 1) + named_hands, f"{reasons}: {plan}."))
    if not found:
        return (
            f"Nothing on file says that {name} differs from most live players: "
            "bet your good hands, bluff little, and believe a big raise."
        )
    first, *rest = (words for _, words in sorted(found, reverse=True)[:_MOST])
    return " Also ".join([f"{name[:1].upper()}{name[1:]} {first}", *rest])
