"""First names, and who bears them."""

from functools import cache, lru_cache
from typing import Final, Literal

from lyra_poker.text.phrases import wordings
from lyra_poker.words import load_words

Sex = Literal["man", "woman"]

_FILE: Final = "words/census.toml"


@cache
def bearers() -> dict[str, Sex | None]:
    """Each first name in lower case, with the sex that nearly all who bear it are."""
    lists = load_words(__package__, _FILE)
    sexes: dict[str, Sex | None] = {"men": "man", "women": "woman", "either": None}
    return {name: sex for heading, sex in sexes.items() for name in _listed(lists[heading])}


def is_given_name(word: str) -> bool:
    return word in bearers()


@lru_cache(maxsize=1024)
def sex_in(words: str) -> Sex | None:
    """What the words for somebody show. A noun outweighs a name, and a first name a surname.

    >>> [sex_in(words) for words in ("Linda James", "young guy", "she", "seat 4", "young reg")]
    ['woman', 'man', 'woman', None, None]
    """
    said = words.replace(",", " ").split()
    by_noun = (_nouns().get(word.lower()) for word in said)
    # In lower case, a word among others is seldom a name: "red hat".
    names = (word.lower() for word in said if word.istitle() or len(said) == 1)
    by_name = (bearers()[name] for name in names if is_given_name(name))
    return next(filter(None, by_noun), None) or next(by_name, None)


@cache
def _nouns() -> dict[str, Sex]:
    lists = load_words(__package__, _FILE)["nouns"]
    return {word: sex for sex, listed in lists.items() for word in _listed(listed)}


def _listed(listed: str) -> list[str]:
    return [" ".join(words) for words in wordings(listed) if words]
