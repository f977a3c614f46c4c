import pytest

from lyra_poker.hand import Hand
from lyra_poker.replay import replay
from lyra_poker.review import facts, review_hand
from tests.poker.review.told import TOP_PAIR_INTO_A_SET, read, review


def test_an_impossible_hand_says_what_is_impossible_and_is_not_judged():
    found = review_hand(read(TOP_PAIR_INTO_A_SET).but(problems=("the Ah is there twice",)))
    assert "The Ah is there twice." in found.summary
    assert not found.plays


def test_another_game_is_saved_unread():
    assert "unread" in review_hand(Hand(holdem=False)).summary


def test_a_hero_whose_cards_were_not_told_is_asked_for_them():
    found = review("I bet 40 on the river and he folded")
    assert (found.bets[0].holding, found.question) == (None, "What were your cards?")
    assert found.headline == "Won"


def test_an_endless_hand_is_saved_without_being_worked_out():
    hand = read(TOP_PAIR_INTO_A_SET)
    endless = hand.but(actions=hand.actions * 10)
    assert "100 actions" in review_hand(endless).summary
    assert {step.equity for step in replay(endless)} == {None}


def test_the_facts_hold_the_figures_in_the_players_currency():
    hand = read(TOP_PAIR_INTO_A_SET)
    found = review_hand(hand, symbol="€")
    lines = "\n".join([*facts(hand, found, "€"), found.summary, found.headline])
    assert all(figure in lines for figure in ("€314", "-€155", "€20", "€45", "€75", "€239", "24%"))
    assert "$" not in lines


@pytest.mark.parametrize(
    ("told", "called"), [("danny", "Danny"), ("the old nit", "the old nit"), ("UTG", "UTG")]
)
def test_an_opponent_is_called_what_the_player_called_him(told, called):
    found = review(f"{told} opens 15, I call on the button with KQ. K72r he bets 20")
    assert f"{called}'s range" in found.summary
