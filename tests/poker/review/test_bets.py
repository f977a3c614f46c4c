"""What each of his bets was for, and what came of it."""

import pytest

from lyra_poker.review import Leak
from tests.poker.review.told import on_the_button, review


def test_a_full_house_that_folds_out_a_pair_got_no_value():
    found = review(
        "Flopped bottom set with 22, turned a full house, bet $40 on the river, he folded 88."
    )
    assert [(bet.amount, bet.intent, bet.verdict) for bet in found.bets] == [
        (4000, "value", "missed_value")
    ]
    assert found.leaks == (Leak.MISSED_VALUE,)
    assert found.summary.startswith("Your $40 river bet with a full house got no value")
    assert found.question == "How big was the pot on the river?"


@pytest.mark.parametrize(
    ("cards", "street", "intent"),
    [
        ("AcKs", "flop", "value"),
        ("QhJh", "flop", "semi_bluff"),
        ("7s7c", "flop", "protection"),
        ("As4c", "flop", "bluff"),
        ("QhJh", "river", "bluff"),
    ],
)
def test_a_bet_is_for_what_the_hand_is_on_that_board(cards, street, intent):
    line = (
        "Flop Kh 9h 2c, he checks, I bet 15, he calls. Turn 3d, check check. River 6s, he"
        " checks, I bet 45, he folds."
    )
    assert {bet.street: bet.intent for bet in review(on_the_button(cards, line)).bets}[
        street
    ] == intent


def river_bet(cards, size, answer):
    streets = (
        "Flop Kd 8s 3c, he checks, I bet 20, he calls. Turn 2h, he checks, I bet 45, he calls."
    )
    return review(on_the_button(cards, f"{streets} River 7d, he checks, I bet {size}, {answer}."))


def test_an_overbet_that_folds_everything_gets_a_better_size_and_who_pays_it():
    found = river_bet("AcKs", 600, "he folds")
    assert found.missed_value
    river = found.choices[-1]
    assert river.best.amount < 20000
    assert any(hand.startswith("top pair (K") for hand in river.option(river.best).paid_by)
    assert river.cost > 1500


def test_one_fold_does_not_prove_a_size_wrong():
    found = river_bet("8h8c", 110, "he folds")
    assert (found.bets[-1].verdict, found.leaks) == ("missed_value", ())
    assert "does not prove" in found.summary


def test_a_tiny_bet_with_a_set_leaves_value_behind():
    found = river_bet("8h8c", 25, "he calls with KJ")
    assert found.leaks == (Leak.SMALL_VALUE_BET,)
    assert found.choices[-1].best.amount > 10000


@pytest.mark.parametrize(
    ("cards", "shown", "verdict"),
    [
        ("AcKs", "KJ", "got_value"),
        ("AcKs", "87", "value_owned"),
        ("3h3d", "88", "cooler"),
        ("QsJs", "K9", "bluff_failed"),
    ],
)
def test_a_called_bet_is_judged_by_what_called(cards, shown, verdict):
    found = river_bet(cards, 110, f"he calls and shows {shown}")
    assert found.bets[-1].verdict == verdict
    assert Leak.THIN_VALUE not in found.leaks


def test_a_bluff_is_a_leak_against_a_player_who_does_not_fold():
    line = (
        "Flop Kd 8s 3c, he checks, I bet 20, he raises to 70, I call. Turn 2h, he bets "
        "120, I raise to 260, he calls."
    )
    found = review(on_the_button("QsJs", line))
    assert found.leaks[0] == Leak.BAD_BLUFF
    assert found.bets[-1].folds_needed == pytest.approx(260 / (291 + 260), abs=1e-6)


def test_a_well_sized_bet_that_is_not_paid_is_still_a_good_bet():
    found = review("AK CO r15, BB c. K83r x b20 c. 4 x b50 c. 2 x b100 f")
    assert (found.bets[-1].verdict, found.leaks) == ("missed_value", ())
    assert "still a good bet" in found.summary
