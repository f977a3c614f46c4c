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


def is_a_range(doc: Doc, first: Span, second: Span) -> bool:
    """ "March to May", "Mon-Thu" or "between the 1st and the 15th"."""
    if first.end > second.start:
        return False
    match [word for word in doc.words[first.end : second.start] if word != "the"]:
        case []:
            return doc.tokens[second.start].gap == "-"
        case ["and"]:
            return "between" in frames_before(doc, first)
        case [_]:
            return "through" in frames_after(doc, first) and "compare" not in doc.words
    return False


def is_a_rival(doc: Doc, span: Span) -> bool:
    """It stands where an opponent would: "against Walt", "has Walt taken off me"."""
    return "rival" in frames_before(doc, span) or "taker" in frames_after(doc, span)


def is_closed(doc: Doc, figure: Span) -> bool:
    """No noun follows it, so it counts nothing: "in 24 at Parx", "on the 3rd"."""
    ends = figure.end == len(doc.words) or doc.word(figure.end) in (",", ".", "?")
    return ends or "closing" in frames_after(doc, figure)
