"""Makes one query of a question's topic and terms."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, Final

from lyra_mind.bankroll.tagging import Tag, pieces_of
from lyra_mind.questions.query import MOST_LISTED, AskAboutHands, AskRecords, Measure
from lyra_mind.questions.terms import Kind, Term
from lyra_mind.questions.topics import Topic, fitted
from lyra_mind.questions.words import book, frames_after, frames_before
from lyra_poker.text import Doc, Naming, Span, places_in
from lyra_shared.contracts.bankroll import Spending
from lyra_shared.contracts.sums import Order, Split
from lyra_shared.limits import LONGEST_NAME

_SEVERAL: Final = {
    "venues": Kind.VENUE,
    "stakes": Kind.STAKES,
    "weekdays": Kind.WEEKDAY,
    "positions": Kind.POSITION,
    "holdings": Kind.HOLDING,
    "pots": Kind.POT,
}
_ONE: Final = {"made": Kind.MADE, "street": Kind.STREET, "action": Kind.ACTION, "by": Kind.SPLIT}
_OF_A_PREAMBLE: Final = frozenset({Kind.PERIOD, Kind.EVER, Kind.VENUE, Kind.STAKES, Kind.SPLIT})
_A_PREAMBLE: Final = 5
"""Words."""
_CATEGORIES: Final = frozenset(Spending) - {Spending.OTHER}
_RANKINGS: Final = {Topic.BEST: Order.WON, Topic.WORST: Order.LOST}
_LISTS: Final = frozenset({"hands", "pots", "sessions", "nights", "losses", "wins"})


def compose(topic: Topic, doc: Doc, terms: Sequence[Term]) -> AskRecords:
    opens = _after_the_preamble(doc, terms)
    terms = [one for one in terms if one.span.start >= opens or one.kind in _OF_A_PREAMBLE]

    def values(kind: Kind) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(term.value for term in terms if term.kind is kind))

    free = (found for found in doc.find(book("senses")) if not _within_a_filter(found, terms))
    senses = {found.meaning for found in free}
    fields: dict[str, Any] = {name: values(kind) for name, kind in _SEVERAL.items()}
    fields["hands"] = "hand" in senses
    fields |= {name: next(iter(values(kind)), None) for name, kind in _ONE.items()}
    fields |= _who(doc, terms, opens)
    fields["unheeded"] += values(Kind.BEYOND)
    if fields["by"] == Split.VENUE:
        fields["venues"] = ()
    if his := next((t for t in terms if t.kind is Kind.ACTION and _is_anothers(doc, t)), None):
        fields |= {"action": None, "hands": True}
        fields["unheeded"] += (doc.said(his.span),)
    if topic not in _RANKINGS:
        fields["outcome"] = next(iter(values(Kind.OUTCOME)), None)
    limit = next((min(int(one), MOST_LISTED) or None for one in values(Kind.LIMIT)), None)
    if limit is None and topic in _RANKINGS and _LISTS.isdisjoint(doc.words):
        limit = 1
    categories = {Spending(one.detail) for one in pieces_of(doc) if one.detail in _CATEGORIES}
    query = AskRecords(
        **fields,
        periods=values(Kind.PERIOD) or values(Kind.EVER)[:1],
        measure=_measure(topic, senses, ranks_groups=bool(fields["by"] or _compares(fields))),
        order=Order.SIZE if "longest" in senses else _RANKINGS.get(topic, Order.NEWEST),
        limit=limit,
        category=categories.pop() if len(categories) == 1 and topic is Topic.EXPENSES else None,
        in_big_blinds="big_blinds" in senses,
        judged="winner" in senses,
        after_expenses="after_expenses" in senses,
    )
    return AskAboutHands(**dict(query)) if query.of_hands else query


def _after_the_preamble(doc: Doc, terms: Sequence[Term]) -> int:
    """Where the question starts. "Busy with work calls, so what did I make" tells of no call."""
    opens = next((one.start for one in doc.find(book("frames")) if one.meaning == "asking"), 0)
    of_poker = sum(at < opens for at in places_in(term.span for term in terms))
    return opens if opens >= _A_PREAMBLE and of_poker * 3 < opens else 0


def _within_a_filter(span: Span, terms: Sequence[Term]) -> bool:
    """The "night" of "last night" does not say that he asks about sessions."""
    telling = Kind.PERIOD, Kind.EVER, Kind.SPLIT
    return any(term.kind in telling and term.span.covers(span) for term in terms)


def _is_anothers(doc: Doc, action: Term) -> bool:
    """Only the player's own actions can be looked up, and "Rick bluffed me" is not one."""
    before, after = doc.word(action.span.start - 1), doc.word(action.span.end)
    return before in ("he", "she", "they") or after in ("me", "my")


def _compares(fields: dict[str, Any]) -> bool:
    return any(fields[name][1:] for name in (*_SEVERAL, "opponents") if name != "pots")


def _measure(topic: Topic, senses: set[str], *, ranks_groups: bool) -> Measure:
    if "after_expenses" in senses:
        return Measure.NET
    if "big_blinds" in senses or ("hourly" in senses and topic is not Topic.LUCK):
        return Measure.HOURLY
    if "longest" in senses:
        return Measure.LIST
    if topic in _RANKINGS:
        return Measure.NET if ranks_groups else Measure.LIST
    return Measure(topic)


def _who(doc: Doc, terms: Sequence[Term], opens: int) -> dict[str, tuple[str, ...]]:
    opponents, strangers, unheeded = [], [], []
    for span in _unexplained(doc, terms):
        said, before = doc.said(span).removesuffix("'s")[:LONGEST_NAME], frames_before(doc, span)
        if "rival" in before or "taker" in frames_after(doc, span):
            opponents.append(said)
        else:
            strangers.append(said)
            unheeded += [said] * ("narrows" in before and span.start >= opens)
    strangers.sort(key=lambda said: (said not in unheeded, not said[0].isupper()))
    return {"opponents": (*opponents,), "strangers": (*strangers,), "unheeded": (*unheeded,)}


def _unexplained(doc: Doc, terms: Sequence[Term]) -> Iterator[Span]:
    """Runs of words that are no term, and that no question among the examples has."""
    spending = (piece for piece in pieces_of(doc) if piece.tag is Tag.SPENDING)
    known = *doc.find(book("senses")), *doc.find(book("frames")), *spending
    taken = places_in([*(term.span for term in terms), *known])
    people = places_in(one for one in doc.people if _names_somebody(doc, one.naming, one))

    def is_strange(at: int) -> bool:
        word = doc.words[at]
        unknown = word.isalpha() and word not in fitted().asking
        return at not in taken and (unknown or at in people)

    for strange, run in groupby(range(len(doc.words)), is_strange):
        if strange and (places := list(run)):
            yield Span(places[0], places[-1] + 1)


def _names_somebody(doc: Doc, naming: Naming, span: Span) -> bool:
    """ "Against the old guy" or "against him", though every word of it is a common one."""
    pointed_at = Naming.DESCRIPTION, Naming.SEAT, Naming.PRONOUN, Naming.NAME
    return naming in pointed_at and "rival" in frames_before(doc, span)
