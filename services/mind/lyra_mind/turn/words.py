"""The vocabulary in `words.toml`."""

from typing import Final

from lyra_mind.wording import Patterns, load
from lyra_poker.value import Value


class Words(Value):
    yes: Patterns
    no: Patterns
    nothing: Patterns
    busted: Patterns
    more: Patterns
    forgotten: Patterns
    gone: Patterns
    staying: Patterns
    stack: Patterns
    tonight: Patterns
    that_night: Patterns
    around_an_answer: Patterns
    second_thoughts: Patterns
    leaving: Patterns
    take_back: Patterns
    entries: Patterns


WORDS: Final = load(Words, "turn/words.toml")
