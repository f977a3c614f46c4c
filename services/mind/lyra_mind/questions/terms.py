"""The words of a question that say what it is about: when, where, who and which hands."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum, auto
from typing import Final, NamedTuple

from lyra_mind.questions.periods import OVERALL, Period, periods_in
from lyra_mind.questions.words import book, frames_before
from lyra_mind.spelling import rooms_in
from lyra_poker.starting_hands import starting_hands_in
from lyra_poker.text import Doc, Number, Span, places_in


class Kind(StrEnum):
    PERIOD = auto()
    EVER = auto()
    VENUE = auto()
    STAKES = auto()
    WEEKDAY = auto()
    POSITION = auto()
    HOLDING = auto()
    MADE = auto()
    POT = auto()
    STREET = auto()
    ACTION = auto()
    SPLIT = auto()
    OUTCOME = auto()
    LENGTH = auto()
    LIMIT = auto()
    BEYOND = auto()
    """A filter that the records do not have: "bomb pots"."""
    IDIOM = auto()
    """Only looks like one of the others: "how did it turn out"."""


SETTING: Final = frozenset({Kind.PERIOD, Kind.EVER, Kind.VENUE, Kind.STAKES})
"""When and where."""


class Term(NamedTuple):
    span: Span
    kind: Kind
    value: str | Period
    or_else: "Term | None" = None
    """For a room whose name is also a word of poker, where the sentence does not decide."""


def terms_in(doc: Doc, venues: Sequence[str], now: datetime) -> list[Term]:
    """In order, none overlapping. The longer of two rivals wins."""
    others = list(_found(doc, now))
    rooms = [Term(one, Kind.VENUE, one.meaning) for one in rooms_in(doc.words, venues)]
    rooms = [term for room in rooms if (term := _room_or_word(doc, room, rooms, others))]
    kept: list[Term] = []
    for term in sorted([*rooms, *others], key=lambda one: one.span.start - one.span.end):
        if places_in([term.span]).isdisjoint(places_in(one.span for one in kept)):
            kept.append(term)
    return sorted(kept, key=lambda term: term.span.start)


def _found(doc: Doc, now: datetime) -> Iterator[Term]:
    for span, period in periods_in(doc, now):
        yield Term(span, Kind.EVER if period == OVERALL else Kind.PERIOD, period)
    yield from (Term(blinds, Kind.STAKES, str(blinds.stakes)) for blinds in doc.stakes)
    for start in range(len(doc.words)):
        if match := next(iter(doc.match(book("terms"), start)), None):
            kind, _, value = match.meaning.partition(" ")
            count = (str(int(one.value)) for one in match.slots if isinstance(one, Number))
            as_said = kind in (Kind.WEEKDAY, Kind.POSITION, Kind.LENGTH, Kind.BEYOND)
            yield Term(match, Kind(kind), doc.said(match) if as_said else value or next(count, ""))
    senses = places_in(one for one in doc.find(book("senses")) if one.end - one.start > 1)
    for person in doc.people:
        if person.position and person.start not in senses:  # "bb/hr".
            yield Term(person, Kind.POSITION, person.position)
    for named in starting_hands_in(doc):
        held = doc.word(named.span.start - 1) in ("with", "had", "holding", "my")
        typed = doc.said(named.span)
        if named.sure or (held and (typed.isdigit() or typed.isupper())):
            yield Term(named.span, Kind.HOLDING, doc.said(named.span))


def _is_placed(doc: Doc, at: int) -> bool:
    return "at" in (doc.word(at - 1), doc.word(at - 2) * (doc.word(at - 1) == "the"))


def _room_or_word(doc: Doc, room: Term, rooms: list[Term], others: list[Term]) -> Term | None:
    """ "Calling rivers" is the street, "at rivers" is the room, and "rivers net" may be either."""
    span = room.span
    rival = next((t for t in others if (t.span.start, t.span.end) == (span.start, span.end)), None)
    if rival is None or _is_placed(doc, span.start):
        return room
    near = range(span.start - 2, span.end + 1)
    acts = any(t.kind is Kind.ACTION and not places_in([t.span]).isdisjoint(near) for t in others)
    before = frames_before(doc, span)
    if acts or doc.word(span.start - 1) == "on":
        return None
    beside = any(other.value != room.value for other in rooms)
    of_sessions = {"session", "hourly", "hours"} & {one.meaning for one in doc.find(book("senses"))}
    return room if "room" in before or beside or of_sessions else room._replace(or_else=rival)
