"""Puts back the comma that a thumb leaves out between an amount and the next thought."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Final

from lyra_mind.money.roles import ENDS, FIGURES, PADDING, STATED, Role
from lyra_mind.money.terms import TOPICS, Phrase, Term

_LONGEST_THOUGHT: Final = 12
_LONGEST_SUBJECT: Final = 4
_LONGEST_LABEL: Final = 2
"""All in phrases. A label says what an amount is of: "cashed 500 bonus money"."""
_IN_A_SUBJECT: Final = frozenset({Role.PERSON, Role.THING, Role.UNKNOWN, Role.IDIOM})
_OUTRIGHT: Final = FIGURES | {Role.STACK, Role.BUY_IN, Role.CASH_OUT, Role.LEFT_WITH, Role.OLD}
"""These say what their amount is. A figure is here only as a correction."""


def with_pauses(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    for at, phrase in enumerate(phrases):
        if at and (_starts_a_thought(phrases, at) or _follows_a_goodbye(phrases, at)):
            start = phrase.terms[0].start
            yield Phrase(Role.PAUSE, [Term(",", start, start)])
        yield phrase


def _follows_a_goodbye(phrases: Sequence[Phrase], at: int) -> bool:
    """In "gotta go cashed out 410" the plan ends where the past tense begins."""
    done = phrases[at].role is Role.CASH_OUT and phrases[at].terms[0].word.endswith("ed")
    return done and phrases[at - 1].speaks_of("going")


def _starts_a_thought(phrases: Sequence[Phrase], at: int) -> bool:
    amount = phrases[at - 1]
    if not amount.figure:
        return False
    if _opens_with(phrases[at], "new_thought"):
        return True
    if amount.role not in STATED or (amount.role in FIGURES and not _is_retyped(phrases, at - 1)):
        return False
    clause = takewhile(lambda one: one.role not in ENDS, phrases[at : at + _LONGEST_THOUGHT])
    words = [one for one in clause if one.role not in PADDING]
    if not words[1:] or any(_may_recast(amount, one) for one in words):
        return False
    outright, his = amount.role in _OUTRIGHT, _opens_with(words[0], "own_verbs")
    if any(one.role is Role.SUPPOSING for one in words):  # "Up 900 my buddy says"
        return outright and his
    if his and amount.role is Role.HOLDING and amount.says("have", "got"):
        return amount.says("left")  # "I have 150 got to pay the sitter"
    return his or _has_its_own_subject(words) or (outright and _stands_alone(words))


def _is_retyped(phrases: Sequence[Phrase], at: int) -> bool:
    return any(
        one.role is Role.APOLOGY or (at == 1 and one.speaks_of("second_thoughts"))
        for one in phrases[max(at - 1, 0) : at]
    )


def _may_recast(amount: Phrase, word: Phrase) -> bool:
    """As in "up 200 got lucky at craps" and "up 500 had a good month"."""
    if word.role is Role.ELSEWHERE:
        return word.speaks_of("other_games") or amount.role not in _OUTRIGHT
    if word.role is Role.THING:
        return amount.role not in _OUTRIGHT
    return word.role is Role.JOKING or (word.role is Role.PAST and not word.speaks_of("ahead"))


def _has_its_own_subject(words: Sequence[Phrase]) -> bool:
    """As in "these guys are wild", and unlike "leaving with 500 is the dream"."""
    first = words[0]
    named = first.role in (Role.PERSON, Role.THING) or _opens_with(
        first, "determiners", "names", "holdings", "refreshments", "chipless"
    )
    if not named or any(one.role is Role.FIGURE for one in words):
        return False
    for at, word in enumerate(words[1 : 1 + _LONGEST_SUBJECT], 1):
        if _is_finite(word):
            return bool(words[at + 1 :])  # "Cashed out 900 my buddy did"
        if word.role not in _IN_A_SUBJECT:
            break
    return False


def _stands_alone(words: Sequence[Phrase]) -> bool:
    """As in "long drive ahead": nothing ties it to the amount, and it is too long for a label."""
    first = words[0]
    tied = _opens_with(first, "ties") or first.terms[0].word.endswith("ing")
    if tied or first.role not in (Role.UNKNOWN, Role.IDIOM):
        return False
    if any(one.role is Role.ELSEWHERE or one.speaks_of("modals") for one in words):
        return False
    linked = words[1].role is Role.PREPOSITION or words[1].says("is", "was", "are", "were")
    if linked and first.role is Role.UNKNOWN:
        return False  # "Leaving with 500 profit is the dream"
    return len(words) > _LONGEST_LABEL or words[-1].speaks_of("ahead")


def _is_finite(word: Phrase) -> bool:
    inflected = word.role is Role.UNKNOWN and word.terms[0].word.endswith(("ed", "s"))
    known = word.role in (Role.VERB, Role.PLANNING, Role.SETBACK, Role.ACTION)
    return inflected or known or _opens_with(word, "own_verbs")


def _opens_with(phrase: Phrase, *topics: str) -> bool:
    return any(phrase.terms[0].word in TOPICS[topic] for topic in topics)
