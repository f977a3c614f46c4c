"""What a teller says about the play is no play, and does not hide the facts beside it."""

import pytest

from tests.poker.reader.told import OPENED, action, cards, money, read
from training.commentary import examples_of, tellings
from training.logistic import accuracy, fit

TO_THE_RIVER = f"{OPENED} K83 x b20 c. Turn 4 x x."


@pytest.mark.parametrize(
    "remark", [" as a stone cold bluff", " as a thin value bet", ", it was a total bluff"]
)
def test_what_a_bet_was_for_is_no_second_bet(remark):
    hand = read(f"{TO_THE_RIVER} River 2, he checks, I bet 50{remark}. He folds.")
    assert action(hand, "river") == "BB check, hero bet 50, BB fold"
    assert (money(hand), hand.unread) == ((71, 36), ())


def test_a_bluff_that_is_shown_is_a_hand():
    hand = read(f"{TO_THE_RIVER} River 2, he bets 50, I call, he shows a complete bluff.")
    assert action(hand, "river") == "BB bet 50, hero call 50"


@pytest.mark.parametrize(
    "river",
    [
        "I considered 90 on the 2c river when he checked but went with 50, and he called with KQ.",
        "River 2c. I thought about raising when he bet 50 but just called. He had KQ.",
        "River 2c, he bets 50, I persuaded myself he had a worse king and called. He had KQ.",
    ],
)
def test_the_card_and_the_choice_outlive_the_thought(river):
    hand = read(f"{TO_THE_RIVER} {river}")
    assert (cards(hand.board), money(hand), hand.unread) == ("K8342c", (171, 86), ())


def test_a_card_that_is_only_imagined_is_not_dealt():
    hand = read(f"{OPENED} K83 x b20 c. I'm thinking about shoving on a 2c turn.")
    assert cards(hand.board) == "K83"


def test_getting_cute_keeps_the_cards_and_the_seat():
    hand = read("Decided to get cute with 8s6s in the cutoff. I open 15, BB calls. K83 x b20 f")
    assert (hand.hero.position, cards(hand.hero.cards)) == ("CO", "8s6s")


def test_a_title_is_nobodys_shove():
    hand = read(
        "3 way all in\nHJ $100\nHero (BTN) $250\nSB $400\n"
        "HJ shoves $100, Hero calls with QQ, SB reshoves, BB folds, Hero calls.\n"
        "HJ: AK\nSB: JJ\nBoard: K 7 4 2 9"
    )
    assert (money(hand), hand.unread) == ((603, 50), ())


@pytest.mark.parametrize("raiser", ["A plumber in seat 3", "A kid in a Leafs cap"])
def test_an_unknown_trade_or_team_is_part_of_a_description(raiser):
    hand = read(f"{raiser} opens to 15 from the CO and I call in the BB with 99. K83 x b20 f")
    assert (hand.hero.position, money(hand), hand.unread) == ("BB", (31, -15), ())


def test_commentary_is_told_from_action_in_tellings_that_were_not_learnt_from():
    learnt, unseen = (
        [example for telling in tellings()[first::step] for example in examples_of(telling)]
        for first, step in ((0, 5), (1, 20))
    )
    commoner = max(sum(one.holds is kind for one in unseen) for kind in (True, False))
    assert accuracy(fit(learnt), unseen) > max(0.88, commoner / len(unseen))
