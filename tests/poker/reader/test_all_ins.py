"""Who is in an all-in, for how much, and whose chips are dead."""

import pytest

from tests.poker.reader.told import OPENED, cards, money, read


@pytest.mark.parametrize(
    ("text", "pot"),
    [
        ("gii pre 200 each, me CO AK vs SB QQ, BB folded.", 403),
        ("gii pre 200 each, me CO AK vs BB QQ, SB out.", 401),
        ("gii pre 200 each, me CO AK vs UTG QQ, BTN folded, blinds folded.", 404),
        ("UTG straddles 6. gii pre 200 each, me CO AK vs SB QQ, BB and straddler folded.", 409),
        ("3 way all in pre 200 each, me CO AK vs SB QQ vs BTN JJ, BB folded.", 603),
        ("gii pre 200 each me CO AK vs BTN QQ after one limp.", 407),
        ("SB and I get it in pre for 200 each, the BB folded. I have AK OTB, he has QQ.", 403),
        (
            "UTG limps, I raise AK to 15 in the CO, BTN 3bets to 50, we get it in for 200. I win.",
            407,
        ),
        ("I open AK to 15 UTG, CO calls, BTN 3bets to 60, we all get it in for 200. I win.", 604),
    ],
)
def test_whoever_is_not_in_the_all_in_leaves_dead_money(text, pot):
    hand = read(f"{text} Board K 7 4 2 9.")
    assert (money(hand), hand.unread) == ((pot, pot - 200), ())


def test_a_raiser_who_folds_to_the_all_in_leaves_his_raise():
    hand = read("gii pre 200 each me CO AK vs BTN QQ, UTG opened 15 and folded. Board K7429")
    assert money(hand) == (419, 219)


@pytest.mark.parametrize(
    ("turn", "expected"),
    [
        ("I shove 300, he calls with only 80 left", (231, 116)),
        ("I bet 100, he calls but only has 80", (231, 116)),
        ("I bet 100, he calls all in short", (None, None)),
    ],
)
def test_a_short_stack_calls_only_what_he_has(turn, expected):
    assert money(read(f"{OPENED} K83 b20 c. Turn 4, {turn}. River 2 x x. He has KQ.")) == expected


@pytest.mark.parametrize(
    "text",
    ["I raise to 15 with AA, we get it in preflop, flop K72", "got it in pre, flop K72"],
)
def test_the_one_who_shoves_before_the_flop_may_never_be_named(text):
    hand = read(text)
    wagers = [(one.move, one.all_in) for one in hand.actions if one.move in ("raise", "call")]
    assert wagers[-2:] == [("raise", True), ("call", False)]
    assert (hand.board, hand.problems) == (("K?", "7?", "2?"), ())


@pytest.mark.parametrize(
    ("told", "pot"),
    [
        ("All in pre, board K72 5 9", 601),
        ("All in pre 3 ways, board K72 5 9", 900),
        ("We get it in 3 ways, board K72 5 9", 900),
        ("All in three ways, board K72 5 9", 900),
        ("3 way all in pre, board K72 5 9", 900),
        ("We get it in pre against the BB. K72, 5, 9", 601),
    ],
)
def test_a_bare_number_after_the_stacks_are_in_is_a_card(told, pot):
    hand = read(f"I have AA on the button, 300 effective. {told}, lost to KK")
    assert (cards(hand.board), money(hand)) == ("K7259", (pot, -300))


def test_a_flop_of_digits_after_the_stacks_are_in_is_no_raise():
    hand = read("JJ in the CO, 200 effective, we get it in pre. 942 8 3, he has AK")
    assert (cards(hand.board), money(hand)) == ("94283", (404, 204))
