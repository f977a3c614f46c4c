"""A card is its rank then its suit: "Ah", "Td", or "K?" where the suit was not told."""

from collections.abc import Iterable
from typing import Final, NewType

Card = NewType("Card", str)

RANKS: Final = "23456789TJQKA"
SUITS: Final = "cdhs"
UNKNOWN_SUIT: Final = "?"


def ranks_of(cards: Iterable[Card]) -> list[str]:
    """In a fixed order, so that two tellings of the same cards compare equal.

    >>> ranks_of([Card("Kh"), Card("A?")]) == ranks_of([Card("As"), Card("K?")])
    True
    """
    return sorted(card[0] for card in cards)


def as_told(cards: Iterable[Card]) -> str:
    """
    >>> as_told([Card("Kh"), Card("A?")])
    'KhA'
    """
    return "".join(cards).replace(UNKNOWN_SUIT, "")
