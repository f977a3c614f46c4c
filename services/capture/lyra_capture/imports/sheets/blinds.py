"""Stakes as they stand in a cell, perhaps beside the name of the game."""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from typing import Final

from lyra_capture.imports.sheets.times import when
from lyra_poker.stakes import Stakes
from lyra_shared.limits import LONGEST_NAME

_BLIND: Final = r"(?:\d{1,7}(?:[.,]\d\d?(?!\d))?|\.\d\d?)"
_SYMBOL: Final = r"\s?[$€£]?\s?"
_BLINDS: Final = re.compile(
    rf"(?<![\d.,])[$€£]?{_BLIND}(?:{_SYMBOL}[-/\\^|–]{_SYMBOL}{_BLIND}){{1,5}}(?: ?[$€£])?"
)
_AS_A_DAY: Final = re.compile(
    r"\d{4}-\d\d-\d\d.*|\d\d?/\d\d?/20\d\d|\d\d?[-. ]+\w{3}|\w{3}[- ]\d\d?"
)


@lru_cache(maxsize=4096)
def split_stakes(cell: str) -> tuple[Stakes | None, str]:
    """The stakes in a cell, and the rest of it.

    >>> [(str(stakes), rest) for stakes, rest in map(split_stakes, ("$2/$5 NL", "3-Jan", "PLO"))]
    [('2/5', 'NL'), ('1/3', ''), ('None', 'PLO')]
    """
    text = unicodedata.normalize("NFKC", cell[:LONGEST_NAME])
    # A spreadsheet takes 1/3 for a day of this year.
    if _AS_A_DAY.fullmatch(text) and (day := when(text)) and len(day.numbers) > 1:
        return stakes_of(*map(str, sorted(day.numbers)[:2])), ""
    found = _BLINDS.search(text)
    if found and (stakes := stakes_of(*re.findall(_BLIND, found[0]))):
        return stakes, " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())
    return None, cell


@lru_cache(maxsize=4096)
def stakes_of(*blinds: str) -> Stakes | None:
    """Blinds of nothing are left out, and so is a third that is an ante and not a straddle."""
    numbers = (re.search(_BLIND, re.sub(r"(?<=\.\d\d)0+", "", blind)) for blind in blinds)
    given = [number[0].replace(",", ".") for number in numbers if number]
    posted = [blind for blind in given if float(blind)]
    for count in 3, 2:
        with suppress(ValueError):
            return Stakes.parse("/".join(posted[:count]))
    return None
