"""Turns tokens into facts, left to right. Punctuation helps, but dictation has none."""

from collections.abc import Callable
from typing import Final

from lyra_poker.reader.facts import Fact
from lyra_poker.reader.grammar import action, cards, endings, money, players
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import Kind, Token

_RULES: Final[dict[Kind, Callable[[Reading, Token], None]]] = {
    Kind.STOP: Reading.end_sentence,
    Kind.QUESTION: Reading.end_sentence,
    Kind.COMMA: Reading.end_clause,
    Kind.THEN: action.then,
    Kind.PLAYER: players.player,
    Kind.ACTS: players.acts_first_or_last,
    Kind.WAYS: players.ways,
    Kind.MOVE: action.move,
    Kind.FACING: action.facing,
    Kind.VERSUS: action.facing,
    Kind.LIMPED: action.limped,
    Kind.BOMB: action.bomb,
    Kind.CARDS: cards.cards,
    Kind.STREET: cards.street,
    Kind.BOARD: cards.board,
    Kind.BLANK: cards.blank,
    Kind.HAS: cards.has,
    Kind.MADE: cards.made,
    Kind.RUN: cards.run,
    Kind.TWICE: cards.twice,
    Kind.AMOUNT: money.amount,
    Kind.NUMBER: money.amount,
    Kind.STAKES: money.stakes,
    Kind.COVERS: money.covers,
    Kind.RESULT: endings.result,
    Kind.SHARE: endings.share,
}


def parse(tokens: list[Token], text: str) -> list[Fact]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> text = "Flop K72, he checks and calls 20"
    >>> [type(fact).__name__ for fact in parse(tokenize(text), text)]
    ['Reach', 'Deal', 'Act', 'Act']
    """
    reading = Reading(tokens, text)
    while reading.index < len(tokens):
        token = tokens[reading.index]
        if rule := _RULES.get(token.kind):
            rule(reading, token)
        reading.index += 1
    reading.release_subjects()
    return reading.facts
