"""The reader's words, loaded from the files in `words/`."""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any, Final

from lyra_poker.reader.tokens import Kind

Phrase = tuple[str, ...]
Meaning = tuple[tuple[Kind, str], ...]

_PHRASE_FILES: Final = "action", "cards", "people", "speech"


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


class Vocabulary:
    def __init__(self) -> None:
        self.meanings: dict[Phrase, Meaning] = {}
        for name in _PHRASE_FILES:
            for key, patterns in _load(name).items():
                parts = (part.partition(":") for part in key.split())
                meaning = tuple((Kind(kind), value) for kind, _, value in parts)
                for pattern in patterns:
                    for phrase in expand(pattern):
                        self.meanings.setdefault(phrase, meaning)
        self.openings = {phrase[:n] for phrase in self.meanings for n in range(1, len(phrase) + 1)}

        spelling = _load("spelling")
        known = {word for phrase in self.meanings for word in phrase}
        self.respelt: dict[str, str] = {
            slip: word
            for word in reversed(spelling["often_misspelt"])
            for slip in _slips(word)
            if slip not in known
        } | spelling["respelt"]
        self.homophones: dict[str, int] = spelling["homophones"]


@cache
def vocabulary() -> Vocabulary:
    return Vocabulary()


def _load(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / "words" / f"{name}.toml").read_text("utf-8"))


def _slips(word: str) -> Iterator[str]:
    """The word as thumbs mistype it. The first letter stays, or "old" would be a fold."""
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
