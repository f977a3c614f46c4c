"""Numbers as they are said at a table: "six fifty", "twelve hundred", "a grand and a half"."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Final, NamedTuple

from lyra_mind.money.vocabulary import NUMBERS, SCALES

_A_HALF: Final = ["and", "a", "half"]
_HALF: Final = Decimal("0.5")

Word = str | Decimal
"""A word, or a number that was typed in figures."""


class Number(NamedTuple):
    value: Decimal
    end: int


def number_at(words: Sequence[Word], at: int) -> Number | None:
    """The number that starts at a word, and where it ends.

    >>> [int(number_at(said.split(), 0).value) for said in
    ...  ("two seventy five", "one oh five", "four hundred and ten", "two and a half grand")]
    [275, 105, 410, 2500]
    """
    number = _scaled(words, at, below=None) or _unscaled(words, at)
    # Alone, "one" is a word like any other: "one time", "a big one".
    return None if number and list(words[at : number.end]) == ["one"] else number


def _word(words: Sequence[Word], at: int) -> Word:
    return words[at] if at < len(words) else ""


def _small(words: Sequence[Word], at: int) -> Number | None:
    """Figures, or zero to ninety-nine in words."""
    word = _word(words, at)
    if isinstance(word, Decimal):
        return Number(word, at + 1)
    if word not in NUMBERS:
        return None
    ones = NUMBERS.get(str(_word(words, at + 1)), 0)
    if NUMBERS[word] >= 20 and 0 < ones < 10:
        return Number(Decimal(NUMBERS[word] + ones), at + 2)
    return Number(Decimal(NUMBERS[word]), at + 1)


def _unscaled(words: Sequence[Word], at: int) -> Number | None:
    """A small number, or two with "hundred" unsaid between them. "Ten ten" is a pair."""
    head = _small(words, at)
    if head is None or not 0 < head.value < 100:
        return head
    following = _word(words, head.end)
    after_oh = following in ("oh", "o")
    tail = _small(words, head.end + after_oh)
    if (
        tail
        and isinstance(following, str)
        and (tail.value < 10) == after_oh
        and tail.value != head.value
    ):
        return Number(head.value * 100 + tail.value, tail.end)
    return head


def _scaled(words: Sequence[Word], at: int, below: int | None) -> Number | None:
    """A count of hundreds or thousands, and whatever is said after it."""
    count = _count(words, at)
    scale = SCALES.get(str(_word(words, count.end))) if count else None
    if count is None or scale is None or (below and scale >= below):
        return None
    value, end = count.value * scale, count.end + 1
    if (larger := SCALES.get(str(_word(words, end)), 0)) > scale:
        value, end, scale = value * larger, end + 1, larger
    if list(words[end : end + 3]) == _A_HALF:
        return Number(value + scale * _HALF, end + 3)
    start = end + (_word(words, end) == "and")
    rest = _scaled(words, start, below=scale) or _unscaled(words, start)
    if rest and rest.value < scale:
        return Number(value + rest.value, rest.end)
    return Number(value, end)


def _count(words: Sequence[Word], at: int) -> Number | None:
    if list(words[at : at + 2]) == ["half", "a"]:
        return Number(_HALF, at + 2)
    if words[at : at + 1] == ["a"]:
        return Number(Decimal(1), at + 1)
    if _word(words, at) in ("hundred", "thousand"):
        return Number(Decimal(1), at)
    count = _small(words, at)
    if count and list(words[count.end : count.end + 3]) == _A_HALF:
        return Number(count.value + _HALF, count.end + 3)
    if count and _word(words, count.end) == "point" and (tenths := _small(words, count.end + 1)):
        return Number(count.value + tenths.value / (10 if tenths.value < 10 else 100), tenths.end)
    return count
