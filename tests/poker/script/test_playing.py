import random

import pytest

from lyra_poker.hand import Move, Position
from lyra_poker.script.model import Finish
from lyra_poker.script.playing import hand_of
from tests.poker.script.scripts import USUAL, script


def finishing(told, **finishes):
    return told.but(players=[role.but(finish=finishes.get(role.id)) for role in told.players])


def test_the_blinds_post_themselves_and_the_cards_decide():
    hand = hand_of(USUAL)
    assert (hand.pot, hand.hero.net, hand.problems, hand.assumptions) == (37100, 18600, (), ())


def test_a_hand_may_stop_with_him_to_act():
    hand = hand_of(script("hero:BTN:AK BB", "hero raise 15, BB call / BB bet 20", "K72"))
    assert (hand.pot, hand.hero.net, hand.problems) == (None, None, ())


def test_an_amount_that_he_does_not_recall_leaves_the_pot_unknown():
    hand = hand_of(script("hero:BTN BB", "hero raise, BB call / BB bet 20, hero fold", "K72"))
    assert (hand.pot, hand.hero.net, hand.problems) == (None, None, ())


def test_side_pots_go_to_those_who_are_said_to_win_them():
    told = script("UTG hero:BTN:$300 BB", "UTG raise 50!, hero raise 300!, BB call")
    hand = hand_of(finishing(told, UTG=Finish.WON, hero=Finish.WON_SIDE))
    assert [(pot.amount, pot.winners) for pot in hand.pots] == [
        (15100, ("UTG",)),
        (50000, ("hero",)),
    ]


def test_a_call_for_less_is_for_its_amount_even_where_that_would_have_met_the_bet():
    told = script("hero:BTN BB", "hero raise 20, BB raise 60, hero raise 150, BB call 90!")
    assert hand_of(finishing(told, hero=Finish.WON)).hero.net == 9100


def test_a_big_blinds_ante_is_dead_money():
    told = script(
        "SB BB:$100 hero:BTN:$100",
        "BB ante 3, SB blind 1, BB blind 3, hero raise!, SB fold, BB call",
    )
    hand = hand_of(finishing(told, hero=Finish.WON))
    assert (hand.pot, hand.hero.net, hand.player("BB").net) == (19800, 10100, -10000)


def test_a_sites_rake_comes_from_the_winner():
    hand = hand_of(USUAL.but(rake=500))
    assert (hand.hero.net, hand.player("BB").net) == (18100, -18500)


@pytest.mark.parametrize(
    ("players", "plays", "problem"),
    [
        (
            "hero:BTN BB",
            "hero raise 5",
            "A raise to $5 before the flop is under the minimum of $6.",
        ),
        ("hero:BTN BB", "hero raise 15, BB check", "The BB cannot check before the flop, facing"),
        ("hero:BTN BB", "hero raise 15, hero raise 45", "It is the BB's turn before the flop"),
        ("hero:BTN BB", "hero raise 15 / BB check", "before the flop is not finished"),
        ("hero:BTN BB", "hero raise 15, BB call, hero raise 45", "was over before your raise"),
        (
            "hero:BTN BB",
            "hero call, BB check / hero check, BB bet 5",
            "is the BB's turn on the flop",
        ),
        ("hero:BTN:$100 BB", "hero raise 105", "You had only $100 before the flop, not $105."),
        ("hero:BTN:$50 BB", "hero raise!, BB call / BB check, hero check", "all your chips in"),
        ("hero:BTN CO BB", "CO fold, hero call, BB check / BB check, CO bet 5", "CO had folded"),
        ("hero:BTN:AhKh BB:AhQd", "hero call", "The Ah appears twice."),
        ("hero:BTN BTN", "hero call", "Two players are both in the BTN."),
        ("hero:BTN", "Bob call", "“Bob” acts, and is not one of the players."),
        ("hero:BTN", "", "There is nothing in this hand yet."),
        (
            "hero:UTG CO BTN",
            "hero raise 20, CO raise 25!, BTN call, hero raise 100",
            "You cannot raise before the flop: the short all-in does not reopen the betting.",
        ),
    ],
)
def test_what_is_impossible_is_said_in_a_players_words(players, plays, problem):
    assert problem in " ".join(hand_of(script(players, plays)).problems)


def test_whatever_is_changed_a_hand_is_refused_or_its_chips_add_up():
    chance, counted = random.Random(0), 0
    all_in = script("UTG:77 hero:BTN:AK:$300 BB:QQ", "UTG raise 50!, hero raise!, BB call")
    for _ in range(400):
        told = chance.choice([USUAL, all_in])
        plays, roles = list(told.plays), list(told.players)
        at, who = chance.randrange(len(plays)), chance.randrange(len(roles))
        of_a_play = {"move": chance.choice(list(Move)), "amount": 5000, "player": roles[who].id}
        of_a_role = {"position": chance.choice(list(Position)), "stack": 3000, "cards": ("A?",)}
        plays[at] = plays[at].but(**dict(chance.sample(list(of_a_play.items()), 2)))
        roles[who] = roles[who].but(**dict([chance.choice(list(of_a_role.items()))]))
        nets = [one.net for one in hand_of(told.but(plays=plays, players=roles)).players]
        if nets and None not in nets:
            counted += 1
            assert sum(nets) == 0
    assert counted > 10


def test_the_worse_hand_cannot_be_said_to_win():
    assert "cannot beat" in hand_of(finishing(USUAL, BB=Finish.WON)).problems[0]
