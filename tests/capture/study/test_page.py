from datetime import timedelta

from lyra_poker.review import Leak, Review
from lyra_shared.contracts.hands import DeleteHand, RecordedHand, RecordHand
from lyra_shared.contracts.imports import (
    AddReviews,
    Batch,
    BatchStaged,
    ImportState,
    ImportUndone,
    ImportView,
)
from lyra_shared.contracts.sessions import EndBreak, StartBreak
from lyra_shared.contracts.study import LeakMonth, ListMarks, MarkHand
from lyra_shared.contracts.venues import SetVenue, VenueView
from tests.capture.study.studying import page, tell
from tests.support.mistakes import CHECKED_DOWN, PAID_OFF, WELL_PLAYED, reviewed
from tests.support.refusals import refused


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
