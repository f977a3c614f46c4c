"""A follow-up such as "and at 2/5?", put together with the question before it."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise
from typing import Final, NamedTuple

from lyra_mind.questions.accounting import is_idle, unknown_words
from lyra_mind.questions.meaning import OF_RESULTS, Asked
from lyra_mind.questions.periods import is_relative
from lyra_mind.questions.respelling import respelt, rewritten
from lyra_mind.questions.scoring import LIKELY, guess_at, scored
from lyra_mind.questions.terms import Kind, Term, terms_in
from lyra_mind.questions.words import book, frames_before, is_a_rival
from lyra_mind.turn.context import STILL_ASKING
from lyra_mind.turn.parts import is_a_name, parts_of
from lyra_poker.text import Doc, Match, Span, places_in
from lyra_shared.contracts.chat import Turn
from lyra_shared.contracts.mind import MessageType

_UNITS: Final = frozenset({"session", "hand"})
_OF_A_RANKING: Final = frozenset({"most", "least", "win", "lose", "count", "show"})
_REPLACES: Final = {Kind.EVER: Kind.PERIOD, Kind.LATEST: Kind.LIMIT}
_LONGEST: Final = 12
"""Words."""


class _FollowUp(NamedTuple):
    doc: Doc
    """Without its "and" or "what about"."""
    terms: list[Term]
    name: str | None
    senses: set[str]
    compares: bool

    @property
    def has_a_measure(self) -> bool:
        return bool(self.senses - _UNITS)


def followed_up(
    text: str, now: datetime, talk: Sequence[Turn], venues: tuple[str, ...]
) -> Asked | None:
    """The whole question, where a message goes on from one that he has just asked."""
    if not talk or talk[-1].type is not MessageType.CHAT or now - talk[-1].at > STILL_ASKING:
        return None
    follow_up = _follow_up(text, venues, now)
    if not (follow_up and (before := _last_question(talk, venues, now))):
        return None
    whole = _in_full(follow_up, before.text, venues, now)
    if not follow_up.has_a_measure:
        return Asked(whole, before.topic)
    topic = guess_at(whole, venues, now).topic
    return Asked(whole, topic) if {topic, before.topic} <= OF_RESULTS else None


def _last_question(talk: Sequence[Turn], venues: tuple[str, ...], now: datetime) -> Asked | None:
    """His own words are read again. It may have been a follow-up itself."""
    *earlier, last = talk
    if asked := followed_up(last.text, last.at.astimezone(now.tzinfo), earlier, venues):
        return asked
    message = scored(last.text, venues, now)
    return next(reversed(message.questions(last.type, LIKELY)), None) if message else None


def _follow_up(text: str, venues: Sequence[str], now: datetime) -> _FollowUp | None:
    """It is a few filters, a name or a measure, and says in some way that it goes on from there."""
    if len(text.split()) > _LONGEST or any(part.of_somebody for part in parts_of(text)):
        return None
    doc = respelt(text, venues, now)
    lead = next((one for one in doc.match(book("following"), 0) if one.meaning == "lead"), None)
    doc = rewritten(doc, [(lead, "")]) if lead else doc
    terms, cues = terms_in(doc, venues, now), doc.find(book("following"))
    said, senses = {one.meaning for one in cues}, {one.meaning for one in _senses(doc, terms)}
    names = _names(doc, terms)
    known = places_in([*(one.span for one in terms), *doc.find(book("senses")), *cues, *names[:1]])
    others = [at for at, token in enumerate(doc.tokens) if at not in known and not token.is_mark]
    if "points_back" in said:
        follows = parts_of(text)[0].asks and all(is_idle(doc, Span(at, at + 1)) for at in others)
    else:
        # By themselves, a room and stakes start a session or change its game.
        sits = any(one.kind in (Kind.VENUE, Kind.STAKES) for one in terms) and "?" not in text
        follows = not others and bool(lead or "compares" in said or not (senses or names or sits))
    if not (follows and (terms or senses or names)):
        return None
    return _FollowUp(doc, terms, doc.said(names[0]) if names else None, senses, "compares" in said)


def _in_full(follow_up: _FollowUp, before: str, venues: Sequence[str], now: datetime) -> str:
    """What he gives takes the place of its like in the question before, and the rest stands."""
    doc = respelt(before, venues, now)
    terms, said = terms_in(doc, venues, now), follow_up.doc.text.strip(" ?.,")
    # "Vs last year" adds a side, and "1/3 vs 2/5" has both of its own.
    adds = follow_up.compares and not any(_are_alike(*two) for two in pairwise(follow_up.terms))
    adds |= any(is_relative(follow_up.doc, term.span) for term in follow_up.terms)
    replaced = [t for t in terms if not adds and any(_are_alike(t, n) for n in follow_up.terms)]
    names = _names(doc, terms)
    units = [one for one in _senses(doc, terms) if one.meaning in _UNITS]
    has_a_unit = bool(follow_up.senses & _UNITS)
    if follow_up.has_a_measure:
        kept = [doc.said(_with_its_lead(doc, term.span)) for term in terms if term not in replaced]
        kept += (f"against {doc.said(name)}" for name in names[: not follow_up.name])
        ranks = follow_up.senses <= _OF_A_RANKING and not has_a_unit
        return " ".join([said, *map(doc.said, units[:ranks]), *kept])
    if any(term.kind is Kind.VENUE for term in replaced) and follow_up.terms[0].or_else:
        said = f"at {said}"  # After a room, "Rivers" is one too.
    changes = [(_with_its_lead(doc, term.span), "") for term in replaced]
    changes += ((one, "") for one in units if has_a_unit)
    if follow_up.name and names and not adds:
        changes.append((names[0], follow_up.name))
        said = " ".join(follow_up.doc.said(term.span) for term in follow_up.terms)
    return f"{rewritten(doc, changes).text.strip(' ?.,')} {said}"


def _senses(doc: Doc, terms: Sequence[Term]) -> list[Match]:
    filters = places_in(term.span for term in terms)
    return [one for one in doc.find(book("senses")) if not places_in([one]) <= filters]


def _names(doc: Doc, terms: Sequence[Term]) -> list[Span]:
    unknown = unknown_words(doc, terms)
    return [one for one in unknown if is_a_name(doc.words[one.start]) or is_a_rival(doc, one)]


def _are_alike(one: Term, other: Term) -> bool:
    """ "By room" is like "at Parx", and like "by month"."""

    def kinds(term: Term) -> set[object]:
        return {_REPLACES.get(term.kind, term.kind), *[term.value] * (term.kind is Kind.SPLIT)}

    return one.kind is not Kind.EXTRA and bool(kinds(one) & kinds(other))


def _with_its_lead(doc: Doc, span: Span) -> Span:
    """With its "at" or "in the"."""
    if "preposition" not in frames_before(doc, span):
        return span
    return Span(span.start - 1 - (doc.word(span.start - 1) in ("the", "a", "my")), span.end)
