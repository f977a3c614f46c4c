"""A message, read once."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from operator import attrgetter
from typing import Final, TypeVar

from lyra_poker.text.cards import Cards, find_cards
from lyra_poker.text.clauses import Clause, find_clauses
from lyra_poker.text.markup import without_markup
from lyra_poker.text.numbers import Blinds, Number, find_numbers, find_stakes
from lyra_poker.text.people import Naming, Person, find_people
from lyra_poker.text.phrases import Match, Phrasebook
from lyra_poker.text.times import Time, When, find_times
from lyra_poker.text.tokens import Span, Token, places_in, tokenize

S = TypeVar("S", bound=Span)
_START: Final = attrgetter("start")


@dataclass(frozen=True, slots=True)
class Doc:
    """Spans are in the order of their first token. Rival ones overlap until a reader chooses."""

    text: str
    """With its markup blanked out. Offsets are those of the message as typed."""
    tokens: tuple[Token, ...]
    words: tuple[str, ...]
    """Each token's `word`."""
    numbers: tuple[Number, ...] = ()
    """Every reading, and from one token the longest first."""
    cards: tuple[Cards, ...] = ()
    """Likewise."""
    stakes: tuple[Blinds, ...] = ()
    times: tuple[Time, ...] = ()
    people: tuple[Person, ...] = ()
    amounts: tuple[Number, ...] = ()
    """The longest numbers that are no part of stakes, a time, a seat or sure cards."""
    clauses: tuple[Clause, ...] = ()

    def word(self, at: int) -> str:
        """Empty past either end."""
        return self.words[at] if 0 <= at < len(self.words) else ""

    def offsets(self, span: Span) -> tuple[int, int]:
        return self.tokens[span.start].start, self.tokens[span.end - 1].end

    def said(self, span: Span) -> str:
        """A span as it was typed."""
        return " ".join(self.text[slice(*self.offsets(span))].split())

    def clause_at(self, at: int) -> Clause:
        return self.clauses[bisect_right(self.clauses, at, key=_START) - 1]

    @staticmethod
    def starting(spans: Sequence[S], at: int) -> Sequence[S]:
        return spans[bisect_left(spans, at, key=_START) : bisect_right(spans, at, key=_START)]

    @classmethod
    def longest(cls, spans: Sequence[S], at: int) -> S | None:
        return next(iter(cls.starting(spans, at)), None)

    @staticmethod
    def within(spans: Sequence[S], outer: Span) -> list[S]:
        first, last = (bisect_left(spans, at, key=_START) for at in (outer.start, outer.end))
        return [span for span in spans[first:last] if span.end <= outer.end]

    def match(self, book: Phrasebook, at: int) -> list[Match]:
        """The phrases of a book that start at a token, the longest first."""
        return book.at(self.words, at, self.slots)

    def find(self, book: Phrasebook) -> list[Match]:
        """The longest phrases of a book, from left to right."""
        return book.find(self.words, self.slots)

    def slots(self, slot: str, at: int) -> Sequence[Span]:
        match slot:
            case "<amount>":
                return self.starting(self.amounts, at)
            case "<number>":
                return self.starting(self.numbers, at)
            case "<clock>":
                return [time for time in self.starting(self.times, at) if time.when is When.CLOCK]
        named: dict[str, Sequence[Span]] = {
            "<stakes>": self.stakes,
            "<cards>": self.cards,
            "<time>": self.times,
            "<person>": self.people,
        }
        return self.starting(named[slot], at)


@lru_cache(maxsize=64)
def read(text: str) -> Doc:
    """The same text gives the same `Doc`, so each reader may ask for it."""
    text = without_markup(text)
    tokens = tokenize(text)
    words = tuple(token.word for token in tokens)
    doc = Doc(
        text,
        tokens,
        words,
        numbers=tuple(find_numbers(tokens, words)),
        cards=tuple(find_cards(tokens, words)),
        stakes=tuple(find_stakes(tokens, words)),
    )
    times = tuple(find_times(words, doc.slots))
    # Only the first card of a run is sure by itself: "Kh 20" ends in an amount.
    faces = [run for run in doc.cards if run.sure and run.end - run.start == 1]
    taken = places_in([*times, *faces])
    people = tuple(find_people(tokens, words, doc.slots, taken))
    numbered = [person for person in people if person.naming is not Naming.DESCRIPTION]
    amounts = _amounts(doc, taken | places_in([*doc.stakes, *numbered]))
    joined = {at for span in (*amounts, *people) for at in range(span.start + 1, span.end)}
    clauses = tuple(find_clauses(words, people, times, joined))
    return replace(doc, times=times, people=people, amounts=amounts, clauses=clauses)


@lru_cache(maxsize=1024)
def words_of(text: str) -> tuple[str, ...]:
    """The `words` of its `Doc`, at a fifth of the cost. Each turn asks for those of every venue."""
    return tuple(token.word for token in tokenize(without_markup(text)))


def _amounts(doc: Doc, taken: set[int]) -> tuple[Number, ...]:
    amounts: list[Number] = []
    for number in doc.numbers:
        is_free = not amounts or amounts[-1].end <= number.start
        # Alone, "one" is a word like any other: "one time", "a big one".
        is_a_word = doc.words[number.start : number.end] == ("one",)
        if is_free and not is_a_word and taken.isdisjoint(range(number.start, number.end)):
            amounts.append(number)
    return tuple(amounts)
