"""A card is its rank then its suit: "Ah", "Td", or "K?" where the suit was not told."""

from typing import Final, NewType

Card = NewType("Card", str)

RANKS: Final = "23456789TJQKA"
SUITS: Final = "cdhs"
UNKNOWN_SUIT: Final = "?"
