"""Cards, stacks and straddles told loosely, beside the lookalikes that must not be taken so."""

import pytest

from tests.poker.reader.told import OPENED, action, cards, money, read


@pytest.mark.parametrize("tail", ["😭", "and that was that", "so there you go"])
def test_a_lower_case_ace_ends_the_board(tail):
    hand = read(f"qq in bb, co shoves 80 i call he has a9 and it comes 7 5 2 j a {tail}")
    assert (cards(hand.board), money(hand)) == ("752JA", (161, -80))


def test_a_pair_that_is_raised_with_is_a_pocket_pair():
    hand = read("I raise to 15 in the CO with a pair of sixes, BB calls. Flop K83 x b20 f")
    assert cards(hand.hero.cards) == "66"


def test_any_other_pair_may_use_the_board():
    text = "I raise to 15 in the CO, BB calls. Flop K83, I bet 20 with a pair of kings, he folds"
    assert not read(text).hero.cards


@pytest.mark.parametrize(
    "straddle",
    [
        "$6 UTG straddle (mine).",
        "The UTG straddle is mine.",
        "I straddle 6 under the gun for laughs.",
    ],
)
def test_the_heros_straddle_is_not_dead_money(straddle):
    hand = read(f"{straddle} CO raises to 20, I call with 98. K83, I check, he bets 25, I fold.")
    assert (hand.hero.position, money(hand)) == ("UTG", (44, -20))


def test_mine_after_a_straddle_may_be_the_cards():
    hand = read("UTG straddles 6, mine is AK in the CO, I raise to 20, he calls. K83 x b20 f")
    assert (hand.hero.position, money(hand)) == ("CO", (44, 24))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The CO was down to 85 and jammed, I call in the BB with AK.", (171, 86)),
        ("AK CO r15, BB 3b 50, I 4b 120, he jams, I call off my 280 total.", (561, 281)),
        ("AK CO r15, BB 3b 50, I 4b 120, he jams, I call off my 280 stack.", (561, 281)),
    ],
)
def test_a_stack_told_with_the_all_in_sizes_it(text, expected):
    assert money(read(f"{text} Board K 7 4 2 9, I win.")) == expected


@pytest.mark.parametrize("pot", ["~90 in middle", "90 in pot"])
def test_a_pot_with_no_article_is_no_bet(pot):
    hand = read(f"turn: AK on Kd8s3c 4h, {pot}. V x, I b60, V r180")
    assert action(hand, "turn") == "V1 check, hero bet 60, V1 raise 180"
    assert hand.unread == hand.problems == ()


def test_top_and_bottom_are_the_two_runs_of_an_all_in():
    hand = read(f"{OPENED} K83, he shoves 100 with QQ, I call.\nTop: Qd 2c\nBottom: 7h 5s")
    assert (cards(hand.board), money(hand)) == ("K83Qd2c", (231, 0.5))


def test_top_and_bottom_of_a_bomb_pot_are_not_read_as_runs():
    hand = read("$10 bomb pot, 6 players. I have AK. Top: K 8 3. Bottom: 9 9 2. I bet 40, all fold")
    assert hand.problems or hand.unread


def test_a_rough_count_of_callers_is_no_raise_and_gives_no_pot():
    hand = read("AK in the CO, I open 15 like 3 ppl call. K83 I bet 40 they all fold")
    assert action(hand, "preflop").count("call 15") == 3
    assert (money(hand), hand.problems) == ((None, None), ())


def test_calling_a_raise_does_not_make_it_heads_up():
    hand = read("99 in the bb, call a raise. 9d5c2s i lead 20, 2 calls")
    assert action(hand, "flop").count("call 20") == 2
    assert (hand.pot, hand.problems) == (None, ())


def test_both_may_fold_without_having_been_named():
    hand = read("I had QJ on a board of 9 8 2 K K and bet 80 on the river. Both folded.")
    assert action(hand, "river") == "hero bet 80, V1 fold, V2 fold"


def test_a_loss_with_no_action_told_is_possible():
    hand = read("lost with AK in the bb on K9429")
    assert (money(hand), hand.problems) == ((None, None), ())
