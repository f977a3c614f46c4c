"""The stretches of time that a question names."""

import calendar
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from dateutil.relativedelta import relativedelta

from lyra_mind.questions.words import book, frames_before
from lyra_mind.turn.context import DAWN
from lyra_poker.text import Doc, Match, Number, Span, places_in
from lyra_shared.wording import counted, day

_YEAR: Final = re.compile(r"20\d\d")
_DAY: Final = re.compile(r"([0-9]{1,2})(?:st|nd|rd|th)?")
_ORDINALS: Final = "st", "nd", "rd", "th"
_OPENINGS: Final = "start", "beginning", "first"
_MOST_BACK: Final = 999
_SPANS: Final = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "quarter": relativedelta(months=3),
    "year": relativedelta(years=1),
}


class Period(NamedTuple):
    name: str
    start: datetime | None = None
    end: datetime | None = None
    sessions: int | None = None
    """The last so many."""


OVERALL: Final = Period("overall")
TONIGHT: Final = "tonight"
LAST_NIGHT: Final = "last night"


def periods_in(doc: Doc, now: datetime) -> list[tuple[Span, Period]]:
    """`now` is in the player's time zone. "From March to May" is one, and "March or May" two."""
    found: list[tuple[Span, Period]] = []
    for span, period in _single(doc, now):
        span = _from_its_start(doc, span)
        before = frames_before(doc, span)
        if found and span.start < found[-1][0].end:
            continue
        if period.start and found and _leads_to(doc, found[-1][0], span):
            span, period = Span(found[-1][0].start, span.end), _through(found.pop()[1], period, now)
        elif period.start and period.end and _is_open(doc, span):
            start = period.end if doc.word(span.start - 1) == "after" else period.start
            span, period = _with_its_word(doc, span), Period(f"since {_day(start, now)}", start)
        elif period.start and "before" in before and doc.word(span.start - 1) != "to":
            span = _with_its_word(doc, span)
            period = Period(f"before {_day(period.start, now)}", end=period.start)
        found.append((span, period))
    return found


def _from_its_start(doc: Doc, span: Span) -> Span:
    """ "Since the start of May" is since May."""
    start = span.start - 2
    opening = doc.word(start) in _OPENINGS and doc.word(start + 1) == "of"
    lead = doc.word(start - 1 - (doc.word(start - 1) == "the"))
    return Span(start, span.end) if opening and lead in ("since", "from") else span


def _with_its_word(doc: Doc, span: Span) -> Span:
    return Span(span.start - 1 - (doc.word(span.start - 1) == "the"), span.end)


def _is_open(doc: Doc, span: Span) -> bool:
    """ "Hands from March" are March's, and results "from March on" are all that came after."""
    word = doc.word(_with_its_word(doc, span).start)
    onwards = doc.word(span.end) in ("on", "onward", "onwards")
    onwards |= doc.word(span.start) in _OPENINGS and doc.word(span.start + 1) == "of"
    return word in ("since", "after", "starting") or (word == "from" and onwards)


def _leads_to(doc: Doc, first: Span, second: Span) -> bool:
    between = doc.words[first.end : second.start]
    joins = {("to",), ("until",), ("till",), ("through",), ()}
    is_range = between in joins and "compare" not in doc.words and first.end <= second.start
    if between == ():
        is_range = doc.tokens[second.start].gap == "-"
    return is_range or (between == ("and",) and doc.word(first.start - 1) == "between")


def _through(first: Period, last: Period, now: datetime) -> Period:
    start = first.start
    if start and last.start and start > last.start:  # "November to February".
        start -= _SPANS["year"]
    return _between(start or last.start or now, last.end or now, now)


def _between(start: datetime, end: datetime, now: datetime) -> Period:
    last = end - timedelta(microseconds=1)
    if start.date() == last.date():
        return Period(f"on {_day(start, now)}", start, end)
    return Period(f"from {_day(start, now)} to {_day(last, now)}", start, end)


def _day(moment: datetime, now: datetime) -> str:
    return day(moment, now, now.tzinfo)


def _single(doc: Doc, now: datetime) -> Iterator[tuple[Span, Period]]:
    """In order. A year beside a month belongs to it."""
    years = [at for at, word in enumerate(doc.words) if _YEAR.fullmatch(word)]
    matches = [one for one in doc.find(book("periods")) if not _is_the_verb(doc, one)]
    matches = [one for one in matches if one.meaning != "opening"]
    of_a_year = [one for one in matches if one.meaning in ("this year", "last year")]
    year = int(doc.words[years[0]]) if years else None
    if any(one.meaning.startswith("months") for one in matches):
        year = year or next((now.year - one.meaning.startswith("last") for one in of_a_year), None)
        matches, lone = [one for one in matches if one not in of_a_year], []
    else:
        lone = years
    found = [_read(doc, one, now, _year_after(doc, one) or year) for one in matches]
    found += _other_half(doc, matches, now)
    for at in lone:
        start = _midnight(now).replace(int(doc.words[at]), 1, 1)
        found.append((Span(at, at + 1), Period(f"in {start.year}", start, start + _SPANS["year"])))
    yield from sorted(found, key=lambda one: one[0].start)


def _other_half(doc: Doc, matches: list[Match], now: datetime) -> list[tuple[Span, Period]]:
    """The other half of "this month vs last", or of "more hours than last month"."""
    if len(matches) == 1 and doc.word(matches[0].start - 1) == "than":
        which, _, unit = matches[0].meaning.partition(" ")
        than = Span(matches[0].start - 1, matches[0].start)
        is_last = which == "last" and unit in _SPANS
        return [(than, _by_the_calendar("this", unit, now))] if is_last else []
    taken = places_in(matches)
    bare = [at for at, word in enumerate(doc.words) if word == "last" and at not in taken]
    units = [one.meaning.split()[1] for one in matches if one.meaning.startswith("this ")]
    if bare and units and doc.word(bare[0] - 1) in ("vs", "versus", "than", "or", "to", "against"):
        return [(Span(bare[0], bare[0] + 1), _by_the_calendar("last", units[0], now))]
    return []


def _is_the_verb(doc: Doc, match: Match) -> bool:
    around = {doc.word(match.start - 1), doc.word(match.end)}
    return doc.words[match.start] == "may" and not around.isdisjoint({"i", "you", "be", "have"})


def _year_after(doc: Doc, match: Match) -> int | None:
    return int(doc.word(match.end)) if _YEAR.fullmatch(doc.word(match.end)) else None


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def _read(doc: Doc, found: Match, now: datetime, year: int | None) -> tuple[Span, Period]:
    told = next((int(one.value) for one in found.slots if isinstance(one, Number)), None)
    match found.meaning.split():
        case ["months", first, length]:
            return _months(doc, found, int(first), int(length), year, now)
        case ["sessions", usual]:
            count = min(told or int(usual), _MOST_BACK)
            name = f"your last {count} sessions" if count > 1 else "your last session"
            return found, Period(name, sessions=count)
        case ["ago", unit]:
            return found, _ago(min(told or 1, _MOST_BACK), unit, now)
        case ["past", usual, "hour"]:
            count = min(told or int(usual), _MOST_BACK)
            name = f"in the last {counted(count, 'hour').removeprefix('1 ')}"
            return found, Period(name, now - timedelta(hours=count))
        case ["past", usual, unit]:
            count = min(told or int(usual), _MOST_BACK)
            name = f"in the last {counted(count, unit).removeprefix('1 ')}"
            return found, Period(name, _midnight(now) - _SPANS[unit] * count)
        case ["last", "weekday" | "weekend" as unit]:
            return found, _last_days(doc.words[found.start : found.end], unit, now)
        case ["earlier", unit]:
            last = _by_the_calendar("last", unit, now)
            if "last" not in doc.words or not last.start:  # Before this one, then.
                return found, last
            return found, Period(f"the {unit} before last", last.start - _SPANS[unit], last.start)
        case [which, unit] if unit in _SPANS:
            return found, _by_the_calendar(which, unit, now)
    return found, OVERALL


def _by_the_calendar(which: str, unit: str, now: datetime) -> Period:
    today = _midnight(now)
    start = {
        "day": _midnight(now - DAWN) + DAWN,
        "week": today - timedelta(days=now.weekday()),
        "month": today.replace(day=1),
        "quarter": today.replace(month=(now.month - 1) // 3 * 3 + 1, day=1),
        "year": today.replace(month=1, day=1),
    }[unit]
    if which == "this":
        return Period(TONIGHT if unit == "day" else f"this {unit}", start)
    return Period(LAST_NIGHT if unit == "day" else f"last {unit}", start - _SPANS[unit], start)


def _ago(count: int, unit: str, now: datetime) -> Period:
    """The whole of that day, week, month or year."""
    start = (_by_the_calendar("this", unit, now).start or now) - _SPANS[unit] * count
    end = start + _SPANS[unit]
    names = {
        "day": f"on {_day(start, now)}",
        "month": f"in {start:%B %Y}",
        "year": f"in {start.year}",
    }
    return Period(names[unit], start, end) if unit in names else _between(start, end, now)


def _last_days(words: tuple[str, ...], unit: str, now: datetime) -> Period:
    names = [name.lower() for name in calendar.day_name]
    first = next((names.index(word) for word in words if word in names), names.index("saturday"))
    start = _midnight(now) - timedelta(days=(now.weekday() - first - 1) % 7 + 1)
    return _between(start, start + timedelta(days=1 + (unit == "weekend")), now)


def _months(
    doc: Doc, found: Match, first: int, count: int, year: int | None, now: datetime
) -> tuple[Span, Period]:
    """The latest that have begun, unless a year is given."""
    start = _midnight(now).replace(year or now.year - (first > now.month), first, 1)
    span = Span(found.start, found.end + bool(_year_after(doc, found)))
    if count > 1:
        return span, _between(start, start + _SPANS["month"] * count, now)
    dated = _date_beside(doc, found)
    if not dated or not 0 < dated[1] <= calendar.monthrange(start.year, first)[1]:
        return span, Period(f"in {start:%B %Y}", start, start + _SPANS["month"])
    start = start.replace(day=dated[1])
    start -= _SPANS["year"] * (start > now and not year)
    return dated[0], _between(start, start + _SPANS["day"], now)


def _date_beside(doc: Doc, month: Match) -> tuple[Span, int] | None:
    """ "Nov 8", "November the 8th" or "the 8th of November"."""
    stakes = {at for one in doc.stakes for at in range(one.start, one.end)}
    after = month.end + (doc.word(month.end) == "the")
    before = month.start - 1 - (doc.word(month.start - 1) == "of")
    before -= doc.word(before) in _ORDINALS
    for at in after, before:
        if at not in stakes and (number := _DAY.fullmatch(doc.word(at))):
            end = max(month.end, at + 1 + (doc.word(at + 1) in _ORDINALS))
            end += bool(_YEAR.fullmatch(doc.word(end)))
            return Span(min(at, month.start), end), int(number[1])
    return None
