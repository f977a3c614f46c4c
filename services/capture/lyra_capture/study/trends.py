"""Whether a leak is closing. He chooses which hands to tell, so only a clear change counts."""

from collections.abc import Sequence
from datetime import date
from math import sqrt
from typing import Final, NamedTuple

from lyra_shared.contracts.study import LeakMonth, Trend

_FEWEST_HANDS: Final = 10
"""On each side of the comparison."""
_FEWEST_TIMES: Final = 5
_CLEAR: Final = 2
"""Standard errors between the two shares. Chance alone goes so far about one time in twenty."""


class _Span(NamedTuple):
    hands: int
    times: int

    @classmethod
    def of(cls, months: Sequence[LeakMonth]) -> "_Span":
        return cls(sum(one.hands for one in months), sum(one.times for one in months))

    def __str__(self) -> str:
        return f"{self.times:,} of {self.hands:,} hands"


def trend_of(months: Sequence[LeakMonth]) -> tuple[Trend, str]:
    """The later months against the earlier, cut where the hands told are most evenly shared."""
    cuts = ((at, _Span.of(months[:at]), _Span.of(months[at:])) for at in range(len(months)))
    at, before, since = max(cuts, key=lambda cut: min(cut[1].hands, cut[2].hands))
    whole = _Span.of(months)
    if min(before.hands, since.hands) < _FEWEST_HANDS or whole.times < _FEWEST_TIMES:
        return Trend.TOO_FEW, "Too little to tell whether it is closing."
    share = whole.times / whole.hands
    error = sqrt(share * (1 - share) * (1 / before.hands + 1 / since.hands))
    change = since.times / since.hands - before.times / before.hands
    counts = f"{since} from {date.fromisoformat(months[at].month + '-01'):%B} on, {before} before."
    if abs(change) <= _CLEAR * error:
        return Trend.UNCHANGED, f"No clear change: {counts}"
    if change < 0:
        return Trend.CLOSING, f"Closing: {counts}"
    return Trend.GROWING, f"Growing: {counts}"
