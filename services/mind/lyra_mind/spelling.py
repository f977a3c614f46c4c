"""Reads a question through the slips of a thumb: it has few words, and needs every one."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Final

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lyra_poker.text import Match, read
from lyra_poker.text.people import first_names, is_plain
from lyra_poker.text.tokens import KEYBOARD
from lyra_shared.venues import venue_key

_SHORTEST_SLIP: Final = 4
_ANY_SLIP: Final = 6
"""In a shorter word a wrong letter makes another word or a name: "best" and "beat", "Rick"."""
_ALIKE: Final = [*map(set, pairwise(KEYBOARD)), set("aeiouy"), set("csz")]


@lru_cache(maxsize=4096)
def mended(word: str, known: frozenset[str]) -> str:
    """
    >>> known = frozenset({"against", "plan", "march", "wait", "raising"})
    >>> [mended(word, known) for word in ("agianst", "plna", "marc", "walt", "raining")]
    ['against', 'plan', 'marc', 'walt', 'raining']
    """
    if (
        word in known
        or word in first_names()
        or len(word) < _SHORTEST_SLIP
        or not word.isalpha()
        or is_plain(word)
    ):
        return word
    near = process.extract(word, sorted(known), scorer=OSA.distance, score_cutoff=1, limit=None)
    meant = (one for one, *_ in near if one[0] == word[0] and _is_a_slip(word, one))
    return max(meant, key=len, default=word)


def _is_a_slip(typed: str, meant: str) -> bool:
    """A short word has only had letters swapped, doubled or, past its start and end, dropped.

    In a long one a letter may be the key beside it, or sound the same: "raining" is no "raising".
    """
    if set(typed) == set(meant):
        return True
    if max(len(typed), len(meant)) >= _ANY_SLIP:
        wrong = [{a, b} for a, b in zip(typed, meant, strict=False) if a != b]
        return len(typed) != len(meant) or any(wrong[0] <= keys for keys in _ALIKE)
    return len(typed) < len(meant) and typed[-1] == meant[-1]


def rooms_in(words: tuple[str, ...], venues: Iterable[str]) -> Iterator[Match]:
    """By its whole name, or by a first word that no other room has: "Rivers" for Rivers Casino."""
    rooms = {venue: words_of(venue) for venue in venues}
    firsts = [word for name in rooms.values() for word in name[:1]]
    telling = {
        word
        for word in firsts
        if firsts.count(word) == 1 and len(word) >= _ANY_SLIP and word not in first_names()
    }
    for venue, name in rooms.items():
        for way in filter(None, [name, name[:1] if telling.intersection(name[:1]) else ()]):
            places = (at for at in range(len(words)) if words[at : at + len(way)] == way)
            yield from (Match(at, at + len(way), venue) for at in places)


@lru_cache(maxsize=1024)
def words_of(venue: str) -> tuple[str, ...]:
    return read(venue_key(venue)).words
