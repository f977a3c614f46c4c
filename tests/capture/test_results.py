from datetime import UTC, date, datetime, timedelta

import pytest

from lyra_capture.results.figures import results
from lyra_capture.sessions.history import History
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.results import Confidence, GetResults
from lyra_shared.contracts.sessions import (
    ChangeStakes,
    EndBreak,
    LogStack,
    PastSession,
    StartBreak,
)
from lyra_shared.settings import Settings

SETTINGS = Settings(time_zone="America/New_York")
MONDAY = datetime(2026, 1, 5, 20, tzinfo=UTC)


def nights(nets, hours=None, **more):
    return [
        PastSession(started_at=MONDAY + timedelta(days=n), net=round(net * 100), hours=h, **more)
        for n, (net, h) in enumerate(zip(nets, hours or [None] * len(nets), strict=True))
    ]


def of(sessions, **span):
    return results(sessions, GetResults(**span), SETTINGS)


def lines(groups):
    return [(group.label, group.sessions, group.net / 100, group.hours) for group in groups]


# The figures are statsmodels': WLS(net, hours, weights=1 / hours), its scale and its conf_int.
@pytest.mark.parametrize(
    ("nets", "hours", "figures", "confidence"),
    [
        (
            [420, -300, 85, -650, 1210, -120, 0, 335.5],
            [5, 3.5, 6, 8, 7.25, 2, 4, 5.5],
            (23_77, 214_25, -55_11, 102_65),
            Confidence.TOO_FEW,
        ),
        (
            [n * 137 % 900 - 330 for n in range(60)],
            [3 + n % 6 for n in range(60)],
            (20_27, 122_07, 6_83, 33_72),
            Confidence.WINNING,
        ),
    ],
)
def test_the_hourly_and_its_interval_match_weighted_least_squares(nets, hours, figures, confidence):
    found = of(nights(nets, hours))
    assert (found.hourly, found.deviation, found.interval.low, found.interval.high) == figures
    assert found.confidence is confidence


@pytest.mark.parametrize(
    ("nets", "confidence", "words"),
    [
        ([500, -400] * 15, Confidence.UNCLEAR, "more hours would settle it"),
        ([500, -500] * 15, Confidence.UNCLEAR, "breaking even"),
        ([100, -400] * 15, Confidence.LOSING, "more than bad luck"),
    ],
)
def test_the_verdict_says_what_the_sample_means(nets, confidence, words):
    found = of(nights(nets, [5] * 30))
    assert found.confidence is confidence
    assert words in found.verdict


def test_nothing_played_is_nothing_and_no_rate():
    found = of([])
    assert (found.sessions, found.net, found.hours, found.hourly) == (0, 0, 0, None)
    assert (found.interval, found.downswing, found.curve) == (None, None, ())


def test_a_session_with_no_hours_counts_towards_the_net_and_not_the_hourly():
    found = of(nights([120, 1000], [4, None], stakes=Stakes.parse("1/3")))
    assert (found.net, found.hourly, found.big_blinds_hourly, found.untimed) == (
        1120_00,
        30_00,
        10,
        1,
    )


def test_the_worst_downswing_runs_from_a_peak_to_the_lowest_point_after_it():
    sessions = nights([300, -100, 500, -400, 100, -350, 200, 600, -50])
    swing = of(sessions).downswing
    assert (swing.amount, swing.sessions) == (650_00, 3)
    moments = swing.started_at, swing.ended_at, swing.recovered_at
    assert moments == tuple(sessions[n].started_at for n in (3, 5, 7))
    assert of(nights([-200, 50])).downswing.amount == 200_00
    assert of(nights([200, 0, 50])).downswing is None


def test_days_and_weekdays_are_on_the_players_clock():
    late = PastSession(started_at=datetime(2026, 2, 1, 2, tzinfo=UTC), net=100_00, hours=3)
    assert lines(of([late], until=date(2026, 1, 31)).by_weekday) == [("Saturday", 1, 100, 3)]
    assert of([late], since=date(2026, 2, 1)).sessions == 0


def test_a_venue_is_one_place_whatever_its_case_or_article():
    found = of(nights([10], [1], venue="The Meadows") + nights([20], [8], venue="meadows"))
    assert lines(found.by_venue) == [("The Meadows", 2, 30, 9)]
    assert lines(found.by_length) == [("Under 2 hours", 1, 10, 1), ("8 hours or more", 1, 20, 8)]


def test_live_and_abandoned_sessions_count_nowhere(night):
    night.sit()
    night.sit(close_previous=True)
    found = of(History.of(night.state).sessions())
    assert (found.sessions, found.unfinished) == (0, 2)


def test_a_session_is_split_over_the_stakes_in_force(night):
    start = night.sit().started_at
    night.wait(hours=9)
    session = {"session_id": night.session().id}

    def at(hours):
        return {"at": start + timedelta(hours=hours), **session}

    night.write(LogStack(amount=420_00, **at(1.9)))
    night.write(ChangeStakes(stakes=Stakes.parse("2/5"), **at(2)))
    night.write(StartBreak(**at(3)))
    night.write(EndBreak(**at(4)))
    night.cash_out(370_00, **at(6))
    found = of(History.of(night.state).sessions())
    assert lines(found.by_stakes) == [("1/3", 1, 120, 2), ("2/5", 1, -50, 3)]
    assert (found.sessions, found.hours, found.big_blinds_hourly) == (1, 5, (40 - 10) / 5)
