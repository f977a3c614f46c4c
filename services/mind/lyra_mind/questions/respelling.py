"""A question with its slips mended, so that its dates, cards and stakes are read as meant."""

from collections.abc import Sequence
from functools import cache

from lyra_mind.questions.topics import fitted
from lyra_mind.questions.words import book, frames_after, frames_before
from lyra_mind.spelling import mended, words_of
from lyra_poker.text import Doc, Span, read


def respelt(doc: Doc, venues: Sequence[str]) -> Doc:
    """A common word, or one that stands where a name would, is mended only to a room's."""
    rooms = frozenset(word for venue in venues for word in words_of(venue))
    text = doc.text
    for at, token in reversed(list(enumerate(doc.tokens))):
        word, span = token.word, Span(at, at + 1)
        meant = word if word in _vocabulary() else mended(word, rooms)
        named = "rival" in frames_before(doc, span) or "taker" in frames_after(doc, span)
        if meant == word and not (named or word in rooms or word in fitted().words):
            meant = mended(word, _vocabulary())
        if meant != word:
            text = text[: token.start] + meant + text[token.end :]
    return read(text)


@cache
def _vocabulary() -> frozenset[str]:
    """The words that decide something."""
    books = (book(table) for table in ("periods", "senses", "terms", "frames"))
    return frozenset(word for one in books for word in one.words)
