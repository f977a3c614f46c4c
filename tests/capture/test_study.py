import random
from collections import Counter
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules
from lyra_capture.study.page import study
from lyra_capture.study.trends import trend_of
from lyra_poker.hand import Move
from lyra_poker.review import Leak, Review
from lyra_shared.contracts.hands import DeleteHand, RecordedHand, RecordHand, ReviseHand
from lyra_shared.contracts.imports import (
    AddReviews,
    Batch,
    BatchStaged,
    ImportState,
    ImportUndone,
    ImportView,
)
from lyra_shared.contracts.sessions import EndBreak, StartBreak
from lyra_shared.contracts.study import AnswerDrill, GetStudy, LeakMonth, ListMarks, MarkHand
from lyra_shared.contracts.venues import SetVenue, VenueView
from lyra_shared.settings import Settings
from tests.support.mistakes import CHECKED_DOWN, PAID_OFF, WELL_PLAYED, reviewed
from tests.support.refusals import refused
from tests.support.story import Story


def tell(night, text=PAID_OFF, **more):
    return night.write(RecordHand(study=reviewed(text), **more)).hand.id


def page(night, zone="UTC", **more):
    return study(night.state, GetStudy(at=night.now, **more), Settings(time_zone=zone))


def answer(night, drill, action, **more):
    return night.write(AnswerDrill(drill_id=drill.id, action=Move(action), **more))


def test_with_no_hands_there_is_nothing_to_study(night):
    empty = page(night)
    assert (empty.hands, empty.since, empty.leaks, empty.drills) == (0, None, (), ())


def test_marks_are_listed_latest_first_until_unmarked_or_deleted(night):
    for _ in range(4):
        tell(night, WELL_PLAYED)
    for number in 3, 1, 2, 4:
        night.write(MarkHand(hand_id=number))
    night.write(MarkHand(hand_id=2, marked=False))
    night.write(DeleteHand(hand_id=4))
    assert [one.hand_id for one in page(night).marked] == [1, 3]
    assert (page(night).more_marked, page(night, marked=1).more_marked) == (False, True)
    assert night.ask(ListMarks()).hand_ids == (1, 3)
    with refused("not_found"):
        night.write(MarkHand(hand_id=4))


def test_mistakes_and_leaks_come_costliest_first(night):
    checked, paid = tell(night, CHECKED_DOWN), tell(night)
    tell(night, WELL_PLAYED)
    found = page(night)
    assert [one.hand_id for one in found.mistakes] == [paid, checked]
    assert "calling $180 on the river" in found.mistakes[0].what
    assert [(one.leak, one.worst) for one in found.leaks] == [
        (Leak.LOOSE_CALL, paid),
        (Leak.MISSED_STREET, checked),
    ]
    cost = reviewed(PAID_OFF).review.cost_of(Leak.LOOSE_CALL)
    assert found.leaks[0].months == (LeakMonth(month="2026-05", hands=3, times=1, cost=cost),)


def test_somebody_elses_hand_counts_for_nothing(night):
    his = reviewed(PAID_OFF)
    night.write(RecordHand(study=his.but(hand=his.hand.but(own=False))))
    found = page(night)
    assert (found.hands, found.mistakes, found.leaks, found.drills) == (0, (), (), ())


def test_tonights_hands_wait_for_a_break_in_a_log_only_room(night):
    earlier = tell(night, CHECKED_DOWN)
    night.write(SetVenue(venue=VenueView(name="Rivers", log_only=True)))
    night.sit("Rivers")
    night.write(MarkHand(hand_id=tell(night)))

    def shown():
        found = page(night)
        hands = {one.hand_id for one in (*found.marked, *found.mistakes, *found.drills)}
        return found.held, found.hands, len(found.leaks), hands

    assert shown() == (True, 1, 1, {earlier})
    night.write(StartBreak())
    assert shown() == (False, 2, 2, {1, 2})
    night.write(EndBreak())
    assert shown() == (True, 1, 1, {earlier})


def test_an_imported_hand_counts_from_its_review_until_its_import_is_undone(night):
    whole = reviewed(PAID_OFF)
    hand = RecordedHand(
        id=1, at=night.now, session_id=None, venue=None, study=whole.but(review=Review())
    )
    night.state.imports.put(
        ImportView(id="i", at=night.now, name="", upload="", choices={}, state=ImportState.DONE)
    )
    night.fold(BatchStaged(import_id="i", batch=Batch(hands=(hand.but(import_id="i"),))))
    night.write(MarkHand(hand_id=1))
    assert page(night).hands == 0
    night.write(AddReviews(reviews={1: whole.review}))
    assert (page(night).hands, len(page(night).drills)) == (1, 1)
    night.fold(ImportUndone(import_id="i"))
    found = page(night)
    assert (found.hands, found.marked, found.mistakes, found.drills) == (0, (), (), ())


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


def test_a_drill_shows_nothing_that_came_after_the_decision(night):
    tell(night, CHECKED_DOWN.replace("River 2d, check check", "River 2d, he bets 31, I call"))
    (drill,) = (one for one in page(night).drills if one.choice.street == "turn")
    assert [(one.cards, one.betting) for one in drill.spot.streets] == [
        ((), "you raise to $12, the big blind calls"),
        (("Qd", "8c", "3h"), "the big blind checks, you bet $15, the big blind calls"),
        (("5s",), "the big blind checks"),
    ]
    assert not any(word in drill.spot.model_dump_json() for word in ("2d", "31", "Qc", "9c"))


def test_a_drill_comes_back_later_each_time_that_he_is_right_and_soon_when_he_is_not(night):
    tell(night)
    gaps = []
    for action in "fold", "fold", "fold", "call":
        (drill,) = page(night).drills
        graded = answer(night, drill, action)
        assert graded.grade == ("right" if action == "fold" else "wrong")
        assert (page(night).drills, page(night).next_drill_at) == ((), graded.due)
        gaps.append(graded.due - night.now)
        night.now = graded.due
    assert gaps[0] < gaps[1] < gaps[2] > gaps[3] * 5


def test_a_replay_gives_the_same_schedule(night):
    tell(night)
    answer(night, page(night).drills[0], "fold")
    again = Story(rules, Logbook())
    for event in night.events:
        again.fold(event)
    assert page(again) == page(night)


def test_an_answer_that_arrives_late_does_not_turn_the_schedule_back(night):
    tell(night)
    (drill,) = page(night).drills
    first = answer(night, drill, "fold")
    assert answer(night, drill, "fold", at=night.now - timedelta(days=9)).due >= first.due


def test_an_answer_that_was_not_open_to_him_is_refused(night):
    tell(night)
    with refused("no_such_option"):
        answer(night, page(night).drills[0], "check")


def test_a_drill_follows_its_hand(night):
    number = tell(night)
    (drill,) = page(night).drills
    answer(night, drill, "fold")

    def after(text):
        night.write(ReviseHand(hand_id=number, study=reviewed(text)))
        return page(night)

    assert after(PAID_OFF.replace("180", "170")).drills == ()
    (fresh,) = after(PAID_OFF.replace("9s9d", "8s8d")).drills
    assert (fresh.spot.hand, fresh.due) == ("8s8d", None)
    night.write(DeleteHand(hand_id=number))
    assert (page(night).drills, page(night).next_drill_at) == ((), None)
    with refused("not_found"):
        answer(night, fresh, "fold")


def test_the_work_does_not_grow_with_the_number_of_hands(night):
    """In SQLite's own steps, which no load on the machine changes."""

    def steps_with(count):
        texts = PAID_OFF, CHECKED_DOWN, WELL_PLAYED
        for number in range(1, count):
            at = night.now - timedelta(days=150) * number / count
            told = {"session_id": None, "venue": None, "study": reviewed(texts[number % 3])}
            night.state.hands.put(RecordedHand(id=number, at=at, **told))
        night.state.index("hands faults")
        steps = []
        night.state.db.set_progress_handler(lambda: steps.append(1), 10)
        page(night)
        night.state.db.set_progress_handler(None, 0)
        return len(steps)

    assert steps_with(150) * 3 > steps_with(3000)
