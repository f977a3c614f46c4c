"""Whether a message goes on with the last hand, corrects it, or is something new."""

import pytest

from tests.mind.hands import FULL_HOUSE, TOP_PAIR


@pytest.mark.parametrize("answer", ["120", "$120", "about 120"])
def test_a_bare_amount_answers_a_question_about_a_hand(night, answer):
    assert night.say(FULL_HOUSE).endswith("How big was the pot on the river?")
    assert "corrected" in night.say(answer)
    assert night.money == (300, 300, None)


def test_once_that_question_is_stale_lyra_asks_which_is_meant(night):
    night.say(FULL_HOUSE)
    night.later(minutes=20)
    assert night.say("520").startswith("Is that your stack?")
    assert night.say("yes") == "$520 logged."


def test_a_correction_after_a_hand_amends_it_and_logs_no_stack(night):
    night.say(TOP_PAIR, "45 should be 50")
    assert [bet["amount"] for bet in night.turn["hand"]["bets"]][-1] == 50
    assert night.money == (300, 300, None)


def test_a_bet_told_in_shorthand_can_be_corrected(night):
    night.say("AK CO r15, BB c. K83r x b20 c. 4 x b50 c. 2 x b100 f", "50 should be 60")
    assert [bet["amount"] for bet in night.turn["hand"]["bets"]] == [15, 20, 60, 100]


@pytest.mark.parametrize("seat", ["CO", "BTN"])
def test_a_new_hand_on_a_like_flop_is_not_the_rest_of_an_unfinished_one(night, seat):
    night.say(
        "BTN AhKh, I open 15, BB calls. Flop K83, he checks, I bet 40, he calls. "
        "Turn 2, he checks, I bet 90, he jams"
    )
    first = night.turn["hand"]["id"]
    night.say(f"AK {seat} r15, BB c. K83r x b20 c. 4 x b50 c. 2 x b100 f")
    assert [night.turn["hand"][field] for field in ("id", "pot")] == [first + 1, 171]


def test_a_hand_told_over_several_messages_is_one_hand(night):
    night.say("hj opens to 15, button calls, i raise to 80 from the sb with AdJd")
    first = night.turn["hand"]["id"]
    night.say("bb folds, hj calls, button folds", "flop Tc 6d 2s i cbet 65 he folds")
    assert [night.turn["hand"][field] for field in ("id", "pot")] == [first, 178]
    night.say("i open 7c7d to 15, bb calls", "i open AsKs to 12 utg, button calls")
    assert night.turn["hand"]["id"] == first + 2


def test_a_correction_of_an_amount_that_was_never_told_logs_nothing_unasked(night):
    assert night.say(TOP_PAIR, "41 should be 50") == "I have no $41 to change. Is your stack $50?"
    assert night.money == (300, 300, None)
    assert night.say("yes") == "$50 logged."


def test_a_correction_that_cannot_be_made_says_what_can(night):
    assert night.say(TOP_PAIR, "sorry, I folded the flop").startswith("Nothing changed.")


def test_a_correction_turns_one_play_into_another(night):
    assert night.say(TOP_PAIR, "sorry, I checked the flop").count("corrected") == 1
    assert "flop" not in [bet["street"] for bet in night.turn["hand"]["bets"]]


def test_a_correction_that_fits_two_bets_asks_which(night):
    told = "BTN AhKh, I open 15, BB calls. Flop Kd 8s 3c, I bet 40, he calls. "
    told += "Turn 2d, I bet 40, he folds"
    assert night.say(told, "40 should be 50").startswith("Which do you mean")
    night.say("the turn")
    assert [bet["amount"] for bet in night.turn["hand"]["bets"]] == [15, 40, 50]
    assert night.money == (300, 300, None)
