"""The calculator: its boards, weighted ranges, prices and refusals."""

from itertools import combinations, product

import pytest
from pokerkit import StandardHighHand

from lyra_poker.equity import DECK
from lyra_poker.rake import Rake
from lyra_poker.spot import analyze_spot


@pytest.mark.parametrize(
    ("typed", "taken"),
    [
        ("Q72r", "Qc 7d 2s"),
        ("q-7-2 rainbow", "Qc 7d 2s"),
        ("Ks8s2", "Ks 8s 2c"),
        ("K82ss", "Kc 8s 2s"),
        ("K82 two hearts", "Kc 8h 2h"),
        ("T94 two tone", "Tc 9c 4d"),
        ("10 9 4 monotone", "Tc 9c 4c"),
        ("T94ddd", "Td 9d 4d"),
        ("Q72r 5h", "Qc 7d 2s 5h"),
        ("Q725r", "Qc 7d 2h 5s"),
        ("AA2r", "Ac Ad 2s"),
    ],
)
def test_a_board_gets_suits_that_fit_its_words_and_give_nobody_a_draw(typed, taken):
    spot = analyze_spot(["AhJh", "66"], typed)
    assert spot.assumptions == (f"Took the board as {taken}.",)
    assert spot.equities == analyze_spot(["AhJh", "66"], taken).equities


def test_ranks_alone_stand_for_every_suit_and_real_cards_for_themselves():
    assert "every suit" in analyze_spot(["AhJh", "6c6d"], "K72").assumptions[0]
    assert analyze_spot(["AhJh", "6c6d"], "Ks8s2s").assumptions == ()


@pytest.mark.parametrize(
    ("hands", "board", "words"),
    [
        (["AhJh", "66"], "Ks8s2r", "check its suits"),
        (["AhJh", "66"], "KK2 monotone", "check its suits"),
        (["AhJh", "66"], "Q72 wet", "not a list of cards"),
        (["AhJh", "66:50"], "", "from 0 to 1"),
        (["AhJh", "66:half"], "", "from 0 to 1"),
        (["AhJh", "66:0"], "", "more than 0"),
        (["AhJh", "AhJh:0.5,AhKh"], "", "need the same cards"),
    ],
)
def test_what_cannot_be_dealt_is_refused(hands, board, words):
    with pytest.raises(ValueError, match=words):
        analyze_spot(hands, board)


def pairs(rank, weight):
    return dict.fromkeys(combinations([rank + suit for suit in "cdhs"], 2), weight)


def suited(ranks, weight):
    return {(ranks[0] + suit, ranks[1] + suit): weight for suit in "cdhs"}


def enumerated(ranges, board):
    """The first range's share, by pokerkit's ranking of every deal."""
    won = dealt = 0
    for rest in combinations([card for card in DECK if card not in board], 5 - len(board)):
        table = [*board, *rest]
        ranked = {
            hole: StandardHighHand.from_game("".join(hole), "".join(table))
            for hands in ranges
            for hole in hands
            if not {*hole} & {*table}
        }
        for mine, his in product(*ranges):
            if mine in ranked and his in ranked and not {*mine} & {*his}:
                weight = ranges[0][mine] * ranges[1][his]
                dealt += weight
                won += weight * ((ranked[mine] > ranked[his]) + (ranked[mine] == ranked[his]) / 2)
    return won / dealt


def test_weights_agree_with_an_enumeration():
    board = ["Ks", "9s", "4d", "2c"]
    ranges = [
        pairs("A", 1) | suited("AQ", 0.25),
        pairs("A", 1) | pairs("K", 0.1) | suited("AK", 0.5),
    ]
    spot = analyze_spot(["AA,AQs:25%", "KK+, AKs:0.5, KK:.1"], "".join(board))
    assert spot.exact
    assert spot.equities[0] == pytest.approx(enumerated(ranges, board), abs=1e-6)


def test_sampled_weights_agree_with_their_parts():
    aces, king = (analyze_spot(["QsQd", part]).equities[0] for part in ("AA", "AKs"))
    spot = analyze_spot(["QsQd", "AA:0.2,AKs"])
    assert not spot.exact
    assert spot.equities[0] == pytest.approx((1.2 * aces + 4 * king) / 5.2, abs=2 * spot.margin)


@pytest.mark.parametrize(
    ("given", "unused"),
    [
        ({"to_call": 5000}, "the amount to call"),
        ({"bet": 5000, "stack": 9000}, "your bluff and the stack"),
        ({"pot": 0, "stack": 9000}, "the stack"),
        ({"pot": 5000}, "the pot"),
        ({"pot": 5000, "stack": 9000, "rake": Rake(percent=10)}, "the rake"),
        ({"pot": 5000, "to_call": 1000, "rake": Rake(percent=10)}, None),
        ({}, None),
    ],
)
def test_an_amount_that_no_figure_can_use_is_named(given, unused):
    said = analyze_spot(["AhKh", "QsQd"], "2c 7d 9h Ts", **given).assumptions
    assert [one.split(".")[0] for one in said] == ([f"Not used: {unused}"] if unused else [])


def test_the_same_question_gets_the_same_answer():
    assert analyze_spot(["AK", "TT+"], "K72") == analyze_spot(["ak", "1010+"], "K? 7? 2?")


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
