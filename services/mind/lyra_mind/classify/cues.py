"""A message's words, and the groups of `cues.toml` that they belong to."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Final

from lyra_mind.money.terms import TOPICS, terms_of
from lyra_poker.text import Doc
from lyra_poker.text.phrases import wordings
from lyra_poker.words import load_words

GROUPS: Final = {
    group: ["".join(words) for words in wordings(listed)]
    for group, listed in load_words(__package__, "cues.toml").items()
}
_GROUP_OF: Final = {word: group for group, words in GROUPS.items() for word in words}
_LONGEST: Final = max(map(len, _GROUP_OF))
_EMOJI: Final = re.compile("[\u2600-\u27bf\U0001f300-\U0001faff]")


def words_of(doc: Doc) -> list[str]:
    """As the money grammar sees them, so all amounts are one word; then any emoji."""
    terms = list(terms_of(doc))
    words = ["no" if doc.text[one.start : one.end].lower() == "zero" else one.word for one in terms]
    for at, (first, second) in enumerate(pairwise(terms)):
        capitals = first.capital and second.capital and len(second.word) > 1
        if capitals and group_of(first.word) in ("feeling", "composure"):
            words[at] = "guy"  # "Sleepy John" and "Angry Pete" are nicknames.
    return [part for word in words for part in _unnamed(word)] + _EMOJI.findall(doc.text)


def _unnamed(word: str) -> list[str]:
    """What the examples teach about one man holds for all, with an apostrophe or without."""
    if word in TOPICS["names"]:
        return ["guy"]
    return ["guy", "'s"] if word.endswith("s") and word[:-1] in TOPICS["names"] else [word]


@lru_cache(maxsize=8192)
def group_of(word: str) -> str | None:
    """
    >>> group_of("frustrating"), group_of("cutoff"), group_of("sandwich")
    ('feeling', 'position', None)
    """
    stems = (f"{word[:end]}*" for end in range(min(len(word), _LONGEST), 0, -1))
    return next((_GROUP_OF[form] for form in (word, *stems) if form in _GROUP_OF), None)
