"""What the mind's readers and writers share: patterns over plain text, and a length of time."""

import re
from collections.abc import Iterable
from typing import Final, TypeVar

from pydantic import TypeAdapter

from lyra_poker.words import load_words
from lyra_shared.wording import counted

T = TypeVar("T")
Patterns = tuple[str, ...]
"""Regular expressions, for text in lower case."""

_QUESTION: Final = re.compile(
    r"\?|^(?:(?:hey|ok|so|and|lyra)\W+)*(?:wh(?:at(?! an? )|o|en|y|ere|ich)|how|is|are|do|does|did"
    r"|should|can|could|would|am i|was (?:it|that|my)|tell me|remind me|explain|give me|show me"
    r"|any(?:thing)?)s?\b"
)
_ASKS_FOR_A_FILE: Final = re.compile(
    r"\b(?:(?:know|have|got|tell (?:me|you)|told you|remember|anything|notes?|reads?|file) "
    r"(?:about|on)|who(?:'s| is) (?:this|that|the))\b"
)


def load(shape: type[T], path: str) -> T:
    """One of the package's word files."""
    return TypeAdapter(shape).validate_python(load_words(__package__, path))


def plain(text: str) -> str:
    """As the patterns in the word files expect it.

    >>> plain("I\u2019m  TILTED")
    "i'm tilted"
    """
    return " ".join(text.lower().replace("’", "'").split())


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """Finds any of these as whole words."""
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")


def is_question(text: str) -> bool:
    """
    >>> is_question("so how am I doing"), is_question("what a night")
    (True, False)
    """
    return bool(_QUESTION.search(plain(text)))


def asks_for_a_file(text: str) -> bool:
    """
    >>> asks_for_a_file("what do I know about Danny"), asks_for_a_file("how do I beat Danny")
    (True, False)
    """
    return is_question(text) and bool(_ASKS_FOR_A_FILE.search(plain(text)))


def duration(hours: float) -> str:
    """
    >>> duration(0.02), duration(0.5), duration(2), duration(4.51), duration(61.2)
    ('1 minute', '30 minutes', '2 hours', '4h 31m', '61 hours')
    """
    whole, minutes = divmod(round(hours * 60), 60)
    if not whole:
        return counted(max(minutes, 1), "minute")
    return f"{whole}h {minutes}m" if minutes and whole < 24 else counted(round(hours), "hour")
