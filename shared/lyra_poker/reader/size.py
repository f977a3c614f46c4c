"""An amount as it was told, before the pot or the bet faced gives it a value."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Unit(StrEnum):
    CASH = auto()
    BLINDS = auto()
    POT = auto()
    TIMES = auto()
    """A multiple of the bet faced."""


@dataclass(frozen=True, slots=True)
class Size:
    count: float
    unit: Unit = Unit.CASH
    rough: bool = False
    on_top: bool = False
    """Over the bet faced: "raises 40 more"."""
    last: bool = False
    """Over the player's own bet: "shoves his last 85"."""

    @property
    def is_absolute(self) -> bool:
        """Whether it is a total that does not depend on the pot or on other bets."""
        return self.unit in (Unit.CASH, Unit.BLINDS) and not (self.on_top or self.last)
