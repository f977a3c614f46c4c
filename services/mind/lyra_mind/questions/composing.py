"""Makes one query of a question's topic and terms."""

from collections.abc import Iterator, Sequence
from typing import Any, Final

from lyra_mind.bankroll.tagging import pieces_of
from lyra_mind.questions.accounting import denied, is_absent, is_idle, unheeded, unknown_words
from lyra_mind.questions.periods import Period
from lyra_mind.questions.query import MOST_LISTED, AskAboutHands, AskRecords, Measure
from lyra_mind.questions.terms import SETTING, Kind, Term
from lyra_mind.questions.topics import Topic
from lyra_mind.questions.words import book, frames_after, frames_before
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
}
_ONE: Final = {"made": Kind.MADE, "street": Kind.STREET, "action": Kind.ACTION, "by": Kind.SPLIT}
_OF_SPENDING: Final = SETTING | {Kind.WEEKDAY, Kind.LENGTH, Kind.IDIOM}
_CATEGORIES: Final = frozenset(Spending) - {Spending.OTHER}
_POINTED_AT: Final = Naming.DESCRIPTION, Naming.SEAT, Naming.PRONOUN, Naming.NAME
_RANKINGS: Final = {Topic.BEST: Order.WON, Topic.WORST: Order.LOST}
_LISTS: Final = frozenset({"hands", "pots", "sessions", "nights", "losses", "wins"})


def compose(topic: Topic, doc: Doc, terms: Sequence[Term]) -> AskRecords:
    """With whatever the query has no place for among its `unheeded`."""
    terms = [term._replace(kind=Kind.IDIOM) if _is_faced(doc, term) else term for term in terms]
    spare = dict(_spare(topic, doc, terms))
    kept = [term for term in terms if term not in spare]

    def values(kind: Kind) -> tuple[Any, ...]:
        return tuple(dict.fromkeys(term.value for term in kept if term.kind is kind))

    free = (found for found in doc.find(book("senses")) if not _within_a_filter(found, terms))
    senses = {found.meaning for found in free}
    fields: dict[str, Any] = {name: values(kind) for name, kind in _SEVERAL.items()}
    fields["hands"] = "hand" in senses or any(term.kind is Kind.ACTION for term in spare)
    fields |= {name: next(iter(values(kind)), None) for name, kind in _ONE.items()}
    if fields["by"] == Split.VENUE:
        fields["venues"] = ()
    if topic not in _RANKINGS:
        fields["outcome"] = next(iter(values(Kind.OUTCOME)), None)
    limit = next((min(int(one), MOST_LISTED) or None for one in values(Kind.LIMIT)), None)
    if limit is None and topic in _RANKINGS and _LISTS.isdisjoint(doc.words):
        limit = 1
    categories = {Spending(one.detail) for one in pieces_of(doc) if one.detail in _CATEGORIES}
    fields |= _who(doc, terms, topic)
    left_out = unheeded(doc, terms, topic, spare.values())
    query = AskRecords(
        **fields,
        unheeded=tuple(one for one in left_out if not one.endswith(fields["opponents"])),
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


def _spare(topic: Topic, doc: Doc, terms: Sequence[Term]) -> Iterator[tuple[Term, Span]]:
    """The terms that a query cannot take, each with the words to quote."""
    yield from denied(doc, terms)
    firsts = {term.kind: term.value for term in reversed(terms)}
    lists = topic in (*_RANKINGS, Topic.LIST)
    for term in terms:
        if (
            term.kind is Kind.BEYOND
            or (term.kind in _ONE.values() and term.value != firsts[term.kind])
            or _is_anothers(doc, term)
            or _is_part_of_another(doc, term, terms)
            or (term.kind is Kind.LIMIT and not lists)
            or (topic in (Topic.EXPENSES, Topic.BONUSES) and term.kind not in _OF_SPENDING)
        ):
            yield term, term.span


def _within_a_filter(span: Span, terms: Sequence[Term]) -> bool:
    """The "night" of "last night" does not say that he asks about sessions."""
    telling = Kind.PERIOD, Kind.EVER, Kind.SPLIT, Kind.LENGTH
    return any(term.kind in telling and term.span.covers(span) for term in terms)


def _is_faced(doc: Doc, term: Term) -> bool:
    """The bet of "calling a river bet" goes without saying."""
    before = doc.words[max(term.span.start - 4, 0) : term.span.start]
    return doc.words[term.span.start] in ("bet", "bets") and any(
        word.startswith(("call", "fold")) for word in before
    )


def _is_anothers(doc: Doc, term: Term) -> bool:
    """Only his own play and cards can be looked up: not "Rick bluffed me", or "lost to a flush"."""
    before, after = doc.word(term.span.start - 1), doc.word(term.span.end)
    if term.kind in (Kind.MADE, Kind.HOLDING):
        return "rival" in frames_before(doc, term.span) and before not in ("vs", "versus", "v")
    return term.kind is Kind.ACTION and (before in ("he", "she", "they") or after in ("me", "my"))


def _is_part_of_another(doc: Doc, term: Term, terms: Sequence[Term]) -> bool:
    """ "The last week of October" is not last week, nor "the week of Easter" this one."""
    if not isinstance(term.value, Period) or term.value.sessions or term.kind is Kind.EVER:
        return False
    whole = term.span.end + (doc.word(term.span.end) == "of")
    others = (one.span for one in terms if one.kind is Kind.PERIOD)
    return doc.word(whole - 1) == "of" and any(
        one.start == whole for one in (*others, *unknown_words(doc, terms))
    )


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
        if "rival" in frames_before(doc, span) or "taker" in frames_after(doc, span):
            opponents.append(said)
        elif said[0].isalpha() and not is_idle(doc, span):
            strangers.append(said)
    strangers.sort(key=lambda said: not said[0].isupper())
    return {"opponents": (*opponents,), "strangers": (*strangers,)}
