"""What “undo” takes back, where several kinds of thing were written."""

import pytest

from tests.mind.hands import LOOSE_CALL, TOP_PAIR


@pytest.mark.parametrize("words", ["undo", "scratch that", "delete that hand", "scratch that hand"])
def test_a_hand_is_taken_back_and_the_money_before_it_stays(night, words):
    night.say("stack 340", LOOSE_CALL)
    hand = night.turn["hand"]
    assert night.say("was that a good fold?", words) == f"Deleted hand #{hand['id']}."
    assert (night.has(hand), night.money) == (False, (300, 340, None))


def test_each_undo_goes_one_step_further_back(night):
    night.say("stack 340", TOP_PAIR)
    hand = night.turn["hand"]
    night.say("sorry, turn was the 9d", "note: slow down on paired rivers", "undo", "undo")
    assert "paired rivers" not in night.lyra.get("/notes").text
    assert night.lyra.ok("GET", f"/hand/{hand['id']}")["hand"]["corrections"] == []
    night.say("undo")
    assert (night.has(hand), night.money) == (False, (300, 340, None))
    night.say("undo")
    assert night.money == (300, 300, None)


def test_undo_takes_back_a_file_or_a_change_of_stakes(night):
    night.say("stack 340", "Leopold limps every hand")
    assert "Leopold" in night.lyra.get("/players").text
    night.say("moved to 2/5", "undo", "undo")
    assert "Leopold" not in night.lyra.get("/players").text
    assert (night.session["stakes"], night.money) == ("1/3", (300, 340, None))


def test_undo_means_the_quick_row_where_that_came_last(night):
    night.say(LOOSE_CALL)
    hand = night.turn["hand"]
    night.lyra.ok("POST", "/session/stack", amount=999, at=night.later(minutes=1))
    night.say("undo")
    assert (night.has(hand), night.money) == (True, (300, 300, None))


def test_undo_asks_where_one_message_wrote_a_hand_and_money(night):
    assert "“delete that hand”" in night.say(f"{TOP_PAIR} Stack is 145 now.", "undo")
    assert night.money == (300, 145, None)
    night.say("undo that entry")
    assert night.money == (300, 300, None)
