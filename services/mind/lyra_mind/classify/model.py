"""Scores each type from a message's words, and from the examples nearest to it in meaning."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Self

import numpy as np

from lyra_mind.classify.features import Features
from lyra_shared.contracts.mind import MessageType
from lyra_shared.fitting import Arrays, Matrix, ridge

_RIDGE: Final = 1.0
_FALLOFF: Final = 2.0
_MEANING_WEIGHT: Final = 2.0
"""Chosen together, by leaving out one example at a time. Letting near examples count for more than
far ones is a point more accurate than the plain dot product, with a quarter fewer false moods."""


@dataclass(frozen=True)
class TypeModel:
    row_of: dict[str, int]
    by_feature: Matrix
    """A row for each feature, a column for each type."""
    meanings: Matrix
    """A row for each example; no columns where it was fitted without an embedder."""
    pull: Matrix
    """A row for each example, a column for each type."""

    @classmethod
    def fit(cls, seen: Sequence[Features], meanings: Matrix, types: Sequence[MessageType]) -> Self:
        """Ridge regression, solved in its dual form: there are far fewer examples than features."""
        columns: dict[str, dict[int, float]] = defaultdict(dict)
        for example, features in enumerate(seen):
            for name, value in features.items():
                columns[name][example] = value
        sparse = [(list(column), np.array(list(column.values()))) for column in columns.values()]

        likeness = _nearness(meanings @ meanings.T)
        for examples, values in sparse:
            likeness[np.ix_(examples, examples)] += np.outer(values, values)
        wanted = np.array([[one is kind for kind in MessageType] for one in types], np.float32)
        pull = ridge(likeness, wanted, _RIDGE)
        return cls(
            row_of={name: row for row, name in enumerate(columns)},
            by_feature=np.array([values @ pull[rows] for rows, values in sparse], np.float32),
            meanings=meanings,
            pull=pull,
        )

    @classmethod
    def of(cls, saved: Arrays) -> Self:
        rows = {name: row for row, name in enumerate(saved["features"].item().split("\n"))}
        return cls(rows, saved["by_feature"], saved["meanings"], saved["pull"])

    def arrays(self) -> Arrays:
        return {
            "features": np.array("\n".join(self.row_of)),
            "by_feature": self.by_feature,
            "meanings": self.meanings,
            "pull": self.pull,
        }

    def scores(self, features: Features, meaning: Matrix) -> dict[MessageType, float]:
        """Near 1 for a type that the message surely is, near 0 for one that it surely is not."""
        known = {
            self.row_of[name]: value for name, value in features.items() if name in self.row_of
        }
        by_words = np.array(list(known.values())) @ self.by_feature[list(known)]
        total = by_words + _nearness(self.meanings @ meaning) @ self.pull
        return dict(zip(MessageType, total.tolist(), strict=True))


def _nearness(cosines: Matrix) -> Matrix:
    """A radial kernel on unit vectors. The constant lets each type have a base rate."""
    return np.asarray(1 + _MEANING_WEIGHT * np.exp(_FALLOFF * (cosines - 1)), np.float32)
