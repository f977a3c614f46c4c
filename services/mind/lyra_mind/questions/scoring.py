"""Which parts of a message ask something of the records, and how surely."""

import math
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Final, NamedTuple

from lyra_mind.questions.accounting import unknown_words
from lyra_mind.questions.composing import senses_beside
from lyra_mind.questions.doers import anothers, names_somebody
from lyra_mind.questions.meaning import OF_RESULTS, Asked
from lyra_mind.questions.respelling import respelt
from lyra_mind.questions.sifting import Sifted, sifted
from lyra_mind.questions.terms import Kind, Term, terms_in
from lyra_mind.questions.topics import Guess, Topic, fitted
from lyra_mind.questions.words import frames_after
from lyra_mind.turn.context import without
from lyra_poker.text import Doc, Span, places_in, read
from lyra_shared.contracts.mind import MessageType

LIKELY: Final = 0.45
"""The chance of a question that is enough, where nothing else has heard the message."""
SURE: Final = 0.8
"""Enough to hear it before the readers of money and hands, which "3bet pots in 2025" would fool."""
_BY_DOUBTS: Final = 0, 0.6, 0.72, SURE
"""Enough by how many of these hold: it has no mark of asking, it then has strange words in several
places, and the classifier takes it for no talk."""
_LARGEST_STRAY: Final = 10
"""A greater figure that is no filter belongs to some other kind of message."""
_OF_HIS_HANDS: Final = frozenset({"hand", "win", "lose", "net"})


class Scored(NamedTuple):
    """A message as the topics model sees it."""

    sifted: Sifted
    whole: Guess
    """Of all but its news."""
    each: tuple[tuple[str, Guess], ...]
    """Its questions, where it seems to have several."""
    rambles: bool
    """It does not ask, and has too many strange words for a heading."""

    def questions(self, type: MessageType, enough: float) -> list[Asked]:
        doubts = (not self.sifted.asks) + self.rambles + (type is not MessageType.CHAT)
        enough = max(enough, _BY_DOUBTS[doubts])
        for guesses in self.each, [(self.sifted.text, self.whole)]:
            if guesses and all(guess.chance >= enough for _, guess in guesses):
                return [Asked(text, guess.topic) for text, guess in guesses]
        return []


@lru_cache(maxsize=4)
def scored(text: str, venues: tuple[str, ...], now: datetime) -> Scored | None:
    """Both hearers need it, and most messages reach the second as they were."""
    parts = sifted(text, venues, now)
    if not parts.question:
        return None
    # With no mark of asking, the news is the best sign that it is all of a piece.
    whole = guess_at(without(text, *parts.news) if parts.asks else text, venues, now)
    # No remark drowns out a plain question.
    if parts.remarks and (alone := guess_at(parts.text, venues, now)).chance >= SURE:
        whole = alone.beside(whole)
    each = tuple((one, guess_at(one, venues, now)) for one in _apart(read(parts.text)))
    may_be_a_heading = not parts.asks and whole.chance >= LIKELY
    return Scored(parts, whole, each, may_be_a_heading and _rambles(parts.text, venues, now))


def _rambles(text: str, venues: Sequence[str], now: datetime) -> bool:
    doc = respelt(text, venues, now)
    return len(unknown_words(doc, terms_in(doc, venues, now))) > 1


def guess_at(text: str, venues: Sequence[str], now: datetime) -> Guess:
    doc = respelt(text, venues, now)
    terms = terms_in(doc, venues, now)
    guess, explained = fitted().guess(doc, terms), places_in(term.span for term in terms)
    if _is_for_the_desk(guess.topic, doc, terms):
        guess = guess._replace(topic=Topic.READS, beliefs=guess.beliefs | {Topic.READS: math.inf})
    strays = (one.value > _LARGEST_STRAY for one in doc.amounts if one.start not in explained)
    return guess._replace(chance=0) if any(strays) and guess.topic is not Topic.SHOT else guess


def _is_for_the_desk(topic: Topic, doc: Doc, terms: Sequence[Term]) -> bool:
    """His notes on Dave are Dave's file, and so is whether Dave bluffs."""
    if topic is Topic.NOTES:
        return any(names_somebody(doc.words[at]) for at in places_in(unknown_words(doc, terms)))
    his_play = any(term.kind is Kind.ACTION for term in anothers(doc, terms))
    return topic in OF_RESULTS and his_play and not senses_beside(doc, terms) & _OF_HIS_HANDS


def _apart(doc: Doc) -> Iterator[str]:
    """ "How's my month, and what's my bankroll" is two questions."""
    joins = (at for at, word in enumerate(doc.words) if word in ("and", "also", "?"))
    opens = [
        doc.tokens[at + 1].start for at in joins if "asking" in frames_after(doc, Span(at, at + 1))
    ]
    if opens:
        edges = zip([0, *opens], [*opens, None], strict=True)
        yield from (doc.text[start:end].removesuffix("and ") for start, end in edges)
