"""Makes one query of a question's topic and terms."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from lyra_mind.bankroll.tagging import pieces_of
from lyra_mind.questions.accounting import denied, is_absent, is_idle, unheeded, unknown_words
from lyra_mind.questions.doers import anothers
from lyra_mind.questions.periods import Period
from lyra_mind.questions.query import AskAboutHands, AskRecords, Measure
from lyra_mind.questions.terms import SETTING, Kind, Term
from lyra_mind.questions.topics import Topic
from lyra_mind.questions.words import book, frames_before, is_a_rival
from lyra_poker.text import Doc, Naming, Span, places_in
from lyra_shared.contracts.bankroll import Spending
from lyra_shared.contracts.sums import Order, Split
from lyra_shared.limits import LONGEST_NAME

_SEVERAL: Final = {
    "venues": Kind.VENUE,
    "stakes": Kind.STAKES,
    "weekdays": Kind.WEEKDAY,
    "lengths": Kind.LENGTH,
    "positions": Kind.POSITION,
    "holdings": Kind.HOLDING,
    "pots": Kind.POT,
    "outcomes": Kind.OUTCOME,
    "thresholds": Kind.THRESHOLD,
}
_ONE: Final = {"made": Kind.MADE, "street": Kind.STREET, "action": Kind.ACTION, "by": Kind.SPLIT}
_NAMED_GROUPS: Final = {
    Split.VENUE: "venues",
    Split.STAKES: "stakes",
    Split.WEEKDAY: "weekdays",
    Split.POSITION: "positions",
    Split.HOLDING: "holdings",
    Split.POT: "pots",
    **dict.fromkeys((Split.WEEK, Split.MONTH, Split.YEAR), "periods"),
}
_OF_SPENDING: Final = SETTING | {Kind.WEEKDAY, Kind.LENGTH, Kind.IDIOM}
_CATEGORIES: Final = frozenset(Spending) - {Spending.OTHER}
_POINTED_AT: Final = Naming.DESCRIPTION, Naming.SEAT, Naming.PRONOUN, Naming.NAME
_RANKINGS: Final = {Topic.BEST: Order.WON, Topic.WORST: Order.LOST}
_LISTS: Final = frozenset({"hands", "pots", "sessions", "nights", "days", "losses", "wins"})
_ENDS: Final = {"most": 1, "win": 1, "least": -1, "lose": -1}
_SIZES: Final = frozenset({"longest", "largest_pot"})
_SAYS_NOTHING_ELSE: Final = SETTING | {Kind.SPLIT, Kind.LENGTH, Kind.THRESHOLD, Kind.EXTRA}
"""The "night" of "last night" does not say that he asks about sessions."""


def compose(topic: Topic, doc: Doc, terms: Sequence[Term]) -> AskRecords:
    """With whatever the query has no place for among its `unheeded`."""
    terms = [term._replace(kind=Kind.IDIOM) if _is_faced(doc, term) else term for term in terms]
    spare = dict(_spare(topic, doc, terms))
    query = _filtered([term for term in terms if term not in spare]).but(**_who(doc, terms, topic))
    query = _measured(query, topic, doc, terms)
    if any(term.kind is Kind.ACTION for term in spare):
        query = query.but(hands=True)
    if not _takes_extras(query):
        spare |= {term: term.span for term in terms if term.kind is Kind.EXTRA and term.value}
        query = query.but(extras=())
    left_out = unheeded(doc, terms, topic, spare.values())
    query = query.but(unheeded=tuple(one for one in left_out if not one.endswith(query.opponents)))
    return AskAboutHands(**dict(query)) if query.of_hands else query


def asks_for_both_ends(doc: Doc) -> bool:
    """ "My best and worst nights", "top 3 wins and top 3 losses"."""
    senses = [one for one in doc.find(book("senses")) if one.meaning in _ENDS]

    def ends(span: Span) -> int:
        return min((_ENDS[one.meaning] for one in senses if span.covers(one)), default=0)

    joins = (at for at, word in enumerate(doc.words) if word in ("and", "vs", "versus", "/"))
    return any(ends(Span(0, at)) * ends(Span(at, len(doc.words))) < 0 for at in joins)


def senses_beside(doc: Doc, terms: Sequence[Term]) -> set[str]:
    """Those that are no mere part of a filter."""
    filters = places_in(term.span for term in terms if term.kind in _SAYS_NOTHING_ELSE)
    return {one.meaning for one in doc.find(book("senses")) if not places_in([one]) <= filters}


def _filtered(terms: Sequence[Term]) -> AskRecords:
    def values(kind: Kind) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(one.value for one in terms if one.kind is kind and one.value))

    fields: dict[str, Any] = {name: values(kind) for name, kind in _SEVERAL.items()}
    fields |= {name: next(iter(values(kind)), None) for name, kind in _ONE.items()}
    fields["periods"] = values(Kind.PERIOD) or values(Kind.EVER)[:1]
    fields["outcomes"] = values(Kind.LATEST) or fields["outcomes"]
    if (named := _NAMED_GROUPS.get(fields["by"])) and fields[named][1:]:
        fields["by"] = None  # "Which room, Parx or Rivers" compares those two.
    elif fields["by"] == Split.VENUE:
        fields["venues"] = ()
    return AskRecords(
        **fields,
        extras=values(Kind.EXTRA),
        limit=next((term.how_many for term in terms if term.how_many), None),
    )


def _measured(query: AskRecords, topic: Topic, doc: Doc, terms: Sequence[Term]) -> AskRecords:
    senses = senses_beside(doc, terms)
    query = query.but(
        hands=not senses.isdisjoint({"hand", "largest_pot"}),
        in_big_blinds="big_blinds" in senses,
        judged="winner" in senses,
        combined="combined" in senses,
    )
    periods = places_in(term.span for term in terms if term.kind is Kind.PERIOD)
    several = any(word in _LISTS for at, word in enumerate(doc.words) if at not in periods)
    limit = query.limit or (None if several and not doc.find(book("just_one")) else 1)
    if any(term.kind is Kind.LATEST for term in terms):
        return query.but(measure=Measure.LIST, limit=limit)
    if senses & _SIZES:
        return query.but(measure=Measure.LIST, order=Order.SIZE, limit=limit)
    by_the_hour = "big_blinds" in senses or ("hourly" in senses and topic is not Topic.LUCK)
    of_volume = query.by and doc.find(book("volume"))
    if query.by and (of_volume or ("hours" in senses and senses & {"most", "least"})):
        measure = Measure.HOURS if "hours" in senses else Measure.COUNT
        least = "least" in senses or "fewest" in doc.words
        return query.but(measure=measure, order=Order.LOST if least else Order.WON)
    if order := _RANKINGS.get(topic):
        # "My best session at Parx or Rivers" names one from each. "Which is best" totals them.
        of_groups = query.by or (_compares(query) and not doc.find(book("single_result")))
        measure = Measure.HOURLY if by_the_hour else Measure.NET if of_groups else Measure.LIST
        return query.but(measure=measure, order=order, limit=limit, outcomes=())
    categories = {Spending(one.detail) for one in pieces_of(doc) if one.detail in _CATEGORIES}
    return query.but(
        measure=Measure.HOURLY if by_the_hour else Measure(topic),
        category=categories.pop() if len(categories) == 1 and topic is Topic.EXPENSES else None,
    )


def _takes_extras(query: AskRecords) -> bool:
    """Spending belongs to a time and a place, and to no hand or kind of result."""
    whole = not (query.of_hands or query.by or query.outcomes or query.thresholds)
    return whole and query.measure in (Measure.NET, Measure.HOURLY)


def _spare(topic: Topic, doc: Doc, terms: Sequence[Term]) -> Iterator[tuple[Term, Span]]:
    """The terms that a query cannot take, each with the words to quote."""
    yield from denied(doc, terms)
    yield from ((term, term.span) for term in anothers(doc, terms))
    firsts = {term.kind: term.value for term in reversed(terms)}
    lists = topic in (*_RANKINGS, Topic.LIST)
    for term in terms:
        if (
            term.kind is Kind.BEYOND
            or (term.kind in _ONE.values() and term.value != firsts[term.kind])
            or _is_part_of_another(doc, term, terms)
            or (term.kind is Kind.LIMIT and not lists)
            or (topic in (Topic.EXPENSES, Topic.BONUSES) and term.kind not in _OF_SPENDING)
        ):
            yield term, term.span


def _is_faced(doc: Doc, term: Term) -> bool:
    """The bet of "calling a river bet" goes without saying."""
    before = doc.words[max(term.span.start - 4, 0) : term.span.start]
    return doc.words[term.span.start] in ("bet", "bets") and any(
        word.startswith(("call", "fold")) for word in before
    )


def _is_part_of_another(doc: Doc, term: Term, terms: Sequence[Term]) -> bool:
    """ "The last week of October" is not last week, nor "the week of Easter" this one."""
    if not isinstance(term.value, Period) or term.value.sessions or term.kind is Kind.EVER:
        return False
    whole = term.span.end + (doc.word(term.span.end) == "of")
    others = (one.span for one in terms if one.kind is Kind.PERIOD)
    return doc.word(whole - 1) == "of" and any(
        one.start == whole for one in (*others, *unknown_words(doc, terms))
    )


def _compares(query: AskRecords) -> bool:
    names = (name for name in (*_SEVERAL, "periods", "opponents") if name != "pots")
    return any(getattr(query, name)[1:] for name in names)


def _who(doc: Doc, terms: Sequence[Term], topic: Topic) -> dict[str, tuple[str, ...]]:
    """Those who stand where an opponent would, and the other words that may name one."""
    filters = places_in(term.span for term in terms)
    rivals = [
        one
        for one in doc.people
        if one.naming in _POINTED_AT and "rival" in frames_before(doc, one)
        if one.start not in filters
    ]
    unknown = [
        one for one in unknown_words(doc, terms, topic) if not any(map(one.overlaps, rivals))
    ]
    opponents, strangers = [], []
    for span in sorted([*rivals, *unknown], key=lambda one: one.start):
        if is_absent(doc, span):
            continue
        said = doc.said(span).removesuffix("'s")[:LONGEST_NAME]
        if is_a_rival(doc, span):
            opponents.append(said)
        elif said[0].isalpha() and not is_idle(doc, span):
            strangers.append(said)
    strangers.sort(key=lambda said: not said[0].isupper())
    return {"opponents": (*opponents,), "strangers": (*strangers,)}
