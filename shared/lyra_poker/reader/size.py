"""An amount as it was told, before the pot or the bet faced gives it a value."""

from enum import StrEnum, auto
from typing import NamedTuple

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes


class Measure(StrEnum):
    CASH = auto()
    BLINDS = auto()
    POT = auto()
    TIMES = auto()
    """A multiple of the bet faced."""


class Size(NamedTuple):
    value: float
    unit: Measure = Measure.CASH
    rough: bool = False
    on_top: bool = False
    """Over the bet faced: "raises 40 more"."""
    last: bool = False
    """Over the player's own bet: "shoves his last 85"."""
    total: bool = False
    """Said to be "in total", which may take in earlier streets."""

    @property
    def is_absolute(self) -> bool:
        """Whether it is a total that does not depend on the pot or on other bets."""
        return self.unit in (Measure.CASH, Measure.BLINDS) and not (self.on_top or self.last)

    def cents(self, stakes: Stakes | None) -> Cents | None:
        """Its value, where that does not depend on the pot or the bet faced."""
        if self.unit is Measure.CASH:
            return round(self.value * 100)
        return round(self.value * stakes.big) if self.unit is Measure.BLINDS and stakes else None
