"""The model-labelled hands in tests/cases. What a bet was for is the review's to say."""

import json
from pathlib import Path

import pytest

from lyra_poker.hand import HERO, Move
from lyra_poker.reader import read_hand
from lyra_poker.stakes import Stakes

CASES = Path(__file__).parents[2] / "cases"
LINE = Move.BET, Move.RAISE, Move.CALL, Move.FOLD


def cases(pattern):
    lines = (line for file in sorted(CASES.glob(pattern)) for line in file.read_text().splitlines())
    return [pytest.param(case, id=case["id"]) for case in map(json.loads, lines)]


def read(case):
    return read_hand(case["text"], Stakes.parse("/".join(map(str, case["stakes"]))))


def assert_same_cards(found, labelled, unordered):
    def ranks(cards):
        return sorted(card[0] for card in cards[:unordered]) + [c[0] for c in cards[unordered:]]

    assert ranks(found) == ranks(labelled)
    assert {card for card in labelled if card[1] != "?"} <= set(found)


@pytest.mark.parametrize("case", cases("hands*.jsonl"))
def test_reads_a_hand_as_labelled(case):
    hand, label = read(case), case["expect"]

    assert hand.problems == ()
    if label["hero_position"]:
        assert hand.hero.position == label["hero_position"]
    if label["hero_cards"]:
        assert_same_cards(hand.hero.cards, label["hero_cards"], unordered=2)
    if label["board"]:
        assert_same_cards(hand.board, label["board"], unordered=3)
    net = hand.hero.net if hand.hero else None
    for found, labelled in (hand.pot, label["pot"]), (net, label["hero_net"]):
        if labelled is None:
            assert found is None or hand.assumptions
        else:
            assert found == pytest.approx(labelled * 100, abs=50)
    wagers = [a for a in hand.actions if a.player == HERO and a.move in (Move.BET, Move.RAISE)]
    assert {(bet["street"], bet["amount"] * 100) for bet in label["bets"]} <= {
        (wager.street, wager.amount) for wager in wagers
    }
    line = [a for a in hand.actions if a.player == HERO and a.move in LINE]
    for action, (street, move, amount) in (
        zip(line, label["hero_line"], strict=True) if "hero_line" in label else ()
    ):
        assert (action.street, action.move) == (street, move)
        assert amount is None or action.amount == amount * 100


@pytest.mark.parametrize("case", cases("bad_hands*.jsonl"))
def test_an_impossible_hand_is_flagged_and_has_no_result(case):
    hand = read(case)

    assert hand.problems
    assert hand.pot is None
