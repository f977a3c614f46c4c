"""Fits the model of whether a phrase is an opponent: `python -m training.opponents`."""

import json
import random
import re
from collections.abc import Iterator
from typing import Final

from lyra_scouting.hearing.heads import Head, phrases
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.scorer import OPPONENT, features
from lyra_scouting.identity.names import Names
from training.logistic import Example, fit_to_tellings
from training.tellings import Templates, as_typed

TEMPLATES: Final = Templates("opponents.toml")
_ON_FILE: Final = "name", "word_name", "rare_name", "full_name", "famous", "namesakes"
_MARKED: Final = re.compile(r"«[^»]*»|‹[^›]*›")
_TELLINGS: Final = 144
"""Of each example, with other choices and in either case."""


def examples_in(marked: str, names: Names) -> Iterator[Example]:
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
        yield Example(features(message, phrase, names), bool(is_meant))


def examples(tellings: int, dice: random.Random) -> Iterator[Example]:
    """Half are told where nobody is on file, and half where everyone in the sets is."""
    everyone = Names()
    for name in "|".join(TEMPLATES.sets[key] for key in _ON_FILE).split("|"):
        everyone.put(name, "", name.strip())
    for line in (line for group in TEMPLATES.groups.values() for line in group):
        for n in range(tellings):
            told = as_typed(TEMPLATES.tell(line, dice), dice)
            yield from examples_in(told, everyone if n % 2 else Names())


def main() -> None:
    weights = fit_to_tellings(list(examples(_TELLINGS, random.Random(0))))
    OPPONENT.file.write_text(json.dumps(weights, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
