"""Days, times of day and lengths of time, as people write them in a cell."""

import re
import unicodedata
from datetime import UTC, date, datetime, timedelta, timezone, tzinfo
from functools import cache, lru_cache
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from lyra_capture.imports.sheets.words import MONTHS, WEEKDAYS, WORDS, tokens
from lyra_shared.contracts.import_choices import DateOrder

DAY: Final = timedelta(days=1)
HOUR: Final = timedelta(hours=1)
MINUTE: Final = timedelta(minutes=1)

_LONGEST: Final = 60
_CLOCK: Final = re.compile(
    r"""(?<![\d:])(?P<hour>\d\d?)
    (?: (?::|\s?h\s?)(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,]\d+)?)?
      | (?:\.(?P<dotted>\d\d))?(?=\s?(?:[ap]\.?m|uhr|h|[ap]$)(?![a-z])) )
    (?:\s?(?P<half>[ap])\.?m?\.?(?![a-z])|\s?(?:uhr|h)\b)?
    (?:\s?(?P<utc>z|utc|gmt)(?![a-z]))?
    (?:\s?(?P<sign>[+-])(?P<east>[01]\d)(?::?(?P<east_minutes>[0-5]\d))?(?!\d))?""",
    re.VERBOSE,
)
_SERIAL: Final = re.compile(r"([3-6]\d{4}|0(?=[.,]))(?:[.,](\d+))?")
"""A spreadsheet's own number for a day from 1982 on, with the time as its fraction."""
_SERIAL_ZERO: Final = date(1899, 12, 30)
_UNITS: Final = {"hours": HOUR, "minutes": MINUTE, "seconds": timedelta(seconds=1)}


class When(NamedTuple):
    """A cell's day and time of day, either of which may be missing."""

    numbers: tuple[int, ...] = ()
    """The day's numbers as written, with a named month as its number."""
    order: DateOrder | None = None
    """Where the cell itself shows it."""
    clock: timedelta | None = None
    zone: tzinfo | None = None

    def day(self, order: DateOrder | None, year: int | None) -> date | None:
        """`None` if there is no such day in that order."""
        numbers, order = self.numbers, self.order or order
        if len(numbers) == 2 and year:
            numbers = (year, *numbers) if order is DateOrder.YEAR_FIRST else (*numbers, year)
        if len(numbers) != 3:
            return None
        a, b, c = numbers
        year_first, month_first = order is DateOrder.YEAR_FIRST, order is DateOrder.MONTH_FIRST
        year, month, day = (a, b, c) if year_first else (c, a, b) if month_first else (c, b, a)
        year += 0 if year > 99 else 2000 if year < 71 else 1900
        try:
            return date(year, month, day) if 1971 < year < 2999 else None
        except (ValueError, OverflowError):
            return None


@lru_cache(maxsize=262144)
def when(cell: str) -> When | None:
    """
    >>> when("Sat, 13th June 2026 8:30 pm").day(None, None), when("20h30").clock.seconds / 3600
    (datetime.date(2026, 6, 13), 20.5)
    """
    if len(cell) > _LONGEST:
        return None
    text = unicodedata.normalize("NFKC", cell).casefold().replace("midnight", "0:00")
    text = re.sub(r"\bnoon", "12:00", text)
    if serial := _SERIAL.fullmatch(text):
        clock = round(float(f"0.{serial[2]}") * 24 * 60) * MINUTE if serial[2] else None
        days = int(serial[1])
        return (_known(_SERIAL_ZERO + days * DAY) if days else When())._replace(clock=clock)
    if re.fullmatch(r"1\d{9}(?:\d{3})?", text):
        moment = datetime.fromtimestamp(int(text[:10]), UTC)
        return _known(moment)._replace(clock=timedelta(seconds=int(text[:10]) % 86400), zone=UTC)
    if (found := _CLOCK.search(text)) is None:
        return _day(text)
    rest = f"{text[: found.start()]} {text[found.end() :]}"
    day = _day(rest) if re.search(r"\d", rest) else When()
    clock = _clock(found)
    return None if day is None or clock is None else day._replace(clock=clock, zone=_zone(found))


def time_of_day(cell: str) -> When | None:
    """As `when`, for a column of times, where 20, 2030 and 20.30 are times too."""
    found = re.fullmatch(r"([01]?\d|2[0-4])(?:[.,]?([0-5]\d))?(?:\.0+)?", cell)
    if found and not cell.startswith(("0.", "0,")):
        return When(clock=int(found[1]) * HOUR + int(found[2] or 0) * MINUTE)
    return when(cell)


def _known(day: date) -> When:
    return When((day.year, day.month, day.day), DateOrder.YEAR_FIRST)


def _day(text: str) -> When | None:
    words = tokens(re.sub(r"\b((?:19|20)\d\d)([01]\d)([0-3]\d)(?!\d)", r"\1 \2 \3", text))
    numbers = tuple(int(word) for word in words if word.isdecimal())
    # The last, since "mar. 5 mai" is a Tuesday.
    month = next((MONTHS[word] for word in reversed(words) if word in MONTHS), None)
    if len(numbers) == 3 and len(words) <= 7:
        return When(numbers, DateOrder.YEAR_FIRST if numbers[0] > 31 else None)
    if month and 1 <= len(numbers) <= 2 and len(words) <= 8:
        day, *year = numbers[::-1] if numbers[0] > 31 else numbers
        return When((day, month, *year), DateOrder.DAY_FIRST) if day <= 31 else None
    plain = all(word.isdecimal() or word in WEEKDAYS for word in words)
    if len(numbers) == 2 and max(numbers) <= 31 and plain and re.search(r"\d[-/]\d|\.\d+\.", text):
        return When(numbers)
    return None


def _clock(found: re.Match[str]) -> timedelta | None:
    hour, minute = int(found["hour"]), int(found["minute"] or found["dotted"] or 0)
    if found["half"] and hour <= 12:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    clock = timedelta(hours=hour, minutes=minute, seconds=int(found["second"] or 0))
    return clock if hour < 48 and minute < 60 else None


def _zone(found: re.Match[str]) -> tzinfo | None:
    if not found["sign"]:
        return UTC if found["utc"] else None
    east = int(found["east"]) * HOUR + int(found["east_minutes"] or 0) * MINUTE
    return timezone(east if found["sign"] == "+" else -east)


def zone_named(cell: str) -> ZoneInfo | None:
    name = cell and _zone_names().get(cell.casefold())
    return ZoneInfo(name) if name else None


@cache
def _zone_names() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones()}


def unit_in(words: tuple[str, ...]) -> timedelta | None:
    """The last unit of time that is named among these words."""
    named = [unit for word in words for name, unit in _UNITS.items() if word in WORDS[name]]
    return named[-1] if named else None


@lru_cache(maxsize=65536)
def length(cell: str, unit: timedelta = HOUR) -> timedelta | None:
    """A length of time. A bare number counts in `unit`.

    >>> [length(cell) / HOUR for cell in ("5,5", "5:30", "5h30", "5 hrs 30 min", "10pm - 3:30am")]
    [5.5, 5.5, 5.5, 5.5, 5.5]
    """
    text = unicodedata.normalize("NFKC", cell.replace("½", ".5")).casefold().lstrip("~")
    if len(text) > _LONGEST:
        return None
    if found := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?: ?h\w*)?", text):
        return timedelta(hours=int(found[1]), minutes=int(found[2]), seconds=int(found[3] or 0))
    if len(ends := re.split(r" ?(?:[-–]|\bto\b) ?", text)) == 2:
        start, end = (one.clock if (one := when(side)) else None for side in ends)
        return None if start is None or end is None else (end - start) % DAY
    return _counted(text, unit)


def _counted(text: str, unit: timedelta) -> timedelta | None:
    term = re.compile(r"(\d{1,6}(?:[.,]\d+)?|[.,]\d+)(e[+-]?0?\d(?!\d))? ?([a-z]*)[., ]*")
    terms = term.findall(text)
    if not terms or term.sub("", text) or not all(word for *_, word in terms[:-1]):
        return None
    total = timedelta()
    for number, exponent, word in terms:
        if (named := unit_in((word,)) if word else unit) is None:
            return None
        total += min(float(number.replace(",", ".") + exponent), 1e6) * named
        unit = MINUTE
    return total
