"""A `Doc` as the money grammar's words, and the phrases that they make up."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from lyra_mind.money.roles import Role
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.text import Doc, Span, Unit, When
from lyra_poker.text.phrases import wordings
from lyra_poker.words import load_words

AMOUNT, STAKES, CLOCK = "<amount>", "<stakes>", "<clock>"
TOPICS: Final = {
    topic: frozenset(words[0] for words in wordings(listed))
    for topic, listed in load_words(__package__, "words.toml")["topics"].items()
}

_MARKS: Final = dict.fromkeys(",()|/", ",") | dict(zip('.?"*→\n', '.?"*→.', strict=True))
_MARKS.update({"#": "number", "=": "equals", "+": "plus"})
_LAST_SEAT: Final[Cents] = 12_00


class Term(NamedTuple):
    """A word, or a whole amount, stakes or time of day. `start` and `end` count characters."""

    word: str
    start: int
    end: int
    cents: Cents = 0
    plainly_money: bool = False
    """Said with a currency sign or word, so it is no card, seat or time of day."""
    stakes: Stakes | None = None
    capital: bool = False


class Phrase(NamedTuple):
    role: Role
    terms: list[Term]

    @property
    def figure(self) -> Term | None:
        """The last amount, as in "from 300 to 480"."""
        return next((term for term in reversed(self.terms) if term.word == AMOUNT), None)

    @property
    def cents(self) -> Cents:
        return figure.cents if (figure := self.figure) else 0

    @property
    def stakes(self) -> Stakes | None:
        return next((term.stakes for term in self.terms if term.stakes), None)

    @property
    def offsets(self) -> tuple[int, int]:
        return self.terms[0].start, self.terms[-1].end

    def says(self, *words: str) -> bool:
        return any(term.word in words for term in self.terms)

    def speaks_of(self, topic: str) -> bool:
        return any(term.word in TOPICS[topic] for term in self.terms)


def terms_of(doc: Doc) -> Iterator[Term]:
    clocks = [time for time in doc.times if time.when is When.CLOCK and doc.word(time.start) < "a"]
    at = 0
    while at < len(doc.tokens):
        token, span = doc.tokens[at], Span(at, at + 1)
        if blinds := doc.longest(doc.stakes, at):
            yield Term(STAKES, *doc.offsets(span := blinds), stakes=blinds.stakes)
        elif clock := doc.longest(clocks, at):
            yield Term(CLOCK, *doc.offsets(span := clock))
        elif (number := doc.longest(doc.numbers, at)) and _stands_apart(number, doc, clocks):
            start, end = doc.offsets(span := number)
            if doc.word(at - 1) == "seat" and number.cents > _LAST_SEAT:
                yield Term(",", start, start)  # "Got a seat 300 to start"
            if number.sign:
                yield Term("plus" if number.sign > 0 else "minus", start, start + 1)
            yield Term(AMOUNT, start, end, number.cents, number.unit is Unit.CASH)
            if number.unit not in (None, Unit.CASH):
                yield Term("times", end, end)
        elif not token.is_mark:
            yield Term(token.word, token.start, token.end, capital=token.text[:3].istitle())
        elif token.word in _MARKS:
            yield Term(_MARKS[token.word], token.start, token.end)
        at = span.end


def _stands_apart(number: Span, doc: Doc, clocks: Sequence[Span]) -> bool:
    """Not so in "3bet", "b20" and "9-7-2". "Stack450" only lacks a space, and "one" is a word."""
    first, words = doc.tokens[number.start], doc.words[number.start : number.end]
    before = doc.word(number.start - 1)
    after = doc.tokens[number.end : number.end + 1]
    led = first.gap != " " and before[-1:].isalnum()
    unspaced = before.isalpha() and len(before) > 1 and len(first.word) > 2
    trailed = any(token.gap != " " and not token.is_mark for token in after)
    timed = any(map(number.overlaps, Doc.within(clocks, Span(number.start, number.end + 1))))
    return words != ("one",) and not (trailed or timed) and (not led or unspaced)
