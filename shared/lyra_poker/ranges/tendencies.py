"""How often each kind of hand checks, bets, calls or raises, from `tendencies.toml`.

Every answer has a row for a tight, a usual and a loose player, and a column for each `Tier`.
"""

from collections.abc import Mapping
from typing import Any, Final

import numpy as np

from lyra_poker.category import Category
from lyra_poker.hand import Street
from lyra_poker.ranges.strength import Tier
from lyra_poker.words import load_words

_DATA: Final = load_words(__package__, "tendencies.toml")
_COLUMN: Final = {Street.FLOP: 0, Street.TURN: 1, Street.RIVER: 2}
_STEEPNESS: Final = 2.3
"""Five in six hands call half of their limit, and one in six calls double."""
_TRAPS: Final = 0.15
"""However often a hand bets or raises, this much of it may still check or call."""

USUAL_SIZE: Final[float] = _DATA["usual_size"]
IMPLIED_ODDS: Final[float] = _DATA["implied_odds"]


def _by_tier(table: Mapping[str, Any]) -> np.ndarray:
    return np.array([table[tier.name.lower()] for tier in Tier], dtype=float).T


def bets(street: Street, size: float | None, *, raising: bool) -> np.ndarray:
    often = _by_tier(_DATA["raises" if raising else "bets"][street])
    doublings = np.clip((size or USUAL_SIZE) / USUAL_SIZE - 1, -0.5, 1.5)
    return np.asarray(np.minimum(often * _by_tier(_DATA["bets_big"]) ** doublings, 1))


def holds_back(street: Street, *, raising: bool) -> np.ndarray:
    """How often a hand passes up the chance to bet or raise."""
    return np.asarray(np.maximum(1 - bets(street, None, raising=raising), _TRAPS))


def continues(street: Street, size: float | None, *, raised: bool) -> np.ndarray:
    """How often a hand does not fold to a bet of this share of the pot."""
    limit = np.outer(_DATA["stickiness"], _by_tier(_DATA["calls_up_to"])[_COLUMN[street]])
    limit *= _DATA["respect_for_a_raise"] if raised else 1
    return np.asarray(1 / (1 + ((size or USUAL_SIZE) / limit) ** _STEEPNESS))


def keeps(street: Street, tier: Tier) -> float:
    """The share of its equity that a hand realises on the flop or turn, with chips behind."""
    return float(_DATA["keeps"][tier.name.lower()][_COLUMN[street]])


def way_of_calling(category: Category | None) -> str:
    """What is assumed of a caller, to follow "if villain".

    >>> way_of_calling(None)
    'calls like most live players'
    """
    shift = _DATA["categories"][category]["calling"] if category else 0
    if not shift:
        return "calls like most live players"
    return f"is as {'sticky' if shift > 0 else 'tight'} as your read says"


def leaning(rows: np.ndarray, category: Category | None, *, betting: bool) -> np.ndarray:
    """The three rows, moved towards tight or loose for a known kind of player."""
    if category is None:
        return rows
    shift = _DATA["categories"][category]["betting" if betting else "calling"]
    neighbours = rows[[1, 2, 2] if shift > 0 else [0, 0, 1]]
    return np.asarray(rows + min(abs(shift), 1) * (neighbours - rows))
