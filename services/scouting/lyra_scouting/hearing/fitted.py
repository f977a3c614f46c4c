"""A logistic regression whose weights ship beside it. The `training` package fits them."""

import json
import math
from functools import cached_property
from pathlib import Path


class Fitted:
    def __init__(self, name: str) -> None:
        self.file = Path(__file__).with_name(name)

    def chance(self, clues: set[str]) -> float:
        total = math.fsum(self._weights.get(clue, 0) for clue in clues)
        return 1 / (1 + math.exp(-total))

    @cached_property
    def _weights(self) -> dict[str, float]:
        weights: dict[str, float] = json.loads(self.file.read_text("utf-8"))
        return weights
