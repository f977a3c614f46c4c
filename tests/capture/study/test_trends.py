import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from lyra_capture.study.trends import trend_of
from lyra_poker.review import Leak
from lyra_shared.contracts.hands import DeleteHand, ReviseHand
from lyra_shared.contracts.study import LeakMonth
from tests.capture.study.studying import page, tell
from tests.support.mistakes import CHECKED_DOWN, PAID_OFF, WELL_PLAYED, reviewed


@pytest.mark.parametrize("zone", ["UTC", "Pacific/Kiritimati", "Asia/Kathmandu", "Etc/GMT+12"])
def test_the_running_sums_are_those_of_the_hands_that_stand_by_his_months(night, zone):
    dice, hands = random.Random(zone), {}
    texts = PAID_OFF, CHECKED_DOWN, WELL_PLAYED
    for _ in range(120):
        text, number = dice.choice(texts), dice.choice([*hands, *[None] * 3 * (len(hands) + 1)])
        if number is None:
            edge = datetime(2026, dice.randint(1, 4), 1, tzinfo=UTC)
            at = edge + timedelta(minutes=dice.randint(-1000, 1000))
            hands[tell(night, text, at=at)] = at, text
        elif dice.random() < 0.5:
            night.write(ReviseHand(hand_id=number, study=reviewed(text)))
            hands[number] = hands[number][0], text
        else:
            night.write(DeleteHand(hand_id=number))
            del hands[number]
    months = [(f"{at.astimezone(ZoneInfo(zone)):%Y-%m}", text) for at, text in hands.values()]
    told, paid = Counter(m for m, _ in months), Counter(m for m, t in months if t == PAID_OFF)
    cost = reviewed(PAID_OFF).review.cost_of(Leak.LOOSE_CALL)
    assert page(night, zone).leaks[0].months == tuple(
        LeakMonth(month=month, hands=told[month], times=paid[month], cost=paid[month] * cost)
        for month in sorted(told)
    )


def test_only_the_six_months_up_to_his_latest_hand_are_summed(night):
    tell(night, at=datetime(2024, 6, 30, tzinfo=UTC))
    tell(night, CHECKED_DOWN, at=datetime(2024, 7, 2, tzinfo=UTC))
    tell(night, WELL_PLAYED, at=datetime(2024, 12, 30, tzinfo=UTC))
    found = page(night)
    assert (found.hands, found.since) == (2, "2024-07")
    assert [one.hand_id for one in found.mistakes] == [2]


@pytest.mark.parametrize(
    ("counts", "trend"),
    [
        ([(40, 20)], "too_few"),
        ([(9, 8), (40, 0)], "too_few"),
        ([(40, 4), (40, 0)], "too_few"),
        ([(12, 3), (120, 30)], "unchanged"),
        ([(20, 5), (20, 2)], "unchanged"),
        ([(6, 3), (6, 3), (14, 0)], "closing"),
        ([(30, 1), (30, 9)], "growing"),
    ],
)
def test_a_trend_is_in_the_share_of_hands_and_must_be_clear(counts, trend):
    months = [
        LeakMonth(month=f"2026-0{at}", hands=hands, times=times, cost=times)
        for at, (hands, times) in enumerate(counts, 1)
    ]
    assert trend_of(months)[0] == trend
