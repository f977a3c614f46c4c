"""Amounts and shares in words."""

from dataclasses import dataclass
from typing import Final

from lyra_poker.money import Cents, spell
from lyra_poker.review.model import Play

OR_ALL_IN: Final = " (or all in, if you have less)"
_FRACTIONS: Final = {
    0.25: "quarter pot",
    0.33: "a third of the pot",
    0.5: "half pot",
    0.66: "two-thirds pot",
    0.75: "three-quarters pot",
    1.0: "full pot",
}


@dataclass(frozen=True)
class Figures:
    symbol: str

    def money(self, cents: Cents, *, signed: bool = False) -> str:
        return spell(cents, self.symbol, signed=signed)

    def roughly(self, cents: Cents, *, signed: bool = False) -> str:
        """An estimate, to no more figures than it deserves.

        >>> [Figures("$").roughly(cents) for cents in (35, 1234, 152345)]
        ['$0.35', '$12', '$1,520']
        """
        places = 0 if abs(cents) < 100 else min(-2, 3 - len(str(abs(cents))))
        return self.money(round(cents, places), signed=signed)


def fraction(share: float) -> str:
    """
    >>> fraction(0.68), fraction(1.5)
    ('two-thirds pot', '150% of the pot')
    """
    near = (words for size, words in _FRACTIONS.items() if abs(share - size) < 0.035)
    return next(near, f"{share:.0%} of the pot")


def holding(play: Play) -> str:
    return f" with {play.holding}" if play.holding else ""
