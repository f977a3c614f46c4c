from lyra_poker.reader import places_for, read_hand
from lyra_poker.stakes import Stakes


def test_what_is_impossible_is_told_in_the_players_currency():
    hand = read_hand("CO opens 15, I raise to 18 on the BTN with AK", Stakes.parse("1/3"), (), "€")
    assert hand.problems == ("A raise to €18 before the flop is under the minimum of €27.",)


def test_the_bets_that_a_follow_up_may_mean_are_named_in_the_players_currency():
    text = "BTN AK open 15, BB calls. K72 x, I bet 40, call. Turn 9 x, I bet 40, call"
    stakes = Stakes.parse("1/3")
    flop, turn = places_for("40 should be 50", read_hand(text, stakes), "€")
    assert (flop.label, turn.label) == ("your €40 flop bet", "your €40 turn bet")
    mended = read_hand(text, stakes, [turn.correction], "€")
    assert [one.amount for one in mended.actions if one.move == "bet"] == [40_00, 50_00]
