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


def test_other_threads_run_while_the_engine_deals():
    seats, ran = [parse_range("AK"), parse_range("QQ")], threading.Event()
    go = threading.Event()
    threading.Thread(target=lambda: go.wait() and ran.set()).start()
    interval = sys.getswitchinterval()
    sys.setswitchinterval(60)  # Now the other thread runs only if the engine lets go.
    try:
        go.set()
        for _ in range(100):  # A busy machine may not give it a turn at once.
            sample(seats, (), 0, 100_000)
            if ran.is_set():
                break
        assert ran.is_set()
    finally:
        sys.setswitchinterval(interval)
