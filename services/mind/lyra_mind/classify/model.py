"""A linear model over a message's words and its embedding, fitted to the labelled examples."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Self

import numpy as np

from lyra_mind.classify.features import Features
from lyra_shared.contracts.mind import MessageType
from lyra_shared.fitting import Arrays, Matrix, ridge

_RIDGE: Final = 2.5
"""Leave-one-out accuracy on the examples is about a point lower at 1."""


@dataclass(frozen=True)
class Model:
    row_of: dict[str, int]
    by_feature: Matrix
    """A row for each feature, a column for each type."""
    by_meaning: Matrix
    """A row for each dimension of the embedding; none where it was fitted without one."""
    prior: Matrix

    @classmethod
    def fit(cls, seen: Sequence[Features], meanings: Matrix, types: Sequence[MessageType]) -> Self:
        """Ridge regression, solved in its dual form: there are far fewer examples than features."""
        columns: dict[str, dict[int, float]] = defaultdict(dict)
        for example, features in enumerate(seen):
            for name, value in features.items():
                columns[name][example] = value
        sparse = [(list(column), np.array(list(column.values()))) for column in columns.values()]

        likeness = meanings @ meanings.T + 1
        for examples, values in sparse:
            likeness[np.ix_(examples, examples)] += np.outer(values, values)
        wanted = np.array([[one is kind for kind in MessageType] for one in types], np.float32)
        pull = ridge(likeness, wanted, _RIDGE)
        return cls(
            row_of={name: row for row, name in enumerate(columns)},
            by_feature=np.array([values @ pull[rows] for rows, values in sparse], np.float32),
            by_meaning=meanings.T @ pull,
            prior=pull.sum(axis=0),
        )

    @classmethod
    def of(cls, saved: Arrays) -> Self:
        rows = {name: row for row, name in enumerate(saved["features"].item().split("\n"))}
        return cls(rows, saved["by_feature"], saved["by_meaning"], saved["prior"])

    def arrays(self) -> Arrays:
        return {
            "features": np.array("\n".join(self.row_of)),
            "by_feature": self.by_feature,
            "by_meaning": self.by_meaning,
            "prior": self.prior,
        }

    def scores(self, features: Features, meaning: Matrix) -> dict[MessageType, float]:
        """Near 1 for a type that the message surely is, near 0 for one that it surely is not."""
        known = {
            self.row_of[name]: value for name, value in features.items() if name in self.row_of
        }
        by_words = np.array(list(known.values())) @ self.by_feature[list(known)]
        total = self.prior + by_words + meaning @ self.by_meaning
        return dict(zip(MessageType, total.tolist(), strict=True))
