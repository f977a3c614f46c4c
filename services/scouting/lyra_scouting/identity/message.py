"""A message as words, with the questions that the finder asks of a place in it."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import Final

from lyra_scouting.identity.words import vocabulary
from lyra_shared.looks.english import fold, infinitive, look_up, tokenize
from lyra_shared.looks.lexicon import Entry, lexicon

_POSSESSIVE: Final = re.compile("['’]s$", re.IGNORECASE)
_CARDS: Final = re.compile(r"(?:(?:10|[2-9tjqka])[cdhsx]?){1,5}[osr]?")
_SAME_IN_THE_PAST: Final = ("bet", "put", "hit", "quit", "beat")
_MOST_ASIDES: Final = 4


class Deed(IntEnum):
    """How surely the words after a subject make it a player."""

    NONE = 0
    VAGUE = 1  # "won", "is"
    WAGER = 2  # "just 3-bet me", "is on the button"


class Message:
    """Every question may be asked past either end, where the word is empty."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._tokens = tokenize(text)
        self.words = [_plain(token[0]) for token in self._tokens]
        self._entries: dict[int, Entry | None] = {}

    def __len__(self) -> int:
        return len(self.words)

    def __getitem__(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where these words are in the text, short of a final possessive."""
        return self._tokens[start].start(), self._tokens[end - 1].end() - 2 * self.possessive(
            end - 1
        )

    def said(self, start: int, end: int) -> str:
        return self.text[slice(*self.span(start, end))] if start < end else ""

    def possessive(self, at: int) -> bool:
        return bool(self[at]) and _POSSESSIVE.search(self._tokens[at][0]) is not None

    def punctuation(self, at: int) -> bool:
        return not self[at][:1].isalnum()

    def capitalised(self, at: int) -> bool:
        return bool(self[at]) and self._tokens[at][0][0].isupper()

    def titled(self, at: int) -> bool:
        """Capitalised like a name, and not like "UTG"."""
        return self.capitalised(at) and not self._tokens[at][0].isupper()

    def opens_sentence(self, at: int) -> bool:
        return self.punctuation(at - 1) and self[at - 1] != ","

    def entry(self, at: int) -> Entry | None:
        """The phrase of the looks lexicon that begins here."""
        if at not in self._entries:
            self._entries[at] = lexicon().find(self.words, at) if self[at] else None
        return self._entries[at]

    def card(self, at: int) -> bool:
        return self[at] in vocabulary().cards or _CARDS.fullmatch(self[at]) is not None

    def poker(self, at: int) -> bool:
        """Whether the word belongs to the game, and so to no description."""
        return self[at] in vocabulary().poker or _is_wager(self[at]) or self.card(at)

    def finite(self, at: int) -> bool:
        """Whether this could be the verb of a sentence about one person: "calls", "sat"."""
        word = self[at]
        if word.endswith(_SAME_IN_THE_PAST):
            return True
        verb = look_up(word).verb
        return verb != word and not word.endswith("ing") if verb else word.endswith(("ed", "bets"))

    def deed(self, at: int) -> Deed:
        """What the subject that ends before `at` goes on to do."""
        words = vocabulary()
        best = Deed.NONE
        linked = self.possessive(at - 1)
        for here in range(at, at + _MOST_ASIDES + 1):
            word = self[here]
            inflected = self.finite(here) or (linked and word.endswith("ing"))
            if words.wager_phrases.starts(self.words, here) and (linked or inflected):
                return Deed.WAGER
            if inflected and _is_wager(word):
                return Deed.WAGER
            if inflected and infinitive(word) in words.doings:
                best = Deed.VAGUE
            if word not in words.asides:
                break
            linked = linked or word in ("is", "was", "been", "keeps", "kept", "got", "isnt")
        return best


@lru_cache(maxsize=16384)
def _is_wager(word: str) -> bool:
    """The dictionary cannot conjugate slang, so "3bets" and "flatted" are trimmed as well."""
    trimmed = re.sub("(s|ed|ing)$", "", word)
    undoubled = re.sub(r"(.)\1$", r"\1", trimmed)
    return any(form in vocabulary().wagers for form in (word, infinitive(word), trimmed, undoubled))


@lru_cache(maxsize=16384)
def _plain(token: str) -> str:
    """The folded word. "Mike's" is "mike", but "who's" stays "whos"."""
    word, words = fold(token), vocabulary()
    contraction = word in words.grammar or word in words.connectors or word == "names"
    return word if contraction else fold(_POSSESSIVE.sub("", token))
