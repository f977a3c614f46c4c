"""Groups tokens into the longest known phrases, each with the part that it plays."""

from dataclasses import dataclass, field
from functools import cache
from typing import Final, NamedTuple

from lyra_mind.money.roles import ENDS, Role
from lyra_mind.money.tokens import AMOUNT, Token, tokenise
from lyra_mind.money.vocabulary import PHRASES, TABLE_TALK, wordings
from lyra_poker.money import Cents

_MOST_FILLERS: Final = 4
"""Inside one phrase. The bound keeps a message of nothing but fillers linear to read."""
_PURCHASES: Final = (Role.BUY_IN, Role.ADDED, Role.REBUYING)
""" "From my pocket" is part of one of these. After anything else, it tells of other money."""


class Phrase(NamedTuple):
    role: Role
    tokens: list[Token]

    @property
    def figure(self) -> Token | None:
        """The last amount, as in "from 300 to 480"."""
        return next((token for token in reversed(self.tokens) if token.word == AMOUNT), None)

    @property
    def cents(self) -> Cents:
        return figure.cents if (figure := self.figure) else 0

    def says(self, *words: str) -> bool:
        return any(token.word in words for token in self.tokens)


@dataclass(slots=True)
class _Node:
    role: Role | None = None
    then: dict[str, "_Node"] = field(default_factory=dict)


@cache
def _trie() -> _Node:
    root = _Node()
    for name, phrases in PHRASES.items():
        for words in (words for phrase in phrases for words in wordings(phrase)):
            node = root
            for word in words:
                node = node.then.get(word) or node.then.setdefault(word, _Node())
            node.role = node.role or Role(name)
    return root


def phrases_in(text: str) -> list[Phrase]:
    return phrases_of(tokenise(text))


def phrases_of(tokens: list[Token]) -> list[Phrase]:
    phrases: list[Phrase] = []
    at = 0
    while at < len(tokens):
        role, end = _longest(tokens, at)
        if role is Role.SOURCE and phrases and phrases[-1].role in _PURCHASES:
            phrases[-1].tokens.extend(tokens[at:end])
        elif role is Role.SOURCE:
            phrases.append(Phrase(Role.ELSEWHERE, tokens[at:end]))
        else:
            named = role is Role.UNKNOWN and _is_name(tokens[at], phrases)
            phrases.append(Phrase(Role.PERSON if named else role, tokens[at:end]))
        at = end
    return phrases


def _is_name(token: Token, before: list[Phrase]) -> bool:
    """A capital in mid-sentence, unless it is a place's: "poor Rob", but "at the Meadows"."""
    if not token.capital or not before or token.word in TABLE_TALK:
        return False
    last = before[-1]
    continues = len(before) > 1 and last.tokens[-1].capital
    return not (last.role in ENDS or continues or last.says("at", "the", "in", "into"))


def _longest(tokens: list[Token], start: int) -> tuple[Role, int]:
    """Fillers may fall inside a phrase: "down to like 90"."""
    root = node = _trie()
    best, fillers = (Role.UNKNOWN, start + 1), 0
    for at in range(start, len(tokens)):
        word = tokens[at].word
        if word in node.then:
            node = node.then[word]
            best = (node.role, at + 1) if node.role else best
        elif word in root.then and root.then[word].role in (Role.FILLER, Role.NOW):
            fillers += 1
            if fillers > _MOST_FILLERS:
                break
        else:
            break
    return best
