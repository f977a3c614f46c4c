"""What the coach looks up of a board is what the equity engine works out."""

from itertools import combinations

import numpy as np
import pytest

from lyra_poker.equity import DECK, equities, masks, scores
from lyra_poker.ranges.combos import CARDS, COMBOS, INDEX, free_of
from lyra_poker.ranges.runouts import strengths
from lyra_poker.ranges.texture import Texture


def test_the_looked_up_strengths_are_the_engines():
    deal = np.random.default_rng(3)
    decks = [np.arange(52)] * 8 + [np.flatnonzero(np.arange(52) % 4 < 2)] * 8 + [np.arange(16)] * 4
    for board in (deal.choice(deck, 5, replace=False) for deck in decks):
        cards = [DECK[at] for at in board]
        live = np.flatnonzero(free_of(cards))
        ranked = scores(["".join((*COMBOS[at], *cards)) for at in live])
        assert len(set(strengths(board[np.newaxis], CARDS[live])[0] + ranked)) == 1


@pytest.mark.parametrize("board", ["Kh 8h 3c", "Qs 9s 4c 2c", "Jh 6h 3h 3d 8s"])
def test_equities_between_kinds_of_hand_are_near_the_exact_ones(board):
    cards = board.split()
    texture = Texture(cards)
    hands = [("Ah", "5h"), ("Kd", "Qc"), ("7c", "7d"), ("Ts", "Js")]
    for pair in combinations(hands, 2):
        exact = equities([[masks(hand)] for hand in pair], cards).equities[0]
        first, second = (texture.kind_of(INDEX[hand]) for hand in pair)
        assert (1 + texture.lead[first, second]) / 2 == pytest.approx(exact, abs=0.04)
