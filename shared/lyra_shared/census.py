"""First names, from the lists of the 1990 US census."""

from functools import cache
from importlib.resources import files
from typing import Literal


@cache
def census(sex: Literal["male", "female"]) -> dict[str, float]:
    """The percentage of that sex who bear each name."""
    rows = (files("names") / f"dist.{sex}.first").read_text("ascii").lower().splitlines()
    return {name: float(share) for name, share, *_ in map(str.split, rows)}


def is_given_name(word: str) -> bool:
    return word in census("male") or word in census("female")
