from lyra_poker.reader import read_hand
from lyra_poker.stakes import Stakes


def test_what_is_impossible_is_told_in_the_players_currency():
    hand = read_hand("CO opens 15, I raise to 18 on the BTN with AK", Stakes.parse("1/3"), (), "€")
    assert hand.problems == ("A raise to €18 before the flop is under the minimum of €27.",)
