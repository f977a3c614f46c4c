"""Fits the model of what a message asks of the records: `python -m training.topics`.

Each file in `questions/` has a topic's invented, model-labelled examples, one a line.
"""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from typing import Final

from lyra_mind.classify.training import examples as messages
from lyra_mind.questions import topics
from lyra_mind.questions.terms import terms_in
from lyra_mind.questions.topics import WEIGHTS, Fitted, Topic, features_of
from lyra_poker.text import read
from training.logistic import Example, fit

EXAMPLES: Final = Path(__file__).parent / "questions"
CHATTER: Final = Path(__file__).parent / "chatter.txt"
ROOMS: Final = "Meadows", "Bellagio", "Parx", "Rivers"
NOW: Final = datetime(2025, 11, 21, tzinfo=UTC)
_NAMES: Final = frozenset({"walt", "walts", "gloria", "glorias", "danny", "rick", "marge"})
"""The opponents in the examples. The model learns them as words that it does not know."""
_FAINTEST: Final = 0.05
"""A topic's fainter weights are half of the file."""
_FOLDS: Final = 5
_PADDED: Final = 0.5
_JOINTS: Final = "so", "so like", "um", "anyway", "and like", "okay so", "but yeah", "you know"


def examples() -> dict[str, Topic | None]:
    """The message classifier's examples ask nothing of the records, unless they are here too."""
    return dict.fromkeys([*messages(), *_lines(CHATTER)]) | {
        line: None if file.stem == "other" else Topic(file.stem)
        for file in sorted(EXAMPLES.glob("*.txt"))
        for line in _lines(file)
    }


def fitted_to(labelled: dict[str, Topic | None]) -> Fitted:
    docs = [(read(line), topic) for line, topic in labelled.items()]
    counts = Counter(word for doc, _ in docs for word in doc.words if word.isalpha())
    docs += ((read(line), topic) for line, topic in _padded(labelled))
    words = frozenset(word for word in counts if counts[word] > 1) - _NAMES
    seen = [(features_of(doc, terms_in(doc, ROOMS, NOW), words), topic) for doc, topic in docs]
    asked = [(features, topic) for features, topic in seen if topic]
    return Fitted(
        asks=fit([Example(features, topic is not None) for features, topic in seen]),
        topics={one: _telling(fit([Example(f, t is one) for f, t in asked])) for one in Topic},
        words=words,
    )


def _padded(labelled: dict[str, Topic | None]) -> Iterator[tuple[str, Topic | None]]:
    """Some of the examples again amid talk of his life, which must count for nothing."""
    chance, chatter = Random(0), _lines(CHATTER)
    for line, topic in labelled.items():
        if chance.random() < _PADDED:
            talk, joint = chance.choice(chatter), chance.choice(_JOINTS)
            ways = f"{talk} {joint} {line}", f"{talk} {line}", f"{line} {talk}"
            yield chance.choice(ways), topic


def _lines(file: Path) -> list[str]:
    return [one for one in file.read_text("utf-8").splitlines() if one and not one.startswith("#")]


def _telling(weights: dict[str, float]) -> dict[str, float]:
    return {name: weight for name, weight in weights.items() if abs(weight) >= _FAINTEST}


def main() -> None:
    labelled = examples()
    set_aside = dict(list(labelled.items())[::_FOLDS])
    trial = fitted_to({line: topic for line, topic in labelled.items() if line not in set_aside})
    right = Counter[bool]()
    for line, topic in set_aside.items():
        found = trial.guess(read(line), terms_in(read(line), ROOMS, NOW)).at_least(0.5)
        right[topic is not None] += found is topic
    asked = sum(topic is not None for topic in set_aside.values())
    print(f"Set aside: {right[True]} of {asked} questions have the right topic,")
    print(f"and {right[False]} of {len(set_aside) - asked} other messages have none")
    saved = fitted_to(labelled).model_dump(mode="json")
    saved["words"].sort()
    (Path(topics.__file__).parent / WEIGHTS).write_text(json.dumps(saved, indent=0) + "\n")


if __name__ == "__main__":
    main()
