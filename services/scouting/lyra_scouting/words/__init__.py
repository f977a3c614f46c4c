"""The word files, ready to match."""

from functools import lru_cache
from typing import Final

from lyra_poker.text import Phrasebook
from lyra_poker.words import load_words
from lyra_scouting.looks.english import infinitive

DESK: Final = load_words(__package__, "desk.toml")
PEOPLE: Final = load_words(__package__, "people.toml")
PHRASES: Final = Phrasebook(PEOPLE["phrases"] | DESK["phrases"], DESK["sets"])
MEANINGS: Final = frozenset({*PEOPLE["phrases"], *DESK["phrases"]})
KINDS: Final = Phrasebook(DESK["kinds"])
PLAYS: Final = Phrasebook(DESK["plays"])
ANSWERS: Final = Phrasebook(DESK["does_he_bluff"])
_VERBS: Final = Phrasebook(PEOPLE["verbs"])


@lru_cache(maxsize=16384)
def lists_of(word: str) -> frozenset[str]:
    """The lists that hold a word by itself."""
    return frozenset(match.meaning for match in PHRASES.at([word], 0))


@lru_cache(maxsize=16384)
def verb_lists_of(word: str) -> frozenset[str]:
    """The dictionary cannot conjugate slang, so "flatted" and "overlimps" are trimmed as well.

    >>> verb_lists_of("flatted") == verb_lists_of("overlimps") == {"wager"}
    True
    """
    trimmed = word.removesuffix("s").removesuffix("ed").removesuffix("ing")
    forms = {
        word,
        infinitive(word),
        trimmed,
        trimmed[: -1 if trimmed[-1:] == trimmed[-2:-1] else None],
    }
    forms |= {form.removeprefix("over").removeprefix("under") for form in forms}
    return frozenset(match.meaning for form in forms for match in _VERBS.at([form], 0))
