"""Settles which numbers are money, and folds the words round each into its size."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import CALLS, WAGERS, Verb
from lyra_poker.reader.lexer.faces import numbered
from lyra_poker.reader.lexer.ratios import read_ratio
from lyra_poker.reader.lexer.spoken import counts_people, spoken_number
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.tokens import REACH, Kind, Token, ahead, at, latest, skip

_NUMERALS: Final = frozenset({Kind.NUMBER, Kind.SPOKEN, Kind.AMOUNT, Kind.FRACTION, Kind.TIMES})
_TAKES_A_SIZE: Final = WAGERS | CALLS | {Verb.STRADDLE}
_BEFORE_MONEY: Final = frozenset(
    {Kind.TO, Kind.FOR, Kind.INTO, Kind.POT, Kind.ABOUT, Kind.LAST, Kind.SIGN, Kind.UNIT, Kind.NET}
)
_AFTER_MONEY: Final = frozenset({Kind.UNIT, Kind.STACK, Kind.EACH, Kind.MORE})
_AFTER_A_PLAYER: Final = frozenset(
    {Kind.MOVE, Kind.CROWD, Kind.HAS, Kind.RESULT, Kind.UNKNOWN, Kind.BE}
)


def read_amounts(tokens: list[Token]) -> list[Token]:
    """Turn what is certainly money into AMOUNT or STAKES, and leave the rest as NUMBER.

    >>> from lyra_poker.reader.lexer.scanner import scan
    >>> tokens = read_amounts(scan("I bet one twenty five he makes it 1.2k"))
    >>> [token.size.count for token in tokens if token.size]
    [125, 1200.0]
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        token, end = tokens[index], index + 1
        if token.kind in _NUMERALS:
            is_money = _expects_money(done) and not counts_people(tokens, index)
            is_money &= not _is_a_rough_head_count(tokens, index, done)
            token, end = read_ratio(tokens, index, done, is_money=is_money) or _number(
                tokens, index, is_money=is_money
            )
        if token.size:
            token, end = _with_words_after(token, token.size, tokens, end)
            token = _with_words_before(token, done)
        done.append(token)
        index = end
    return done


def _expects_money(done: list[Token]) -> bool:
    before = latest(done, {Kind.FILLER, Kind.COLON, Kind.BE, Kind.BRACKET})
    if before.kind is Kind.REPAIR:
        return latest(done, {Kind.REPAIR, Kind.FILLER, Kind.COMMA, Kind.BE}).kind is Kind.AMOUNT
    if before.kind in (Kind.TO, Kind.INTO) and at(done, len(done) - 2).kind is Kind.RESULT:
        return False  # "Lost to 88"
    if before.kind is Kind.MOVE:
        # "The flop goes 9 7 2" deals cards, where "I go 75" bets.
        subject = at(done, len(done) - 2)
        deals = before.value == Verb.PUT and subject.kind in (Kind.STREET, Kind.BOARD)
        return before.value in _TAKES_A_SIZE and not deals
    return before.kind in _BEFORE_MONEY or (before.kind is Kind.STACK and before.value != "behind")


def _is_a_rough_head_count(tokens: list[Token], index: int, done: list[Token]) -> bool:
    """ "I bet 25, like 3 people called"."""
    counts = at(tokens, index + 1).kind in (Kind.HEADS, Kind.CROWD)
    return counts and latest(done, ()).kind is Kind.ABOUT and not _expects_money(done[-REACH:-1])


def _number(tokens: list[Token], index: int, *, is_money: bool) -> tuple[Token, int]:
    token, end = tokens[index], index + 1
    if token.kind in (Kind.FRACTION, Kind.TIMES):
        unit = Unit.POT if token.kind is Kind.FRACTION else Unit.TIMES
        return replace(token, kind=Kind.AMOUNT, size=Size(float(token.value), unit)), end
    if token.kind is Kind.SPOKEN:
        count, end = spoken_number(tokens, index, is_money=is_money)
        token = replace(
            token,
            kind=Kind.NUMBER,
            size=Size(count),
            cards=numbered(count),
            end=tokens[end - 1].end,
        )
    after = at(tokens, end)
    in_a_run = bool(token.cards) and after.kind in (Kind.SUIT, Kind.SUITED, Kind.RANK)
    a_card_behind = after.value == "behind" and len(token.cards) == 1  # "turn 9, back to me"
    if (is_money and not in_a_run) or (after.kind in _AFTER_MONEY and not a_card_behind):
        token.kind = Kind.AMOUNT
    return token, end


def _with_words_after(
    token: Token, size: Size, tokens: list[Token], start: int
) -> tuple[Token, int]:
    """ "40 bigs", "75 percent of the pot", "60 more", "500 ish"."""
    end, after = start, at(tokens, start)
    if after.kind is Kind.UNIT or (after.word == "bb" and _is_a_unit(tokens, start, token)):
        unit = Unit(after.value) if after.kind is Kind.UNIT else Unit.BLINDS
        size, end = Size(size.count / 100 if unit is Unit.POT else size.count, unit), end + 1
    pot = skip(tokens, end, {Kind.OF, Kind.ARTICLE})
    if size.unit in (Unit.TIMES, Unit.POT) and at(tokens, pot).kind is Kind.POT:
        size, end = replace(size, unit=Unit.POT), pot + 1
    if at(tokens, end).kind is Kind.MORE:
        size, end = replace(size, on_top=True), end + 1
    if at(tokens, end).word in ("ish", "or so"):
        size, end = replace(size, rough=True), end + 1
    if end == start:
        return token, end
    return replace(token, kind=Kind.AMOUNT, size=size, cards=(), end=tokens[end - 1].end), end


def _with_words_before(token: Token, done: list[Token]) -> Token:
    """ "about 40", "his last 85"."""
    while token.size and (kind := latest(done, ()).kind) in (Kind.ABOUT, Kind.LAST, Kind.UNIT):
        done.pop()
        rough, last = token.size.rough or kind is Kind.ABOUT, token.size.last or kind is Kind.LAST
        token.size = replace(token.size, rough=rough, last=last)
    return token


def _is_a_unit(tokens: list[Token], index: int, number: Token) -> bool:
    """In "open 15 bb calls" the big blind is a player, and in "100 bb deep" it is a unit."""
    after = ahead(tokens, index + 1, {Kind.FILLER})
    if after.kind in (Kind.STACK, Kind.EACH):
        return True
    held = number.kind is Kind.NUMBER and bool(number.cards)
    listed = after.kind is Kind.AND and ahead(tokens, index + 2).kind is Kind.POSITION
    return not (held or listed or after.kind in _AFTER_A_PLAYER or after.size or after.cards)
