"""The single days that a question names: "Nov 8", "the 14th" and "Labor Day"."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import cache
from typing import Final, NamedTuple

from dateutil.relativedelta import relativedelta
from dateutil.rrule import MONTHLY, rrule, rrulestr

from lyra_mind.questions.words import book, frames_before, is_a_range, is_closed
from lyra_poker.text import Doc, Phrasebook, Span, places_in
from lyra_poker.words import load_words

YEAR: Final = re.compile(r"20\d\d")
_WORDS: Final = load_words(__package__, "dates.toml")
LONGEST_MONTH: Final = 31
_LONGEST_WAIT: Final = relativedelta(months=2)
"""For a day of the month to come round: February has no 30th."""


class Date(NamedTuple):
    span: Span
    day: datetime
    """Its midnight."""
    has_a_month: bool = True


def dates_in(doc: Doc, today: datetime, year: int | None) -> list[Date]:
    """In order. Each is the latest that has come, unless it has a year or the question has."""
    dates = [
        Date(span, day)
        for span, rule in _yearly(doc)
        if (day := _in_the_year(rule, year_after(doc, span) or year, today))
    ]
    return sorted(_with_bare_days(doc, dates, today), key=lambda date: date.span.start)


def year_after(doc: Doc, span: Span) -> int | None:
    return int(doc.word(span.end)) if YEAR.fullmatch(doc.word(span.end)) else None


def date_words() -> list[str]:
    return [*_holidays().words, *_ordinals().words]


@cache
def _holidays() -> Phrasebook:
    return Phrasebook(_WORDS["holidays"])


@cache
def _ordinals() -> Phrasebook:
    names = enumerate(_WORDS["ordinals"].split(","), 1)
    return Phrasebook({str(day): f"{name}|{day}(st|nd|rd|th)" for day, name in names})


def _days_of_a_month(doc: Doc) -> list[tuple[Span, int, bool]]:
    """Whatever could be one, and whether it is an ordinal."""
    ordinals = doc.find(_ordinals())
    taken = places_in([*ordinals, *doc.stakes])
    figures = (
        at
        for at, word in enumerate(doc.words)
        if word.isdecimal() and at not in taken and 0 < int(word) <= LONGEST_MONTH
    )
    return [
        *((one, int(one.meaning), True) for one in ordinals),
        *((Span(at, at + 1), int(doc.words[at]), False) for at in figures),
    ]


def _yearly(doc: Doc) -> Iterator[tuple[Span, str]]:
    """A holiday, "Nov 8", "November the 8th" or "the 8th of November", each with its rule."""
    yield from ((one, one.meaning) for one in doc.find(_holidays()))
    days = _days_of_a_month(doc)
    for month in doc.find(book("periods")):
        match month.meaning.split():
            case ["months", number, "1"]:
                after = [one for one in days if _only(doc, month, one[0], "the")]
                before = [one for one in days if _only(doc, one[0], month, "of")]
                for span, day, _ in [*after, *before][:1]:
                    whole = Span(min(span.start, month.start), max(span.end, month.end))
                    yield whole, f"BYMONTH={number};BYMONTHDAY={day}"


def _only(doc: Doc, first: Span, second: Span, word: str) -> bool:
    """Nothing stands between the two, but perhaps for this word."""
    return first.end <= second.start and doc.words[first.end : second.start] in ((), (word,))


def _in_the_year(rule: str, year: int | None, today: datetime) -> datetime | None:
    """None for a day that the year lacks."""
    for one in [year] if year else [today.year, today.year - 1]:
        # With no interval, February 30 would be looked for in every year up to 9999.
        days = rrulestr(f"FREQ=YEARLY;INTERVAL=9999;{rule}", dtstart=today.replace(one, 1, 1))
        if (day := next(iter(days), None)) and (year or day <= today):
            return day
    return None


def _with_bare_days(doc: Doc, dates: Sequence[Date], today: datetime) -> list[Date]:
    """One end of a range takes its month from the other: "from the 1st to October 15"."""
    found = list(dates)
    for span, number, is_ordinal in sorted(_days_of_a_month(doc), key=lambda one: -one[0].start):
        if any(span.overlaps(one.span) for one in found):
            continue
        starts = [one.day for one in found if is_a_range(doc, one.span, span)]
        ends = [one.day for one in found if is_a_range(doc, span, one.span)]
        if starts:
            day = rrule(MONTHLY, starts[0], bymonthday=number)[0]
        elif ends or (is_ordinal and _stands_alone(doc, span)):
            span, last = _month_of(doc, span, ends[0] if ends else today)
            day = max(rrule(MONTHLY, last - _LONGEST_WAIT, bymonthday=number, until=last))
        else:
            continue
        found.append(Date(span, day, has_a_month=False))
    return found


def _stands_alone(doc: Doc, span: Span) -> bool:
    """ "On the 3rd" is a day, and "on the 3rd night" or "for the first time" is none."""
    is_placed = doc.word(span.start - 1) == "the" and (
        span.start == 1 or "date" in frames_before(doc, span)
    )
    return is_placed and is_closed(doc, span)


def _month_of(doc: Doc, span: Span, latest: datetime) -> tuple[Span, datetime]:
    """With any "of last month", and the latest day that it could then be."""
    for month in doc.match(book("periods"), span.end + (doc.word(span.end) == "of"))[:1]:
        if month.meaning in ("this month", "last month"):
            end = latest + relativedelta(months=-(month.meaning == "last month"), day=31)
            return Span(span.start, month.end), end
    return span, latest
