"""Weighted ranges: "AA,KK,AKs:0.5", "AQs:50%".

The engine has no weights, but it counts a repeated hand again. So a weight is a whole percentage,
and each hand is repeated in proportion.
"""

import math
import re
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import product
from typing import Final

from lyra_poker.equity.engine import DECK, Masks, Seat

_WEIGHT: Final = re.compile(r"\s*(\d{1,3}(?:\.\d{0,9})?|\.\d{1,9})\s*(%?)\s*")


def parse_weighted(text: str, parse: Callable[[str], Seat]) -> Seat:
    """Where two parts name one hand, the later has the say: "QQ+,KK:0.5".

    >>> from lyra_poker.equity import parse_range
    >>> [len(parse_weighted(text, parse_range)) for text in ("AA,AKs:50%", "QQ+,KK:0")]
    [16, 12]
    """
    percents: dict[Masks, int] = {}
    for part in filter(str.strip, text.split(",")):
        hands, colon, weight = part.partition(":")
        percents |= dict.fromkeys(_combinations(parse(hands)), _percent(weight) if colon else 100)
    if not (unit := math.gcd(*percents.values())):
        raise ValueError("A range needs a hand whose weight is more than 0.")
    return [hand for hand, percent in percents.items() for _ in range(percent // unit)]


def _percent(text: str) -> int:
    found = _WEIGHT.fullmatch(text)
    percent = Decimal(found[1]) * (1 if found[2] else 100) if found else None
    if percent is None or percent > 100:
        raise ValueError("Write a weight from 0 to 1, or with a % sign: AKs:0.5 or AKs:50%.")
    return max(round(percent), 1) if percent else 0


def _combinations(seat: Seat) -> Iterator[Masks]:
    if len(seat[0]) != 2:
        raise ValueError("Weights are for hold'em ranges.")
    for hand in seat:
        choices = ([1 << bit for bit in range(len(DECK)) if mask >> bit & 1] for mask in hand)
        yield from (tuple(sorted(cards)) for cards in product(*choices) if cards[0] != cards[1])
