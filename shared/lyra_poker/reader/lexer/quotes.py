"""Turns the "I" of an opponent's quoted words into "he"."""

import re
from dataclasses import replace
from typing import Final

from lyra_poker.reader.tokens import Kind, Token, at, skip
from lyra_poker.reader.who import Who

_QUOTED: Final = re.compile(r'["“][^"“”\n]{1,80}["”]')
_SAYING: Final = frozenset({Kind.ASIDE, Kind.MOVE, Kind.UNKNOWN, Kind.PLAIN, Kind.FILLER})
_BEFORE_A_QUOTE: Final = _SAYING | {Kind.COMMA, Kind.COLON, Kind.AND}


def read_quotes(tokens: list[Token], text: str) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer import read_words
    >>> [t.who.hero for t in read_words('I bet. "I fold," he says') if t.who]
    [True, False, False]
    """
    spans = [found.span() for found in _QUOTED.finditer(text)]
    done, index = list(tokens), 0
    for start, end in spans:
        while index < len(tokens) and tokens[index].start < start:
            index += 1
        first = index
        while index < len(tokens) and tokens[index].start < end:
            index += 1
        if _is_an_opponents(tokens, first, index):
            done[first:index] = map(_as_told_of_him, tokens[first:index])
    return done


def _is_an_opponents(tokens: list[Token], first: int, end: int) -> bool:
    after = skip(tokens, end, {Kind.COMMA, Kind.ARTICLE})
    if (who := at(tokens, after).who) and at(tokens, after + 1).word in ("says", "said"):
        return not who.hero
    speaker = at(tokens, skip(tokens, first - 1, _BEFORE_A_QUOTE, -1)).who
    return speaker is not None and not speaker.hero


def _as_told_of_him(token: Token) -> Token:
    """ "Ship it" and its like name the hero with no word of their own, and are left alone."""
    spoken = token.word.split()[:1] in (["i"], ["im"], ["ive"], ["my"])
    if not (spoken and token.who and token.who.hero):
        return token
    return replace(token, who=Who(pronoun=True))
