"""The kinds of opponent that the player files people under."""

from enum import StrEnum


class Category(StrEnum):
    FEEDER = "feeder"
    """Loose and passive: calls too much."""
    RISKY = "risky"
    """Loose and aggressive: can have anything."""
    REG = "reg"
    """A solid regular."""
