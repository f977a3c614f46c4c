"""How far a text's features overlap with those of each example."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from lyra_shared.embedder import Vectors


class Overlap:
    """The cosine between one set of features and each of many."""

    def __init__(self, sets: Sequence[frozenset[str]], *, by_rarity: bool = False) -> None:
        """With `by_rarity`, "gutshot" in common counts for more than "the"."""
        rows = defaultdict(list)
        for row, features in enumerate(sets):
            for feature in features:
                rows[feature].append(row)
        self._rows = {feature: np.array(found) for feature, found in rows.items()}

        def weight(holders: int) -> float:
            return math.log(1 + len(sets) / holders) ** 2 if by_rarity else 1

        self._weights = {feature: weight(len(found)) for feature, found in rows.items()}
        self._weight_of_unseen = weight(1)
        self._lengths = np.array([self._length(features) for features in sets], dtype=np.float32)

    def of(self, features: frozenset[str]) -> Vectors:
        """One cosine for each set; zero where either is empty."""
        shared = np.zeros_like(self._lengths)
        for feature in sorted(features & self._rows.keys()):
            shared[self._rows[feature]] += self._weights[feature]
        return shared / (self._lengths * self._length(features))

    def _length(self, features: frozenset[str]) -> float:
        weights = (self._weights.get(feature, self._weight_of_unseen) for feature in features)
        return math.sqrt(math.fsum(weights)) or 1
