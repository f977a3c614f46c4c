"""Follow-ups that amend the last hand: "he had 150 behind", "sorry, turn was the 9h"."""

from typing import Final

from lyra_poker.hand import Hand
from lyra_poker.reader import facts
from lyra_poker.reader.facts import (
    Act,
    Deal,
    Fact,
    Holds,
    Present,
)
from lyra_poker.reader.grammar import parse
from lyra_poker.reader.lexer import tokenize
from lyra_poker.stakes import Stakes

_LONGEST_CORRECTION: Final = 160


def amend(told: list[Fact], correction: str, stakes: Stakes | None) -> list[Fact]:
    """The facts of a hand, changed or continued by a follow-up."""
    news = parse(tokenize(correction), correction)
    for fact in news:
        if isinstance(fact, Deal | Holds):
            fact.amends = True
    return told + news


def is_correction(text: str, hand: Hand) -> bool:
    """Whether a short chat message amends the last hand."""
    if len(text) > _LONGEST_CORRECTION or not hand.holdem:
        return False
    news = parse(tokenize(text), text)
    details = [
        f for f in news if isinstance(f, Deal | Holds | facts.Stack | facts.PotSize | Present)
    ]
    return (
        len(details) == 1
        and not any(isinstance(f, Act) for f in news)
        and not isinstance(details[0], Present)
    )
