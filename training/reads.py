"""Fits the model of whether a remark is a read: `python -m training.reads`."""

import json
import random
from collections.abc import Iterator
from typing import Final

from lyra_mind.classify.training import examples as messages
from lyra_poker.text import Span
from lyra_scouting.hearing.habits import HABIT, features
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.remarks import clauses
from lyra_shared.contracts.mind import MessageType
from training.logistic import Example, fit_to_tellings
from training.tellings import Templates

TEMPLATES: Final = Templates("reads.toml")
_TELLINGS: Final = 120
_OF_HIMSELF: Final = MessageType.STATUS, MessageType.MENTAL


def examples(tellings: int, dice: random.Random) -> Iterator[Example]:
    for group, lines in TEMPLATES.groups.items():
        for told in (TEMPLATES.tell(line, dice) for line in lines for _ in range(tellings)):
            yield _example(told.removeprefix("is "), group == "reads", has_a_subject=False)
            if group != "others":
                yield _example(told, group == "reads", has_a_subject=True)
    for text, kind in messages().items():
        if kind in _OF_HIMSELF:
            yield _example(text, False, has_a_subject=False)


def _example(text: str, is_a_read: bool, *, has_a_subject: bool) -> Example:
    message = Message(text)
    first = next(clauses(message, Span(0, len(message))), Span(0, 0))
    return Example(features(message, first, has_a_subject=has_a_subject), is_a_read)


def main() -> None:
    weights = fit_to_tellings(list(examples(_TELLINGS, random.Random(0))))
    HABIT.file.write_text(json.dumps(weights, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
