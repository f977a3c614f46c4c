"""How far a text's features overlap with those of each example."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from lyra_shared.embedder import Vectors
from lyra_shared.fitting import Arrays


class Overlap:
    """The cosine between one set of features and each of many.

    >>> saved = Overlap.index("words", [frozenset({"river", "bluff"}), frozenset()])
    >>> Overlap("words", saved).of(frozenset({"river", "call"})).round(2).tolist()
    [0.5, 0.0]
    """

    @staticmethod
    def index(name: str, sets: Sequence[frozenset[str]]) -> Arrays:
        """The sets that hold each feature, as arrays to save, so that no start reads them again."""
        rows = defaultdict(list)
        for row, features in enumerate(sets):
            for feature in sorted(features):
                rows[feature].append(row)
        return {
            f"{name} sets": np.array(len(sets)),
            f"{name} features": np.array("\n".join(rows)),
            f"{name} holders": np.array([len(found) for found in rows.values()], np.int32),
            f"{name} rows": np.array([row for found in rows.values() for row in found], np.int32),
        }

    def __init__(self, name: str, saved: Arrays, *, by_rarity: bool = False) -> None:
        """With `by_rarity`, "gutshot" in common counts for more than "the"."""
        sets, holders = saved[f"{name} sets"].item(), saved[f"{name} holders"]
        features = saved[f"{name} features"].item().splitlines()
        self._numbers = {feature: number for number, feature in enumerate(features)}
        self._rows, self._starts = saved[f"{name} rows"], np.cumsum([0, *holders.tolist()])
        self._weights = np.log1p(sets / holders) ** 2 if by_rarity else np.ones(len(holders))
        self._weight_of_unseen = math.log1p(sets) ** 2 if by_rarity else 1
        squares = np.bincount(self._rows, np.repeat(self._weights, holders), sets)
        self._lengths = np.sqrt(np.where(squares, squares, 1), dtype=np.float32)

    def of(self, features: frozenset[str]) -> Vectors:
        """One cosine for each set; zero where either is empty."""
        known = sorted(self._numbers[feature] for feature in features if feature in self._numbers)
        shared = np.zeros_like(self._lengths)
        for number in known:
            rows = self._rows[self._starts[number] : self._starts[number + 1]]
            shared[rows] += self._weights[number]
        square = self._weights[known].sum() + self._weight_of_unseen * (len(features) - len(known))
        shared /= self._lengths * (math.sqrt(square) or 1)
        return shared
