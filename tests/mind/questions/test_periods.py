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
    ("last november", "2024-11-01", "2024-12-01"),
    ("last march", "2025-03-01", "2025-04-01"),
    ("since labor day", "2025-09-01", None),
    ("thanksgiving", "2024-11-28", "2024-11-29"),
    ("easter 2024", "2024-03-31", "2024-04-01"),
    ("black friday last year", "2024-11-29", "2024-11-30"),
    ("memorial day weekend", "2025-05-24", "2025-05-27"),
    ("between christmas and new year's day", "2024-12-25", "2025-01-02"),
    ("on the 14th", "2025-11-14", "2025-11-15"),
    ("on the 31st", "2025-10-31", "2025-11-01"),
    ("on friday the 7th", "2025-11-07", "2025-11-08"),
    ("since the third", "2025-11-03", None),
    ("on the 14th of last month", "2025-10-14", "2025-10-15"),
    ("november twenty first", "2025-11-21", "2025-11-22"),
    ("between the first and the 15th of october", "2025-10-01", "2025-10-16"),
    ("from oct 20 to the 5th", "2025-10-20", "2025-11-06"),
    ("oct 1-15", "2025-10-01", "2025-10-16"),
    ("the week of the 12th", "2025-11-10", "2025-11-17"),
    ("feb 30", "2025-02-01", "2025-03-01"),
    ("the night before last", "2025-11-19 06", "2025-11-20 06"),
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


@pytest.mark.parametrize("text", ["for the first time", "on the 3rd night", "the 2nd best"])
def test_an_ordinal_before_a_noun_is_no_day(text):
    assert periods(text) == []


def test_the_month_before_goes_back_from_the_one_named():
    assert periods("june vs the month before")[1] == ("2025-05-01", "2025-06-01")


def test_this_weekend_may_have_only_begun():
    saturday = FRIDAY_NOON.replace(day=22)
    assert periods("this weekend", saturday) == [("2025-11-22", "2025-11-24")]
    assert periods("last weekend", saturday.replace(day=23)) == [("2025-11-15", "2025-11-17")]
