"""Whose play a question is about. Only the player's own can be looked up."""

from collections.abc import Iterator, Sequence

from lyra_mind.questions.terms import Kind, Term
from lyra_mind.questions.words import frames_before
from lyra_mind.turn.parts import is_a_name
from lyra_poker.text import Doc, Naming, Span, places_in


def anothers(doc: Doc, terms: Sequence[Term]) -> Iterator[Term]:
    """The terms of "whether he ever bluffs the river", or of "lost to a flush"."""
    actions = [t for t in terms if t.kind is Kind.ACTION and _is_done_by_another(doc, t, terms)]
    yield from actions
    for term in terms:
        if term.kind is Kind.STREET and actions:
            yield term
        elif term.kind in (Kind.MADE, Kind.HOLDING):
            compared = doc.word(term.span.start - 1) in ("vs", "versus", "v")
            if "rival" in frames_before(doc, term.span) and not compared:
                yield term


def _is_done_by_another(doc: Doc, action: Term, terms: Sequence[Term]) -> bool:
    """It is done to him, or the last subject before it is not he."""
    if doc.word(action.span.end) in ("me", "my") or "passive" in frames_before(doc, action.span):
        return True
    subjects = [one for one in _subjects(doc, terms) if one[0].end <= action.span.start]
    return bool(subjects) and not max(subjects, key=lambda one: one[0].end)[1]


def _subjects(doc: Doc, terms: Sequence[Term]) -> Iterator[tuple[Span, bool]]:
    """Each with whether it is the player. Any capital makes a `NAME`, so names are looked up."""
    taken = places_in(term.span for term in terms)
    names = (Span(at, at + 1) for at, word in enumerate(doc.words) if is_a_name(word))
    others = [
        one
        for one in doc.people
        if one.naming not in (Naming.HERO, Naming.NAME, Naming.GROUP) and one.detail != "object"
    ]
    yield from ((one, True) for one in doc.people if one.naming is Naming.HERO)
    for one in *others, *names:
        if one.start not in taken and frames_before(doc, one).isdisjoint({"rival", "company"}):
            yield one, False
