"""What a text's words show that its embedding hides: poker's jargon, and who did what."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Final

from lyra_poker.value import Value

ME: Final = "me"
THEM: Final = "them"
DENIAL: Final = "denial"
QUESTION: Final = "question"
LOOKING_BACK: Final = "looking_back"
STANCES: Final = frozenset(
    [ME, THEM, DENIAL, QUESTION, "regret", "praise", "paid_me", "lost_it", "walked_away"]
)

_STEM: Final = 5
_CLAUSE_END: Final = re.compile(r"[,;!?\n]|\.(?!\d)|\b(?:but|so)\b", re.IGNORECASE)
# Digits part from letters, so that "3bet", "3-bet" and "3 bet" are the same two words.
_WORD: Final = re.compile(r"[^\W\d_]+\*?|\d+|#")
_TAKES_PART: Final = frozenset(["i", "im", "ive", "id", "me", "my", "myself", "him", "her"])
"""Words that put the player in a sentence. "Bluffed him" leaves out an "I"."""


class Wording(Value):
    """Four views of one text, each a set of features."""

    terms: frozenset[str]
    """The glossary terms it uses."""
    stems: frozenset[str]
    """The beginnings of its words."""
    phrases: frozenset[str]
    """Its words and pairs of words."""
    stance: frozenset[str]
    """How it opens, whom its terms are said of, and whether with pride or regret."""


class Glossary:
    """Finds poker's terms in a text, whichever of their phrases it uses.

    >>> glossary = Glossary({"three_bet": ["3 bet*", "rerais*"], "tired": ["# am"]})
    >>> sorted(glossary.read("3betting light at 4am").terms)
    ['three_bet', 'tired']
    """

    def __init__(self, terms: Mapping[str, Sequence[str]]) -> None:
        # Phrases are filed by their first letter, so a word is tried against few of them.
        self._phrases: dict[str, list[tuple[str, list[str]]]] = defaultdict(list)
        for term, phrases in terms.items():
            for words in filter(None, map(_words, phrases)):
                self._phrases[words[0][0]].append((term, words))
        self._starting = lru_cache(maxsize=8192)(self._phrases_starting)

    def read(self, text: str) -> Wording:
        """The features of a text."""
        clauses = [_words(clause) for clause in _CLAUSE_END.split(text.replace("*", " "))]
        words = [word for clause in clauses for word in clause]
        terms = [list(self._terms(clause)) for clause in clauses]
        used = frozenset(term for clause in terms for term in clause)
        opening = {f"opens with {term}" for term in self._terms_at(words, 0)} if words else set()
        return Wording(
            terms=used,
            stems=frozenset(word[:_STEM] for word in words),
            phrases=frozenset([*words, *map(" ".join, pairwise(["", *words]))]),
            stance=frozenset([*opening, *_roles(terms), *(used & STANCES)]),
        )

    def _terms(self, words: list[str]) -> Iterator[str]:
        for at in range(len(words)):
            yield from self._terms_at(words, at)

    def _terms_at(self, words: list[str], at: int) -> Iterator[str]:
        for term, phrase in self._starting(words[at]):
            said = words[at : at + len(phrase)]
            if len(said) == len(phrase) and all(map(_fits, said, phrase)):
                yield term

    def _phrases_starting(self, word: str) -> list[tuple[str, list[str]]]:
        filed = [*self._phrases.get(word[0], []), *self._phrases.get("#", [])]
        return [(term, phrase) for term, phrase in filed if _fits(word, phrase[0])]


def only_about(opponents: Iterable[str], text: str) -> bool:
    """Whether an opponent is the subject of a text, and the player has no part in it.

    >>> only_about(["Sleepy John"], "Sleepy John limps every hand")
    True
    >>> only_about(["Steve"], "Steve never folds, bluffed him anyway")
    False
    """
    words = _words(text)
    opens = any(words[: len(called)] == called for called in filter(None, map(_words, opponents)))
    return opens and _TAKES_PART.isdisjoint(words)


def _words(text: str) -> list[str]:
    return _WORD.findall(re.sub("['’]", "", text.casefold()))


def _fits(word: str, pattern: str) -> bool:
    if pattern == "#":
        return word.isdigit()
    return word.startswith(pattern[:-1]) if pattern.endswith("*") else word == pattern


def _roles(clauses: list[list[str]]) -> Iterator[str]:
    """Whom the terms are said of. Players drop the "I", so it is theirs until another is named."""
    subject, subjects = ME, []
    for clause in clauses:
        denied = False
        for term in clause:
            if term in (ME, THEM):
                subject = term
            elif term == DENIAL:
                denied = True
            else:
                subjects.append(f"{subject} denied" if denied else subject)
    yield from (f"first said of {one}" for one in subjects[:1])
    yield from (f"last said of {one}" for one in subjects[-1:])
    yield f"said of {sorted(set(subjects))}"
