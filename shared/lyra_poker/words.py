"""Words are data: vocabularies, charts and sentences are TOML files beside the code."""

import tomllib
from collections.abc import Iterator
from importlib.resources import files
from typing import Any


def load_words(package: str, path: str) -> dict[str, Any]:
    """One of the files that a package ships with."""
    return tomllib.loads((files(package) / path).read_text("utf-8"))


def slips(word: str) -> Iterator[str]:
    """A letter dropped, doubled or swapped. The first stays, or "old" would be a fold."""
    for at in range(1, len(word)):
        yield word[:at] + word[at + 1 :]
        yield word[:at] + word[at] + word[at:]
        yield word[:at] + word[at + 1 : at + 2] + word[at] + word[at + 2 :]
