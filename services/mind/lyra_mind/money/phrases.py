"""A `Doc` as the longest known phrases, each with the part that it plays."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Final

from lyra_mind.money.roles import ENDS, Role
from lyra_mind.money.run_ons import with_pauses
from lyra_mind.money.terms import TOPICS, Phrase, Term, terms_of
from lyra_poker.text import Phrasebook, read

_LONGEST_PHRASE: Final = 14
_MOST_FILLERS: Final = 3
"""Inside one phrase."""
_PURCHASES: Final = (Role.BUY_IN, Role.ADDED, Role.REBUYING)
""" "From my pocket" is part of one of these. After anything else, it tells of other money."""


@cache
def _phrasebook() -> Phrasebook:
    return Phrasebook.load(__package__, "words.toml")


@lru_cache(maxsize=16)
def phrases_in(text: str) -> tuple[Phrase, ...]:
    """
    >>> [phrase.role.value for phrase in phrases_in("11:50pm, I'm down to like six fifty")]
    ['scene', 'pause', 'me_now', 'stack_moved']
    """
    terms = list(terms_of(read(text)))
    words = [term.word for term in terms]
    phrases: list[Phrase] = []
    at = 0
    while at < len(terms):
        role, length = _longest(words[at : at + _LONGEST_PHRASE])
        said, at = terms[at : at + length], at + length
        if role is Role.SOURCE and phrases and phrases[-1].role in _PURCHASES:
            phrases[-1].terms.extend(said)
            continue
        if role is Role.UNKNOWN and _is_name(said[0], phrases):
            role = Role.PERSON
        phrases.append(Phrase(Role.ELSEWHERE if role is Role.SOURCE else role, said))
    return tuple(with_pauses(phrases))


def _is_name(term: Term, before: Sequence[Phrase]) -> bool:
    """A capital in mid-sentence, unless it is a place's: "poor Rob", but "at the Meadows"."""
    if not term.capital or len(term.word) < 3 or not before or term.word in TOPICS["table_talk"]:
        return False
    last = before[-1]
    continues = len(before) > 1 and last.terms[-1].capital
    return not (last.role in ENDS or continues or last.says("at", "the", "in", "into"))


def _longest(words: Sequence[str]) -> tuple[Role, int]:
    """Fillers may fall inside a phrase: "down to like 90"."""
    book, best = _phrasebook(), (Role.UNKNOWN, 0)
    fillers = [at for at, word in enumerate(words) if at and _is_a_filler(word)][:_MOST_FILLERS]
    for count in range(len(fillers) + 1):
        for left_out in combinations(fillers, count):
            kept = [at for at in range(len(words)) if at not in left_out]
            match = book.longest([words[at] for at in kept], 0)
            if match and kept[match.end - 1] >= best[1]:
                best = Role(match.meaning), kept[match.end - 1] + 1
    return best[0], max(best[1], 1)


@lru_cache(maxsize=4096)
def _is_a_filler(word: str) -> bool:
    match = _phrasebook().longest([word], 0)
    return match is not None and match.meaning in (Role.FILLER, Role.NOW)
