"""Money as people write it in a cell: $1,250.00, 1.250,50 €, (120), 1.2k, 300+200."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import Final, NamedTuple

from lyra_capture.imports.sheets.words import CURRENCIES, WORDS, key

_FIGURE: Final = re.compile(r"(\D*?)(\d[\d.,]*|[.,]\d+)(?:e([+-]?\d\d?))?(\D*)", re.ASCII)
_GROUPING_SPACE: Final = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_NO_CENTS: Final = re.compile(r"(?<=\d)[.,][-–—]+")
_MINUS: Final = frozenset("-−–—(")
_LONGEST: Final = 60


class Figure(NamedTuple):
    value: Decimal
    """Taking 1.250 and 1,250 for thousands."""
    currency: str | None = None
    """A code, or a bare $."""
    decimal_mark: str | None = None
    grouping_mark: str | None = None
    doubtful_mark: str | None = None
    """One that has three digits after it, and may be either."""


@lru_cache(maxsize=65536)
def figure(cell: str) -> Figure | None:
    """
    >>> [float(figure(cell).value) for cell in ("($1,250.00)", "1 250,5 €", "-1.2k", "300+200")]
    [-1250.0, 1250.5, -1200.0, 500.0]
    >>> figure("11:50"), figure("about 5"), figure("1,25,0")
    (None, None, None)
    """
    text = unicodedata.normalize("NFKC", cell).casefold().lstrip("'=")
    if len(text) > _LONGEST:
        return None
    if re.fullmatch(r"[$€£ ]*[-–—][$€£ ]*", text) or key(text) in WORDS["nothing"]:
        return Figure(Decimal())
    text = _NO_CENTS.sub("", _GROUPING_SPACE.sub("", text))
    if found := _FIGURE.fullmatch(text):
        return _single(*found.groups(default=""))
    terms = [figure(term) for term in text.split("+")] if "+" in text else []
    whole = [term for term in terms if term]
    if terms and len(whole) == len(terms):
        return whole[0]._replace(value=sum((term.value for term in whole), Decimal()))
    return None


def _single(before: str, digits: str, exponent: str, after: str) -> Figure | None:
    if (found := _digits(digits.rstrip("."))) is None:
        return None
    negative = not _MINUS.isdisjoint(before + after)
    power, currency = int(exponent or 0), None
    for word in re.findall(r"[^-−–—+(). ]+", f"{before} {after}"):
        if word == "k":
            power += 3
        elif word in CURRENCIES or word == "$":
            currency = CURRENCIES.get(word, currency or word)
        elif word in WORDS["lost"]:
            negative = True
        elif word not in WORDS["won"]:
            return None
    if power and found.doubtful_mark:
        found = Figure(found.value / 1000)
    value = found.value.scaleb(power)
    return found._replace(value=-value if negative else value, currency=currency)


def _digits(digits: str) -> Figure | None:
    if found := re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}", digits):
        return Figure(Decimal(digits.replace(found[1], "")), doubtful_mark=found[1])
    if found := re.fullmatch(r"(\d*)(?:([.,])(\d+))?", digits):
        return Figure(Decimal(f"{found[1]}.{found[3] or 0}"), decimal_mark=found[2])
    # Groups of two are lakhs: 1,25,000.
    grouped = r"(\d{1,3}([.,])(?:\d{2,3}\2)*\d{3})(?:(?!\2)([.,])(\d+))?"
    if found := re.fullmatch(grouped, digits):
        value = Decimal(f"{found[1].replace(found[2], '')}.{found[4] or 0}")
        return Figure(value, decimal_mark=found[3], grouping_mark=found[2])
    return None
