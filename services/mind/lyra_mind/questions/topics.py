"""What a message asks of the records, if anything. `training.topics` fits the weights."""

import math
from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from itertools import combinations, pairwise
from typing import Final, NamedTuple

from lyra_mind.bankroll.tagging import Tag, pieces_of
from lyra_mind.questions.terms import Kind, Term
from lyra_mind.questions.words import book
from lyra_mind.wording import is_question
from lyra_poker.text import Doc, Mood, places_in
from lyra_poker.value import Value

WEIGHTS: Final = "topics.json"

_STRANGER: Final = "NAME"
_BY_WORDS: Final = Kind.IDIOM, Kind.LIMIT, Kind.LATEST, Kind.OUTCOME, Kind.SPLIT, Kind.BEYOND

Weights = dict[str, float]


class Topic(StrEnum):
    NET = auto()
    HOURLY = auto()
    HOURS = auto()
    COUNT = auto()
    AVERAGE = auto()
    BEST = auto()
    WORST = auto()
    LIST = auto()
    LUCK = auto()
    EXPENSES = auto()
    BONUSES = auto()
    TAX = auto()
    BALANCE = auto()
    SHOT = auto()
    RISK = auto()
    LIMITS = auto()
    NOTES = auto()
    PLAN = auto()
    READS = auto()
    REGULARS = auto()


class Guess(NamedTuple):
    topic: Topic
    chance: float
    """That he asks anything of the records."""
    beliefs: dict[Topic, float]

    def beside(self, other: "Guess") -> "Guess":
        """Of two readings of one message, the topic that they believe in more between them."""
        both = {one: self.beliefs[one] + other.beliefs[one] for one in (self.topic, other.topic)}
        return self._replace(topic=max(both, key=both.__getitem__))

    def at_least(self, chance: float) -> Topic | None:
        return self.topic if self.chance >= chance else None


class Fitted(Value):
    """Logistic regressions over the same features."""

    asks: Weights
    """Whether anything is asked of the records."""
    topics: dict[Topic, Weights]
    words: frozenset[str]
    """Those that the examples have more than once. Any other is a name, as far as it can tell."""

    def guess(self, doc: Doc, terms: Sequence[Term]) -> Guess:
        features = features_of(doc, terms, self.words)

        def belief(weights: Weights) -> float:
            return sum(weights.get(feature, 0) for feature in features)

        beliefs = {topic: belief(self.topics[topic]) for topic in Topic}
        chance = (1 + math.tanh(belief(self.asks) / 2)) / 2
        return Guess(max(beliefs, key=beliefs.__getitem__), chance, beliefs)


@cache
def fitted() -> Fitted:
    return Fitted.model_validate_json(files(__package__).joinpath(WEIGHTS).read_bytes())


def features_of(doc: Doc, terms: Sequence[Term], known: frozenset[str]) -> set[str]:
    """A filter counts by its kind alone, so that what is learnt of March holds for June."""
    plain = [word if word in known or not word.isalpha() else _STRANGER for word in doc.words]
    counts = places_in(term.span for term in terms if term.how_many)
    for at in places_in(doc.amounts):
        plain[at] = "few" if at in counts else "AMOUNT"
    general = plain.copy()
    for piece in pieces_of(doc):
        if piece.tag is Tag.SPENDING:
            general[piece.start : piece.end] = ["EXPENSE"] * (piece.end - piece.start)
    for sense in doc.find(book("senses")):
        general[sense.start : sense.end] = [sense.meaning.upper()] * (sense.end - sense.start)
    filters = [term for term in terms if term.kind not in _BY_WORDS]
    for span, kind, *_ in filters:
        for run in plain, general:
            run[span.start : span.end] = [kind.upper()] * (span.end - span.start)
    plain, general = _without_repeats(plain), _without_repeats(general)
    pairs = (" ".join(pair) for run in (plain, general) for pair in pairwise(["^", *run, "$"]))
    taken = places_in(term.span for term in filters)
    stems = (f"{word[:4]}…" for at, word in enumerate(doc.words) if at not in taken and word[4:])
    kinds = [one for one in dict.fromkeys(general) if one.isupper()]
    together = (f"{one}&{other}" for one, other in combinations(sorted(kinds), 2))
    asks = is_question(doc.text) or any(clause.mood is Mood.ASKED for clause in doc.clauses)
    shape = *_shape(plain), *kinds, *(f"term {term.kind}" for term in terms)
    return {*plain, *pairs, *stems, *together, *shape, *(f"{one}?" for one in shape if asks)}


def _without_repeats(words: list[str]) -> list[str]:
    """A question mark is left out too: he types it or not as he pleases."""
    return [word for before, word in pairwise(["", *words]) if word != before and word[0].isalnum()]


def _shape(words: Sequence[str]) -> Iterator[str]:
    yield "any message"
    yield "of himself" if {"i", "my", "me"} & {*words} else "of nobody"
    yield f"length {min(len(words) // 4, 4)}"
