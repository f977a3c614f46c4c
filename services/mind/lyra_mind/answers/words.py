"""The vocabulary in `words.toml`."""

from typing import Final

from lyra_mind.wording import Patterns, load
from lyra_poker.value import Value


class Words(Value):
    asks_for_results: Patterns
    about_tonight: Patterns
    about_last_time: Patterns
    about_all_time: Patterns
    about_skill: Patterns
    about_the_last_hand: Patterns
    asks_for_notes: Patterns
    asks_for_leaks: Patterns
    asks_about_a_rival: Patterns
    asks_a_price: Patterns
    asks_a_chance: Patterns
    around_a_matchup: Patterns
    hands: dict[str, str]
    sizes: dict[str, float]
    draws: dict[str, int]


WORDS: Final = load(Words, "answers/words.toml")
