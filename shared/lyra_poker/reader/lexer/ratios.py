"""Numbers in a row: "1/3" is a share of the pot after a bet, and otherwise the stakes."""

from contextlib import suppress
from dataclasses import replace
from typing import Final

from lyra_poker.reader.lexer.faces import is_past_the_flop
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.tokens import PADDING, Kind, Token, at, latest
from lyra_poker.stakes import Stakes

_USUAL_STAKES: Final = frozenset({(1, 2), (1, 3), (2, 5), (5, 10)})
"""Two numbers with neither a slash nor a word to say so are stakes only if they are these."""
_WIDEST_BLINDS: Final = 5
"""The big blind is at most this many small blinds."""
_BEFORE_OTHER_THINGS: Final = frozenset(
    {Kind.HAS, Kind.STREET, Kind.BOARD, Kind.MOVE, Kind.TO, Kind.POCKET, Kind.SLASH}
)


def read_ratio(
    tokens: list[Token], index: int, done: list[Token], *, is_money: bool
) -> tuple[Token, int] | None:
    counts, end = _figures(tokens, index)
    if len(counts) < 2:
        return None
    slashed, of_the_pot = tokens[index + 1].kind is Kind.SLASH, at(tokens, end).kind is Kind.POT
    whole = replace(tokens[index], end=tokens[end - 1].end, size=None, cards=())
    dealt = is_past_the_flop(done)
    a_fraction = slashed and len(counts) == 2 and counts[0] < counts[1] <= 10
    if a_fraction and (of_the_pot or is_money or (dealt and counts[1] < 5)):
        share = Size(counts[0] / counts[1], Unit.POT)
        return replace(whole, kind=Kind.AMOUNT, size=share), end + of_the_pot
    before = latest(done, PADDING | {Kind.BE})
    announced = at(tokens, end).kind is Kind.HOLDEM or latest(done, ()).word == "playing"
    opens = before.kind in (Kind.EDGE, Kind.AT, Kind.THEN, Kind.HOLDEM) and len(counts) == 2
    usual = tuple(counts[:2]) in _USUAL_STAKES and (counts[0] == 1 or (opens and not dealt))
    plausible = before.kind not in _BEFORE_OTHER_THINGS and counts[1] <= _WIDEST_BLINDS * counts[0]
    if plausible and (announced or usual or (slashed and not dealt)):
        with suppress(ValueError):
            stakes = Stakes.parse("/".join(f"{count:.2f}" for count in counts))
            return replace(whole, kind=Kind.STAKES, stakes=stakes), end
    return None


def _figures(tokens: list[Token], index: int) -> tuple[list[float], int]:
    """Up to three numbers in a row, with or without slashes, and where they end."""
    counts: list[float] = []
    slashed, end = at(tokens, index + 1).kind is Kind.SLASH, index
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
