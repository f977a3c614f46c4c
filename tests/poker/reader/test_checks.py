"""Checks that are told together, and which stop short of the player who then bets."""

import pytest

from tests.poker.reader.told import OPENED, action, cards, money, read

THREE_WAYS = "I limp 55 UTG, HJ raises to 15, BB calls, I call. Flop K85."


@pytest.mark.parametrize(
    "words",
    [
        "We both check to the raiser, he bets 20",
        "Both of us checked to the preflop raiser and he bet 20",
        "We all check over to him, he bets 20",
        "Two checks to the raiser, he bets 20",
        "we both checked it to the original raiser he bet twenty",
        "We both check and he bets 20",
        "We both checked, the raiser bet 20",
        "The big blind and I both checked to the raiser, who bet 20",
    ],
)
def test_the_player_who_is_checked_to_has_yet_to_act(words):
    hand = read(f"{THREE_WAYS} {words}, BB folds, I raise to 70, he folds.")
    assert action(hand, "flop") == (
        "BB check, hero check, HJ bet 20, BB fold, hero raise 70, HJ fold"
    )
    assert (money(hand), hand.unread) == ((86, 51), ())


def test_a_bet_after_the_checks_that_cannot_be_on_the_next_street_is_reported():
    hand = read(f"{OPENED} K83, he checks, I check, he bets 20, I call. Turn 4, I jam 90, he calls")
    assert hand.unread


def test_a_number_that_the_big_blind_checks_is_his_cards():
    hand = read("Limped four ways, I check 72 in the BB. Flop 772, I bet 10 and everyone folds.")
    assert (cards(hand.hero.cards), money(hand)) == ("72", (12, 9))


@pytest.mark.parametrize("words", ["I count out 60 but check", "I meant to bet 60 but check"])
def test_a_bet_that_was_not_made_is_not_counted(words):
    assert money(read(f"{OPENED} K83 b20 c. Turn 4, he checks, {words}. 2 x x. I win")) == (71, 36)
