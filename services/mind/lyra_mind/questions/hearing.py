"""Finds the questions in a message, and decides whether to answer them."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from itertools import chain, groupby
from typing import Final, NamedTuple

from lyra_mind.answers.words import as_a_question
from lyra_mind.money import read_money
from lyra_mind.preparing import asking
from lyra_mind.questions.accounting import unknown_words
from lyra_mind.questions.meaning import ASKED, OF_OPPONENTS, meaning_of
from lyra_mind.questions.query import AskRecords
from lyra_mind.questions.respelling import respelt
from lyra_mind.questions.sifting import Sifted, sifted
from lyra_mind.questions.terms import terms_in
from lyra_mind.questions.topics import Guess, Topic, fitted
from lyra_mind.turn.context import Context, Heard, without
from lyra_mind.turn.parts import is_a_name
from lyra_mind.turn.table import Table
from lyra_poker.text import Doc, places_in, read
from lyra_shared.contracts.mind import MessageType

_LIKELY: Final = 0.45
"""The chance of a question that is enough, where nothing else has heard the message."""
_SURE: Final = 0.8
"""Enough to hear it before the readers of money and hands, which "3bet pots in 2025" would fool."""
_BY_DOUBTS: Final = 0, 0.6, 0.72
"""Enough where it has no mark of asking, or the classifier takes it for no talk, or both."""
_A_HEADING: Final = 5
"""Words. "Net against Walt this year" is one. More, with no question word, may hold a read."""
_LARGEST_STRAY: Final = 10
"""A greater figure that is no filter belongs to some other kind of message."""
_YEAR: Final = re.compile(r"\b20[12]\d\b")
_ASKING: Final = frozenset({"how", "what", "which", "who", "am", "show", "list", "pull"})

first, last = Table(), Table()


class _Scored(NamedTuple):
    """A message as the topics model sees it."""

    sifted: Sifted
    whole: Guess
    """Of all but its news."""
    each: tuple[tuple[str, Guess], ...]
    """Its questions, where it seems to have several."""


@first.hears
def surely_a_question(context: Context) -> Heard | None:
    """News is for the other abilities to hear first, and so are questions about opponents."""
    scored = _scored_in(context)
    if scored is None or scored.sifted.news:
        return None
    questions = _questions(scored, context, _SURE)
    if not questions or any(topic in OF_OPPONENTS for _, topic in questions):
        return None
    if (asked := asking.asked_in(context)) and asking.Topic.PLAN in asked.topics:
        return None
    heard = _heard(questions, scored, context)
    return heard if heard.took else None


@last.hears
def likely_a_question(context: Context) -> Heard | None:
    # What the first hearer left is a remark, though it may be as full of results as a question.
    scored = None if any(isinstance(one, ASKED) for one in context.intents) else _scored_in(context)
    if scored is None or not (questions := _questions(scored, context, _LIKELY)):
        return None
    # The desk files nothing of a question, so one that may tell something is left to it.
    may_tell = context.intents or not scored.sifted.asks
    if may_tell and any(topic in OF_OPPONENTS for _, topic in questions):
        return None
    return _heard(questions, scored, context)


def _scored_in(context: Context) -> _Scored | None:
    if not as_a_question(context) or _is_only_money(context.text):
        return None
    scored = _scored(context.rest, _venues(context), context.now)
    venting = context.type is MessageType.MENTAL and read(context.rest).words[_A_HEADING:]
    return None if venting and scored and not scored.sifted.asks else scored


def _is_only_money(text: str) -> bool:
    """Most messages are, and need no scoring. "In 2025" alone reads as money too."""
    return read_money(text).only_money and not _YEAR.search(text)


@lru_cache(maxsize=4)
def _scored(text: str, venues: tuple[str, ...], now: datetime) -> _Scored | None:
    """Both hearers need it, and most messages reach the second as they were."""
    parts = sifted(text, venues, now)
    if not parts.question:
        return None
    # With no mark of asking, the news is the best sign that it is all of a piece.
    whole = without(text, *parts.news) if parts.asks else text
    each = tuple((one, _guess(one, venues, now)) for one in _apart(read(parts.text)))
    return _Scored(parts, _guess(whole, venues, now), each)


def _guess(text: str, venues: Sequence[str], now: datetime) -> Guess:
    doc = respelt(text, venues, now)
    terms = terms_in(doc, venues, now)
    guess, explained = fitted().guess(doc, terms), places_in(term.span for term in terms)
    if guess.topic is Topic.NOTES and any(
        is_a_name(doc.words[at]) for at in places_in(unknown_words(doc, terms))
    ):  # His notes on Dave are Dave's file.
        guess = guess._replace(topic=Topic.READS)
    strays = (one.value > _LARGEST_STRAY for one in doc.amounts if one.start not in explained)
    return guess._replace(chance=0) if any(strays) and guess.topic is not Topic.SHOT else guess


def _apart(doc: Doc) -> Iterator[str]:
    """ "How's my month, and what's my bankroll" is two questions."""
    opens = [
        doc.tokens[at].start
        for at, word in enumerate(doc.words)
        if word in _ASKING and doc.word(at - 1) in ("and", "also", "?")
    ]
    if opens:
        edges = zip([0, *opens], [*opens, None], strict=True)
        yield from (doc.text[start:end].removesuffix("and ") for start, end in edges)


def _questions(scored: _Scored, context: Context, enough: float) -> list[tuple[str, Topic]]:
    parts = scored.sifted
    doubts = (not parts.asks) + (context.type is not MessageType.CHAT)
    enough = max(enough, _BY_DOUBTS[doubts])
    for guesses in scored.each, [(parts.text, scored.whole)]:
        if guesses and all(guess.chance >= enough for _, guess in guesses):
            return [(text, guess.topic) for text, guess in guesses]
    return []


def _heard(questions: list[tuple[str, Topic]], scored: _Scored, context: Context) -> Heard:
    """What he tells in the same breath is left for the desk."""
    parts, venues, now = scored.sifted, _venues(context), context.now
    docs = ((respelt(text, venues, now), topic) for text, topic in questions)
    meant = (meaning_of(topic, doc, terms_in(doc, venues, now), now) for doc, topic in docs)
    found = tuple(one for one, _ in groupby(chain.from_iterable(meant)))
    if parts.news or parts.remarks or context.intents:
        return Heard(found, parts.question)
    named = any(isinstance(one, AskRecords) and (one.opponents or one.strangers) for one in found)
    may_hold_a_read = named and not parts.asks and read(context.rest).words[_A_HEADING:]
    return Heard(found) if may_hold_a_read else context.whole(*found)


def _venues(context: Context) -> tuple[str, ...]:
    return tuple(venue.name for venue in context.books.venues)
