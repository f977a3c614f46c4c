"""Cuts a message into the parts that ask and the parts that do not."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Final

from lyra_mind.turn.context import Stretch, without
from lyra_poker.profile import tendencies_in
from lyra_poker.profile.statements import statements_in
from lyra_poker.reader import hand_evidence
from lyra_poker.text import Doc, Naming, Phrasebook, Span, read
from lyra_poker.text.census import is_given_name
from lyra_poker.text.people import first_names, is_plain
from lyra_poker.words import load_words

_WORDS: Final = load_words(__package__, "parts.toml")
_OPENS, _ASKS, _QUOTES, _LEADS, _TELLS, _BINDS = (
    Phrasebook({name: _WORDS["phrases"][name]}, _WORDS["sets"])
    for name in ("opens", "asks", "quotes", "leads", "tells", "binds")
)
_BREAKS: Final = frozenset({",", ".", "?", "\n"})
_OPPONENTS: Final = Naming.PRONOUN, Naming.SEAT, Naming.NAME, Naming.DESCRIPTION, Naming.LABEL


@dataclass(frozen=True, slots=True)
class Part(Span):
    asks: bool
    of_somebody: bool
    """It tells of somebody other than the player."""


@lru_cache(maxsize=16)
def parts_of(text: str) -> tuple[Part, ...]:
    """Dictation has no marks, so a question or a name can open a part too.

    >>> doc = read("rick left how am I doing, roughly")
    >>> [(doc.said(part), part.asks, part.of_somebody) for part in parts_of(doc.text)]
    [('rick left', False, True), ('how am I doing,', True, False), ('roughly', False, False)]
    """
    doc = read(text)
    starts = [0]
    for at in range(1, len(doc.words)):
        if doc.words[at - 1] in _BREAKS or _turns(doc, starts[-1], at):
            starts.append(at)
    spans = (Span(start, end) for start, end in pairwise([*starts, len(doc.words)]))
    return tuple(
        _part(doc, span)
        for span in spans
        if any(map(str.isalnum, doc.words[span.start : span.end]))
    )


def is_a_name(word: str) -> bool:
    """Some people are called My and Win."""
    return (is_given_name(word) or word in first_names()) and not (is_plain(word) or word == "my")


def tells_of_somebody(text: str) -> bool:
    return any(part.of_somebody for part in parts_of(text))


def tells_of_play(text: str) -> bool:
    return any(one["does"] or one["did"] or one["is"] for one in statements_in(read(text)))


def question_beside_news(text: str, rest: str) -> Stretch | None:
    """The one part that asks, where each other tells of somebody or is not in `rest` any more.

    Beside the play of a hand a question is about that, and cannot be taken alone.
    """
    if not any(map(str.isalnum, rest)):
        return None
    doc, parts = read(text), parts_of(text)
    asking = [doc.offsets(part) for part in parts if part.asks]
    if len(asking) != 1 or not parts[1:]:
        return None
    told = without(rest, *asking)
    is_news = all(part.of_somebody for part in parts_of(told))
    dealt = any(run.sure for run in read(told).cards)
    of_a_hand = dealt or read(told).amounts or hand_evidence(told).actions
    return asking[0] if is_news and (tendencies_in(told) or not of_a_hand) else None


def _turns(doc: Doc, start: int, at: int) -> bool:
    """From telling to asking, or back."""
    if not _opens_a_question(doc, start):
        return bool(_ASKS.at(doc.words, _past_its_lead(doc, at))) and not _after(_QUOTES, doc, at)
    named = is_a_name(doc.word(_past_its_lead(doc, at))) and not is_a_name(doc.word(at - 1))
    return named and not _after(_BINDS, doc, at) and _is_about_somebody(doc, at)


def _after(book: Phrasebook, doc: Doc, at: int) -> bool:
    return any(one.end == at for start in (at - 1, at - 2) for one in book.at(doc.words, start))


def _part(doc: Doc, span: Span) -> Part:
    asks = _opens_a_question(doc, span.start) or doc.words[span.end - 1] == "?"
    return Part(span.start, span.end, asks, not asks and _is_about_somebody(doc, span.start))


def _past_its_lead(doc: Doc, at: int) -> int:
    while lead := _LEADS.longest(doc.words, at):
        at = lead.end
    return at


def _opens_a_question(doc: Doc, at: int) -> bool:
    at = _past_its_lead(doc, at)
    return bool(_OPENS.at(doc.words, at) or _ASKS.at(doc.words, at))


def _is_about_somebody(doc: Doc, at: int) -> bool:
    """A name in lower case is known by the verb after it."""
    at = _past_its_lead(doc, at)
    at += doc.word(at) in ("the", "a", "an", "that", "some")
    person = doc.longest(doc.people, at)
    if person and person.naming in _OPPONENTS:
        return person.naming is not Naming.NAME or bool(_TELLS.at(doc.words, person.end))
    return is_a_name(doc.word(at)) and bool(_TELLS.at(doc.words, at + 1))
