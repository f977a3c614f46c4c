"""The words of a question that say what it is about: when, where, who and which hands."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import StrEnum, auto
from itertools import pairwise
from typing import Final, NamedTuple

from lyra_mind.questions.periods import OVERALL, Period, periods_in
from lyra_mind.questions.thresholds import Threshold, thresholds_in
from lyra_mind.questions.words import book, frames_after, frames_before, is_a_range
from lyra_mind.spelling import rooms_in
from lyra_poker.starting_hands import starting_hands_in
from lyra_poker.text import Doc, Match, Number, Span, places_in
from lyra_shared.contracts.bankroll import RollKind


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
    THRESHOLD = auto()
    LIMIT = auto()
    LATEST = auto()
    """So many of the newest, perhaps of one outcome: "my last 3 wins"."""
    EXTRA = auto()
    """Expenses or bonuses that a result is to take in, or with no value to leave out."""
    BEYOND = auto()
    """A filter that the records do not have: "bomb pots"."""
    IDIOM = auto()
    """Only looks like one of the others: "how did it turn out"."""


SETTING: Final = frozenset({Kind.PERIOD, Kind.EVER, Kind.VENUE, Kind.STAKES})
"""When and where."""
_LARGEST_COUNT: Final = 99


class Term(NamedTuple):
    span: Span
    kind: Kind
    value: str | Period | Threshold
    how_many: int | None = None
    """As in "my best 3 months"."""
    or_else: "Term | None" = None
    """For a room whose name is also a word of poker, where the sentence does not decide."""


def terms_in(doc: Doc, venues: Sequence[str], now: datetime) -> list[Term]:
    """In order, none overlapping. The longer of two rivals wins."""
    others = list(_found(doc, now))
    rooms = [Term(one, Kind.VENUE, one.meaning) for one in rooms_in(doc.words, venues)]
    rooms = [term for room in rooms if (term := _room_or_word(doc, room, rooms, others))]
    terms = _longest([*rooms, *others])
    taken = places_in(term.span for term in terms if term.kind not in (Kind.OUTCOME, Kind.EVER))
    bounds = (Term(span, Kind.THRESHOLD, one) for span, one in thresholds_in(doc, taken))
    return _longest([*terms, *bounds, *_counts(doc)])


def _longest(terms: Sequence[Term]) -> list[Term]:
    kept: list[Term] = []
    for term in sorted(terms, key=lambda one: one.span.start - one.span.end):
        if not any(term.span.overlaps(one.span) for one in kept):
            kept.append(term)
    return sorted(kept, key=lambda term: term.span.start)


def _found(doc: Doc, now: datetime) -> Iterator[Term]:
    listed = _without_false_days(doc, list(_listed(doc)))
    days = [term.span for term in listed if term.kind is Kind.WEEKDAY]
    for span, period in periods_in(doc, now):
        if not _is_every_week(doc, span, days):
            yield Term(span, Kind.EVER if period == OVERALL else Kind.PERIOD, period)
    yield from (Term(blinds, Kind.STAKES, str(blinds.stakes)) for blinds in doc.stakes)
    yield from listed
    for first, last in pairwise(days):
        if is_a_range(doc, first, last):
            yield Term(span := Span(first.start, last.end), Kind.WEEKDAY, doc.said(span))
    yield from _extras(doc)
    senses = places_in(one for one in doc.find(book("senses")) if one.end - one.start > 1)
    for person in doc.people:
        if person.position and person.start not in senses:  # "bb/hr".
            yield Term(person, Kind.POSITION, person.position)
    for named in starting_hands_in(doc):
        held = doc.word(named.span.start - 1) in ("with", "had", "holding", "my")
        typed = doc.said(named.span)
        if named.sure or (held and (typed.isdigit() or typed.isupper())):
            yield Term(named.span, Kind.HOLDING, doc.said(named.span))


def _listed(doc: Doc) -> Iterator[Term]:
    """Those of `[terms]` in words.toml."""
    for start in range(len(doc.words)):
        for match in doc.match(book("terms"), start)[:1]:
            kind, _, value = match.meaning.partition(" ")
            as_said = kind in (Kind.WEEKDAY, Kind.POSITION, Kind.LENGTH, Kind.BEYOND)
            count = next((int(one.value) for one in match.slots if isinstance(one, Number)), None)
            if as_said:
                yield Term(match, Kind(kind), doc.said(match))
            elif count is None or 0 < count <= _LARGEST_COUNT:
                yield Term(match, Kind(kind), value, count)


def _is_every_week(doc: Doc, period: Span, days: Sequence[Span]) -> bool:
    """ "On Friday" is the last one, but not in "on Friday nights" or "on Friday vs Saturday"."""
    its_day = [one for one in days if one.start == period.start + 1]
    is_on_a_day = doc.words[period.start] == "on" and bool(its_day)
    return is_on_a_day and (len(days) > 1 or its_day[0].end > period.end)


def _without_false_days(doc: Doc, terms: list[Term]) -> list[Term]:
    """ "Sat" and "sun" are days only after "on", or beside another day."""
    days = [term for term in terms if term.kind is Kind.WEEKDAY]
    return [
        term
        for term in terms
        if doc.words[term.span.start] not in ("sat", "sun")
        or days[1:]
        or doc.word(term.span.start - 1) == "on"
    ]


def _counts(doc: Doc) -> Iterator[Term]:
    """The figure of "top 3", "five of my worst" or "show me 5 hands"."""
    for number in doc.amounts:
        before, after = frames_before(doc, number), frames_after(doc, number)
        counts = "ranking" in before | after or ("listing" in before and "counted" in after)
        if counts and not number.unit and number.value in range(1, _LARGEST_COUNT + 1):
            yield Term(number, Kind.LIMIT, "", int(number.value))


def _extras(doc: Doc) -> Iterator[Term]:
    """ "After tips and gas" is two, and the second goes the way of the first."""
    leads = {one.end: one for one in doc.find(book("leads_to_extras"))}
    for found in doc.find(book("extras")):
        if lead := leads.get(found.start):
            is_a_bonus = found.meaning == RollKind.BONUS
            counted = lead.meaning == "with" or (lead.meaning == "less" and not is_a_bonus)
            yield Term(Span(lead.start, found.end), Kind.EXTRA, found.meaning * counted)
            for link in doc.match(book("links"), found.end):
                leads.setdefault(link.end, Match(found.end, link.end, lead.meaning))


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
    beside = doc.stakes or any(other.value != room.value for other in rooms)
    of_sessions = {"session", "hourly", "hours"} & {one.meaning for one in doc.find(book("senses"))}
    return room if "room" in before or beside or of_sessions else room._replace(or_else=rival)
