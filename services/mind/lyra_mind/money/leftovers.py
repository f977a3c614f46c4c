"""The amounts that the grammar could neither log nor rule out."""

from typing import Final

from lyra_mind.money.phrases import phrases_in
from lyra_mind.money.roles import STATED, Role
from lyra_mind.money.statements import MINUTES_AND_QUEUES
from lyra_poker.money import Cents

_NOT_HIS_TONIGHT: Final = frozenset(
    {Role.PERSON, Role.THING, Role.PAST, Role.ELSEWHERE}
    | {Role.SUPPOSING, Role.PLANNING, Role.JOKING, Role.DENIAL, Role.QUESTION}
)


def unexplained_amounts(text: str) -> set[Cents]:
    """What a language model may still take for the player's own money.

    >>> unexplained_amounts("table 44, and the tower by my elbow comes to 415")
    {41500}
    >>> unexplained_amounts("he has 415")
    set()
    """
    phrases = phrases_in(text)
    if any(phrase.role in _NOT_HIS_TONIGHT for phrase in phrases):
        return set()
    following = [*(phrase.role for phrase in phrases), None][1:]
    return {
        phrase.cents
        for phrase, after in zip(phrases, following, strict=True)
        if phrase.role in STATED and after is not Role.UNIT and phrase.cents > MINUTES_AND_QUEUES
    }
