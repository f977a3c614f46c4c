"""The vocabulary in `words.toml`."""

from typing import Final

from lyra_mind.turn.context import Context
from lyra_mind.wording import Patterns, load, plain
from lyra_poker.value import Value
from lyra_shared.contracts.mind import MessageType


class Words(Value):
    asks_a_price: Patterns
    asks_a_chance: Patterns
    around_a_matchup: Patterns
    hands: dict[str, str]
    sizes: dict[str, float]
    draws: dict[str, int]


WORDS: Final = load(Words, "answers/words.toml")
_LONGEST_QUESTION: Final = 240


def as_a_question(context: Context) -> str:
    """What is left of a message, as these patterns expect it. Empty if it is a story or long."""
    told = any(one.tone is MessageType.HAND for one in context.intents)
    return "" if told or len(context.text) > _LONGEST_QUESTION else plain(context.rest)
