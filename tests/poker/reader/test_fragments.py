"""A bet named inside the answer to it came first, and a scrap of a hand invents nothing."""

import pytest

from lyra_poker.phh import read_phh, write_phhs
from lyra_poker.review import review_hand
from tests.poker.reader.told import action, money, read


@pytest.mark.parametrize(
    "preflop",
    [
        "A5s sb, i 3b btn open to 50",
        "A5s sb 3b btn open 12 to 50",
        "A5s sb, i 3b btn open to 12 to 50",
        "A5s sb, i reraise btn raise to 50",
    ],
)
def test_the_open_that_is_three_bet_came_first(preflop):
    hand = read(f"{preflop}, he calls. K73r i bet 30 he folds")
    assert action(hand, "preflop").endswith("hero raise 50, BB fold, BTN call 50")
    assert (money(hand), review_hand(hand).leaks) == ((103, 53), ())


@pytest.mark.parametrize(
    "text",
    [
        "folded KK pre to omc 4bet jam 300, he showed AA",
        "folded KK pre to a 300 jam",
        "folded KK pre to a 300 jam, he showed AA",
    ],
)
def test_a_fold_told_without_the_betting_before_it_has_no_amounts(text):
    hand = read(text)
    assert {player.id for player in hand.players} == {"hero", "V1", "SB", "BB"}
    assert "V1 raise 300, hero fold" in action(hand, "preflop")
    found = review_hand(hand)
    assert (money(hand), found.leaks) == ((None, None), ())
    assert found.summary.endswith("How much was it to call preflop?")


@pytest.mark.parametrize(
    "text",
    [
        "he called me down with second pair lol",
        "danny limp reraised me with AA",
        "he check raised me with a set",
    ],
)
def test_me_is_the_hero_and_a_scrap_is_not_exported(text):
    hand = read(text)
    assert {a.player for a in hand.actions if a.move != "blind"} == {"hero", "V1"}
    assert (money(hand), review_hand(hand).question) == ((None, None), "What were your cards?")
    assert write_phhs({1: hand}).left_out


def test_a_limp_and_nothing_else_is_not_exported():
    assert "cards" in write_phhs({1: read("he limps")}).left_out[0].reason


def test_a_whole_hand_is_exported_though_the_opponent_has_no_position():
    hand = read(
        "danny limps, i iso 18 w AJs CO, he calls. A94ss he checks i bet 20 he calls. "
        "turn 6 x x. river 2 he bets 45 i call he has A9"
    )
    [history] = read_phh(write_phhs({1: hand}).text).histories
    assert money(history.hand) == (170, -83)
