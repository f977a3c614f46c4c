"""Which clauses claim something of his records or a hand, and which are general poker knowledge."""

from collections.abc import Container
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final

from lyra_mind.guard.figures import SMALLEST_AMOUNT
from lyra_mind.guard.passage import Passage
from lyra_poker.text import Clause, Naming, Unit

_JOINS: Final = frozenset({"and", "but", "so", "then"})


class MessageTopic(Enum):
    """What the player's message is about, which is what an unmarked figure is taken to be of."""

    HAND = auto()
    RECORDS = auto()
    """His results, an opponent, an earlier hand, or a sum that Lyra has worked out."""
    POKER = auto()


class _Mark(Enum):
    PARTICULAR = auto()
    GENERAL = auto()
    ADVICE = auto()
    """Or a what-if. Of a told hand, even these must keep to the review's figures."""


@dataclass(frozen=True)
class Scope:
    topic: MessageTopic
    mentioned: Container[str]
    """The words of the message and the desk's note, which tell a name from a capitalised word."""

    def claims(self, sentence: Passage) -> list[Clause]:
        """A clause with no mark takes that of the clause before it, or else the first one after."""
        clauses = sentence.doc.clauses
        marks = [self._mark(sentence, clause) for clause in clauses]
        mark = next(filter(None, marks), None)
        claims = []
        for clause, own in zip(clauses, marks, strict=True):
            mark = own or mark
            if self._is_a_claim(mark):
                claims.append(clause)
        return claims

    def _is_a_claim(self, mark: _Mark | None) -> bool:
        match mark:
            case None:
                return self.topic is not MessageTopic.POKER
            case _Mark.ADVICE:
                return self.topic is MessageTopic.HAND
        return mark is _Mark.PARTICULAR

    def _mark(self, sentence: Passage, clause: Clause) -> _Mark | None:
        start = clause.start + (sentence.doc.word(clause.start) in _JOINS)
        if sentence.opens_with("condition", start):
            return _Mark.ADVICE
        is_particular = sentence.has("particular", clause) or sentence.has("past", clause)
        if is_particular or self._names_a_player(sentence, clause):
            return _Mark.PARTICULAR
        if sentence.has("general", clause):
            return _Mark.GENERAL
        if sentence.opens_with("advice", start):
            return _Mark.ADVICE
        return _Mark.PARTICULAR if _tells_him_of_money(sentence, clause) else None

    def _names_a_player(self, sentence: Passage, clause: Clause) -> bool:
        doc = sentence.doc
        return any(
            one.seat or (one.naming is Naming.NAME and doc.word(one.start) in self.mentioned)
            for one in doc.within(doc.people, clause)
        )


def _tells_him_of_money(sentence: Passage, clause: Clause) -> bool:
    """Or of hours. Beside a percentage, "you" is anybody: "you flop a set 12% of the time"."""
    doc, odds = sentence.doc, sentence.find("odds", clause)
    money = (
        one
        for one in doc.within(doc.amounts, clause)
        if one.unit is Unit.CASH or (not one.unit and one.value >= SMALLEST_AMOUNT)
    )
    has_money = any(not any(map(one.overlaps, odds)) for one in money)
    return sentence.has("you", clause) and (has_money or sentence.has("hours", clause))


def asks_about_records(message: Passage) -> bool:
    """
    >>> [asks_about_records(Passage(text)) for text in ("what's my hourly", "why do people limp")]
    [True, False]
    """
    return message.has("asks_for_records") or message.has("particular")
