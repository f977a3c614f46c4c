"""The stretch of time that a question names."""

import calendar
import re
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from dateutil.relativedelta import relativedelta

_MONTHS: Final = {name.lower(): number for number, name in enumerate(calendar.month_name) if name}
_SPANS: Final = {
    "day": relativedelta(days=1),
    "week": relativedelta(weeks=1),
    "month": relativedelta(months=1),
    "year": relativedelta(years=1),
}


class Period(NamedTuple):
    name: str
    start: datetime | None = None
    end: datetime | None = None


def period_in(text: str, now: datetime) -> Period | None:
    """`text` is in lower case, and `now` in the player's time zone.

    >>> last = period_in("how was last month", datetime.fromisoformat("2026-03-31T01:00-05:00"))
    >>> last.name, str(last.start.date()), str(last.end.date())
    ('last month', '2026-02-01', '2026-03-01')
    """
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    starts = {
        "week": today - timedelta(days=now.weekday()),
        "month": today.replace(day=1),
        "year": today.replace(month=1, day=1),
    }
    if found := re.search(r"(?:last (\d\d?)|past(?: (\d\d?))?) (day|week|month)s?", text):
        return Period(f"in the {found[0]}", now - _SPANS[found[3]] * int(found[1] or found[2] or 1))
    if found := re.search(r"(this|last|the) (week|month|year)\b|ytd", text):
        span = found[2] or "year"
        if found[1] == "last":
            return Period(found[0], starts[span] - _SPANS[span], starts[span])
        return Period(f"this {span}", starts[span])
    if found := re.search(rf"(?:in|for|was) ({'|'.join(_MONTHS)})\b(?: (20\d\d))?", text):
        month = _MONTHS[found[1]]
        start = today.replace(int(found[2] or now.year - (month > now.month)), month, 1)
        return Period(f"in {start:%B %Y}", start, start + _SPANS["month"])
    if found := re.search(r"(?:in|for) (20\d\d)\b", text):
        start = today.replace(int(found[1]), 1, 1)
        return Period(f"in {found[1]}", start, start + _SPANS["year"])
    return None
