"""A question with its slips mended and its figures in one form, so that it is read as meant."""

import calendar
import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import pairwise
from typing import Final

from lyra_mind.questions.accounting import idle_words
from lyra_mind.questions.dates import LONGEST_MONTH, date_words
from lyra_mind.questions.topics import fitted
from lyra_mind.questions.words import book, frames_after, frames_before, is_a_rival, is_closed
from lyra_mind.spelling import mended, words_of
from lyra_mind.turn.parts import is_a_name
from lyra_poker.text import Doc, Number, Span, read
from lyra_poker.text.people import is_plain
from lyra_poker.text.tokens import KEYBOARD

_CENTURY: Final = 2000
_YEARS_BACK: Final = 10
"""In two figures an earlier year is more likely a count."""
_UNEVEN_BLINDS: Final = (2, 3), (2, 5), (3, 5), (10, 25)
_DOUBLED: Final = re.compile(r"(.)\1")
_SHORTEST_SLIP: Final = 4
_HOLDS: Final = "with", "had", "holding"


def respelt(text: str, venues: Sequence[str], now: datetime) -> Doc:
    doc = read(" ".join(text.split()))
    doc = rewritten(doc, list(_slips(doc, venues)))
    doc = rewritten(doc, list(_pronouns(doc)))
    doc = rewritten(doc, list(_stakes(doc)))
    doc = rewritten(doc, list(_dates(doc)))
    return rewritten(doc, list(_years(doc, now)))


def rewritten(doc: Doc, changes: Sequence[tuple[Span, str]]) -> Doc:
    text = doc.text
    for span, meant in sorted(changes, key=lambda change: -change[0].start):
        start, end = doc.offsets(span)
        text = text[:start] + meant + text[end:]
    return read(text)


def _slips(doc: Doc, venues: Sequence[str]) -> Iterator[tuple[Span, str]]:
    """A common word, or one that stands where a name would, is mended only to a room's."""
    rooms = frozenset(word for venue in venues for word in words_of(venue))
    for at, word in enumerate(doc.words):
        span = Span(at, at + 1)
        meant = word if word in _vocabulary() else mended(word, rooms)
        if meant == word and not (is_a_rival(doc, span) or word in rooms):
            meant = mended(word, _vocabulary())
            # The examples have true words, such as "marsh", and slips, such as "lsat" or "bigest".
            is_jumbled = sorted(word) == sorted(meant) or word == _DOUBLED.sub(r"\1", meant)
            meant = word if word in fitted().words and not is_jumbled else meant
            meant = _off_by_a_key(word) if meant == word else meant
        if meant != word:
            yield span, meant


def _off_by_a_key(word: str) -> str:
    """A short word is mended only to one that says what he asks, and only if it is unheard of."""
    if word in _vocabulary() or word in fitted().words or is_a_name(word) or is_plain(word):
        return word
    keys = [*pairwise(KEYBOARD), *pairwise(KEYBOARD[::-1])]
    near = (
        word[:at] + meant + word[at + 1 :]
        for at in range(1, len(word) * (len(word) >= _SHORTEST_SLIP))
        for typed, meant in keys
        if word[at] == typed
    )
    return next((one for one in near if one in book("senses").words), word)


def _pronouns(doc: Doc) -> Iterator[tuple[Span, str]]:
    """ "That man" is "him", unless he goes on to say which."""
    found = doc.find(book("somebody"))
    return ((one, one.meaning) for one in found if "describing" not in frames_after(doc, one))


def _stakes(doc: Doc) -> Iterator[tuple[Span, str]]:
    for found in doc.find(book("stakes")):
        is_held = doc.word(found.start - 1) in _HOLDS and doc.words[found.start] != "blinds"
        is_a_count = "counted" in frames_after(doc, found) and "$" not in doc.said(found)
        if not (is_held or is_a_count or any(map(found.overlaps, doc.stakes))):
            yield found, found.meaning


def _dates(doc: Doc) -> Iterator[tuple[Span, str]]:
    """ "11/14" and "2025-11-14" in words. The month comes first where it can."""
    for found in doc.find(book("figures")):
        figures = [int(one.value) for one in found.slots if isinstance(one, Number)]
        if found.meaning == "dashed":
            figures = [*figures[1:], figures[0]] * (figures[0] > _CENTURY)
        if not (figures and is_closed(doc, found)) or _may_be_stakes(doc, found, figures):
            continue
        month, day, *year = figures
        month, day = (day, month) if month >= len(calendar.month_name) else (month, day)
        if 0 < month < len(calendar.month_name) and 0 < day <= LONGEST_MONTH:
            years = (str(_CENTURY + one % 100) for one in year)
            yield found, " ".join([calendar.month_name[month], str(day), *years])


def _may_be_stakes(doc: Doc, found: Span, figures: Sequence[int]) -> bool:
    small, big, *straddle = figures
    is_a_game = big in (small, 2 * small, 3 * small) or (small, big) in _UNEVEN_BLINDS
    has_a_year = any(one > _CENTURY for one in straddle)
    return not has_a_year and (is_a_game or doc.word(found.start - 1) == "at")


def _years(doc: Doc, now: datetime) -> Iterator[tuple[Span, str]]:
    """ "Twenty twenty four", "'24" and "in 24"."""
    after_a_year = False
    for number in doc.amounts:
        year = _year(doc, number, now, after_a_year=after_a_year)
        after_a_year |= year is not None
        if year is not None:
            yield number, str(year)


def _year(doc: Doc, number: Number, now: datetime, *, after_a_year: bool) -> int | None:
    if number.unit or number.sign or number.rough or number.value % 1:
        return None
    if _CENTURY < number.value <= now.year:
        return int(number.value)
    year, start = _CENTURY + int(number.value), doc.offsets(number)[0]
    placed = after_a_year or "year" in frames_before(doc, number)
    shortened = doc.text[start - 1 : start] in ("'", "’", "‘")
    is_a_year = shortened or (placed and is_closed(doc, number))
    return year if is_a_year and now.year - _YEARS_BACK <= year <= now.year else None


@cache
def _vocabulary() -> frozenset[str]:
    """The words that are known to mean something, or nothing."""
    books = (book(table) for table in ("periods", "senses", "terms", "extras", "frames"))
    return idle_words().union(date_words(), *(one.words for one in books))
