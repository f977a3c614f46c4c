"""Who calls a bet, and so what each size earns."""

from collections import defaultdict
from typing import Final

import numpy as np

from lyra_poker import naming
from lyra_poker.hand import HERO, Made, Move, Street
from lyra_poker.holding import Draw
from lyra_poker.line import Moment
from lyra_poker.money import Cents
from lyra_poker.ranges import tendencies
from lyra_poker.ranges.charts import USUAL
from lyra_poker.ranges.strength import COMBOS, Tier
from lyra_poker.review.model import Sizing
from lyra_poker.scene import Scene

_SIZES: Final = 0.33, 0.5, 0.66, 0.75, 1.0
_MOST_ON_THE_FLOP: Final = 0.66
"""A bigger flop bet may earn more at once, but thins the range that would pay two more."""
_DRAWS: Final = {
    Draw.GUTSHOT: "gutshots",
    Draw.STRAIGHT: "straight draws",
    Draw.FLUSH: "flush draws",
    Draw.COMBO: "flush draws",
}
_AS_GOOD: Final = 0.96
"""A smaller bet that earns this much of the best is preferred: it risks less on a rough model."""
_WORTH_NAMING: Final = 0.12
"""The share of the worse calls that a kind of hand needs, to be named."""
_SHORT_BUY_IN: Final = 50
"""In big blinds. A player whose stack was not told is taken to have at least this."""


class Callers:
    """The ranges that a hero's bet would face. Arrays have a tight, a usual and a loose figure."""

    def __init__(self, scene: Scene, moment: Moment) -> None:
        self.scene, self.moment = scene, moment
        live = scene.line.opponents(moment.index, moment.street)
        able = [id for id in live if not scene.line.is_all_in(id, moment.index)]
        self.ranges = scene.ranges(able or live, moment.index, moment.street)
        self.board = scene.strengths(moment.street)
        self.lead = scene.lead(moment.street)

    def calls(self, share: float | None) -> np.ndarray:
        """For each opponent, width and combo, the chance that he holds it and continues."""
        raised = self.moment.raises > 0
        often = (one.continuing(self.moment, share, raised=raised) for one in self.ranges)
        return np.array(
            [r.weights * o[:, self.board.tiers] for r, o in zip(self.ranges, often, strict=True)]
        )

    def earns(self, share: float) -> np.ndarray:
        """In pots: what worse hands pay this size, less what better hands take."""
        return np.asarray(share * (self.calls(share) @ self.lead).sum(axis=0))

    def in_cents(self, pots: float) -> Cents | None:
        return self.moment.pot_if_called and round(pots * self.moment.pot_if_called)

    def worse_calls(self, share: float | None) -> np.ndarray:
        calls = self.calls(share).sum(axis=0)
        return np.asarray((1 + calls @ self.lead / calls.sum(axis=1)) / 2)

    def folds(self, share: float | None, *, of_better_hands: bool) -> np.ndarray:
        """How often everyone folds."""
        counted = (self.lead <= 0) + 1e-9 if of_better_hands else np.ones(len(COMBOS))
        held = np.array([one.weights for one in self.ranges]) @ counted
        return np.asarray((1 - self.calls(share) @ counted / held).prod(axis=0))

    def best_size(self) -> Sizing | None:
        """`None` where no value bet earns anything."""
        most = self.moment.share_of_pot(self.scene.line.effective(self.moment)) or max(_SIZES)
        if self.moment.street == Street.FLOP:
            most = min(most, _MOST_ON_THE_FLOP)
        earnings = {min(size, most): self.earns(min(size, most))[USUAL] for size in _SIZES}
        if (best := max(earnings.values())) <= 0:
            return None
        share = next(size for size, earned in earnings.items() if earned >= _AS_GOOD * best)
        kinds = {one.category for one in self.ranges}
        kind = kinds.pop() if len(kinds) == 1 else None
        amount = bet_of(self.scene, self.moment, share)
        return Sizing(
            amount=amount,
            share=round(self.moment.share_of_pot(amount) or share, 2),
            paid_by=self._paid_by(share),
            assumption=tendencies.way_of_calling(kind),
            caller=self.ranges[0].owner if len(self.ranges) == 1 else "the table",
            may_be_short=may_be_short(self.scene, self.moment, amount),
        )

    def _got_this_far(self) -> np.ndarray:
        """How readily each combo made the calls of the earlier streets."""
        readily = np.ones(len(COMBOS))
        earlier = self.scene.line.moments[: self.moment.index]
        calls = {
            m.street: m for m in earlier if m.action.move == Move.CALL and m.action.player != HERO
        }
        for street in sorted(calls.keys() - {Street.PREFLOP}):
            often = tendencies.continues(street, calls[street].size, raised=False)
            readily *= often[USUAL, self.scene.strengths(street).tiers]
        return readily

    def _paid_by(self, share: float) -> tuple[str, ...]:
        calls = self.calls(share).sum(axis=0)[USUAL]
        held = sum(one.weights[USUAL] for one in self.ranges) + 1e-12
        # A common hand that seldom calls is a poor example, so willingness counts twice.
        paying = calls * (calls / held) * self._got_this_far() * (self.lead > 0)
        kinds: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
        for at in np.flatnonzero(paying > 1e-6).tolist():
            hand = self.board.holdings[at]
            draw = _DRAWS[hand.draw] if hand.draw and hand.made == Made.NOTHING else None
            kinds[draw or hand.name][draw or naming.ranks(COMBOS[at])] += paying[at]
        main = sorted(kinds.values(), key=lambda hands: -sum(hands.values()))[:2]
        examples = [
            example
            for place, hands in enumerate(main)
            if sum(hands.values()) >= _WORTH_NAMING * paying.sum()
            for example in sorted(hands, key=lambda hand: -hands[hand])[: 2 - place]
        ]
        return tuple(sorted(examples, key=len))


def size_for_a_pair(scene: Scene, moment: Moment) -> Sizing:
    """With no board to go on: the size that earns the most from a middling pair."""

    def earns(share: float) -> float:
        often = tendencies.continues(moment.street, share, raised=moment.raises > 0)
        return float(share * often[USUAL, [Tier.WEAK, Tier.MEDIUM]].sum())

    share = max(_SIZES, key=earns)
    amount = bet_of(scene, moment, share)
    return Sizing(
        amount=amount,
        share=round(moment.share_of_pot(amount) or share, 2),
        paid_by=("a middling pair",),
        assumption=tendencies.way_of_calling(None),
        may_be_short=may_be_short(scene, moment, amount),
    )


def may_be_short(scene: Scene, moment: Moment, amount: Cents | None) -> bool:
    """Whether a bet takes more than the hero can be counted on to have."""
    stakes, made = scene.hand.stakes, moment.action.amount or 0
    if amount is None or amount <= made or scene.line.reach(HERO, moment) is not None:
        return False
    return not stakes or amount + (moment.earlier.get(HERO) or 0) > _SHORT_BUY_IN * stakes.big


def bet_of(scene: Scene, moment: Moment, share: float) -> Cents | None:
    """The bet in round chips, or all that is left."""
    if moment.pot_if_called is None or moment.level is None:
        return None
    exact = moment.level + share * moment.pot_if_called
    chip = 500 if exact >= 2000 else 100 if exact >= 500 else 1
    most = scene.line.effective(moment)
    return most if most and exact >= most - chip else round(exact / chip) * chip
