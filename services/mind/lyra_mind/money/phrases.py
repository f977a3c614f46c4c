"""Groups tokens into the longest known phrases, each with the part that it plays."""

from bisect import bisect_left
from functools import cache
from itertools import chain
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


class _Phrasebook:
    """Every wording of every phrase, in order. A trie of the 90,000 takes three times the room."""

    def __init__(self) -> None:
        self.roles: dict[str, Role] = {}
        for name, phrases in PHRASES.items():
            role = Role(name)
            for words in chain.from_iterable(map(wordings, phrases)):
                self.roles.setdefault(" ".join(words), role)
        self._in_order = sorted(self.roles)

    def may_begin(self, words: str) -> bool:
        at = bisect_left(self._in_order, words)
        return any(f"{one} ".startswith(f"{words} ") for one in self._in_order[at : at + 1])


_phrasebook = cache(_Phrasebook)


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
    book, said = _phrasebook(), ""
    best, fillers = (Role.UNKNOWN, start + 1), 0
    for at in range(start, len(tokens)):
        word = tokens[at].word
        if book.may_begin(words := said + word):
            said = f"{words} "
            best = (book.roles[words], at + 1) if words in book.roles else best
        elif book.roles.get(word) in (Role.FILLER, Role.NOW):
            fillers += 1
            if fillers > _MOST_FILLERS:
                break
        else:
            break
    return best
