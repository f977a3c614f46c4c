"""Settles which numbers are money: sizes, spoken amounts, fractions and stakes."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from lyra_poker.cards import RANKS, UNKNOWN_SUIT, Card
from lyra_poker.reader.facts import CALLS, WAGERS, Size, Unit, Verb
from lyra_poker.reader.tokens import PADDING, Kind, Token, ahead, at, latest
from lyra_poker.reader.vocabulary import vocabulary
from lyra_poker.stakes import Stakes

_NUMERALS: Final = frozenset({Kind.NUMBER, Kind.SPOKEN})
_TAKES_A_SIZE: Final = WAGERS | CALLS | {Verb.STRADDLE}
_BEFORE_MONEY: Final = frozenset(
    {Kind.TO, Kind.FOR, Kind.INTO, Kind.POT, Kind.ABOUT, Kind.LAST, Kind.SIGN, Kind.UNIT, Kind.NET}
)
_AFTER_MONEY: Final = frozenset({Kind.UNIT, Kind.STACK, Kind.EACH, Kind.MORE})
_COUNTED: Final = frozenset({Kind.CROWD, Kind.HEADS, Kind.WAYS})
_USUAL_STAKES: Final = frozenset({(1, 2), (1, 3), (2, 5), (5, 10)})
"""Two numbers that open a message with no slash between them are stakes only if they are these."""


def read_amounts(tokens: list[Token]) -> list[Token]:
    """Turn what is certainly money into AMOUNT or STAKES, and leave the rest as NUMBER.

    >>> from lyra_poker.reader.scanner import scan
    >>> tokens = read_amounts(scan("I bet one twenty five he makes it 1.2k"))
    >>> [token.size.count for token in tokens if token.size]
    [125, 1200.0]
    """
    done: list[Token] = []
    index = 0
    while index < len(tokens):
        token, end = (
            _ratio(tokens, index, done)
            or _number(tokens, index, done)
            or (tokens[index], index + 1)
        )
        if token.size:
            end = _qualify(token, tokens, end, done)
        done.append(token)
        index = end
    return done


def _expects_money(done: list[Token]) -> bool:
    before = latest(done, {Kind.FILLER, Kind.COLON, Kind.BE, Kind.BRACKET})
    if before.kind is Kind.REPAIR:
        return latest(done, {Kind.REPAIR, Kind.FILLER, Kind.COMMA, Kind.BE}).kind is Kind.AMOUNT
    if before.kind is Kind.MOVE:
        # "flop goes 9 7 2" deals cards, where "I go 75" bets.
        dealing = before.value == Verb.PUT and at(done, len(done) - 2).kind in (
            Kind.STREET,
            Kind.BOARD,
        )
        return before.value in _TAKES_A_SIZE and not dealing
    return before.kind in _BEFORE_MONEY or (before.kind is Kind.STACK and before.value != "behind")


def _ratio(tokens: list[Token], index: int, done: list[Token]) -> tuple[Token, int] | None:
    """ "1/3" is a share of the pot after a bet, and otherwise the stakes."""
    counts, end = _figures(tokens, index)
    if len(counts) < 2:
        return None
    first, after = tokens[index], at(tokens, end)
    slashed = tokens[index + 1].kind is Kind.SLASH
    whole = replace(first, end=tokens[end - 1].end, size=None, cards=())
    dealt = any(t.kind is Kind.STREET and t.value != "preflop" for t in done[-60:])
    is_share = after.kind is Kind.POT or _expects_money(done) or (dealt and counts[1] < 5)
    if slashed and len(counts) == 2 and counts[0] < counts[1] <= 10 and is_share:
        share = Size(counts[0] / counts[1], Unit.POT)
        return replace(whole, kind=Kind.AMOUNT, size=share), end + (after.kind is Kind.POT)
    before = latest(done, PADDING | {Kind.BE})
    announced = after.kind is Kind.HOLDEM or at(done, len(done) - 1).word == "playing"
    opens = before.kind in (Kind.EDGE, Kind.AT, Kind.THEN, Kind.HOLDEM) and not dealt
    usual = tuple(counts[:2]) in _USUAL_STAKES and (counts[0] == 1 or (opens and len(counts) == 2))
    held = before.kind in (Kind.HAS, Kind.STREET, Kind.BOARD, Kind.MOVE, Kind.TO, Kind.POCKET)
    if not held and (announced or slashed or usual) and 0 < counts[1] <= 5 * counts[0]:
        with suppress(ValueError):
            stakes = Stakes.parse("/".join(f"{count:.2f}" for count in counts))
            return replace(whole, kind=Kind.STAKES, stakes=stakes), end
    return None


def _figures(tokens: list[Token], index: int) -> tuple[list[float], int]:
    """Up to three numbers in a row, with or without slashes."""
    counts: list[float] = []
    end = index
    slashed = at(tokens, index + 1).kind is Kind.SLASH
    while len(counts) < 3:
        token = at(tokens, index)
        if token.kind is Kind.SPOKEN:
            counts.append(int(token.value))
        elif token.size and token.size.unit is Unit.CASH:
            counts.append(token.size.count)
        else:
            break
        end = index + 1
        if slashed and at(tokens, end).kind is not Kind.SLASH:
            break
        index = end + slashed
    return counts, end


def _number(tokens: list[Token], index: int, done: list[Token]) -> tuple[Token, int] | None:
    token = tokens[index]
    if token.kind in (Kind.FRACTION, Kind.TIMES):
        unit = Unit.POT if token.kind is Kind.FRACTION else Unit.TIMES
        return replace(token, kind=Kind.AMOUNT, size=Size(float(token.value), unit)), index + 1
    if token.kind not in _NUMERALS:
        return None
    expected = _expects_money(done) and at(tokens, index + 1).kind not in _COUNTED
    end = index + 1
    if token.kind is Kind.SPOKEN:
        count, end = _spoken(tokens, index, done, expected)
        cards = (Card(RANKS[count - 2] + UNKNOWN_SUIT),) if 2 <= count <= 10 else ()
        token = replace(token, kind=Kind.NUMBER, size=Size(count), cards=cards)
        token.end = tokens[end - 1].end
    after = at(tokens, end)
    is_card = after.kind in (Kind.SUIT, Kind.SUITED, Kind.RANK) and token.cards
    if (expected and not is_card) or (after.kind in _AFTER_MONEY and after.value != "behind"):
        token.kind = Kind.AMOUNT
    elif after.kind is Kind.STACK:
        token.kind = Kind.AMOUNT if len(token.cards) != 1 else Kind.NUMBER
    return token, end


def _spoken(tokens: list[Token], index: int, done: list[Token], expected: bool) -> tuple[int, int]:
    """The longest amount spoken from here: "eleven hundred", "one twenty five"."""

    def value(offset: int) -> int:
        token = at(tokens, offset)
        counts_people = at(tokens, offset + 1).kind in _COUNTED and offset > index
        return int(token.value) if token.kind is Kind.SPOKEN and not counts_people else 0

    def below_hundred(offset: int) -> tuple[int, int]:
        first = value(offset)
        if 20 <= first < 100 and 0 < value(offset + 1) < 10:
            return first + value(offset + 1), offset + 2
        return (first, offset + 1) if 0 < first < 100 else (0, offset)

    count, end = below_hundred(index)
    if not count and (misheard := vocabulary().homophones.get(latest(done, ()).word)):
        count = misheard if tokens[index].word == "hundred" else 0
    total = 0
    for scale in (1000, 100):
        if value(end) == scale:
            total += max(count, 1) * scale
            joined = at(tokens, end + 1).kind is Kind.AND and value(end + 2) > 0
            count, end = below_hundred(end + 1 + joined)
    if not total and count < 20 and 10 - expected < value(end) < 100:
        rest, end = below_hundred(end)
        return count * 100 + rest, end
    if not total and at(tokens, end).word in ("oh", "o") and 0 < value(end + 1) < 10:
        return count * 100 + value(end + 1), end + 2
    return total + count, max(end, index + 1)


def _qualify(token: Token, tokens: list[Token], end: int, done: list[Token]) -> int:
    """Fold the words round a number into its size: "about 40 bigs", "60 more"."""
    assert token.size
    size, start = token.size, end
    after = at(tokens, end)
    if after.kind is Kind.UNIT or (after.word == "bb" and _is_unit(tokens, end, size)):
        unit = Unit(after.value) if after.kind is Kind.UNIT else Unit.BLINDS
        size = Size(size.count / 100 if unit is Unit.POT else size.count, unit)
        end += 1
    elif after.word == "k" and after.start == token.end + 1 and not token.cards:
        size, end = Size(size.count * 1000), end + (size.count < 10)
        size = size if end > start else token.size
    if (
        size.unit in (Unit.TIMES, Unit.POT)
        and ahead(tokens, end, {Kind.OF, Kind.ARTICLE}).kind is Kind.POT
    ):
        size = replace(size, unit=Unit.POT)
        while tokens[end].kind is not Kind.POT:
            end += 1
        end += 1
    if at(tokens, end).kind is Kind.MORE:
        size, end = replace(size, on_top=True), end + 1
    if at(tokens, end).word in ("ish", "or so"):
        size, end = replace(size, rough=True), end + 1
    while (before := latest(done, ())).kind in (Kind.ABOUT, Kind.LAST, Kind.UNIT):
        done.pop()
        rough = size.rough or before.kind is Kind.ABOUT
        size = replace(size, rough=rough, last=size.last or before.kind is Kind.LAST)
    if end > start:
        token.kind, token.cards, token.end = Kind.AMOUNT, (), tokens[end - 1].end
    token.size = size
    return end


def _is_unit(tokens: list[Token], index: int, size: Size) -> bool:
    """In "open 15 bb calls" the big blind is a player, and in "100 bb deep" it is a unit."""
    after = ahead(tokens, index + 1, {Kind.FILLER})
    acts = after.kind in (Kind.MOVE, Kind.HAS, Kind.RESULT, Kind.NUMBER, Kind.AMOUNT, Kind.CARDS)
    joined = after.kind is Kind.AND and ahead(tokens, index + 2).kind is Kind.POSITION
    return (tokens[index].text == "bb" and not acts and not joined) or after.kind is Kind.STACK
