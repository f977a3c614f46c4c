"""The weights that ship are those of the examples and word lists that ship."""

import random

import pytest

from lyra_scouting.hearing.habits import HABIT
from lyra_scouting.hearing.mentions import LIKELY
from lyra_scouting.hearing.scorer import OPPONENT
from training import opponents, reads


@pytest.mark.parametrize(("model", "trainer"), [(OPPONENT, opponents), (HABIT, reads)])
def test_the_weights_fit_new_tellings_of_the_examples(model, trainer):
    told = list(trainer.examples(1, random.Random(1)))
    right = sum((model.chance(features) >= LIKELY) == holds for features, holds in told)
    assert right >= 0.95 * len(told) > 200
