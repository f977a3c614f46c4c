"""Fits a yes or a no to named features."""

from collections import Counter
from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

_FEWEST_SIGHTINGS: Final = 3
_DAMPING: Final = 1.5
_ROUNDS: Final = 400
_STEP: Final = 0.3
_SMALLEST_WEIGHT: Final = 0.02


class Example(NamedTuple):
    features: set[str]
    holds: bool


def fit(
    examples: list[Example],
    fewest_sightings: int = _FEWEST_SIGHTINGS,
    damping: Callable[[str], float] = lambda _: _DAMPING,
) -> dict[str, float]:
    """Logistic regression with a ridge, by Adagrad over the whole set."""
    sightings = Counter(feature for example in examples for feature in example.features)
    names = sorted(name for name, count in sightings.items() if count >= fewest_sightings)
    places = {name: at for at, name in enumerate(names)}
    cells = [
        (row, places[f]) for row, one in enumerate(examples) for f in one.features if f in places
    ]
    rows, columns = np.array(sorted(cells)).T
    labels = np.array([example.holds for example in examples])
    weights, squares = np.zeros(len(names)), np.full(len(names), 1e-8)
    ridge = np.array(list(map(damping, names)))
    for _ in range(_ROUNDS):
        errors = 1 / (1 + np.exp(-np.bincount(rows, weights[columns], len(labels)))) - labels
        slope = np.bincount(columns, errors[rows], len(names)) + ridge * weights
        squares += slope**2
        weights -= _STEP * slope / np.sqrt(squares)
    pairs = zip(names, weights.round(2).tolist(), strict=True)
    return {name: weight for name, weight in pairs if abs(weight) >= _SMALLEST_WEIGHT}


def fit_to_tellings(examples: list[Example]) -> dict[str, float]:
    """For many tellings of a few templates, where one word ("verb=limp") carries over less."""
    return fit(examples, fewest_sightings=9, damping=lambda feature: 4 if "=" in feature else 1)


def accuracy(weights: dict[str, float], examples: list[Example]) -> float:
    beliefs = (sum(weights.get(feature, 0) for feature in one.features) for one in examples)
    right = sum((belief > 0) == one.holds for belief, one in zip(beliefs, examples, strict=True))
    return right / len(examples)
