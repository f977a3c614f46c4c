"""The words of `words.toml`, and the shorthand in which its phrases are written."""

import re
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Final

_FILE: Final = tomllib.loads(files(__package__).joinpath("words.toml").read_text("utf-8"))
_KEYBOARD: Final = " qwertyuiop asdfghjkl zxcvbnm "
_INNERMOST: Final = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")

NUMBERS: Final[dict[str, int]] = _FILE["numbers"]
SCALES: Final[dict[str, int]] = _FILE["scales"]
CURRENCIES: Final = frozenset[str](_FILE["spelling"]["currencies"])
SPOKEN_STAKES: Final[dict[str, str]] = _FILE["spoken_stakes"]
PHRASES: Final[dict[str, list[str]]] = _FILE["phrases"]


def wordings(phrase: str) -> Iterator[tuple[str, ...]]:
    """Every run of words that a phrase stands for.

    >>> sorted(" ".join(words) for words in wordings("(up|down) [to] $"))
    ['down $', 'down to $', 'up $', 'up to $']
    """
    pending = {phrase.format_map(_FILE["sets"])}
    while pending:
        text = pending.pop()
        if group := _INNERMOST.search(text):
            choices = group[1].split("|") if group[1] else ["", *group[2].split("|")]
            pending.update(text[: group.start()] + one + text[group.end() :] for one in choices)
        else:
            yield tuple(text.split())


def _slips(word: str) -> Iterator[str]:
    """A thumb swaps, doubles or drops a letter, or lands one key to the side."""
    for at in range(1, len(word)):
        yield word[:at] + word[at : at + 2][::-1] + word[at + 2 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 :]
        key = _KEYBOARD.index(word[at])
        yield from (word[:at] + _KEYBOARD[key + side] + word[at + 1 :] for side in (-1, 1))


def _spellings() -> dict[str, list[str]]:
    table = _FILE["spelling"]
    slips = {slip: word for word in table["often_mistyped"] for slip in _slips(word)}
    meant = {slip: word for slip, word in slips.items() if slip not in table["not_slips"]}
    return {typed: words.split() for typed, words in (meant | table["short"]).items()}


SPELLINGS: Final = _spellings()
