"""Kinds of telling that real players use and invented ones seldom do."""

import pytest

from lyra_poker.reader import read_hand
from lyra_poker.stakes import Stakes
from tests.poker.reader.told import OPENED, action, cards, money, read


def test_shorthand_with_no_subjects_is_read_by_whose_turn_it_is():
    hand = read("300 eff. AJ BB, BTN r15 c. J72r x b20 c. 5 x b50 c. K x jam f")
    assert action(hand, "river") == "hero check, BTN bet 215, hero fold"
    assert hand.hero.net == -8500


def test_a_forgotten_card_loses_no_street_and_no_money():
    hand = read(f"{OPENED} Flop QJx, I bet 20, he calls. Turn blank, I bet 50, he folds")
    assert (money(hand), action(hand, "turn")) == ((71, 36), "BB check, hero bet 50, BB fold")


@pytest.mark.parametrize(("teller", "he"), [("my student", "he"), ("a friend of mine", "she")])
def test_somebody_elses_hand_is_read_from_their_seat(teller, he):
    hand = read(
        f"{teller} had this one: {he} opens AQo utg 15, btn calls. flop Q 9 4 {he} bets 20 call, "
        f"turn 9 {he} bets 50 btn raises 150 {he} calls, river 2 btn jams 300 {he} calls and "
        "loses to 98"
    )
    assert (hand.own, hand.hero.position, cards(hand.hero.cards)) == (False, "UTG", "AQ")
    assert money(hand) == (974, -485)


@pytest.mark.parametrize(("told", "net"), [("", -62000), ("250 effective. ", -25000)])
def test_an_all_in_takes_the_stack_that_was_told_else_the_one_logged(told, net):
    text = f"{told}{OPENED} K83, I bet 20, he shoves, I call. He has 88 and it holds"
    assert read_hand(text, Stakes.parse("1/3"), stack=62000).hero.net == net


@pytest.mark.parametrize(
    ("ending", "net"),
    [
        ("I 3bet QQ on the button to 45, he 4bets to 150, I jam 500, he calls KK", -50000),
        ("I call AK on the button. K72 he bets 20, I jam 400, he snaps w 77. river brick", -41500),
        ("I 3bet AK on the button to 45, he 4bets to 150, I jam 500, he calls QQ", None),
        ("I 3bet KK on the button to 45, he 4bets to 150, I jam 500, he calls QQ", None),
        ("I call QQ on the button. Flop Qxx he bets 20, I jam 400, he calls with KK", None),
        ("I 3bet QQ on the button to 45, he jams 500, I call, he has KK. I win", 50400),
    ],
)
def test_a_story_that_stops_at_a_better_hand_is_a_loss(ending, net):
    assert read(f"John opens 15 utg, {ending}").hero.net == net


def test_what_a_play_was_for_is_not_another_play():
    hand = read("CO opens 25, I call btn w 44 to set mine. flop A J 8 he bets 40 i fold")
    assert money(hand) == (54, -25)


def test_an_open_told_after_the_three_bet_is_made_once():
    hand = read("CO 3b me to 50, i opened 15 utg w JJ, i call. flop 952 i x/f 45")
    assert action(hand, "preflop").count("hero raise") == 1


def test_two_of_a_rank_is_a_pair_and_no_amount():
    hand = read("I was dealt two queens in the cutoff and raised to 12. BB calls. 952, he x/f 15")
    assert (cards(hand.hero.cards), money(hand)) == ("QQ", (25, 13))


def test_whoever_checks_before_the_flop_is_the_big_blind():
    hand = read("Button limps, sb folds and I check with 98o. Flop 983, I bet 6, he folds")
    assert (hand.hero.position, money(hand)) == ("BB", (7, 4))


@pytest.mark.parametrize("moan", ["cant win lol", "I never win these", "the house wins"])
def test_a_moan_is_no_result(moan):
    hand = read(f"btn shoves 55, i call in bb with AT, he has KQ, board 7 4 3 Q 9. {moan}")
    assert hand.hero.net == -5500


@pytest.mark.parametrize(
    "question", ["do I call", "should I just fold", "can we raise", "do I call or fold"]
)
def test_a_dictated_question_is_no_play(question):
    hand = read(f"{OPENED} K83, I bet 20, he raises to 80 {question}")
    assert action(hand, "flop").endswith("BB raise 80")
