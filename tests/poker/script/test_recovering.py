import random

import pytest

from lyra_poker.phh import read_phh
from lyra_poker.reader import read_hand
from lyra_poker.script.correcting import corrected
from lyra_poker.script.playing import hand_of
from lyra_poker.script.recovering import changes_on_saving, script_of
from lyra_poker.stakes import Stakes
from tests.poker.dealt import dealt_history
from tests.poker.script.scripts import USUAL, script

TOLD = [
    "BTN AhKh, open 15, BB calls. K72r x b20 f",
    "I raise AK, he calls. Flop K72 two hearts I bet, he calls. Turn 3 he bets 60, I fold",
    "Pot 80 on the turn, Kh9h4c2s, I have QhJh. He bets 40, I call. River 7d he bets 100, I fold",
    "UTG straddles 6, I raise 25 on the button with TT, he calls. T53 x b20 c. Q he bets 50, I go "
    "all in 190, he calls. 8. I win",
    "300 effective. CO QQ open 15, BB calls. 872r x b20 r70 jam call. Turn 4 river 9. He had a set",
    "Bomb pot 10 each, 6 ways. I have 88 on the BTN. Flop 8 5 2, SB bets 30, I raise 90, all fold",
    "BB 99, BTN raises 15, I call. Flop 9 6 2, I check, he bets 20 and I have 160 left. What now?",
]


def gist(hand):
    plays = [(a.player, a.move, a.amount, a.pot) for a in hand.actions if a.move != "blind"]
    players = [one.but(called=None) for one in hand.players]
    return hand.pot, plays, players, hand.board, hand.flop_suits, hand.gatherings, hand.problems


def mended(told, at, **changes):
    plays = list(told.plays)
    plays[at] = plays[at].but(**changes)
    return hand_of(told.but(plays=plays))


@pytest.mark.parametrize("text", TOLD)
def test_a_told_hand_comes_back_from_its_script(text):
    hand = read_hand(text, Stakes.parse("1/3"))
    assert hand.actions
    assert gist(hand_of(script_of(hand))) == gist(hand)


@pytest.mark.parametrize("seed", range(25))
def test_so_does_one_that_pokerkit_played(seed):
    hand = read_phh(dealt_history(random.Random(seed))).histories[0].hand
    told = script_of(hand)
    again = hand_of(told)
    assert (again.pot, again.problems) == (hand.pot, ())
    # pokerkit gives an odd chip whole, where the accounting splits it.
    assert again.hero.net == pytest.approx(hand.hero.net, abs=50)
    assert bool(list(changes_on_saving(hand, told, "$"))) == (again.hero.net != hand.hero.net)


def test_a_mended_bet_carries_its_call_the_pot_and_an_all_in_of_a_known_stack():
    hand = read_hand(
        "1/3, 200 effective. BTN AA open 15, BB calls. K72r x b20 c. 3 x I jam, he calls"
    )
    told = script_of(hand)
    at = next(at for at, play in enumerate(told.plays) if play.amount == 2000)
    amounts = [a.amount for a in mended(told, at, amount=3000).actions if a.street != "preflop"]
    assert list(filter(None, amounts)) == [3000, 3000, 15500, 15500]


def test_a_mended_card_changes_the_winner():
    told = script_of(hand_of(USUAL))
    assert hand_of(told.but(board=(*told.board[:4], "Qc"))).hero.net == -18500


def test_a_figure_that_saving_would_change_is_named():
    hand = read_hand("river spot. board Kh9h4c2s7d, I have QhJh, pot ~80, V x, I b65, V f")
    assert list(changes_on_saving(hand, script_of(hand), "$")) == [
        "The pot is stored as unknown, and these plays make it $80."
    ]


def test_a_follow_up_changes_what_it_names_and_keeps_the_rest():
    linked = USUAL.but(
        players=[USUAL.players[0], USUAL.players[1].but(player_id="f", reference="Al")]
    )
    before = hand_of(linked)
    assert corrected(linked, ["turn was the 8h"]) == before.but(
        board=("Kd", "7c", "2s", "8h", "3c")
    )
    after = corrected(linked, ["turn was the 8h", "60 not 50"])
    assert (after.pot, after.board[3], after.player("BB").player_id) == (39100, "8h", "f")
    assert after.hero.stack == 30000


def test_a_follow_up_goes_on_with_an_unfinished_hand():
    told = script("hero:BTN:AK BB", "hero raise 15, BB call / BB bet 20", "K72")
    assert corrected(told, ["I raise to 60, he folds"]).hero.net == 3600


def test_a_follow_up_may_resize_an_all_in():
    told = script("hero:BTN:AA:$200 BB:KK", "hero raise!, BB call", "Q7293")
    assert corrected(told, ["250 not 200"]).hero.net == 25100
