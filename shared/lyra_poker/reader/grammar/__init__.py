"""Turns tokens into facts, left to right. Punctuation helps, but dictation has none."""

from collections.abc import Callable
from typing import Final

from lyra_poker.reader.facts import Fact
from lyra_poker.reader.grammar import (
    action,
    agents,
    board,
    endings,
    faced,
    holdings,
    links,
    money,
    players,
    remarks,
    shares,
    stacks,
    suits,
)
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import Kind, Token

_BETTING_RULES: Final = (
    money.counts_something,
    money.size_before_its_verb,
    endings.figure,
    money.pot,
    money.price,
    money.raised_to,
    money.bet_raised,
    stacks.stack,
    money.size_of_a_line,
    money.size,
    money.ante,
    money.repeated_size,
    money.bare_size,
)


def _amount(reading: Reading, token: Token) -> None:
    """The first rule that has a use for an amount takes it. One that none wants is unread."""
    if token.size and not any(rule(reading, token.size) for rule in _BETTING_RULES):
        reading.leave_unread()


def _cards(reading: Reading, token: Token) -> None:
    """Cards are someone's if a word says so, else the board's, else maybe just a number."""
    if holdings.held(reading, token) or board.dealt(reading, token):
        return
    if holdings.is_likelier_money(reading, token):
        _amount(reading, token)
    elif len(token.cards) == 2:
        holdings.bare(reading, token)
    else:
        board.stray_card(reading, token)


def _to(reading: Reading, token: Token) -> None:
    if not faced.recall_what_was_folded_to(reading):
        links.likewise(reading, token)


_RULES: Final[dict[Kind, Callable[[Reading, Token], None]]] = {
    Kind.STOP: Reading.end_sentence,
    Kind.QUESTION: Reading.end_sentence,
    Kind.COMMA: Reading.end_clause,
    Kind.AND: links.also,
    Kind.THEN: links.then,
    Kind.LIKEWISE: links.likewise,
    Kind.TO: _to,
    Kind.INCLUDING: agents.including,
    Kind.COLON: agents.including,
    Kind.FACING: links.facing,
    Kind.VERSUS: links.facing,
    Kind.STACK: links.behind,
    Kind.UNSAID: remarks.unsaid,
    Kind.UNKNOWN: remarks.unknown_verb,
    Kind.PLAIN: remarks.unknown_verb,
    Kind.UNCOUNTED: remarks.uncounted,
    Kind.EACH: remarks.uncounted,
    Kind.NEW_HAND: remarks.new_hand,
    Kind.PLAYER: players.player,
    Kind.ACTS: players.acts_first_or_last,
    Kind.WAYS: players.ways,
    Kind.MOVE: action.move,
    Kind.LIMPED: action.limped,
    Kind.BOMB: action.bomb,
    Kind.CARDS: _cards,
    Kind.STREET: board.street,
    Kind.BOARD: board.board,
    Kind.BLANK: board.blank,
    Kind.TEXTURE: suits.texture,
    Kind.GATHERING: suits.gathering,
    Kind.RUN: board.run,
    Kind.TWICE: board.twice,
    Kind.HAS: holdings.has,
    Kind.MADE: holdings.made,
    Kind.AMOUNT: _amount,
    Kind.NUMBER: _amount,
    Kind.STAKES: money.stakes,
    Kind.COVERS: stacks.covers,
    Kind.RESULT: endings.result,
    Kind.SHARE: shares.share,
}


def parse(tokens: list[Token], text: str) -> list[Fact]:
    """
    >>> from lyra_poker.reader.lexer import tokenize
    >>> text = "Flop K72, he checks and calls 20"
    >>> [type(fact).__name__ for fact in parse(tokenize(text), text)]
    ['Reach', 'Deal', 'Act', 'Act']
    """
    reading = Reading(tokens, text)
    while reading.index < len(tokens) and not reading.is_full:
        token = tokens[reading.index]
        if rule := _RULES.get(token.kind):
            rule(reading, token)
        reading.index += 1
    return reading.finish()
