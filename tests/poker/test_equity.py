import json
import random
import sys
import threading
from itertools import combinations
from pathlib import Path

import pokerkit
import pytest

from lyra_poker.equity import DECK, FINE, equities, masks, overlapping, parse_range, scores
from lyra_poker.equity.engine import sample, walk
from lyra_poker.rake import Rake
from lyra_poker.spot import analyze_spot

CASES = Path(__file__).parents[1] / "cases" / "equity.jsonl"


@pytest.mark.parametrize("case", [json.loads(line) for line in CASES.read_text().splitlines()])
def test_agrees_with_full_enumeration(case):
    spot = analyze_spot(case["hands"], case["board"])
    assert spot.margin <= FINE
    assert spot.equities[0] == pytest.approx(case["equity"], abs=2e-6 if spot.exact else 3e-3)


def test_the_engine_orders_hands_as_pokerkit_does():
    deal = random.Random(1)
    hands = ["".join(deal.sample(DECK, 7)) for _ in range(400)]
    theirs = [pokerkit.StandardHighHand.from_game(hand) for hand in hands]
    for (a, x), (b, y) in combinations(zip(scores(hands), theirs, strict=True), 2):
        assert (a < b, a == b) == (x > y, x == y)


@pytest.mark.parametrize(
    ("size", "game"), [(2, pokerkit.StandardHighHand), (4, pokerkit.OmahaHoldemHand)]
)
@pytest.mark.parametrize("players", [2, 3, 5])
def test_turn_equities_are_those_of_pokerkit(size, game, players):
    deck = random.Random(size * players).sample(DECK, 52)
    board, hands = "".join(deck[:4]), ["".join(deck[4 + size * n :][:size]) for n in range(players)]
    rivers, won = deck[4 + size * players :], [0.0] * players
    for river in rivers:
        made = [game.from_game(hand, board + river) for hand in hands]
        for seat, hand in enumerate(made):
            won[seat] += (hand == max(made)) / made.count(max(made)) / len(rivers)
    spot = analyze_spot(hands, board)
    assert spot.exact
    assert spot.equities == pytest.approx(won, abs=1e-6)


@pytest.mark.parametrize(
    ("hands", "board", "dead"),
    [
        (["QQ+,AK", "KK+,AKs", "AA,AQs"], ["Qh", "Jh", "2c"], []),
        (["AKs,AQs", "AQ", "QQ,JTs", "KK"], ["Ah", "Kh", "Th", "4c"], ["Qd"]),
        (["AK", "77,22,KQs"], ["K?", "7?", "2?", "9h"], []),
        (["A*", "AK", "AsAd"], ["2h", "5h", "9h", "Kc"], []),
    ],
)
def test_crowded_ranges_are_dealt_fairly(hands, board, dead):
    spot = list(map(parse_range, hands)), masks(board), sum(masks(dead))
    sampled = overlapping.sample(*spot, margin=FINE)
    assert sampled.equities == pytest.approx(walk(*spot).equities, abs=1.7 * FINE)


def test_six_players_may_want_the_same_cards():
    spot = analyze_spot(["QQ+,AK"] * 6)
    assert spot.equities == pytest.approx([1 / 6] * 6, abs=2 * spot.margin)
    assert spot.margin < 0.003


def test_a_repeated_hand_counts_again():
    aces, junk = masks(["As", "Ad"]), masks(["7c", "2d"])
    river = ["Kd", "9s", "4c", "3h", "Jd"]
    assert equities([parse_range("AhKh"), [aces, junk, junk, junk]], river).equities[0] == 0.75


def test_the_same_question_gets_the_same_answer():
    assert analyze_spot(["AK", "TT+"], "K72") == analyze_spot(["ak", "1010+"], "K? 7? 2?")


def test_other_threads_run_while_the_engine_deals():
    seats, ran = [parse_range("AK"), parse_range("QQ")], threading.Event()
    go = threading.Event()
    threading.Thread(target=lambda: go.wait() and ran.set()).start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(60)  # Now the other thread runs only if the engine lets go.
    try:
        go.set()
        sample(seats, (), 0, 1_000_000)
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)


def test_prices_a_call_a_bluff_and_a_stack():
    spot = analyze_spot(["AhKh", "QsQd"], pot=15000, to_call=5000, bet=7500, stack=60000)
    assert (spot.needed, spot.stack_to_pot) == (0.25, 4)
    assert spot.folds_needed == pytest.approx(1 / 3, abs=1e-6)
    assert spot.call_ev == pytest.approx(4243, abs=60)


def test_rake_worsens_the_price():
    rake = Rake(percent=10, cap=600, drop=200)
    spot = analyze_spot(["AcKd", "AsKh"], "2h7dTs9c3c", pot=15000, to_call=5000, rake=rake)
    assert (spot.needed, spot.call_ev) == (pytest.approx(50 / 192, abs=1e-6), 4600)


def test_dead_cards_are_not_dealt():
    assert analyze_spot(["2c2d", "AhAs"], "Kh9d7s4c", dead="2h 2s").equities == (0, 1)


@pytest.mark.parametrize(
    ("spot", "complaint"),
    [
        ({"hands": ["AhKh"]}, "two to six"),
        ({"hands": ["22+"] * 7}, "two to six"),
        ({"hands": ["AhAh", "KsKd"]}, "not a hand"),
        ({"hands": ["AhKh", "banana"]}, "not a hand"),
        ({"hands": ["AhKh", ""]}, "not a hand"),
        ({"hands": ["AhKh", "é€😀"]}, "not a hand"),
        ({"hands": ["AhKh", "AhQd"]}, "same cards"),
        ({"hands": ["AA,KK"] * 5}, "same cards"),
        ({"hands": ["AhKh", "QQ"], "board": "Ah2c3d"}, "same cards"),
        ({"hands": ["AhKh", "QQ"], "board": "22222"}, "same cards"),
        ({"hands": ["AhKh", "QsQdJsJd"]}, "same number"),
        ({"hands": ["AK", "QQ"], "board": "234567"}, "five cards"),
        ({"hands": ["AK", "QQ"], "board": "2c2c3d"}, "twice"),
        ({"hands": ["AK", "QQ"], "board": "wet"}, "not a list of cards"),
        ({"hands": ["AK", "QQ"], "dead": "7"}, "suits"),
        ({"hands": ["AK", "QQ," * 999]}, "at most"),
        ({"hands": ["AK", "QQ"], "pot": -1}, "negative"),
        ({"hands": ["AK", "QQ"], "pot": 10, "to_call": 20}, "includes the bet"),
    ],
)
def test_says_what_is_wrong_with_a_spot(spot, complaint):
    with pytest.raises(ValueError, match=complaint):
        analyze_spot(**spot)
