"""General facts about first names: the 1990 US census lists, and common short forms."""

from functools import cache, lru_cache
from typing import Final, Literal

from nicknames import NickNamer

from lyra_scouting.identity.message import is_card
from lyra_scouting.identity.words import WORDS
from lyra_shared.census import census, is_given_name
from lyra_shared.looks.english import look_up
from lyra_shared.looks.lexicon import lexicon

Sex = Literal["man", "woman"]

# Pat and Chris stay undecided at this ratio; Mike and Denise do not.
LOPSIDED: Final = 20

_TABLE_TALK: Final = (
    WORDS.grammar,
    WORDS.possessives,
    WORDS.asides,
    WORDS.also_words,
    WORDS.places,
    WORDS.poker,
    WORDS.cards,
    WORDS.wagers,
    WORDS.people,
    WORDS.staff,
    WORDS.kin,
)


@cache
def _short_forms() -> NickNamer:
    return NickNamer()


def is_plain_name(word: str) -> bool:
    """A first name that is nothing else: Gary, but not Bill."""
    return is_given_name(word) and not is_ordinary(word)


def sex_of(word: str) -> Sex | None:
    men, women = census("male").get(word, 0), census("female").get(word, 0)
    if is_ordinary(word) and not men:
        return None  # "Sunny" and "Diamond" are anyone's nickname.
    return "man" if men > LOPSIDED * women else "woman" if women > LOPSIDED * men else None


def other_forms(word: str) -> set[str]:
    """Michael for Mike, and Mike for Michael."""
    return _short_forms().nicknames_of(word) | _short_forms().canonicals_of(word)


@lru_cache(maxsize=16384)
def is_ordinary(word: str) -> bool:
    """Whether the word has an everyday meaning, so that only context can make it a name."""
    if word in WORDS.only_names:
        return False
    return (
        not word.isalpha()
        or look_up(word).ordinary
        or (is_card(word) and not is_given_name(word))
        or any(word in listed for listed in (*_TABLE_TALK, lexicon().grammar))
        or lexicon().find([word]) is not None
    )
