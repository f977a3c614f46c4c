"""The solver, on games whose answers are known."""

import numpy as np
import pytest

from lyra_poker.solver import FOLD, Deal, Game, State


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
