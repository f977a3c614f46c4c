"""Cuts a message into clauses, and says of each whose it is, when, and how it is told."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from itertools import groupby, pairwise
from typing import Final

from lyra_poker.text.people import Person
from lyra_poker.text.phrases import Match, Phrasebook
from lyra_poker.text.times import Time, When
from lyra_poker.text.tokens import Span

_CUES: Final = Phrasebook.load(__package__, "words/clauses.toml")
_ADVICE: Final = Phrasebook.load(__package__, "words/clauses.toml", table="advice")
SENTENCE_ENDS: Final = frozenset({".", "?", "\n"})
_PAUSES: Final = SENTENCE_ENDS | {",", "(", ")", "|", "→"}
_PREPOSITIONS: Final = frozenset({"to", "with", "on", "at", "in", "from", "for", "vs"})
_SUBJECTS: Final = frozenset({"i", "we", "he", "she", "they"})


class Mood(StrEnum):
    FACT = auto()
    ASKED = auto()
    DENIED = auto()
    SUPPOSED = auto()
    """A plan, a wish, a guess or a what-if."""


@dataclass(frozen=True, slots=True)
class Clause(Span):
    """Its span takes in the mark that ends it, so that every token is in one clause."""

    sentence: int
    mood: Mood = Mood.FACT
    whose: Person | None = None
    """Its subject, or else that of the clause before it in the sentence."""
    when: Time | None = None
    """The same of the day or the moment that it tells of."""


def find_clauses(
    words: Sequence[str], people: Sequence[Person], times: Sequence[Time], joined: set[int]
) -> Iterator[Clause]:
    """No clause starts at one of the `joined` tokens, which are inside a name or a number."""
    cues = {match.start: match for match in _CUES.find(words)}
    person_at = {person.start: person for person in people}
    time_at = {time.start: time for time in times if time.when is not When.DURATION}
    edges = [at for at in range(len(words)) if at not in joined and _opens(words, cues, at)]
    spans = [Span(start, end) for start, end in pairwise([*edges, len(words)])]
    numbered = zip(_sentences(words, spans), spans, strict=True)
    for sentence, group in groupby(numbered, key=lambda pair: pair[0]):
        clauses = [span for _, span in group]
        whose, when = None, None
        for span, mood in zip(clauses, _moods(words, cues, clauses), strict=True):
            places = range(span.start, span.end)
            first = next((person_at[at] for at in places if at in person_at), None)
            whose = first if first and _is_the_subject(words, cues, first, span) else whose
            when = next((time_at[at] for at in places if at in time_at), when)
            yield Clause(span.start, span.end, sentence, mood, whose, when)


def seeks_advice(words: Sequence[str], subject: int) -> bool:
    """Dictation has no question marks, but "do I call" needs none.

    >>> seeks_advice(["should", "i", "call"], 1), seeks_advice(["i", "do", "he", "calls"], 2)
    (True, False)
    """
    return bool(_ADVICE.at(words, subject - 1))


def _opens(words: Sequence[str], cues: dict[int, Match], at: int) -> bool:
    if at == 0 or (words[at - 1] in _PAUSES and words[at] not in _PAUSES):
        return True
    if at in cues and cues[at].meaning in ("joins", "if", "asks"):
        return not _follows_an_opener(cues, at)
    # Dictation has no punctuation, so a subject opens a clause.
    return words[at] in _SUBJECTS and not _follows_an_opener(cues, at)


def _follows_an_opener(cues: dict[int, Match], at: int) -> bool:
    nearby = (cues[start] for start in range(at - 4, at) if start in cues)
    return any(cue.end >= at and cue.meaning not in ("denies", "on a street") for cue in nearby)


def _sentences(words: Sequence[str], spans: Sequence[Span]) -> Iterator[int]:
    sentence = 0
    for span in spans:
        yield sentence
        sentence += not SENTENCE_ENDS.isdisjoint(words[span.start : span.end])


def _is_the_subject(
    words: Sequence[str], cues: dict[int, Match], person: Person, clause: Span
) -> bool:
    opener = cues.get(clause.start)
    before = words[opener.end if opener else clause.start : person.start]
    return len(before) <= 1 and person.detail != "object" and _PREPOSITIONS.isdisjoint(before)


def _moods(words: Sequence[str], cues: dict[int, Match], clauses: Sequence[Span]) -> Iterator[Mood]:
    """A question or an "if" runs on to the end of its sentence, or to a "but"."""
    lasting = None
    for clause in clauses:
        found = [cues[at].meaning for at in range(clause.start, clause.end) if at in cues]
        if words[clause.start] == "but":
            lasting = None
        inverted = clause.start in cues and cues[clause.start].meaning == "asks at the start"
        if "asks" in found or inverted or "?" in words[clause.start : clause.end]:
            lasting = Mood.ASKED
        elif "if" in found:
            lasting = lasting or Mood.SUPPOSED
        if lasting:
            yield lasting
        elif "supposes" in found:
            yield Mood.SUPPOSED
        else:
            yield Mood.DENIED if "denies" in found else Mood.FACT
