"""Sentences with gaps, such as "merge _ into _"."""

from collections.abc import Iterator, Mapping, Sequence

from lyra_poker.text import Phrasebook, Span
from lyra_scouting.hearing.message import Message
from lyra_scouting.words import DESK

_LONGEST_GAP = 20


class Frames:
    def __init__(self, listed: Mapping[str, Sequence[str]]) -> None:
        self._frames = [
            (meaning, [_book(words) for words in frame.split("_")])
            for meaning, frames in listed.items()
            for frame in frames
        ]

    def fitting(self, message: Message, span: Span) -> Iterator[tuple[str, list[list[Span]]]]:
        """Each frame that is the whole of a span, with every way to fill its gaps."""
        for meaning, books in self._frames:
            if ways := list(_fillings(message, books, span.start, span.end)):
                yield meaning, ways


def _book(words: str) -> Phrasebook | None:
    return Phrasebook({"words": words}, DESK["sets"]) if words.strip() else None


def _fillings(
    message: Message, books: Sequence[Phrasebook | None], start: int, end: int
) -> Iterator[list[Span]]:
    book, *rest = books
    for gap in [match.end for match in message.doc.match(book, start)] if book else [start]:
        if not rest and gap == end:
            yield []
        for stop in range(gap + 1, min(end, gap + _LONGEST_GAP) + 1) if rest else ():
            yield from ([Span(gap, stop), *more] for more in _fillings(message, rest, stop, end))
