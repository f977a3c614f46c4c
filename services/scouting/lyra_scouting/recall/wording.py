"""What a text's words show that its embedding hides: poker's jargon, and who did what."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, pairwise
from typing import Final

from lyra_poker.text import Phrasebook, read, words_of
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
_TAKES_PART: Final = frozenset(["i", "me", "my", "myself", "him", "her"])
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

    >>> glossary = Glossary({"three_bet": "3 bet[s|ting]|reraise", "tired": "<number> am"})
    >>> sorted(glossary.read("3betting light at 4am").terms)
    ['three_bet', 'tired']
    """

    def __init__(self, terms: Mapping[str, str]) -> None:
        self._book = Phrasebook(terms)

    def read(self, text: str) -> Wording:
        """The features of a text."""
        doc, words = read(text), _words(text)
        found = [[one.meaning for one in doc.match(self._book, at)] for at in range(len(doc.words))]
        terms = [list(chain(*found[clause.start : clause.end])) for clause in doc.clauses]
        used = frozenset(chain(*found))
        opening = {f"opens with {term}" for term in chain(*found[:1])}
        return Wording(
            terms=used,
            stems=frozenset(word[:_STEM] for word in words),
            phrases=frozenset([*words, *map(" ".join, pairwise(["", *words]))]),
            stance=frozenset([*opening, *_roles(terms), *(used & STANCES)]),
        )


def only_about(opponents: Iterable[str], text: str) -> bool:
    """Whether an opponent is the subject of a text, and the player has no part in it.

    >>> only_about(["Sleepy John"], "Sleepy John limps every hand")
    True
    >>> only_about(["Steve"], "Steve never folds, bluffed him anyway")
    False
    """
    names = [name for name in map(_words, opponents) if name]
    words = _words(text) if names else []
    return any(words[: len(name)] == name for name in names) and _TAKES_PART.isdisjoint(words)


def _words(text: str) -> list[str]:
    return [word for word in words_of(text) if word.isalnum()]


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
