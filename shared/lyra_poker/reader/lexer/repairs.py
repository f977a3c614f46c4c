"""Slips of the tongue, put right as they are made: "sixty no wait sixty five"."""

from typing import Final

from lyra_poker.reader.facts import Verb
from lyra_poker.reader.tokens import PADDING, Kind, Token, ahead, at, skip

_REPAIRABLE: Final = (
    {Kind.AMOUNT, Kind.NUMBER},
    {Kind.CARDS},
    {Kind.PLAYER},
    {Kind.MOVE},
    {Kind.STREET},
)
_HESITATION: Final = PADDING | {Kind.COMMA, Kind.REPAIR, Kind.BE, Kind.TO, Kind.AT, Kind.NOT}
_SIZING: Final = frozenset({Kind.AMOUNT, Kind.TO, Kind.FOR})
_MAY_ONLY_STRESS: Final = "actually", "wait"


def is_a_repair(tokens: list[Token], index: int) -> bool:
    """A bare "no" is one before a number, or between two cards: "a five no a four"."""
    token = tokens[index]
    between_cards = at(tokens, index - 1).cards and ahead(tokens, index + 1, {Kind.ARTICLE}).cards
    corrects = token.word == "no" and bool(between_cards or at(tokens, index + 1).size)
    return token.kind is Kind.REPAIR or corrects


def repair(tokens: list[Token], index: int, done: list[Token]) -> int:
    """Take back the last thing said, if another of its kind follows, and say where to go on."""
    resume = skip(tokens, index + 1, _HESITATION)
    slip = skip(done, len(done) - 1, {Kind.COMMA, Kind.FILLER, Kind.STOP}, -1)
    new, old = at(tokens, resume), at(done, slip)
    if (
        new.who
        and (start := _start_of_act_retold(tokens, index, resume, done[: slip + 1])) is not None
    ):
        del done[start:]
        return resume
    if new.size and old.is_verb(Verb.CALL) and _resizes_the_bet_called(done, slip, new):
        return resume + 1
    if old.kind is Kind.CARDS and new.who and at(tokens, resume + 1).kind is Kind.HAS:
        resume += 2  # "He has 77, no wait he had J7."
        new = at(tokens, resume)
    if new.kind is Kind.MOVE and old.kind is Kind.AMOUNT and at(done, slip - 1).kind is Kind.MOVE:
        slip, old = slip - 1, done[slip - 1]
    if old.kind is Kind.AMOUNT and new.size:
        new.kind = Kind.AMOUNT
    if not any(old.kind in kinds and new.kind in kinds for kinds in _REPAIRABLE):
        return index + 1
    if new.kind is Kind.CARDS and len(new.cards) < len(old.cards):
        new.cards = old.cards[: -len(new.cards)] + new.cards
    del done[slip:]
    return resume


def _start_of_act_retold(
    tokens: list[Token], index: int, resume: int, done: list[Token]
) -> int | None:
    """ "I check no sorry I bet" keeps the player, and "SB calls sorry BB calls" the verb."""
    verb = skip(done, len(done) - 1, _SIZING, -1)
    old_player, old_verb = at(done, verb - 1), at(done, verb)
    player, new_verb = tokens[resume], ahead(tokens, resume + 1, {Kind.FILLER})
    if old_player.who and old_verb.kind is new_verb.kind is Kind.RESULT:
        return verb - 1  # "I won no wait he won"
    if not (old_player.who and old_verb.kind is new_verb.kind is Kind.MOVE):
        return None
    same_player, same_verb = old_player.word == player.word != "", old_verb.value == new_verb.value
    if tokens[index].word in _MAY_ONLY_STRESS and at(tokens, index + 1).kind is not Kind.REPAIR:
        return verb - 1 if same_player and same_verb else None
    return verb - 1 if same_player or same_verb else None


def _resizes_the_bet_called(done: list[Token], call: int, new: Token) -> bool:
    """ "I bet thirty he calls actually it was twenty five"."""
    bet = at(done, skip(done, call - 1, {Kind.PLAYER, Kind.COMMA, Kind.AND, Kind.ARTICLE}, -1))
    if bet.kind is Kind.AMOUNT and len(new.cards) != 1:
        bet.size, bet.cards = new.size, ()
        return True
    return False
