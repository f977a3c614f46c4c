"""A range as a player looks at it: a grid, and the kinds of hand in it."""

from collections import Counter, defaultdict
from typing import Final

import numpy as np

from lyra_poker import naming
from lyra_poker.coach.opposition import Opposition
from lyra_poker.hand import Hand, Made
from lyra_poker.holding import Draw, Holding
from lyra_poker.ranges.combos import CELLS, COMBOS
from lyra_poker.review.choice import RangePart, RangeView

_RANKS: Final = tuple(naming.ranks(combo) for combo in COMBOS)
_MOST_PARTS: Final = 6
_WORTH_NAMING: Final = 0.03
_PLURALS: Final = {
    Made.OVERPAIR: "overpairs",
    Made.SET: "sets",
    Made.STRAIGHT: "straights",
    Made.FLUSH: "flushes",
    Made.FULL_HOUSE: "full houses",
    Made.STRAIGHT_FLUSH: "straight flushes",
}
_DRAWS: Final = {
    Draw.GUTSHOT: "gutshots",
    Draw.STRAIGHT: "straight draws",
    Draw.FLUSH: "flush draws",
    Draw.COMBO: "flush draws",
}


def range_view(hand: Hand, table: Opposition) -> RangeView:
    player, weights = next(iter(table.ranges.items()))
    held = np.bincount(CELLS, weights) / np.maximum(np.bincount(CELLS, weights > 0), 1)
    ahead = table.odds.against_each() < 0.5
    parts = [
        RangePart(
            name=name,
            share=round(hands.total(), 3),
            examples=tuple(ranks for ranks, _ in hands.most_common(2) if ranks != name),
            ahead=is_ahead,
        )
        for is_ahead in (True, False)
        for name, hands in _by_name(table, weights * (ahead == is_ahead)).items()
        if hands.total() >= _WORTH_NAMING
    ]
    return RangeView(
        player=player,
        called=table.live.style(player).profile.name or naming.called(hand, player),
        grid="".join(str(round(9 * one)) for one in (held / held.max()).tolist()),
        parts=tuple(sorted(parts, key=lambda part: -part.share)[:_MOST_PARTS]),
    )


def examples(table: Opposition, weights: np.ndarray) -> tuple[str, ...]:
    """The two commonest kinds of hand in a part of a range: "top pair (KJ)"."""
    kinds = sorted(_by_name(table, weights).items(), key=lambda kind: -kind[1].total())
    return tuple(
        name if table.odds.board is None else f"{name} ({hands.most_common(1)[0][0]})"
        for name, hands in kinds[:2]
        if hands.total() >= _WORTH_NAMING
    )


def kind_of(held: Holding) -> str:
    """
    >>> from lyra_poker.holding import holding
    >>> kind_of(holding("Ah 5h".split(), "Kh 8h 3c".split()))
    'flush draws'
    """
    if held.made == Made.NOTHING:
        return _DRAWS[held.draw] if held.draw else held.name if held.name == "ace high" else "air"
    if held.made == Made.WEAK_PAIR and held.name != "second pair":
        return "underpairs" if held.name == "an underpair" else "weak pairs"
    return _PLURALS.get(held.made, held.name)


def _by_name(table: Opposition, weights: np.ndarray) -> dict[str, Counter[str]]:
    board, found = table.odds.board, defaultdict[str, Counter[str]](Counter)
    live = np.flatnonzero(weights > 1e-5)
    names = board and [kind_of(held) for held in board.holdings]
    kinds = board.spread(np.arange(board.count)).astype(int) if board else live
    for at in live.tolist():
        found[names[kinds[at]] if names else _RANKS[at]][_RANKS[at]] += weights[at]
    return found
