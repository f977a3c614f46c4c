"""The calculator's boards and weighted ranges."""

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
