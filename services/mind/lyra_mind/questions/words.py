"""The phrasebooks of `words.toml`."""

from functools import cache

from lyra_poker.text import Doc, Phrasebook, Span


@cache
def book(table: str) -> Phrasebook:
    return Phrasebook.load(__package__, "words.toml", table=table)


def senses_in(doc: Doc) -> list[str]:
    return [found.meaning for found in doc.find(book("senses"))]


def frames_before(doc: Doc, span: Span) -> set[str]:
    """The kinds of phrase that end where a span starts, or before its "the" or "my"."""
    ends = {span.start, span.start - (doc.word(span.start - 1) in ("the", "a", "that", "my"))}
    starts = range(max(span.start - 4, 0), span.start)
    return {
        one.meaning for at in starts for one in doc.match(book("frames"), at) if one.end in ends
    }


def frames_after(doc: Doc, span: Span) -> set[str]:
    return {one.meaning for one in doc.match(book("frames"), span.end)}
