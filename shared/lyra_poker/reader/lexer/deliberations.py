"""Saves what did happen from a sentence about what a player only thought of doing."""

from copy import copy
from dataclasses import replace
from typing import Final

from lyra_poker.reader.tokens import (
    CLAUSE_ENDS,
    REACH,
    SENTENCE_ENDS,
    Kind,
    Token,
    ahead,
    at,
    skip,
)

_LONGEST: Final = 2 * REACH
_AFTER_A_THOUGHT: Final = CLAUSE_ENDS | {Kind.THEN}


def read_deliberations(tokens: list[Token]) -> list[Token]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> told = tokenize("I considered a bluff on the 2c river when he checked but checked")
    >>> " ".join(filter(None, (token.word for token in told)))
    'i on the 2c river when he checked but i checked'
    """
    done: list[Token] = []
    thinker: Token | None = None
    since, interrupted = 0, False
    for index, token in enumerate(tokens):
        if token.kind is Kind.ASIDE and token.value == "weighing":
            subject = at(tokens, skip(tokens, index - 1, {Kind.FILLER, Kind.BE}, -1))
            thinker, since, interrupted = subject if subject.who else None, index, False
        elif token.kind in SENTENCE_ENDS or index > since + _LONGEST:
            thinker = None
        if thinker and not interrupted and _names_the_card(tokens, index):
            done.append(Token(Kind.COMMA, start=token.start, end=token.start))
        done.append(token)
        interrupted |= token.who is not None and token.value not in ("object", "possessive")
        if thinker and token.word == "but":
            # What he did instead is still the thinker's, though another has been named since.
            if interrupted and _is_a_choice(ahead(tokens, index + 1, {Kind.FILLER}), thinker):
                done.append(replace(thinker, who=copy(thinker.who), start=token.end, end=token.end))
            thinker = None
    return done


def _is_a_choice(verb: Token, thinker: Token) -> bool:
    """The hero's own verb cannot be "calls"."""
    return verb.kind is Kind.MOVE and not (thinker.word == "i" and verb.is_third_person)


def _names_the_card(tokens: list[Token], index: int) -> bool:
    """ "On the 2c river" ends the thought, and the card did come."""
    on, the, card, street, after = (at(tokens, index + offset) for offset in range(5))
    is_dealt = len(card.cards) == 1 and street.kind is Kind.STREET
    return (on.word, the.word) == ("on", "the") and is_dealt and after.kind in _AFTER_A_THOUGHT
