from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from lyra_mind.questions.periods import periods_in
from lyra_poker.text import read

FRIDAY_NOON = datetime(2025, 11, 21, 12, tzinfo=ZoneInfo("America/New_York"))


def periods(text, now=FRIDAY_NOON):
    def shown(moment):
        return moment and f"{moment:%Y-%m-%d %H}".removesuffix(" 00")

    return [(shown(one.start), shown(one.end)) for _, one in periods_in(read(text), now)]


PLACED = [
    ("this month", "2025-11-01", None),
    ("last week", "2025-11-10", "2025-11-17"),
    ("in december", "2024-12-01", "2025-01-01"),
    ("march 2023", "2023-03-01", "2023-04-01"),
    ("in march last year", "2024-03-01", "2024-04-01"),
    ("2024", "2024-01-01", "2025-01-01"),
    ("q3", "2025-07-01", "2025-10-01"),
    ("over the summer", "2025-06-01", "2025-09-01"),
    ("since june", "2025-06-01", None),
    ("after june", "2025-07-01", None),
    ("before june", None, "2025-06-01"),
    ("from march until may", "2025-03-01", "2025-06-01"),
    ("between november and february", "2024-11-01", "2025-03-01"),
    ("on nov 8", "2025-11-08", "2025-11-09"),
    ("the 14th of october", "2025-10-14", "2025-10-15"),
    ("on nov 28", "2024-11-28", "2024-11-29"),
    ("october 2/5 results", "2025-10-01", "2025-11-01"),
    ("past 30 days", "2025-10-22", None),
    ("last friday", "2025-11-14", "2025-11-15"),
    ("last weekend", "2025-11-15", "2025-11-17"),
    ("last night", "2025-11-20 06", "2025-11-21 06"),
]


@pytest.mark.parametrize(("text", "start", "end"), PLACED)
def test_a_period_is_placed_on_his_calendar(text, start, end):
    assert periods(text) == [(start, end)]


def test_after_midnight_it_is_still_tonight():
    assert periods("tonight", FRIDAY_NOON.replace(hour=2)) == [("2025-11-20 06", None)]


def test_two_periods_stay_two_and_a_verb_is_none():
    assert len(periods("october or november")) == 2
    assert periods("this month vs last")[1] == ("2025-10-01", "2025-11-01")
    assert periods("may I see it") == []
