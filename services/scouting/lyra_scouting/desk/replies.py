"""The words in which the player answers a question of the desk's."""

from typing import Final, NamedTuple

from lyra_scouting.desk.words import pattern
from lyra_shared.contracts.desk import Verdict

_END: Final = r"(?= (?:$|[,.;:!(\n-]|<after_an_answer>))"
_ANSWER: Final = pattern(
    r" (?:(?:oh|ah|um|hm+|wait|ok|sorry)\b[\s,]*+){0,3}(?:(?P<yes><yes>)|(?P<no><no>))?[\s,.!-]*+"
    r"(?:(?:<answer_openers> ){0,2}?"
    r"(?:(?P<not_him><not_him>)|(?P<new><someone_new>)|(?P<him><him>)))?"
    rf"{_END}[\s,.;:!(-]*"
)
_GOES_ON: Final = pattern(r"$|(?:s?he|his|her|this|that|it|the\s+other)(?:['’]?s)?\b")
_ORDINAL: Final = pattern(
    r" (?:the\s+)?(?:(first|1st|1|former)|(second|2nd|2|latter)|(third|3rd|3))"
    r"(?:\s+(?:one|guy))?[\s.!]*"
)


class Reply(NamedTuple):
    verdict: Verdict
    needs_a_question: bool
    """A bare "yeah" could be said to anything."""
    end: int


def reply_in(text: str) -> Reply | None:
    """The answer that a message opens with.

    >>> reply_in("nah different, this one has a beard").verdict.value, reply_in("no way he has it")
    ('different', None)
    """
    match = _ANSWER.match(text)
    if match is None or text.rstrip().endswith("?"):
        return None
    denies = match["not_him"] or match["new"]
    plain = match["not_him"] or match["him"]
    if not (
        plain or ((match["yes"] or match["no"] or denies) and _GOES_ON.match(text, match.end()))
    ):
        return None
    verdict = Verdict.DIFFERENT if denies or (match["no"] and not match["him"]) else Verdict.SAME
    emphatic = plain and (match["yes"] or match["no"] or " " in plain)
    return Reply(verdict, not emphatic, match.end())


def ordinal_in(text: str) -> int | None:
    """0 for "the first one"."""
    match = _ORDINAL.fullmatch(text)
    return match.lastindex - 1 if match and match.lastindex else None
