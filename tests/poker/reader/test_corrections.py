"""A follow-up amends the last hand."""

import pytest

from lyra_poker.reader import is_correction, places_for
from tests.poker.reader.told import OPENED, action, cards, money, read

SHOVED_ON = f"{OPENED} Flop Kh7d2c, he checks, I bet 20, he calls. Turn 5s, I bet 50, he shoves"


def amended(*follow_ups):
    for count, words in enumerate(follow_ups):
        assert is_correction(words, read(SHOVED_ON, *follow_ups[:count]))
    return read(SHOVED_ON, *follow_ups)


@pytest.mark.parametrize(
    "words", ["he had 265 behind", "we were 300 deep", "his shove was 265", "he shoved for 265"]
)
def test_a_stack_or_a_size_prices_the_shove(words):
    assert action(amended(words), "turn").endswith("BB raise 265")


def test_a_card_is_replaced():
    assert cards(amended("sorry, turn was the 9h").board) == "Kh7d2c9h"
    assert cards(amended("I had AQ not AK").hero.cards) == "AQ"


def test_the_same_ranks_take_other_suits():
    told = "BTN AhKh open 15, blinds fold"
    assert is_correction("I had AsKs", read(told))
    assert cards(read(told, "I had AsKs").hero.cards) == "AsKs"


def test_a_bet_is_resized_and_not_made_again():
    hand = amended("actually I bet 60 on the turn")
    assert action(hand, "turn") == "BB check, hero bet 60, BB raise"


def test_a_position_is_moved():
    assert amended("I was on the button").hero.position == "BTN"


def test_a_hand_left_at_a_decision_is_finished_over_several_messages():
    hand = amended("we were 300 deep", "I called, river was the 3d, he showed KQ")
    assert money(hand) == (601, 301)


@pytest.mark.parametrize(
    "words",
    [
        "sorry 365 not 356",
        "sorry, 365",
        "stack 450",
        "rebuy 300",
        "he's a total nit",
        "what if he had 77?",
        "next hand I open QQ to 15",
        "JJ on the button, I open 15, BB calls, flop 832",
    ],
)
def test_other_messages_leave_the_hand_alone(words):
    assert not is_correction(words, read(SHOVED_ON))


FOLDED_OUT = "Tony opens 15 utg i call btn with 77. K72r he bets 20 i raise 60 he folds"
BET_INTO = f"{OPENED} Flop K72, he checks, I bet 20"


@pytest.mark.parametrize("told", [FOLDED_OUT, BET_INTO, SHOVED_ON])
@pytest.mark.parametrize(
    "habit",
    [
        "he overvalues top pair",
        "he chases flush draws",
        "he chases every flush draw",
        "he slowplays a set",
        "he plays AK fast",
        "he loves 72",
        "he calls with any pair",
        "he folds to raises",
        "he never has a flush",
        "he overplays hands like top pair",
        "he cant fold an overpair",
    ],
)
def test_a_habit_is_no_correction(told, habit):
    assert not is_correction(habit, read(told))


@pytest.mark.parametrize("words", ["he had top pair", "he has KQ", "he flopped two pair"])
def test_what_he_held_this_time_is_one(words):
    assert is_correction(words, read(FOLDED_OUT))
    assert not read(FOLDED_OUT, words).problems


@pytest.mark.parametrize("made", ["a flush", "a flush draw", "a straight", "a full house"])
def test_a_holding_that_the_board_rules_out_is_reported_until_it_is_put_right(made):
    assert read(FOLDED_OUT, f"he had {made}").problems
    assert money(read(FOLDED_OUT, f"he had {made}", "sorry he had top pair")) == (74, 39)


CALLED_DOWN = (
    f"{OPENED} Flop K72, he bets 20, I call. Turn 5s, he bets 40, I call. "
    "River 9d, he bets 100, I call. He shows KQ"
)
GAVE_UP = (
    f"{OPENED} Flop K72, he checks, I bet 20, he calls. Turn 5s, x x. River 9d, he bets 50, I fold"
)


@pytest.mark.parametrize(
    ("told", "words", "street", "line", "result"),
    [
        (
            CALLED_DOWN,
            "I actually raised the turn to 120, not called",
            "turn",
            "BB bet 40, hero raise 120, BB call 120",
            (511, 256),
        ),
        (
            CALLED_DOWN,
            "he checked the river, he didn't bet",
            "river",
            "BB check, hero check",
            (151, 76),
        ),
        (CALLED_DOWN, "I didn't call the river", "river", "BB bet 100, hero fold", (151, -75)),
        (CALLED_DOWN, "I folded the flop actually", "flop", "BB bet 20, hero fold", (31, -15)),
        (
            CALLED_DOWN,
            "sorry I raised the turn to 120 and he folded",
            "turn",
            "BB bet 40, hero raise 120, BB fold",
            (151, 76),
        ),
        (GAVE_UP, "I checked the flop", "flop", "BB check, hero check", (31, -15)),
        (
            GAVE_UP,
            "I bet 45 on the turn instead of checking, sorry",
            "turn",
            "BB check, hero bet 45, BB call 45",
            (161, -80),
        ),
        (
            GAVE_UP,
            "I called the river and he showed KQ",
            "river",
            "BB bet 50, hero call 50",
            (171, 86),
        ),
    ],
)
def test_one_play_becomes_another_and_the_rest_follows(told, words, street, line, result):
    assert is_correction(words, read(told))
    hand = read(told, words)
    assert (action(hand, street), money(hand), hand.unread) == (line, result, ())


def test_a_change_that_names_no_street_is_asked_about():
    places = places_for("I raised to 120, not called", read(CALLED_DOWN))
    assert [place.street for place in places] == ["flop", "turn", "river"]
    assert "hero raise 120" in action(read(CALLED_DOWN, places[1].correction), "turn")


@pytest.mark.parametrize(
    "words",
    [
        "I should have raised the turn, not called",
        "wish I didn't call the river",
        "glad I didn't fold the river",
        "why didn't I raise the turn",
        "he checks the river, he doesn't bet",
        "I folded the river last hand",
        "he didn't bet the river, I did",
        "John was here two weeks ago; you stacked off AK into his set.",
    ],
)
def test_a_regret_a_habit_or_another_hand_changes_no_play(words):
    assert not is_correction(words, read(CALLED_DOWN))


@pytest.mark.parametrize(
    "text", ["I'm in seat 6, 9 handed", "I was in seat 6", "I'm on the button, 6 handed"]
)
def test_where_he_sits_now_corrects_no_hand(text):
    assert not is_correction(text, read(SHOVED_ON))


TO_THE_RIVER = (
    f"{OPENED} K83, I bet 20, he calls. Turn 4, I bet 40, he calls. River 2, I bet 100, he folds"
)


@pytest.mark.parametrize(
    ("words", "street", "line"),
    [
        ("I raised to 20", "preflop", "hero raise 20"),
        ("it was 120 on the river", "river", "hero bet 120"),
        ("40 should be 50", "turn", "hero bet 50, BB call 50"),
    ],
)
def test_a_size_is_corrected_in_plain_words(words, street, line):
    assert is_correction(words, read(TO_THE_RIVER))
    assert line in action(read(TO_THE_RIVER, words), street)


def test_cards_are_corrected_in_plain_words():
    assert is_correction("my cards were AhQh", read(TO_THE_RIVER))
    assert read(TO_THE_RIVER, "my cards were AhQh").hero.cards == ("Ah", "Qh")


def test_a_correction_that_fits_two_bets_offers_both():
    text = f"{OPENED} K83, I bet 40, he calls. Turn 4, I bet 40, he folds"
    flop, turn = places_for("40 should be 50", read(text))
    assert "hero bet 50" in action(read(text, flop.correction), "flop")
    assert "hero bet 50" in action(read(text, turn.correction), "turn")
    assert "hero bet 40" in action(read(text, turn.correction), "flop")


@pytest.mark.parametrize(
    "another",
    [
        TO_THE_RIVER,
        "I open 15 on the button, BB calls. Flop Kd 8s 3c, I bet 20, he folds",
        "I had QQ, flop Q72, I bet and he called",
        "I opened 15, the button 3bet to 50 and I folded",
    ],
)
def test_the_next_hand_is_no_correction_however_alike_it_is(another):
    assert not is_correction(another, read(TO_THE_RIVER))
