"""One opponent's range, as his actions narrow it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, Self

import numpy as np

from lyra_poker.category import Category
from lyra_poker.equity import Seat, masks
from lyra_poker.hand import AGGRESSIVE, Move, Position
from lyra_poker.line import Moment
from lyra_poker.naming import listed
from lyra_poker.ranges import tendencies
from lyra_poker.ranges.charts import CHARTS, Chart, chart_for
from lyra_poker.ranges.strength import COMBOS, Strengths

_MASKS: Final = tuple(map(masks, COMBOS))
_DRAWN: Final = 400
"""The engine takes no weights, so a range is this many evenly drawn hands. One that weighs a
quarter of a point of equity is drawn once."""
_VERBS: Final = {
    Move.CHECK: ("checked", "checking"),
    Move.CALL: ("called", "calling"),
    Move.BET: ("bet", "betting"),
    Move.RAISE: ("raised", "raising"),
}
_SHORT_STACK: Final = 30
"""In big blinds: up to here, a preflop all-in is wider than a re-raise."""


@dataclass(frozen=True, eq=False)
class Range:
    owner: str
    category: Category | None
    weights: np.ndarray
    """A row for a tight, a usual and a loose player, and a column for each of `COMBOS`."""
    start: str
    since: tuple[str, ...] = ()
    doing: str = ""

    @classmethod
    def preflop(
        cls,
        owner: str,
        position: Position | None,
        category: Category | None,
        last: Moment | None,
        big_blind: int,
    ) -> Self:
        """The range behind his last preflop action."""
        betting = last is not None and last.action.move in AGGRESSIVE
        chart = _chart(last, position, big_blind)
        weights = tendencies.leaning(chart.weights, category, betting=betting)
        doing = _VERBS[last.action.move][1] if last else ""
        return cls(owner, category, weights, chart.name, doing=doing)

    def after(self, moment: Moment, board: Strengths, *, to_the_raiser: bool) -> Self:
        """What is left once he has acted after the flop."""
        move, street, faced = moment.action.move, moment.street, moment.raises
        if move in AGGRESSIVE:
            # A raise all in is as big as his stack, which says nothing about his cards.
            size = None if faced and moment.action.all_in else moment.size
            often = tendencies.bets(street, size, raising=faced > 0)
            often = tendencies.leaning(often, self.category, betting=True)
        elif move == Move.CALL:
            often = self.continuing(moment, moment.size, raised=faced > 1)
            if not moment.action.all_in:
                often = often * tendencies.holds_back(street, raising=True)
        elif to_the_raiser:
            often = np.ones_like(tendencies.holds_back(street, raising=False))
        else:
            often = tendencies.holds_back(street, raising=False)
        did, doing = _VERBS[move]
        since = (*self.since, f"{did} the {street}")
        return replace(self, weights=self.weights * often[:, board.tiers], since=since, doing=doing)

    def continuing(self, moment: Moment, size: float | None, *, raised: bool) -> np.ndarray:
        """How often each tier of his does not fold to a bet."""
        often = tendencies.continues(moment.street, size, raised=raised)
        return tendencies.leaning(often, self.category, betting=False)

    def if_he_continues(self, moment: Moment, board: Strengths) -> tuple[np.ndarray, Self]:
        """For one yet to answer the bet that the hero faces: how often he does, and with what."""
        often = self.continuing(moment, moment.size, raised=moment.raises > 1)
        weights = self.weights * often[:, board.tiers]
        chance = weights.sum(axis=1)
        return chance, replace(self, weights=weights / chance[:, np.newaxis])

    def among(self, possible: np.ndarray) -> Self:
        """Only the possible combos, each row summing to one."""
        # The floor keeps a narrow range from vanishing when the known cards block all of it.
        weights = (self.weights + 1e-12) * possible
        return replace(self, weights=weights / weights.sum(axis=1, keepdims=True))

    def seat(self, width: int, order: np.ndarray) -> Seat:
        """Hands at even steps through the range, so that each strength gets its share."""
        steps = (np.arange(_DRAWN) + 0.5) / _DRAWN
        drawn = order[np.searchsorted(np.cumsum(self.weights[width, order]), steps)]
        return [_MASKS[at] for at in drawn.tolist()]

    @property
    def name(self) -> str:
        return " ".join(filter(None, (f"{self.owner}'s", self.doing, "range")))

    def __str__(self) -> str:
        kind = f" as a {self.category}" if self.category else ""
        story = f", then {listed(self.since)}" if self.since else ""
        return f"{self.owner}{kind}: {self.start}{story}"


def names_of(ranges: Sequence[Range]) -> str:
    """Such as "the hijack's betting range and the button's calling range"."""
    names = [one.name for one in ranges]
    brief = len(names) == 1 or len(names) == len({one.owner for one in ranges}) == 2
    if brief:
        return listed(names)
    return "both ranges" if len(names) == 2 else f"all {len(names)} ranges"


def _chart(last: Moment | None, position: Position | None, big_blind: int) -> Chart:
    if last is None:
        return CHARTS["untold"]
    shoved = last.action.all_in and last.action.move in AGGRESSIVE and last.raises < 2
    if shoved and (last.action.amount or 0) <= _SHORT_STACK * big_blind:
        return CHARTS["short_shove"]
    # Nobody shoves a deep stack with all the hands that he would open.
    return chart_for(last.action.move, max(last.raises, shoved), position)
