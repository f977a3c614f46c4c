"""Kernel ridge regression over meaning and wording together.

It is fitted in closed form in a moment, so an edited vocabulary needs no training step.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

import numpy as np

from lyra_shared.embedder import Vectors

# In cross-validation, anything from 0.3 to 1 did equally well.
RIDGE: Final = 0.5


class Overlap:
    """The cosine between one set of features and each of many."""

    def __init__(self, sets: Sequence[frozenset[str]]) -> None:
        rows = defaultdict(list)
        for row, features in enumerate(sets):
            for feature in features:
                rows[feature].append(row)
        self._rows = {feature: np.array(found) for feature, found in rows.items()}
        self._sizes = np.array([len(features) for features in sets], dtype=np.float32)

    def of(self, features: frozenset[str]) -> Vectors:
        """One cosine for each set; zero where either is empty."""
        shared = np.zeros_like(self._sizes)
        for feature in features & self._rows.keys():
            shared[self._rows[feature]] += 1
        return np.asarray(shared / np.sqrt(np.maximum(self._sizes * len(features), 1)))


def fit(likeness: Vectors, targets: Vectors) -> Vectors:
    """Weights that turn a text's likeness to each example into a score for each target."""
    ridge = RIDGE * np.eye(len(likeness), dtype=np.float32)
    return np.linalg.solve(likeness + ridge, targets).astype(np.float32)
