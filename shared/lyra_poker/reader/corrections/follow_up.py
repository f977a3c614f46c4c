"""A short message, read as if it were about the last hand."""

from dataclasses import dataclass
from typing import Self

from lyra_poker.reader.facts import Fact
from lyra_poker.reader.grammar import parse
from lyra_poker.reader.lexer import drop_asides, read_words
from lyra_poker.reader.tokens import PADDING, Kind, Token, ahead, at, skip


@dataclass(frozen=True, slots=True)
class Swap:
    """ "65, not 60"."""

    new: Token
    old: Token


@dataclass(frozen=True, slots=True)
class FollowUp:
    words: list[Token]
    facts: list[Fact]
    swap: Swap | None

    @classmethod
    def read(cls, text: str) -> Self:
        words = read_words(text)
        return cls(words, parse(drop_asides(words), text), _swap(words))

    def has(self, *kinds: Kind) -> bool:
        return any(token.kind in kinds for token in self.words)


def _swap(words: list[Token]) -> Swap | None:
    for index, token in enumerate(words):
        if token.word in ("not", "instead of"):
            new = at(
                words, skip(words, index - 1, PADDING | {Kind.COMMA, Kind.AT, Kind.STREET}, -1)
            )
            old = ahead(words, index + 1, PADDING | {Kind.AT, Kind.TO})
            places = new.who and old.who and new.who.position and old.who.position
            if (
                (new.size and old.size)
                or (new.cards and len(new.cards) == len(old.cards))
                or places
            ):
                return Swap(new, old)
    return None
