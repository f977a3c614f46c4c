"""Puts a reply together from typed parts. Only the prose is ever a model's."""

import re
from collections.abc import Iterable
from typing import Final

from lyra_mind.dialogue import Speechless
from lyra_mind.intents import Question
from lyra_mind.replying.plain_words import left_out, nothing_saved, plain_words, told_in_vain
from lyra_mind.turn.facts import Facts
from lyra_shared.contracts.chat import Part, PartKind, Turn
from lyra_shared.contracts.mind import MessageType

_NAMES_A_FAULT: Final = re.compile(r"\b(?:leak|mistake|error|wrong|should|too|value|i.d)\b")


def needs_no_voice(facts: Facts) -> bool:
    """The message was data, or Lyra has a question that a model would only bury."""
    turn = facts.turn
    return (
        turn.type is MessageType.LOG
        or facts.consultation.only_desk
        or facts.verbatim
        or any(one.verbatim for one in facts.context.intents)
        or (turn.type is MessageType.STATUS and bool(facts.receipts or facts.question))
        or bool(turn.hand and turn.hand.problems)
    )


def receipts(facts: Facts) -> list[str]:
    return [*facts.receipts, *filter(None, [facts.consultation.receipt])]


def question(facts: Facts, *, held: bool) -> Question | None:
    """One at most, since a "yes" could not answer two: money first, then the desk, then a hand."""
    desk, hand = facts.consultation, facts.turn.hand
    if facts.question:
        return facts.question
    if desk.asks:
        return Question(text=desk.asks)  # The desk keeps what its answers mean.
    if hand and hand.question and not held:
        return Question(text=hand.question, wanted=hand.wanted)
    return None


def receipts_only(facts: Facts) -> Turn:
    """The turn while its model is still speaking."""
    return facts.turn.but(parts=_parts(PartKind.RECEIPT, receipts(facts)))


def from_facts(facts: Facts, *, model_set: bool, why: Speechless | None = None) -> Turn:
    """`why` says what kept the model from speaking."""
    words = plain_words(facts, model_set=model_set)
    return _put_together(words, facts, f"({why}, so that’s from the facts alone.)" if why else None)


def around(words: str, facts: Facts) -> Turn:
    """A model's words, with whatever of the facts it had to say and did not."""
    hand = facts.turn.hand
    if hand and hand.question:
        words = words.replace(hand.question, "").strip()
    if hand and hand.missed_value and "value" not in words.lower():
        sentences = re.split(r"(?<=\.) ", hand.summary)
        lost = next((one for one in sentences if "value" in one), "You missed value here.")
        words = f"{lost} {words}"
    elif hand and hand.leaks and not _NAMES_A_FAULT.search(words.lower()):
        verdict = hand.summary.partition(". ")[0].rstrip(".")
        words = words if verdict in words else f"{verdict}. {words}"
    if facts.answer and not _shares_a_figure(words, facts.answer):
        words = f"{facts.answer} {words}"
    return _put_together(words, facts, "Nothing saved." if told_in_vain(facts) else None)


def _put_together(words: str | None, facts: Facts, last: str | None) -> Turn:
    """A hand's review is what he is waiting for. Otherwise he wants to see what was logged."""
    prose, kept = _parts(PartKind.PROSE, [words]), _parts(PartKind.RECEIPT, receipts(facts))
    asked = question(facts, held=False)
    parts = (
        *((*prose, *kept) if facts.turn.hand else (*kept, *prose)),
        *_parts(PartKind.NOTICE, [*facts.notices, left_out(facts)]),
        *_parts(PartKind.PROSE, [facts.briefing]),
        *_parts(PartKind.QUESTION, [asked.text if asked else None]),
    )
    parts = parts or _parts(PartKind.NOTICE, [nothing_saved(facts)])
    parts += _parts(PartKind.NOTICE, [last])
    return facts.turn.but(parts=parts, reply=" ".join(part.text for part in parts))


def _parts(kind: PartKind, texts: Iterable[str | None]) -> tuple[Part, ...]:
    return tuple(Part(kind=kind, text=text) for text in texts if text)


def _shares_a_figure(words: str, answer: str) -> bool:
    """A model that quotes none of a computed answer's figures has not given that answer."""
    figures = re.findall(r"[$€£]\d[\d,]*\d|\d+(?=(?:\.\d)?%)", answer)
    return not figures or any(figure in words for figure in figures)
