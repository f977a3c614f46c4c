"""Finds where a question starts and ends in speech that has no marks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Final

from lyra_mind.questions.terms import Term
from lyra_mind.questions.words import book
from lyra_mind.turn.parts import Part, parts_of
from lyra_poker.text import Doc, Match, Span

_SHORTEST_QUESTION: Final = 3
"""Words."""


def cues_in(doc: Doc, kind: str, within: Span | None = None) -> list[Match]:
    """Those of `[run_on]` in words.toml."""
    found = (one for one in doc.find(book("run_on")) if one.meaning == kind)
    return [one for one in found if within is None or within.covers(one)]


def recut(doc: Doc, terms: Sequence[Term]) -> list[Part]:
    """An order asks, "which one | did I win" is one question, and his reason is none of it."""
    parts: list[Part] = []
    for part in parts_of(doc.text):
        runs_on = part.asks and parts and not doc.tokens[part.start - 1].is_mark
        if runs_on and not parts[-1].asks:
            before = parts.pop()
            parts += _asking_from(_opening(doc, before, terms), replace(before, end=part.end))
        elif not (part.asks or part.of_somebody) and (opens := _openers(doc, part)):
            parts += _asking_from(opens[0].start, part)
        else:
            parts.append(part)
    return [one for part in parts for one in _without_its_reason(doc, part)]


def _openers(doc: Doc, part: Part) -> list[Match]:
    told = {one.end for one in cues_in(doc, "telling", part)}
    return [one for one in cues_in(doc, "opens", part) if one.start not in told]


def _asking_from(edge: int, part: Part) -> Iterator[Part]:
    if edge > part.start:
        yield replace(part, end=edge)
    yield Part(edge, part.end, asks=True, of_somebody=False)


def _opening(doc: Doc, before: Part, terms: Sequence[Term]) -> int:
    """Where the question after this part truly starts: never in the middle of a filter."""
    if not before.of_somebody and (fronted := cues_in(doc, "fronted", before)):
        return fronted[0].start
    astride = (one.span for one in terms if one.span.start < before.end < one.span.end)
    return next((max(one.start, before.start) for one in astride), before.end)


def _without_its_reason(doc: Doc, part: Part) -> Iterator[Part]:
    reasons = cues_in(doc, "reason", Span(part.start + _SHORTEST_QUESTION, part.end))
    if part.asks and reasons and doc.word(reasons[0].end) != "of":
        yield replace(part, end=reasons[0].start)
        yield replace(part, start=reasons[0].start, asks=False)
    else:
        yield part
