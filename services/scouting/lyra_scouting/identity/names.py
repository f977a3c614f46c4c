"""The names and nicknames on file. It forgives a spelling, but not a different name."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product
from typing import Final

from rapidfuzz import process
from rapidfuzz.distance import OSA

from lyra_poker.text.census import is_given_name
from lyra_poker.text.tokens import tokenize
from lyra_scouting.identity.given_names import is_ordinary, other_forms, sex_of

_MOST_WORDS: Final = 4
# Below this length one letter makes another name: Tran and Tram, Ravi and Ravin.
SHORTEST_TYPO: Final = 5
# From this length, even a name of the census is worth asking about: Kristina for Kristine.
_LONG_NAME: Final = 7

Key = tuple[str, ...]

_SPELLINGS: Final = (
    ("(?<=e)ph(?=e)", "v"),
    ("ph", "f"),
    ("c?qu", "kw"),
    ("ck|c(?![eiyh])|ch(?=r)", "k"),
    ("(?<=[aeiou])h(?![aeiou])", ""),
    ("^geof", "jef"),
    ("(ie|ee|ey|y)$", "i"),
    ("y", "i"),
    (r"(.)\1", r"\1"),
)


class Fit(IntEnum):
    """How well what was said fits a name on file."""

    NEAR = 1  # "Kathy" for Katherine, "Big Steve" for Steve: worth asking.
    PART = 2  # A first name or surname alone: good where it is unique in the room.
    WHOLE = 3  # A full name or a nickname: good anywhere.


@dataclass(frozen=True, slots=True)
class Bearer:
    player_id: str
    venue: str
    fit: Fit


def name_words(name: str) -> Key:
    """
    >>> name_words("The Professor"), name_words("Tommy Two-Pair")
    (('professor',), ('tommy', 'two', 'pair'))
    """
    words = tuple(token.word for token in tokenize(name) if token.word.isalnum())
    return words[1:] if len(words) > 1 and words[0] == "the" else words


class Names:
    """Who goes by what, and where. Not thread-safe."""

    def __init__(self) -> None:
        self._bearers: defaultdict[Key, set[Bearer]] = defaultdict(set)
        self._keys: dict[str, list[tuple[Key, Bearer]]] = {}
        self._venues: set[str] = set()
        # Spellings are never removed: one that nobody bears any more leads to no key.
        self._spellings: defaultdict[str, set[str]] = defaultdict(set)
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)

    def put(
        self, player_id: str, venue: str, name: str | None, nicknames: Iterable[str] = ()
    ) -> None:
        """Add a player, or replace what was known of him."""
        self.drop(player_id)
        self._venues.add(venue)
        called = [(name, False)] if name else []
        called += [(nickname, True) for nickname in nicknames]
        self._keys[player_id] = [
            (key, Bearer(player_id, venue, fit))
            for text, nickname in called
            for key, fit in _ways_to_say(text, nickname)
        ]
        for key, bearer in self._keys[player_id]:
            self._bearers[key].add(bearer)
            for word in key:
                if word not in (spellings := self._spellings[_sound(word)]):
                    spellings.add(word)
                    self._by_initial[word[0]].append(word)

    def drop(self, player_id: str) -> None:
        for key, bearer in self._keys.pop(player_id, ()):
            self._bearers[key].discard(bearer)

    @property
    def venues(self) -> frozenset[str]:
        """Every room in which anyone has been on file."""
        return frozenset(self._venues)

    def length_at(self, words: Sequence[str], at: int) -> int:
        """How many words from `at` spell a name on file; 0 if none do."""
        options: list[set[str]] = []
        for word in words[at : at + _MOST_WORDS]:
            if not (found := self._meant_by(word)):
                break
            options.append(found)
        return next(
            (
                n
                for n in range(len(options), 0, -1)
                if any(map(self._bearers.get, product(*options[:n])))
            ),
            0,
        )

    def bearers(self, name: str) -> list[Bearer]:
        """Everyone who might be meant by this name, each with his best fit."""
        words = name_words(name)[:_MOST_WORDS]
        found = self._exactly(words) or self._spelt_otherwise(words) or self._nearly(words)
        best = {b.player_id: b for b in sorted(found, key=lambda b: (b.fit, b.player_id))}
        return list(best.values())

    def _exactly(self, key: Key) -> list[Bearer]:
        return list(self._bearers.get(key, ()))

    def _spelt_otherwise(self, words: Key) -> list[Bearer]:
        options = [self._meant_by(word) for word in words]
        if len(words) > 1:
            # Beside a word that is right, a short form or a wrong letter is safe.
            options[0] |= other_forms(words[0])
            options[-1] |= (
                self._one_letter_off(words[-1]) if len(words[-1]) > SHORTEST_TYPO else set()
            )
        return [bearer for key in product(*options) for bearer in self._exactly(key)]

    def _nearly(self, words: Key) -> list[Bearer]:
        if len(words) == 1:
            its_own = is_given_name(words[0]) and len(words[0]) < _LONG_NAME
            slips = set() if its_own else self._one_letter_off(words[0])
            found = [b for word in other_forms(words[0]) | slips for b in self._exactly((word,))]
        else:
            # "Big Steve" may be any Steve, but "Mike Delgado" only a Mike with no surname on file.
            epithet = any(map(is_ordinary, words))
            found = [
                bearer
                for word in words
                for bearer in self._exactly((word,))
                if epithet or len(self._keys[bearer.player_id]) == 1
            ]
            # "Shawn O'Malley" may be Sean.
            found += self._exactly((words[0][0], words[-1]))
        return [Bearer(bearer.player_id, bearer.venue, Fit.NEAR) for bearer in found]

    def _meant_by(self, word: str) -> set[str]:
        """The words on file that this is, or is only another spelling of."""
        alike = self._spellings.get(_sound(word), set())
        if is_ordinary(word):
            return alike & {word}
        found = {
            known
            for known in alike
            if {sex_of(known), sex_of(word)} != {"man", "woman"}
            and (is_given_name(word) or not is_ordinary(known))  # Marc is Mark; "stakc" is a typo.
        }
        if found or is_given_name(word):
            return found
        # A changed letter may be another name (Rukesh, Rupesh); a dropped or swapped one is a slip.
        return {
            known
            for known in self._one_letter_off(word)
            if not is_ordinary(known) and (len(known) != len(word) or sorted(known) == sorted(word))
        }

    def _one_letter_off(self, word: str) -> set[str]:
        if len(word) < SHORTEST_TYPO:
            return set()
        known = self._by_initial.get(word[0], [])
        close = process.extract(word, known, scorer=OSA.distance, score_cutoff=1)
        return {match for match, _, _ in close if len(match) >= SHORTEST_TYPO}


def _ways_to_say(name: str, nickname: bool) -> Iterator[tuple[Key, Fit]]:
    words = name_words(name)[:_MOST_WORDS]
    if not words:
        return
    titled = name.lower().startswith("the ")
    yield words, Fit.WHOLE if len(words) > 1 or nickname or titled else Fit.PART
    if len(words) == 1:
        return
    surnamed = len(words) == 2 and (is_given_name(words[0]) or not is_ordinary(words[0]))
    for word in words:
        if len(word) > 1 and (surnamed or is_given_name(word) or not is_ordinary(word)):
            yield (word,), Fit.PART
    if len(words) > 2 and all(map(is_given_name, words[:2])):
        yield words[:2], Fit.PART  # Mary Ann
    if surnamed:
        yield (words[0], words[1][0]), Fit.PART
        yield (words[0][0], words[1]), Fit.PART


@lru_cache(maxsize=16384)
def _sound(word: str) -> str:
    """One form for the spellings of a name.

    >>> _sound("catherine") == _sound("katherine"), _sound("jon") == _sound("john")
    (True, True)
    """
    for pattern, replacement in _SPELLINGS:
        word = re.sub(pattern, replacement, word)
    return word
