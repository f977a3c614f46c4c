"""Calls and folds, each priced against a range."""

import pytest

from lyra_poker.category import Category
from lyra_poker.hand import Move
from lyra_poker.profile import Profile
from lyra_poker.rake import Rake
from lyra_poker.review import review_hand
from tests.poker.review.told import TOP_PAIR_INTO_A_SET, read, review


def test_a_call_is_priced_against_the_range_and_apart_from_the_cards_shown():
    found = review(TOP_PAIR_INTO_A_SET)
    [call] = found.decisions
    assert (call.to_call, call.pot, call.needed) == (7500, 23900, pytest.approx(75 / 314, abs=1e-6))
    assert 0.1 < call.equity < 0.5
    assert call.shown.equity == 0
    assert found.headline == "AK lost to a set, -$155"
    assert found == review(TOP_PAIR_INTO_A_SET)


def test_the_cards_shown_do_not_change_the_verdict():
    won, lost = (review(TOP_PAIR_INTO_A_SET.replace("8d8c", cards)) for cards in ("QdJd", "8d8c"))
    assert won.decisions[0].but(shown=None) == lost.decisions[0].but(shown=None)


def test_an_overpair_is_ahead_of_the_hand_shown_and_thin_against_the_real_thing():
    found = review(
        "77 on 4h5c3c, the hijack bets 75, the button shoves 74, I call, and the hijack "
        "wins with 64."
    )
    [call] = found.decisions
    assert call.holding == "an overpair and a gutshot"
    assert (call.shown.against, call.shown.equity) == ("64", pytest.approx(0.683, abs=0.001))
    assert call.worst_case.equity == pytest.approx(0.24, abs=0.015)
    assert (call.against, call.needed) == ("both ranges", None)
    assert "That assumes a pot of about" in found.summary
    assert "68%" in found.summary
    assert "24% against" in found.summary


def test_a_wild_player_is_called_down_lighter_than_a_passive_one():
    hand = read(TOP_PAIR_INTO_A_SET.replace("120", "160"))
    [villain] = [player.id for player in hand.players if player.cards and player is not hand.hero]
    wild, passive = (
        review_hand(hand, {villain: Profile(category=kind)}).decisions[0]
        for kind in (Category.RISKY, Category.FEEDER)
    )
    assert wild.equity > passive.equity + 0.1
    assert (wild.advice, passive.advice) == (Move.CALL, Move.FOLD)


def test_rake_raises_the_equity_needed():
    [call] = review(TOP_PAIR_INTO_A_SET, rake=Rake(percent=10, cap=500, drop=200)).decisions
    assert call.needed == pytest.approx(75 / 307, abs=1e-6)


def test_chips_that_a_short_stack_cannot_win_are_not_in_his_price():
    text = (
        "I have 115 on the BTN with AsAd, raise to 15, SB folds, BB calls. Flop Kd 8s 3c,"
        " BB bets 400, I call all in."
    )
    [call] = review(text).decisions
    assert (call.to_call, call.pot) == (10000, 13100)


def test_a_set_does_not_fold_to_a_flop_shove():
    text = (
        "I open 8d8c to 15 on the BTN, SB folds, BB 3bets to 70, I call. "
        "Flop 8s Ks 3h, he bets 60, I raise to 190, he jams 930. Call?"
    )
    waiting = review(text).decisions[-1]
    assert (waiting.choice, waiting.to_call, waiting.verdict) == (None, 74000, "continue")


def test_a_premium_hand_facing_an_open_is_told_how_much_to_raise():
    [waiting] = review("CO opens to 15, I'm on the BTN with KK. What do I do?").decisions
    assert (waiting.advice, waiting.raise_to) == (Move.RAISE, 6000)


def test_ace_king_does_not_raise_into_a_cold_four_bet():
    text = "I open AKo to 15 in the CO, BTN 3bets to 50, BB 4bets to 150. What do I do?"
    assert review(text).decisions[-1].advice == Move.FOLD


def test_a_side_pot_is_weighed_against_the_deep_player_alone():
    text = (
        "MP opens to 12, BTN calls, I raise to 55 from the SB with AcAh, BB folds, MP calls, "
        "BTN calls. Flop Jd 8s 5s, I bet 80, MP is all in for 105, BTN raises to 245, "
        "I call all in."
    )
    call = review(text).choices[-1]
    evenly = call.equity * (call.pot + call.to_call) - call.to_call
    assert call.option_played.ev > evenly + 500
