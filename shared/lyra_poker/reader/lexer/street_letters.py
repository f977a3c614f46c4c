"""Finds the letters that stand for streets, before "R: 2" can be taken for a raise."""

from typing import Final

from lyra_poker.hand import Street
from lyra_poker.reader.lexer.faces import CARDISH, face, faces_from
from lyra_poker.reader.tokens import CLAUSE_ENDS, Kind, Token, at, skip

_LETTERS: Final = {"p": Street.PREFLOP, "f": Street.FLOP, "t": Street.TURN, "r": Street.RIVER}
_MARKS: Final = frozenset({Kind.COLON, Kind.BRACKET, Kind.COMMA})


def read_street_letters(tokens: list[Token]) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer.scanner import scan
    >>> [t.text for t in read_street_letters(scan("T 9 2 r 30. T: 9. R 2")) if t.kind == "street"]
    ['T', 'R']
    """
    flop_seen, run = False, 0
    for index, token in enumerate(tokens):
        if token.word in _LETTERS and _is_a_street(tokens, index, flop_seen):
            token.kind, token.value, token.cards = Kind.STREET, _LETTERS[token.word], ()
        run = run + len(face(token)) if face(token) else 0
        flop_seen |= run >= 3 or token.value == Street.FLOP
    return tokens


def _is_a_street(tokens: list[Token], index: int, flop_seen: bool) -> bool:
    """It is if the street's cards follow, perhaps after the pot: "F (45): K72"."""
    before, street = at(tokens, index - 1), _LETTERS[tokens[index].word]
    starts = before.kind in CLAUSE_ENDS
    if street is Street.PREFLOP:
        return starts or at(tokens, index + 1).kind is Kind.COLON
    first = skip(tokens, index + 1, _MARKS | {Kind.AMOUNT, Kind.POT})
    if at(tokens, first).size and at(tokens, first + 1).kind is Kind.BRACKET:
        first = skip(tokens, first + 1, _MARKS)
    cards = faces_from(tokens, first)
    if street is Street.FLOP:
        return cards == 3 and starts and not flop_seen
    in_a_run = before.kind in CARDISH | {Kind.STREET, Kind.BE}
    return cards == 1 and flop_seen and not in_a_run and (starts or tokens[index].text.isupper())
