"""The solver, on games whose answers are known."""

from itertools import combinations

import numpy as np
import pytest

from lyra_poker.coach.balanced import Balanced
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.sizes import moves_of
from lyra_poker.equity import DECK, equities, masks, scores
from lyra_poker.hand import HERO, Street
from lyra_poker.ranges.combos import CARDS, COMBOS, INDEX, free_of
from lyra_poker.ranges.runouts import strengths
from lyra_poker.ranges.texture import Texture
from lyra_poker.reader import read_hand
from lyra_poker.scene import Scene
from lyra_poker.solver import FOLD, Deal, Game, State
from lyra_poker.stakes import Stakes


def showdown(strength, meets):
    return np.sign(np.subtract.outer(strength, strength)) * meets


def limit(size, most):
    return lambda state: [state.level + size] * (state.raises < most)


def kuhn(**options):
    meets = 1 - np.eye(3)
    deal = Deal(meets[np.newaxis], showdown(np.arange(3), meets)[np.newaxis])
    return Game(State(pot=2, stack=1), (np.ones(3), np.ones(3)), [deal], [limit(1, 1)], **options)


def test_kuhn_poker_is_worth_minus_an_eighteenth_to_the_first_player():
    game = kuhn()
    game.solve(400)
    assert game.worth(0) == pytest.approx(-1 / 18, abs=1e-3)
    assert game.strategy([0])[1] == pytest.approx([1 / 3, 0, 1], abs=0.02)
    assert game.strategy([1])[1] == pytest.approx([0, 1 / 3, 1], abs=0.02)
    assert game.exploitability() < 2e-3


def test_an_unsolved_game_is_exploitable():
    assert kuhn().exploitability() == pytest.approx(11 / 24, abs=1e-3)


def test_leduc_poker_is_solved_across_its_two_streets():
    ranks, free = np.arange(6) // 2, 1 - np.eye(6)
    meets = np.array([free * np.outer(free[card], free[card]) for card in range(6)])
    lead = np.array([showdown(ranks + 9 * (ranks == ranks[c]), meets[c]) for c in range(6)])
    onward = np.tile(np.eye(6), 6)[np.newaxis]
    first = Deal(free[np.newaxis], lead.sum(axis=0, keepdims=True) / 4, (onward, onward), 1 / 4)
    ranges = np.ones(6), np.ones(6)
    game = Game(State(2, 99), ranges, [first, Deal(meets, lead)], [limit(2, 2), limit(4, 2)])
    game.solve(400)
    assert game.worth(0) == pytest.approx(-0.0856, abs=2e-3)
    assert game.exploitability() < 0.01


@pytest.mark.parametrize("bet", [50, 100, 200])
def test_nuts_or_air_bluffs_and_is_called_as_theory_says(bet):
    meets = np.ones((1, 3, 3))
    deal = Deal(meets, showdown(np.arange(3), meets))
    ranges = np.array([3.0, 0, 1]), np.array([0, 1.0, 0])
    game = Game(State(pot=100, stack=bet), ranges, [deal], [limit(bet, 1)])
    game.solve(600)
    assert 3 * game.strategy([])[bet][0] == pytest.approx(bet / (100 + bet), abs=0.02)
    assert game.strategy([bet])[bet][1] == pytest.approx(100 / (100 + bet), abs=0.02)
    assert game.values([bet])[FOLD][1] == pytest.approx(0, abs=1e-3)


def test_the_winner_pays_the_rake():
    meets = np.ones((1, 2, 2))
    deal, ranges = Deal(meets, showdown(np.arange(2), meets)), tuple(np.eye(2)[::-1])
    game = Game(State(100, 50), ranges, [deal], [lambda state: []], rake=lambda pot: pot // 10)
    assert game.values([])[0][1] == pytest.approx(90)


@pytest.mark.parametrize(
    "story",
    [
        "CO opens 8, I call BB with KsJd. Flop Jh 6h 3c x x. Turn 2d x x. River 8s x, he bets 12",
        "I open 9 BTN with AhQd, BB calls. Flop Qs 9s 4c x b10 c. Turn 5s x x. River Kd, he checks",
        "TcTd UTG r9, BTN 3bets 30, I call. 8h5s2d x b20 c. 8c x b60 c. Ah, I check, he jams",
    ],
)
def test_a_river_is_exploitable_by_under_one_per_cent_of_the_pot(story):
    hand = read_hand(f"300 effective. {story}. What do I do?", Stakes.parse("1/3"))
    betting = Betting(hand)
    options = {p: moves_of(p, betting.blind) for p in betting.points if p.player == HERO}
    river = Balanced(Scene(hand), betting, options, lambda pot: 0).street(Street.RIVER)
    pot = next(point.pot for point in betting.points if point.street == Street.RIVER)
    assert 0 < river.exploitability() < 0.01 * pot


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
