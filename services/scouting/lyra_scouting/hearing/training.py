"""Fits the scorer to the examples in `words/examples.toml`, and writes its weights.

python -m lyra_scouting.hearing.training
"""

import json
import random
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

import numpy as np

from lyra_poker.words import load_words
from lyra_scouting import words
from lyra_scouting.hearing.heads import Head, phrases
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.scorer import WEIGHTS, features
from lyra_scouting.identity.names import Names

EXAMPLES: Final = load_words(words.__package__, "examples.toml")
_CHOICE: Final = re.compile(r"\(([^()]*\|[^()]*)\)|\{(\w+)\}")
_MARKED: Final = re.compile(r"«[^»]*»|‹[^›]*›")
_TELLINGS: Final = 144
"""Of each example, with other choices and in either case."""
_ROUNDS: Final = 300
_RIDGE: Final = 1.0
_WORDS_RIDGE: Final = 4
"""A clue that is one particular word is held back this much more: it carries over less."""
_FAINTEST: Final = 0.03

Lesson = tuple[set[str], bool]


def tell(example: str, dice: random.Random) -> str:
    """One of the messages that an example stands for, with its marks."""
    while _CHOICE.search(example):
        example = _CHOICE.sub(
            lambda found: dice.choice((found[1] or EXAMPLES["sets"][found[2]]).split("|")),
            example,
        )
    example = re.sub(r"(?<=[«‹]) | (?=[»›,])", "", " ".join(example.split()))
    if dice.random() < 0.4:
        return example.lower()
    return re.sub(r"(?:^|[.?!] )\W?\w", lambda found: found[0].upper(), example)


def lessons(marked: str, names: Names) -> Iterator[Lesson]:
    """Each phrase that may refer to somebody, and whether it is marked as an opponent."""
    marks = [
        (found.start() - 2 * n, found.end() - 2 * n - 2, found[0][0] == "‹")
        for n, found in enumerate(_MARKED.finditer(marked))
    ]
    message = Message(re.sub("[«»‹›]", "", marked))
    for phrase in phrases(message, names):
        head, name = (
            message.doc.tokens[at].start for at, _ in (phrase.head, phrase.name or phrase.head)
        )
        is_meant = any(
            start <= name < end and phrase.name
            if named
            else start <= head < end and phrase.kind is not Head.NAME
            for start, end, named in marks
        )
        yield features(message, phrase, names), is_meant


def taught(examples: Sequence[str]) -> list[Lesson]:
    """Half are told where everyone in the sets is on file, and half where nobody is."""
    everyone, dice = Names(), random.Random(0)
    for name in "|".join(EXAMPLES["sets"][key] for key in EXAMPLES["on_file"]).split("|"):
        everyone.put(name, "", name.strip())
    return [
        lesson
        for example in examples
        for n in range(_TELLINGS)
        for lesson in lessons(tell(example, dice), everyone if n % 2 else Names())
    ]


def fit(taught: Sequence[Lesson]) -> dict[str, float]:
    """Logistic regression with a ridge, by Adam on all the lessons at once."""
    counts = Counter(feature for found, _ in taught for feature in found)
    columns = {name: n for n, name in enumerate(sorted(f for f in counts if counts[f] > 8))}
    cells = [sorted(columns[f] for f in found if f in columns) for found, _ in taught]
    row, column = np.repeat(range(len(cells)), list(map(len, cells))), np.concatenate(cells)
    truth = np.array([is_meant for _, is_meant in taught])
    ridge = np.array([_RIDGE * (_WORDS_RIDGE if "=" in name else 1) for name in columns])
    weights, speed, spread = np.zeros((3, len(columns)))
    for done in range(_ROUNDS):
        error = 1 / (1 + np.exp(-np.bincount(row, weights[column], len(truth)))) - truth
        slope = np.bincount(column, error[row]) + ridge * weights
        speed, spread = 0.9 * speed + 0.1 * slope, 0.99 * spread + 0.01 * slope**2
        weights -= 0.1 * (1 - done / _ROUNDS) * speed / (np.sqrt(spread) + 1e-6)
    fitted = zip(columns, weights.round(2).tolist(), strict=True)
    return {name: weight for name, weight in fitted if abs(weight) >= _FAINTEST}


def examples() -> list[str]:
    return [line for group in EXAMPLES["examples"].values() for line in group.splitlines()]


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(fit(taught(examples())), ensure_ascii=False) + "\n", "utf-8")
