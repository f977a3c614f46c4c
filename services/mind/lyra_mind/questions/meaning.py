"""The intents that a question comes to, once its topic is known."""

from collections.abc import Sequence
from datetime import datetime
from typing import Final, NamedTuple

from lyra_mind.answers.records import AskNotes
from lyra_mind.bankroll.standing import AskBankroll, AskLimits, AskShot, AskYear
from lyra_mind.intents import Intent, Question
from lyra_mind.preparing.opponents import AskPlan, AskReads
from lyra_mind.preparing.rooms import AskRegulars
from lyra_mind.questions import accounting
from lyra_mind.questions.composing import asks_for_both_ends, compose
from lyra_mind.questions.periods import LAST_NIGHT, TONIGHT, Period
from lyra_mind.questions.query import AskDownswing, AskRecords, Measure, Unheeded, Unmeasured
from lyra_mind.questions.respelling import respelt
from lyra_mind.questions.sifting import is_money
from lyra_mind.questions.terms import Kind, Term, terms_in
from lyra_mind.questions.topics import Topic
from lyra_mind.questions.words import senses_in
from lyra_poker.text import Doc, places_in
from lyra_shared.contracts.desk import AskingAbout

OF_OPPONENTS: Final = Topic.PLAN, Topic.READS, Topic.REGULARS
_ENDS: Final = Topic.BEST, Topic.WORST
OF_RESULTS: Final = frozenset({*_ENDS, *map(Topic, Measure)})
"""Those that come to a query."""
ASKED: Final = (
    AskRecords,
    AskDownswing,
    Unmeasured,
    AskBankroll,
    AskShot,
    AskYear,
    AskLimits,
    AskNotes,
)


class Asked(NamedTuple):
    text: str
    topic: Topic

    def meaning(self, venues: Sequence[str], now: datetime) -> tuple[Intent, ...]:
        doc = respelt(self.text, venues, now)
        return _meaning(self.topic, doc, terms_in(doc, venues, now), now)


def _meaning(topic: Topic, doc: Doc, terms: Sequence[Term], now: datetime) -> tuple[Intent, ...]:
    if topic in OF_OPPONENTS:
        return (_of_opponents(topic, doc, terms),)
    if figure := accounting.unmeasured(doc, terms):
        return (Unmeasured(figure=doc.said(figure)),)
    match topic:
        case Topic.SHOT:
            return (_shot(doc, terms),)
        case Topic.BALANCE | Topic.RISK if doc.stakes:
            return (_shot(doc, terms),)
        case Topic.BALANCE | Topic.RISK:
            asked: Intent = AskBankroll(risk=topic is Topic.RISK)
            heeded = [one for one in terms if _is_the_present(one)]
        case Topic.LIMITS:
            asked, heeded = AskLimits(), [one for one in terms if _is_the_present(one)]
        case Topic.NOTES:
            asked, heeded = AskNotes(), [one for one in terms if _is_the_present(one)]
        case Topic.TAX:
            asked, heeded = _tax_year(terms, now)
        case _ if "downswing" in senses_in(doc):
            asked, heeded = AskDownswing(), []
        case _:
            both = topic in _ENDS and asks_for_both_ends(doc)
            return tuple(_settled(one, doc, terms) for one in (_ENDS if both else [topic]))
    idle = Kind.EVER, Kind.IDIOM, Kind.OUTCOME, *[Kind.EXTRA] * (topic is Topic.TAX)
    spare = (one.span for one in terms if one not in heeded and one.kind not in idle)
    phrases = accounting.unheeded(doc, terms, topic, spare)
    return (Unheeded(phrases=phrases), asked) if phrases else (asked,)


def _of_opponents(topic: Topic, doc: Doc, terms: Sequence[Term]) -> Intent:
    if topic is Topic.REGULARS:
        rooms = (str(term.value) for term in terms if term.kind is Kind.VENUE)
        return AskRegulars(room=next(rooms, None))
    kind = AskPlan if topic is Topic.PLAN else AskReads
    return kind(about=AskingAbout(text=doc.text.strip(" ?.,"), first=True), guessed=True)


def _is_the_present(term: Term) -> bool:
    """His bankroll after last night is his bankroll now."""
    period = term.value
    return isinstance(period, Period) and (
        period.name in (TONIGHT, LAST_NIGHT) or period.sessions is not None
    )


def _tax_year(terms: Sequence[Term], now: datetime) -> tuple[Intent, list[Term]]:
    """With the terms that name that whole year."""
    starts = {t: t.value.start for t in terms if isinstance(t.value, Period) and t.value.start}
    year = next(iter(starts.values()), now).year
    whole = [t for t, start in starts.items() if start.timetuple()[:3] == (year, 1, 1)]
    return AskYear(year=year), whole


def _shot(doc: Doc, terms: Sequence[Term]) -> Intent:
    explained, senses = places_in(term.span for term in terms), senses_in(doc)
    sums = [one for one in doc.amounts if is_money(one) and one.start not in explained]
    return AskShot(
        stakes=doc.stakes[-1].stakes if doc.stakes else None,
        higher="higher" in senses or {"buy_ins", "down"}.isdisjoint(senses),
        supposing=sums[0].cents if len(sums) == 1 else None,
    )


def _settled(topic: Topic, doc: Doc, terms: Sequence[Term]) -> Intent:
    """The query, or a question where a word of it could mean two things."""
    as_a_room = compose(topic, doc, terms)
    doubt = next((term for term in terms if term.or_else), None)
    if not (doubt and doubt.or_else):
        return as_a_room
    otherwise = compose(topic, doc, [doubt.or_else if t is doubt else t for t in terms])
    what = "the street" if doubt.or_else.kind is Kind.STREET else "the poker word"
    return Question(
        text=f"Do you mean {doubt.value} the room, or {what}?",
        choices={"room": (as_a_room,), "no_room": (otherwise,)},
    )
