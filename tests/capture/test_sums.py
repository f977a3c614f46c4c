"""What the records add up to, and which hands a filter finds."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo

import pytest

from lyra_capture.results.figures import results
from lyra_capture.sessions.history import History
from lyra_capture.sums.selecting import hands_that_pass
from lyra_poker.reader import read_hand
from lyra_poker.review.model import AllIn, Review
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.hands import DeleteHand, ListHands, RecordHand, Study
from lyra_shared.contracts.results import GetResults
from lyra_shared.contracts.sessions import (
    ChangeStakes,
    DeleteSession,
    LogStack,
    PastSession,
    WritePastSession,
)
from lyra_shared.contracts.sums import Filters, Order, Split, SumHands, SumSessions
from lyra_shared.settings import Settings

ZONE = ZoneInfo("America/New_York")
HANDS = [
    "Rick opens 15 in the CO, I call on the button with AhQh. Flop Qs 8d 3c he bets 20 I call. "
    "Turn 5s he bets 60 I call. River 2d he bets 150 I call, he shows KdKc",
    "BTN opens 12, I 3bet KsKd to 50 from the SB, he calls. Flop Kh 7c 2h I bet 40 he calls. "
    "Turn is a brick, the 4d. I check he bets 80 I raise to 240 he folds",
    "UTG limps, I limp 7c7d in MP, BB checks. Flop Ah Jd 4s BB bets 10, UTG calls, I fold",
]


@cache
def study(text):
    return Study(text=text, hand=read_hand(text, Stakes.parse("1/3")), review=Review())


@pytest.fixture
def told(night):
    night.sit()
    for text in HANDS:
        night.write(RecordHand(study=study(text)))
    return night


def found(night, search="", order=Order.NEWEST, **filters):
    query = ListHands(search=search, order=order, filters=Filters(**filters))
    return [hand.id for hand in night.ask(query).hands]


def test_every_split_agrees_with_the_results_page(night):
    dice = random.Random(7)
    for day in range(60):
        session = PastSession(
            started_at=datetime(2025, 3, 1, tzinfo=UTC) + timedelta(hours=31 * day),
            venue=dice.choice(["Meadows", "Parx", ""]),
            stakes=dice.choice([Stakes.parse("1/3"), Stakes.parse("2/5"), None]),
            hours=dice.choice([None, 2.5, 4, 9]),
            net=dice.randrange(-900_00, 900_00),
        )
        night.write(WritePastSession(session=session))
    night.sit()
    night.wait(hours=2)
    night.write(LogStack(amount=410_00))
    night.write(ChangeStakes(stakes=Stakes.parse("2/5")))
    night.wait(hours=3)
    night.cash_out(95_00)
    page = results(History.of(night.state).sessions(), GetResults(), Settings(time_zone=ZONE))

    def figures(one, count):
        return count, one.net, one.hours, one.hourly, one.big_blinds_hourly

    for by, groups in (Split.VENUE, page.by_venue), (Split.WEEKDAY, page.by_weekday):
        sums = night.ask(SumSessions(filters=Filters(zone=ZONE), by=by))
        assert figures(sums.total, sums.total.count) == figures(page, page.sessions)
        assert {one.label: figures(one, one.count) for one in sums.groups} == {
            one.label: figures(one, one.sessions) for one in groups
        }
    for group in page.by_stakes[:2]:
        total = night.ask(SumSessions(filters=Filters(stakes=group.label))).total
        assert figures(total, total.count) == figures(group, group.sessions)


def test_only_finished_sessions_that_stand_are_counted(night):
    for net in 100_00, -40_00, 7_00:
        night.sit()
        night.wait(hours=1)
        last = night.cash_out(300_00 + net)
        night.wait(hours=1)
    night.write(DeleteSession(session_id=last.id))
    night.sit()
    sums = night.ask(SumSessions(order=Order.WON, items=1))
    assert (sums.total.count, sums.total.net, sums.items[0].net) == (2, 60_00, 100_00)
    assert night.ask(SumSessions(filters=Filters(last_sessions=1))).total.net == -40_00
    assert night.ask(SumSessions(filters=Filters(outcome="won"))).total.net == 100_00
    assert night.ask(SumSessions(filters=Filters(result={"most": -40_00}))).total.count == 1


@pytest.mark.parametrize(
    ("filters", "numbers"),
    [
        ({"positions": ["BTN", "MP"]}, [3, 1]),
        ({"holdings": ["AQ"]}, [1]),
        ({"holdings": ["AQo"]}, []),
        ({"made": "set"}, [2]),
        ({"pots": ["three_bet", "out_of_position"]}, [2]),
        ({"pots": ["limped", "multiway"]}, [3]),
        ({"pots": ["in_position", "heads_up"]}, [1]),
        ({"street": "river", "action": "call"}, [1]),
        ({"street": "turn"}, [2, 1]),
        ({"street": "flop", "action": "continuation_bet"}, [2]),
        ({"action": "check_raise"}, [2]),
        ({"action": "raise", "street": "flop"}, []),
        ({"action": "limp"}, [3]),
        ({"outcome": "won"}, [2]),
        ({"result": {"most": -3_00}}, [3, 1]),
        ({"result": {"least": -244_99, "most": -1}}, [3]),
        ({"pot_size": {"least": 400_00}}, [1]),
        ({"venue": "the MEADOWS", "stakes": "1/3"}, [3, 2, 1]),
        ({"stakes": "1/30"}, []),
        ({"against": {1: -5, 3: 0}, "outcome": "lost"}, [1]),
    ],
)
def test_hands_are_filtered(told, filters, numbers):
    assert found(told, **filters) == numbers


@pytest.mark.parametrize(
    ("typed", "numbers"),
    [
        ("Rick", [1]),
        ("brick", [2]),
        ("#2", [2]),
        ("hand 3", [3]),
        ("#15", []),
        ("15", [1]),
        ("AQs", [1]),
        ("ace queen", [1]),
        ("kings", [2]),
        ("77", [3]),
        ("pocket pairs", [3, 2]),
        ("rick AQ", [1]),
        ("%", []),
    ],
)
def test_a_search_finds_whole_words_holdings_and_numbers(told, typed, numbers):
    assert found(told, typed) == numbers


def test_hands_are_ranked_by_result_and_follow_a_deletion(told):
    assert (found(told, order=Order.LOST), found(told, order=Order.WON)) == ([1, 3, 2], [2, 3, 1])
    assert told.ask(SumHands()).total.net == -245_00 + 173_00 - 3_00
    told.write(DeleteHand(hand_id=1))
    assert told.ask(SumHands()).total.net == 173_00 - 3_00


def test_an_opponents_hands_are_looked_up_and_no_others_read(told):
    text, parameters = hands_that_pass(Filters(against={1: -5, 3: 0}))
    plan = told.state.rows(f"EXPLAIN QUERY PLAN SELECT * FROM {text} WHERE own", *parameters)
    assert any(step.startswith("SEARCH h USING INDEX hand_rows_key") for *_, step in plan)


def test_somebody_elses_hand_is_listed_and_never_counted(night):
    his = study(HANDS[0])
    night.write(RecordHand(study=his.but(hand=his.hand.but(own=False))))
    assert (found(night), found(night, order=Order.LOST)) == ([1], [])
    assert night.ask(SumHands()).total.count == 0


def test_luck_is_the_result_less_what_the_all_in_was_worth(told):
    all_in = AllIn(street="turn", equity=0.8, against="KK", expected_net=100_00)
    told.write(RecordHand(study=study(HANDS[0]).but(review=Review(all_in=all_in))))
    sums = told.ask(SumHands(order=Order.UNLUCKY, items=1))
    assert (sums.total.all_ins, sums.total.luck, sums.items[0].id) == (1, -345_00, 4)
