from datetime import timedelta

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules
from lyra_poker.hand import Move
from lyra_shared.contracts.hands import DeleteHand, ReviseHand
from lyra_shared.contracts.study import AnswerDrill
from tests.capture.study.studying import page, tell
from tests.support.mistakes import CHECKED_DOWN, PAID_OFF, reviewed
from tests.support.refusals import refused
from tests.support.story import Story


def answer(night, drill, action, **more):
    return night.write(AnswerDrill(drill_id=drill.id, action=Move(action), **more))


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
