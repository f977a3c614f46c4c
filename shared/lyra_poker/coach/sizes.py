"""The bets and raises that are weighed."""

from typing import Final

from lyra_poker.coach.points import Point
from lyra_poker.hand import AGGRESSIVE, Move, Street
from lyra_poker.money import Cents
from lyra_poker.solver import FOLD

_BETS: Final = {
    Street.FLOP: (0.33, 0.66, 1.0),
    Street.TURN: (0.33, 0.66, 1.1),
    Street.RIVER: (0.33, 0.66, 1.0, 1.5),
}
_RAISES: Final = 0.5, 0.9
"""As shares of the pot."""
_OPENS: Final = 3, 5
"""In big blinds, and one more for each limper."""
_THREE_BETS: Final = 3.0, 4.0
_FOUR_BETS: Final = (2.3,)
"""Times the raise faced, and once more for each caller."""
_ALIKE: Final = 1.2
"""Two sizes within this ratio are one."""
_NEARLY_ALL: Final = 0.6


def moves_of(point: Point, blind: Cents) -> list[int]:
    """Every option, as the solver writes them. What he did is among them, and so is all in."""
    passive = [FOLD, point.had + point.to_call] if point.to_call else [point.had]
    if point.most <= point.level:
        return passive
    played = [played_move(point)] if point.move in AGGRESSIVE else []
    totals = {point.most, *played}
    for total in (in_chips(exact, blind) for exact in _usual_totals(point, blind)):
        distinct = all(not 1 / _ALIKE < total / other < _ALIKE for other in totals)
        if distinct and point.level < total < _NEARLY_ALL * point.most:
            totals.add(total)
    return passive + sorted(totals)


def played_move(point: Point) -> int:
    """Chips that nobody can call are no part of it."""
    if point.move in AGGRESSIVE and point.most > point.level:
        return min(point.total, point.most)
    folded = point.move == Move.FOLD and point.to_call
    return FOLD if folded else point.had + point.to_call


def in_chips(exact: float, blind: Cents) -> Cents:
    """
    >>> [in_chips(exact, 300) for exact in (120, 395, 1130, 11420)]
    [300, 400, 1100, 11500]
    """
    chip = 500 if exact >= 2500 else 100 if exact >= 500 or blind >= 200 else 5
    return max(round(exact / chip) * chip, blind)


def _usual_totals(point: Point, blind: Cents) -> list[float]:
    if point.street != Street.PREFLOP:
        pot = point.pot + point.to_call
        shares = _RAISES if point.raises else _BETS[point.street]
        return [max(point.level + share * pot, 2 * point.level) for share in shares]
    times = (_OPENS, _THREE_BETS, _FOUR_BETS)[min(point.raises, 2)]
    return [max(point.level, blind) * (each + point.callers) for each in times]
