"""The words of a question that its query does not answer, so that the reply can own up to them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Final

from lyra_mind.bankroll.tagging import Tag, pieces_of
from lyra_mind.questions.terms import Kind, Term
from lyra_mind.questions.topics import Topic
from lyra_mind.questions.words import book
from lyra_mind.spelling import mended
from lyra_poker.text import Doc, Phrasebook, Span, places_in
from lyra_poker.text.census import is_given_name
from lyra_poker.words import load_words

_FILE: Final = "accounting.toml"
_OF_THE_ROLL: Final = Topic.BALANCE, Topic.RISK, Topic.SHOT, Topic.LIMITS
_HEEDED_BY: Final = {
    "buy_ins": _OF_THE_ROLL,
    "higher": (*_OF_THE_ROLL, Topic.LUCK),
    "down": _OF_THE_ROLL,
    "bonus": (Topic.BONUSES, Topic.TAX),
    "average": (Topic.AVERAGE, Topic.HOURLY, Topic.LUCK, Topic.COUNT),
}
"""The senses that mean something to these topics alone."""
_QUALIFYING_ADVERBS: Final = frozenset(
    {"early", "daily", "nightly", "weekly", "quarterly", "family", "friendly", "badly", "lately"}
)
_SPENT: Final = Tag.SPENDING, Tag.VAGUE, Tag.PAYS, Tag.BONUS
_LONGEST_OBJECT: Final = 3
"""Words from a preposition to its noun: "with a really big stack"."""


@cache
def _book(kind: str) -> Phrasebook:
    words = load_words(__package__, _FILE)
    return Phrasebook({kind: words["phrases"][kind]}, words["sets"])


@cache
def _table(name: str) -> Phrasebook:
    return Phrasebook.load(__package__, _FILE, table=name)


def is_idle(doc: Doc, span: Span) -> bool:
    """It has no word that could matter."""
    idle = places_in([*doc.find(_book("idle")), *doc.find(_book("vague"))])
    return all(at in idle or doc.tokens[at].is_mark for at in range(span.start, span.end))


def opens_a_filter(doc: Doc, at: int) -> bool:
    return bool(doc.match(_book("condition"), at) or doc.match(_book("preposition"), at))


def idle_words() -> frozenset[str]:
    return frozenset(word for kind in ("idle", "vague") for word in _book(kind).words)


def unmeasured(doc: Doc, terms: Sequence[Term]) -> Span | None:
    """A figure that is not kept, or a word unheard of where nothing else says what he asks."""
    spending = places_in(one for one in pieces_of(doc) if one.tag is Tag.SPENDING)  # "Time rake".
    listed = (one for one in doc.find(_table("unmeasured")) if one.start not in spending)
    unknown = [] if _meaningful(doc, terms, None) else unknown_words(doc, terms)
    heads = (one for one in unknown if doc.word(one.start - 1) in ("my", "much", "many"))
    return next(listed, None) or next(heads, None)


def denied(doc: Doc, terms: Iterable[Term]) -> Iterator[tuple[Term, Span]]:
    """Each filter that he asks to leave out, and the words that do: "except on Fridays"."""
    found = doc.find(_table("denials"))
    # "Am I winning or not this month" leaves nothing out.
    denials = {one.end: one.start for one in found if doc.word(one.start - 1) != "or"}
    for term in terms:
        if (start := denials.get(term.span.start)) is not None and term.kind is not Kind.IDIOM:
            yield term, Span(start, term.span.end)
            if doc.word(term.span.end) in ("and", "or"):
                denials[term.span.end + 1] = start


def is_absent(doc: Doc, name: Span) -> bool:
    """ "Without Walt" and "when Walt wasn't there" ask for the opposite of his hands."""
    denied_at = {one.end for one in doc.find(_table("denials"))}
    return name.start in denied_at or bool(doc.match(_book("absent"), name.end))


def unknown_words(doc: Doc, terms: Sequence[Term], topic: Topic | None = None) -> list[Span]:
    """The runs of words that are no filter, no measure and no small talk."""
    known = _meaningful(doc, terms, topic) | places_in(doc.find(_book("idle")))
    known |= places_in([*doc.find(_book("condition")), *doc.find(_book("preposition"))])
    vague = places_in(doc.find(_book("vague")))

    def is_unknown(at: int) -> bool:
        if at in known or doc.tokens[at].is_mark or _is_harmless(doc.words[at]):
            return False
        return at not in vague or _qualifies(doc, at, terms)

    runs = (list(run) for unknown, run in groupby(range(len(doc.words)), is_unknown) if unknown)
    return [Span(run[0], run[-1] + 1) for run in runs]


def unheeded(
    doc: Doc, terms: Sequence[Term], topic: Topic, spare: Iterable[Span]
) -> tuple[str, ...]:
    """As he typed them. `spare` is what was understood, and has no place in the query."""
    filters = places_in(term.span for term in terms)
    spans = [
        *(_phrase_around(doc, one, filters) for one in unknown_words(doc, terms, topic)),
        *_conditions(doc, filters),
        *spare,
    ]
    places = places_in(spans)
    places |= {at + 1 for at in places if at + 2 in places and doc.match(_book("article"), at + 1)}
    runs = (list(run) for held, run in groupby(range(len(doc.words)), places.__contains__) if held)
    return tuple(dict.fromkeys(doc.said(Span(run[0], run[-1] + 1)) for run in runs))


def _meaningful(doc: Doc, terms: Sequence[Term], topic: Topic | None) -> set[int]:
    senses = (
        one
        for one in doc.find(book("senses"))
        if topic is None or topic in _HEEDED_BY.get(one.meaning, [topic])
    )
    spent = topic in (None, Topic.EXPENSES, Topic.BONUSES)
    # "Coaching" is only one of the other expenses, and cannot be told from the rest.
    spending = (o for o in pieces_of(doc) if spent and o.tag in _SPENT and o.detail != "other")
    return places_in([*(term.span for term in terms), *senses, *spending])


def _is_harmless(word: str) -> bool:
    """An adverb, or a slip for a word that is no filter."""
    if word.endswith("ly") and not (word in _QUALIFYING_ADVERBS or is_given_name(word)):
        return True
    words = _no_filters()
    is_spelt_right = word in words or word in book("periods").words
    return not is_spelt_right and (f"{word}g" in words or mended(word, words) != word)


@cache
def _no_filters() -> frozenset[str]:
    return idle_words().union(book("senses").words)


def _qualifies(doc: Doc, at: int, terms: Sequence[Term]) -> bool:
    filters = places_in(term.span for term in terms)
    lead = _preposition_before(doc, at, filters)
    is_an_object = lead is not None and doc.words[lead] not in ("of", "for", "to", "as")
    bounds = doc.words[at] in ("above", "below", "under") and at + 1 in filters
    return is_an_object or bounds or bool(doc.match(_book("counted"), at + 1))


def _preposition_before(doc: Doc, at: int, filters: Collection[int]) -> int | None:
    for before in range(at - 1, max(at - _LONGEST_OBJECT - 2, -1), -1):
        if before in filters:
            break
        if doc.match(_book("preposition"), before):
            return before
        if not (doc.match(_book("article"), before) or doc.match(_book("vague"), before)):
            break
    return None


def _phrase_around(doc: Doc, run: Span, filters: Collection[int]) -> Span:
    """ "With a suited hand", and not "suited" alone."""
    start = _preposition_before(doc, run.start, filters)
    counted = run.end not in filters and bool(doc.match(_book("counted"), run.end))
    return Span(run.start if start is None else start, run.end + counted)


def _conditions(doc: Doc, filters: Collection[int]) -> Iterator[Span]:
    """ "After a win" narrows a question, though each of its words could be part of a measure."""
    set_phrases = (*doc.find(_book("idle")), *doc.find(book("senses")))
    taken = {*filters, *places_in(one for one in set_phrases if one.end - one.start > 1)}
    for found in doc.find(_book("condition")):
        is_a_question = doc.words[found.start] == "when" and doc.word(found.end) != "i"
        is_a_question &= doc.word(found.end) in ("did", "was", "is", "do", "have", "were", "am")
        if found.start in taken or is_a_question:
            continue
        end = found.end
        while end < len(doc.words) and not (doc.tokens[end].is_mark or _asks_again(doc, end)):
            end += 1
        filtered = next((at for at in range(found.end, end) if at in filters), None)
        if filtered is None and end > found.end:
            yield Span(found.start, end)
        elif filtered and not is_idle(doc, Span(found.end, filtered)):
            lead = _preposition_before(doc, filtered, filters)
            yield Span(found.start, filtered if lead is None else max(lead, found.end))


def _asks_again(doc: Doc, at: int) -> bool:
    return doc.words[at] in ("how", "what", "which", "am", "did") and doc.word(at - 1) != "i"
