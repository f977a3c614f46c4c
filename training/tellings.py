"""Examples with choices in them, each of which stands for many messages."""

import random
import re
from typing import Final

from lyra_poker.words import load_words

_CHOICE: Final = re.compile(r"\(([^()]*\|[^()]*)\)|\{(\w+)\}")
_IN_LOWER_CASE: Final = 0.4


class Templates:
    def __init__(self, file: str) -> None:
        loaded = load_words(__package__, file)
        self.sets: dict[str, str] = loaded["sets"]
        self.groups: dict[str, list[str]] = {
            group: lines.splitlines() for group, lines in loaded["examples"].items()
        }

    def tell(self, example: str, dice: random.Random) -> str:
        """One of the messages that an example stands for."""
        while _CHOICE.search(example):
            example = _CHOICE.sub(
                lambda found: dice.choice((found[1] or self.sets[found[2]]).split("|")), example
            )
        return re.sub(r"(?<=[«‹]) | (?=[»›,])", "", " ".join(example.split()))


def as_typed(text: str, dice: random.Random) -> str:
    """In lower case, or with the capitals that a phone adds."""
    if dice.random() < _IN_LOWER_CASE:
        return text.lower()
    return re.sub(r"(?:^|[.?!] )\W?\w", lambda found: found[0].upper(), text)
