"""General facts about first names: their short forms, and which are everyday words too."""

from functools import cache, lru_cache
from typing import Final

from nicknames import NickNamer

from lyra_poker.text import read
from lyra_poker.text.census import Sex, bearers, is_given_name
from lyra_scouting.looks.english import look_up
from lyra_scouting.looks.lexicon import lexicon
from lyra_scouting.words import lists_of, verb_lists_of

_TABLE_TALK: Final = "grammar", "possessive", "aside", "no_name", "poker", "person", "staff", "kin"


@cache
def _short_forms() -> NickNamer:
    return NickNamer()


def is_plain_name(word: str) -> bool:
    """A first name that is nothing else: Gary, but not Bill."""
    return is_given_name(word) and not is_ordinary(word)


def sex_of(word: str) -> Sex | None:
    sex = bearers().get(word)
    # "Sunny" and "Diamond" are anyone's nickname.
    return None if sex == "woman" and is_ordinary(word) else sex


def other_forms(word: str) -> set[str]:
    """Michael for Mike, and Mike for Michael."""
    return _short_forms().nicknames_of(word) | _short_forms().canonicals_of(word)


@lru_cache(maxsize=16384)
def is_ordinary(word: str) -> bool:
    """Whether the word has an everyday meaning, so that only context can make it a name."""
    if "only_a_name" in lists_of(word):
        return False
    return (
        not word.isalpha()
        or look_up(word).ordinary
        or bool(read(word).cards and not is_given_name(word))
        or not lists_of(word).isdisjoint(_TABLE_TALK)
        or "wager" in verb_lists_of(word)
        or word in lexicon().grammar
        or lexicon().find([word]) is not None
    )
