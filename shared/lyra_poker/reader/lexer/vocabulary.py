"""The reader's words, loaded from the files in `words/`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import Final

from lyra_poker.reader.tokens import Kind
from lyra_poker.words import load_words, slips

Phrase = tuple[str, ...]
Meaning = tuple[tuple[Kind, str], ...]

_PHRASE_FILES: Final = "action", "cards", "people", "speech"
_KEYBOARD: Final = "qwertyuiop", "asdfghjkl", "zxcvbnm"
_LONG_WORD: Final = 6
"""Shorter words have too many neighbours that are words in their own right."""


def expand(pattern: str) -> list[Phrase]:
    """Every phrase that a pattern stands for.

    >>> expand("lead{,s} {,out}")
    [('lead',), ('lead', 'out'), ('leads',), ('leads', 'out')]
    """
    choices = [
        part.split(",") if inside % 2 else [part]
        for inside, part in enumerate(re.split(r"[{}]", pattern))
    ]
    return [tuple("".join(parts).split()) for parts in product(*choices)]


def phrases() -> Iterator[tuple[Phrase, Meaning]]:
    for name in _PHRASE_FILES:
        for key, patterns in load_words("lyra_poker.reader", f"words/{name}.toml").items():
            parts = (part.partition(":") for part in key.split())
            meaning = tuple((Kind(kind), value) for kind, _, value in parts)
            yield from ((phrase, meaning) for pattern in patterns for phrase in expand(pattern))


class Vocabulary:
    def __init__(self) -> None:
        self.meanings = dict(phrases())
        self.openings = {phrase[:n] for phrase in self.meanings for n in range(1, len(phrase) + 1)}

        spelling = load_words("lyra_poker.reader", "words/spelling.toml")
        known = {word for phrase in self.meanings for word in phrase}
        verbs = [
            phrase[0]
            for phrase, meaning in self.meanings.items()
            if len(phrase) == 1 and len(phrase[0]) >= _LONG_WORD and meaning[0][0] is Kind.MOVE
        ]
        self.respelt: dict[str, str] = {
            slip: word
            for mistype in (_near_misses, slips)
            for word in [*verbs, *reversed(spelling["often_misspelt"])]
            for slip in mistype(word)
            if slip not in known
        } | spelling["respelt"]
        self.hesitations = frozenset(spelling["hesitations"])
        self.homophones: dict[str, int] = spelling["homophones"]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def _near_misses(word: str) -> Iterator[str]:
    """A letter replaced by the key beside it."""
    for at, row in product(range(1, len(word)), _KEYBOARD):
        if len(word) >= _LONG_WORD - 1 and (key := row.find(word[at])) >= 0:
            yield from (
                word[:at] + near + word[at + 1 :] for near in row[max(key - 1, 0) : key + 2]
            )
