"""The one notation of word files, and the matching of their phrases.

    (a|b)      a choice                    "(lead|donk) out"
    [a|b]      one that may be left out    "fold[s|ed] [around]"
    {name}     a phrase from `[sets]`      "{cashed} for <amount>"
    <amount>   a span of the `Doc`; also <stakes>, <cards>, <time>, <clock> and <person>

Phrases are cut into words as messages are, so "I'm" matches "im" and "3bet" matches "3-bet".
A bar outside any bracket makes a list of words: "hat|cap|beanie".
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from typing import Final, Self

from lyra_poker.text.tokens import Span, tokenize
from lyra_poker.words import load_words

Slots = Callable[[str, int], Iterable[Span]]
"""The spans of a kind, such as "<amount>", that start at a token."""

_PIECES: Final = re.compile(r"[][()|]|[^][()|]+")
_MARKS: Final = re.compile(r"[][()| \n]")
_SET: Final = re.compile(r"\{(\w+)\}")


@dataclass(frozen=True, slots=True)
class Match(Span):
    meaning: str
    """The phrase's key in its file."""
    slots: tuple[Span, ...] = ()


class Phrasebook:
    """Phrases by meaning.

    >>> book = Phrasebook({"bet": ["lead[s] [out]"], "pause": ["hmm|well"]})
    >>> [(match.meaning, match.end) for match in book.at(["he", "leads", "out"], 1)]
    [('bet', 3), ('bet', 2)]
    """

    def __init__(
        self, phrases: Mapping[str, str | list[str]], sets: Mapping[str, str] | None = None
    ) -> None:
        self._next: dict[tuple[int, str], list[int]] = {}
        self._slots: dict[int, set[str]] = {}
        self._meanings: dict[int, str] = {}
        self._nodes = count(1)
        for meaning, listed in phrases.items():
            for phrase in [listed] if isinstance(listed, str) else listed:
                end = self._add(_with_sets(phrase, sets), {0})
                self._meanings |= dict.fromkeys(end - {0}, meaning)

    @classmethod
    def load(cls, package: str, *paths: str, table: str = "phrases") -> Self:
        """One table of some word files, with the help of their `[sets]`."""
        files = [load_words(package, path) for path in paths]
        return cls(
            {key: listed for file in files for key, listed in file[table].items()},
            {name: phrase for file in files for name, phrase in file.get("sets", {}).items()},
        )

    @property
    def words(self) -> list[str]:
        return list(dict.fromkeys(word for _, word in self._next if word.isalpha()))

    def _add(self, phrase: str, starts: set[int]) -> set[int]:
        """Lays a phrase out from some nodes, and gives those where it can end.

        Its parts are joined end to end, since multiplying them out makes 90,000 wordings of money.
        """
        ends: set[int] = set()
        for choice in _split(phrase, "|"):
            nodes = starts
            for part in filter(None, _split(choice, " \n")):
                nodes = self._add_part(part, nodes)
            ends |= nodes
        return ends

    def _add_part(self, part: str, starts: set[int]) -> set[int]:
        if len(_split(part, ")]", depth=1)[0]) == len(part) - 1 and part[0] in "([":
            return self._add(part[1:-1], starts) | (starts if part[0] == "[" else set())
        ends, last = set(), next(self._nodes)
        for words in wordings(part):
            nodes = starts
            for at, word in enumerate(words, 1):
                child = last if at == len(words) else next(self._nodes)
                for node in nodes:
                    self._next.setdefault((node, word), []).append(child)
                    if len(word) > 1 and word[0] == "<":
                        self._slots.setdefault(node, set()).add(word)
                nodes = {child}
            ends |= nodes
        return ends

    def at(self, words: Sequence[str], start: int, slots: Slots | None = None) -> list[Match]:
        """Every phrase that starts at a word: the longest first, then in the file's order."""
        has_a_start = 0 <= start < len(words) and (0, words[start]) in self._next
        if not (has_a_start or (slots and 0 in self._slots)):
            return []  # Most words start no phrase, and this is asked of every word.
        paths: list[tuple[int, int, tuple[Span, ...]]] = [(0, start, ())]
        for node, at, filled in paths:
            if 0 <= at < len(words):
                paths += ((one, at + 1, filled) for one in self._next.get((node, words[at]), ()))
            for slot in sorted(self._slots.get(node, ())) if slots else ():
                for span in slots(slot, at) if slots else ():
                    paths += ((one, span.end, (*filled, span)) for one in self._next[node, slot])
        ended = [path for path in paths if path[0] in self._meanings]
        ended.sort(key=lambda path: (-path[1], len(path[2]), path[0]))
        found = (Match(start, at, self._meanings[node], filled) for node, at, filled in ended)
        return list(dict.fromkeys(found))

    def longest(self, words: Sequence[str], start: int, slots: Slots | None = None) -> Match | None:
        return next(iter(self.at(words, start, slots)), None)

    def find(self, words: Sequence[str], slots: Slots | None = None) -> list[Match]:
        """The longest phrases from left to right, none overlapping."""
        found: list[Match] = []
        for start in range(len(words)):
            is_free = not found or found[-1].end <= start
            if is_free and (match := self.longest(words, start, slots)):
                found.append(match)
        return found


def wordings(phrase: str, sets: Mapping[str, str] | None = None) -> list[tuple[str, ...]]:
    """Every run of words that a phrase stands for.

    >>> wordings("(up|down) [to] <amount>")[:2]
    [('up', 'to', '<amount>'), ('up', '<amount>')]
    """
    texts = _choices(iter(_PIECES.findall(_with_sets(phrase, sets))))
    return [tuple(word for piece in text.split() for word in _words(piece)) for text in texts]


def _with_sets(phrase: str, sets: Mapping[str, str] | None) -> str:
    while _SET.search(phrase):
        phrase = _SET.sub(lambda name: f"({(sets or {})[name[1]]})", phrase)
    return phrase


def _split(phrase: str, marks: str, depth: int = 0) -> list[str]:
    """At these marks, where they are inside just so many brackets."""
    parts, start, inside = [], 0, 0
    for found in _MARKS.finditer(phrase):
        mark = found[0]
        if mark in marks and inside == depth:
            parts.append(phrase[start : found.start()])
            start = found.end()
        inside += (mark in "([") - (mark in ")]")
    return [*parts, phrase[start:]]


@cache
def _words(piece: str) -> tuple[str, ...]:
    if len(piece) > 1 and piece[0] == "<":
        return (piece,)
    return tuple(token.word for token in tokenize(piece)) or (piece,)


def _choices(pieces: Iterator[str]) -> list[str]:
    """What one group stands for. It takes `pieces` as far as its own closing bracket."""
    earlier: list[str] = []
    heads = [""]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            earlier, heads = earlier + heads, [""]
            continue
        tails = _choices(pieces) + [""] * (piece == "[") if piece in "([" else [piece]
        heads = [head + tail for head in heads for tail in tails]
    return list(dict.fromkeys(earlier + heads))
