"""Spots that are put as a question."""

import pytest

from lyra_poker.reader import hand_evidence
from tests.poker.reader.told import OPENED, action, cards, money, read


@pytest.mark.parametrize(
    ("text", "position", "held"),
    [
        ("What do you do with JJ on the button when UTG opens to 15?", "BTN", "JJ"),
        ("How would you play AKs from the small blind facing a 15 open from the HJ?", "SB", "AK"),
        ("Should I call with TT in the cutoff after UTG shoves 120?", "CO", "TT"),
        ("Say you have 99 in the BB and the button opens to 12. What's the play?", "BB", "99"),
        ("If I open QQ under the gun to 15 and the BTN 3bets to 60, should I 4bet?", "UTG", "QQ"),
        ("Would you fold AJo in the hijack to a 20 open from UTG?", "HJ", "AJ"),
        ("what should I do with ace king in the cutoff when utg makes it twenty", "CO", "AK"),
        ("What would you do when the cutoff opens to 20 and you have AQ in the BB?", "BB", "AQ"),
        ("What would you do on the button with JJ if UTG opens to 20?", "BTN", "JJ"),
        ("CO opens to 20, button calls. What would you do with AQ in the big blind?", "BB", "AQ"),
        ("Suppose I shove AK for 100 in the CO and the BB calls with QQ. Flip?", "CO", "AK"),
        ("If I open AK to 15 in the CO and everyone folds, is that too big?", "CO", "AK"),
    ],
)
def test_a_question_gives_the_seat_and_cards_and_no_result(text, position, held):
    hand = read(text)
    assert (hand.hero.position, cards(hand.hero.cards)) == (position, held)
    assert (money(hand), hand.problems) == ((None, None), ())


def test_the_play_that_is_asked_about_was_not_made():
    hand = read("Should I 3bet KQs on the button when UTG opens to 15 and the hijack calls?")
    assert action(hand, "preflop") == "UTG raise 15, HJ call 15"


def test_what_the_hero_then_did_counts():
    assert money(read("Would you call with 76s in the BB when UTG opens to 20? I folded."))[1] == -3


@pytest.mark.parametrize(
    "text",
    [
        f"{OPENED} K83 x b20 f. What would you do with QQ on the button here?",
        f"What would you do with QQ here? {OPENED} K83 x b20 f.",
    ],
)
def test_a_question_does_not_replace_the_hand_that_was_played(text):
    hand = read(text)
    assert (cards(hand.hero.cards), money(hand)) == ("AK", (31, 16))


@pytest.mark.parametrize(
    "question", ["Could he have AA here?", "Can I get KK to fold?", "Should I be scared of KK?"]
)
def test_an_opponents_cards_in_a_question_are_not_the_heros(question):
    assert read(f"{question} I open 15 in the CO, BB calls. A83 x b20 f").hero.cards == ()


def test_only_a_question_with_a_sized_bet_counts_as_a_hand():
    assert hand_evidence("What do you do with AK when UTG opens to 20?").holdings == 1
    assert hand_evidence("What do you do with AK when you miss the flop?").holdings == 0
