"""Whose play a question is about. Only the player's own can be looked up."""

from collections.abc import Iterator, Sequence
from typing import Final

from lyra_mind.questions.terms import Kind, Term
from lyra_mind.questions.words import frames_before
from lyra_mind.turn.parts import is_a_name
from lyra_poker.text import Doc, Naming, Span, places_in
from lyra_poker.text.people import is_plain

_OF_A_PLAYER: Final = Kind.ACTION, Kind.MADE, Kind.HOLDING


def anothers(doc: Doc, terms: Sequence[Term]) -> Iterator[Term]:
    """The terms of "whether he ever bluffs the river", or of "lost to a flush"."""
    his = [t for t in terms if t.kind in _OF_A_PLAYER and _is_anothers(doc, t, terms)]
    yield from his
    if any(term.kind is Kind.ACTION for term in his):
        yield from (term for term in terms if term.kind is Kind.STREET)


def names_somebody(word: str) -> bool:
    """Dictation leaves the apostrophe out of "Walts"."""
    return is_a_name(word) or (not is_plain(word) and is_a_name(word.removesuffix("s")))


def _is_anothers(doc: Doc, term: Term, terms: Sequence[Term]) -> bool:
    """It is done to him, or he is up against it, or the last subject before it is not he."""
    span, before = term.span, frames_before(doc, term.span)
    if term.kind is Kind.ACTION:
        if doc.word(span.end) in ("me", "my") or "passive" in before:
            return True
    elif "rival" in before and doc.word(span.start - 1) not in ("vs", "versus", "v"):
        return True
    subjects = [one for one in _subjects(doc, terms) if one[0].end <= span.start]
    return bool(subjects) and not max(subjects, key=lambda one: one[0].end)[1]


def _subjects(doc: Doc, terms: Sequence[Term]) -> Iterator[tuple[Span, bool]]:
    """Each with whether it is the player. Any capital makes a `NAME`, so names are looked up."""
    taken = places_in(term.span for term in terms)
    names = (Span(at, at + 1) for at, word in enumerate(doc.words) if is_a_name(word))
    people = [one for one in doc.people if one.detail != "object"]
    others = (one for one in people if one.naming not in (Naming.HERO, Naming.NAME, Naming.GROUP))
    yield from ((one, True) for one in people if one.naming is Naming.HERO)
    for one in *others, *names:
        if one.start not in taken and frames_before(doc, one).isdisjoint({"rival", "company"}):
            yield one, False
