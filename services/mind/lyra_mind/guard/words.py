"""The vocabulary in `words.toml`."""

from typing import Final

from lyra_mind.wording import Patterns, load
from lyra_poker.value import Value


class Words(Value):
    moods: Patterns
    coaching: Patterns
    praise: Patterns
    opening_praise: Patterns
    history: Patterns
    claimed_writes: Patterns
    as_the_player: Patterns
    filler: Patterns
    scaffolding: Patterns
    numbers: Patterns
    before_an_amount: Patterns
    not_money: Patterns
    good: Patterns
    bad: Patterns
    supposing: Patterns
    got_paid: Patterns
    bluffed: Patterns
    won: Patterns
    lost: Patterns


WORDS: Final = load(Words, "guard/words.toml")
