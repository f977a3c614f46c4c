"""The vocabulary of words.toml."""

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from lyra_shared.looks.lexicon import word_list


class Phrases:
    """A list of words and short phrases, to be found at a place in a message."""

    def __init__(self, text: str) -> None:
        self._phrases = {tuple(entry.split()) for entry in word_list(text)}
        self._lengths = sorted({len(phrase) for phrase in self._phrases}, reverse=True)

    def __contains__(self, word: str) -> bool:
        return (word,) in self._phrases

    def starts(self, words: Sequence[str], at: int) -> bool:
        return any(tuple(words[at : at + n]) in self._phrases for n in self._lengths)

    def ends(self, words: Sequence[str], at: int) -> bool:
        """Whether one ends just before `at`."""
        return any(tuple(words[at - n : at]) in self._phrases for n in self._lengths if n <= at)


class Words:
    def __init__(self) -> None:
        lists = tomllib.loads((files(__package__) / "words.toml").read_text("utf-8"))
        self.people = Phrases(lists["people"])
        self.staff = Phrases(lists["staff"])
        self.duties = Phrases(lists["duties"])
        self.kin = Phrases(lists["kin"])
        self.elsewhere = Phrases(lists["elsewhere"])
        self.wagers = Phrases(lists["wagers"])
        self.wager_phrases = Phrases(lists["wager_phrases"])
        self.doings = Phrases(lists["doings"])
        self.impersonal = Phrases(lists["impersonal"])
        self.asides = Phrases(lists["asides"])
        self.cues = Phrases(lists["cues"])
        self.introductions = Phrases(lists["introductions"])
        self.disclaimers = Phrases(lists["disclaimers"])
        self.others = Phrases(lists["others"])
        self.never_met = Phrases(lists["never_met"])
        self.determiners = Phrases(lists["determiners"])
        self.possessives = Phrases(lists["possessives"])
        self.connectors = Phrases(lists["connectors"])
        self.openers = Phrases(lists["openers"])
        self.cards = Phrases(lists["cards"])
        self.grammar = Phrases(lists["grammar"])
        self.poker = Phrases(lists["poker"])
        self.only_names = Phrases(lists["only_names"])


@cache
def vocabulary() -> Words:
    return Words()
