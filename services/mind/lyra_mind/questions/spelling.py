"""Mends the slips of a thumb in a question, which has few words and needs every one."""

from collections.abc import Sequence
from functools import cache
from typing import Final

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lyra_mind.questions.topics import fitted
from lyra_mind.questions.words import book, frames_after, frames_before
from lyra_poker.text import Doc, Span, read
from lyra_shared.venues import venue_key

_SHORTEST: Final = 4
"""A shorter word has too many neighbours."""
_LONG: Final = 8
"""Such a word may have two slips."""


def respelt(doc: Doc, venues: Sequence[str]) -> Doc:
    """A word where a name would stand is mended only to a room's, so Marge is never "large"."""
    rooms = [word for venue in venues for word in venue_key(venue).split() if word[_SHORTEST:]]
    text = doc.text
    for at, token in reversed(list(enumerate(doc.tokens))):
        word, span = token.word, Span(at, at + 1)
        if len(word) < _SHORTEST or not word.isalpha() or word in rooms or word in _vocabulary():
            continue
        named = "rival" in frames_before(doc, span) or "taker" in frames_after(doc, span)
        stays = named or word in fitted().words or (at > 0 and token.text.istitle())
        choices = rooms if stays else [*rooms, *_vocabulary()]
        if meant := _nearest(word, choices):
            text = text[: token.start] + meant + text[token.end :]
    return read(text)


def _nearest(word: str, choices: Sequence[str]) -> str | None:
    """One wrong letter makes another short word, as Marco is of March. One too few does not."""
    slips = 1 + (len(word) >= _LONG)
    for one, *_ in process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips):
        is_replaced = len(one) == len(word) and sorted(one) != sorted(word)
        if one[0] == word[0] and not (is_replaced and len(word) <= _SHORTEST + 1):
            return one
    return None


@cache
def _vocabulary() -> dict[str, None]:
    """The words that decide something."""
    books = (book(table) for table in ("periods", "senses", "terms", "frames"))
    return dict.fromkeys(word for one in books for word in one.words if len(word) >= _SHORTEST)
