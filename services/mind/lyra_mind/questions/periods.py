"""The stretches of time that a question names."""

import calendar
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from dateutil.relativedelta import relativedelta

from lyra_mind.questions.dates import YEAR, Date, dates_in, year_after
from lyra_mind.questions.words import book, frames_before, is_a_range
from lyra_mind.turn.context import DAWN
from lyra_poker.text import Doc, Match, Number, Span, places_in
from lyra_shared.wording import counted, day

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
        if found and (anchor := found[-1][1].start) and (unit := _unit_before(doc, span)):
            period = _whole(unit, anchor - _SPANS[unit], now)
        if period.start and found and is_a_range(doc, found[-1][0], span):
            span, period = Span(found[-1][0].start, span.end), _through(found.pop()[1], period, now)
        elif period.start and period.end and (end := _until_now(doc, span)):
            span, period = Span(span.start, end), _since(period.start, now)
        elif period.start and period.end and _is_open(doc, span):
            start = period.end if doc.word(span.start - 1) == "after" else period.start
            span, period = _with_its_word(doc, span), _since(start, now)
        elif period.start and "before" in before and doc.word(span.start - 1) != "to":
            span = _with_its_word(doc, span)
            period = Period(f"before {_day(period.start, now)}", end=period.start)
        found.append((span, period))
    return found


def is_relative(doc: Doc, span: Span) -> bool:
    return _unit_before(doc, span) is not None


def _unit_before(doc: Doc, span: Span) -> str | None:
    """The "month" of "the month before", which goes back from the period named before it."""
    for found in doc.match(book("periods"), span.start)[:1]:
        which, _, unit = found.meaning.partition(" ")
        if which == "earlier" and doc.words[found.end - 1] in ("before", "that"):
            return unit
    return None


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


def _until_now(doc: Doc, span: Span) -> int | None:
    """The end of any "till now" after it."""
    after = doc.match(book("frames"), span.end)
    return next((one.end for one in after if one.meaning == "until_now"), None)


def _since(start: datetime, now: datetime) -> Period:
    return Period(f"since {_day(start, now)}", start)


def _through(first: Period, last: Period, now: datetime) -> Period:
    start = first.start
    if start and last.start and start > last.start:  # "November to February".
        start -= _SPANS["year"]
    return _between(start or last.start or now, last.end or now, now)


def _between(start: datetime, end: datetime, now: datetime) -> Period:
    last = end - timedelta(microseconds=1)
    if end - start <= timedelta(days=1):
        return Period(f"on {_day(start, now)}", start, end)
    return Period(f"from {_day(start, now)} to {_day(last, now)}", start, end)


def _day(moment: datetime, now: datetime) -> str:
    return day(moment, now, now.tzinfo)


def _single(doc: Doc, now: datetime) -> list[tuple[Span, Period]]:
    """In order, and from one word the longest first. A year beside a month belongs to it."""
    matches = [one for one in doc.find(book("periods")) if not _is_the_verb(doc, one)]
    matches = [one for one in matches if one.meaning != "opening"]
    years = dict(_years(doc, matches, now))
    year = next(iter(years.values()), None)
    dates = dates_in(doc, _midnight(now), year)
    matches = [one for one in matches if not any(_is_of(one, date) for date in dates)]
    months = [one for one in matches if one.meaning.startswith("months")]
    found = [_on(doc, date, years, now) for date in dates]
    found += (_months(doc, one, years, now) for one in months)
    in_a_year = months or any(date.has_a_month for date in dates)
    others = (one for one in matches if one not in months and not (in_a_year and one in years))
    found += ((one, _read(doc, one, now)) for one in others)
    found += _other_half(doc, matches, now)
    for span, number in years.items():
        if not in_a_year and span not in matches:
            start = _midnight(now).replace(number, 1, 1)
            found.append((span, Period(f"in {number}", start, start + _SPANS["year"])))
    return sorted(found, key=lambda one: (one[0].start, -one[0].end))


def _years(doc: Doc, matches: list[Match], now: datetime) -> Iterator[tuple[Span, int]]:
    for at, word in enumerate(doc.words):
        if YEAR.fullmatch(word):
            yield Span(at, at + 1), int(word)
    for one in matches:
        if one.meaning in ("this year", "last year"):
            yield one, now.year - (one.meaning == "last year")


def _is_of(match: Match, date: Date) -> bool:
    """The month of "Nov 8", or the weekday of "on Friday the 14th"."""
    is_its_weekday = match.meaning == "last weekday" and 0 <= date.span.start - match.end <= 1
    return is_its_weekday or match.overlaps(date.span)


def _with_its_year(doc: Doc, span: Span, years: dict[Span, int]) -> Span:
    at = span.end + (doc.word(span.end) in ("of", "in", ","))
    return next((Span(span.start, one.end) for one in years if one.start == at), span)


def _on(doc: Doc, date: Date, years: dict[Span, int], now: datetime) -> tuple[Span, Period]:
    """A day's weekend is the nearest, stretched to take it in."""
    span, first, last = date.span, date.day, date.day
    span = Span(span.start - (doc.word(span.start - 1) in ("last", "this")), span.end)
    if doc.word(span.end) == "weekend":
        saturday = first + relativedelta(days=-3, weekday=calendar.SATURDAY)
        first, last = min(first, saturday), max(last, saturday + _SPANS["day"])
        span = Span(span.start, span.end + 1)
    elif week := next((one for one in doc.find(book("week_of")) if one.end == span.start), None):
        first -= timedelta(days=first.weekday())
        span, last = Span(week.start, span.end), first + timedelta(days=6)
    return _with_its_year(doc, span, years), _between(first, last + _SPANS["day"], now)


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


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def _read(doc: Doc, found: Match, now: datetime) -> Period:
    told = next((int(one.value) for one in found.slots if isinstance(one, Number)), None)
    match found.meaning.split():
        case ["sessions", usual]:
            count = min(told or int(usual), _MOST_BACK)
            name = f"your last {count} sessions" if count > 1 else "your last session"
            return Period(name, sessions=count)
        case ["ago", unit]:
            return _ago(min(told or 1, _MOST_BACK), unit, now)
        case ["past", usual, unit]:
            count = min(told or int(usual), _MOST_BACK)
            name = f"in the last {counted(count, unit).removeprefix('1 ')}"
            if unit == "hour":
                return Period(name, now - timedelta(hours=count))
            return Period(name, _midnight(now) - _SPANS[unit] * count)
        case ["last", "weekday" | "weekend" as unit]:
            return _last_days(doc.words[found.start : found.end], unit, now)
        case ["earlier", unit]:
            last = _by_the_calendar("last", unit, now)
            if doc.words[found.end - 1] not in ("last", "yesterday") or not last.start:
                return last  # Before this one, unless it follows another.
            return _whole(unit, last.start - _SPANS[unit], now)
        case [which, unit] if unit in _SPANS:
            return _by_the_calendar(which, unit, now)
    return OVERALL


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
    start = _by_the_calendar("this", unit, now).start or now
    return _whole(unit, start - _SPANS[unit] * count, now)


def _whole(unit: str, start: datetime, now: datetime) -> Period:
    """That day, week, month or year."""
    end = start + _SPANS[unit]
    names = {
        "day": f"on {_day(start, now)}",
        "month": f"in {start:%B %Y}",
        "year": f"in {start.year}",
    }
    return Period(names[unit], start, end) if unit in names else _between(start, end, now)


def _last_days(words: tuple[str, ...], unit: str, now: datetime) -> Period:
    """The latest that is over, but "this weekend" may have only begun."""
    names = [name.lower() for name in calendar.day_name]
    first = next((names.index(word) for word in words if word in names), calendar.SATURDAY)
    length = timedelta(days=1 + (unit == "weekend"))
    latest = _midnight(now) - (timedelta() if words == ("this", "weekend") else length)
    start = latest - timedelta(days=(latest.weekday() - first) % 7)
    return _between(start, start + length, now)


def _months(doc: Doc, found: Match, years: dict[Span, int], now: datetime) -> tuple[Span, Period]:
    """The latest that have begun, or after "last" that are over, unless a year is given."""
    first, count = map(int, found.meaning.split()[1:])
    year = year_after(doc, found) or next(iter(years.values()), None)
    length = _SPANS["month"] * count
    start = _midnight(now).replace(year or now.year - (first > now.month), first, 1)
    if doc.words[found.start] == "last" and not year and start + length > now:
        start -= _SPANS["year"]
    span = _with_its_year(doc, found, years)
    if count > 1:
        return span, _between(start, start + length, now)
    return span, Period(f"in {start:%B %Y}", start, start + length)
