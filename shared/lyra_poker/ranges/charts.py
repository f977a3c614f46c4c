"""The preflop ranges of `preflop.toml`."""

from functools import cached_property
from typing import Final

import numpy as np

from lyra_poker.equity import masks, parse_range
from lyra_poker.hand import AGGRESSIVE, Move, Position
from lyra_poker.ranges.strength import COMBOS, INDEX, Combo
from lyra_poker.value import Value
from lyra_poker.words import load_words

TIGHT, USUAL, LOOSE = range(3)
"""The rows of every array of weights."""

_SELDOM: Final = 0.15
_OPENS: Final = (
    dict.fromkeys((Position.UTG, Position.UTG1, Position.UTG2), "early_open")
    | dict.fromkeys((Position.MP, Position.LJ, Position.HJ), "middle_open")
    | dict.fromkeys((Position.CO, Position.BTN, Position.SB, Position.BB), "late_open")
)
_BITS: Final = np.array([masks(combo) for combo in COMBOS])


class Chart(Value):
    name: str
    tight: str
    usual: str
    loose: str
    seldom: str | None = None

    @cached_property
    def weights(self) -> np.ndarray:
        """How likely each combo is, for a tight, a usual and a loose player."""
        rows = np.logical_or.accumulate([_members(t) for t in (self.tight, self.usual, self.loose)])
        return np.asarray(rows * np.where(_members(self.seldom), _SELDOM, 1.0))

    def first_to_hold(self, combo: Combo) -> int | None:
        """The tightest of the three ranges that has this hand."""
        return next((row for row in range(3) if self.weights[row, INDEX[combo]]), None)


def _members(text: str | None) -> np.ndarray:
    if not text:
        return np.zeros(len(COMBOS), dtype=bool)
    hands = np.array(parse_range(text))
    if len(hands) == 1:  # One pair of masks may stand for many hands, as in "**".
        return np.asarray((_BITS & hands).all(axis=1) | (_BITS[:, ::-1] & hands).all(axis=1))
    return np.isin(_BITS.sum(axis=1), hands.sum(axis=1))


CHARTS: Final = {
    key: Chart(**chart) for key, chart in load_words(__package__, "preflop.toml").items()
}


def chart_for(move: Move, raises: int, position: Position | None) -> Chart:
    """The range behind a preflop move that followed so many raises.

    >>> chart_for(Move.RAISE, 1, Position.BTN).name
    'a three-bet'
    """
    if move == Move.CHECK:
        return CHARTS["any_two"]
    if move in AGGRESSIVE:
        opening = _OPENS[position] if position else "middle_open"
        return CHARTS[(opening, "three_bet", "four_bet")[min(raises, 2)]]
    flat = "defend" if position == Position.BB else "call"
    return CHARTS[("limp", flat, "call_three_bet", "call_four_bet")[min(raises, 3)]]
