"""Hears the player give somebody a name, a nickname or a category."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.text import Span
from lyra_poker.text.census import is_given_name
from lyra_scouting.hearing.frames import Frames
from lyra_scouting.hearing.mentions import describe, find_mentions
from lyra_scouting.hearing.message import Message
from lyra_scouting.hearing.remarks import remark
from lyra_scouting.hearing.subjects import Subject, brings_in_anyone, subject_of
from lyra_scouting.identity.given_names import is_ordinary
from lyra_scouting.identity.names import Fit, Names, name_words
from lyra_scouting.looks.traits import read
from lyra_scouting.words import DESK

_FRAMES: Final = Frames(DESK["introductions"])
_NATIONALITIES: Final = ("ian", "ish", "ese", "can", "stani")
_LONGEST_NAME: Final = 4
_SHORT: Final = 80
"""Words. A name is given in a line of its own, not in the middle of a story."""


def told_outright(message: Message, names: Names) -> tuple[Subject | None, list[Span]]:
    """ "His name is Danny", "seat 4 goes by Tex", "mark the neck tattoo guy as risky"."""
    for span in _statements(message) if len(message) <= _SHORT else ():
        for meaning, ways in _FRAMES.fitting(message, span):
            for who, what in ways:
                subject, outright = subject_of(message, who, names), "maybe" not in meaning
                if subject is None or not _is_opponent(subject, names):
                    if outright and brings_in_anyone(message, who.start, who.end):
                        return None, [span]  # The dealer's name opens no file.
                elif not message.is_asked(what.start) and _gives(
                    message, meaning, what, subject, names
                ):
                    subject.spans, subject.outright = [span], outright and meaning != "kind"
                    return subject, [span]
    return None, []


def _statements(message: Message) -> Iterator[Span]:
    """What lies between the marks, without the small talk at either end."""
    start = 0
    for at in range(len(message) + 1):
        if message[at] in ("", ",", ".", "?", "\n"):
            start = message.skip(start, "small_talk")
            asides = [n for n in range(start + 1, at) if message.says(n, "small_talk")]
            yield from (Span(start, end) for end in (*asides, at) if start < end)
            start = at + 1


def _gives(message: Message, meaning: str, what: Span, subject: Subject, names: Names) -> bool:
    """Note on the subject what he is called, if these words are that."""
    start = message.past_marks(message.past(what.start, "really"))
    words = message.said(start, what.end - (message[what.end - 1] == '"'))
    if meaning == "kind":
        kind = remark(words)
        subject.remarks = [kind]
        return bool(kind.category or kind.style)
    nickname = "nickname" in meaning
    if not (words[:1].isalpha() and what.end - start <= _LONGEST_NAME):
        return False
    if "maybe" in meaning and not _is_a_name(words, nickname, subject, names):
        return False
    name = words.title() if words.islower() else words
    subject.name, subject.nickname = (None, name) if nickname else (name, None)
    return True


def _is_opponent(subject: Subject, names: Names) -> bool:
    """Not "the dealer with the mullet", nor "my dog"."""
    return not subject.mention or bool(
        subject.chair or find_mentions(f"{subject.text} just raised me", names)
    )


def _is_a_name(words: str, nickname: bool, subject: Subject, names: Names) -> bool:
    """After a mere "is" or "call him", most words are no name: "he is Irish", "call him down"."""
    if nickname:
        return words.removeprefix("the ")[0].isupper()
    described, kind = describe(words, names), remark(words)
    # Bob is also a haircut, but nobody who "is Irish" or "is Young" is being named.
    looks = any(t.generic or (t.feature and t.feature.name == "accent") for t in read(words))
    if described is None or described.name != words or kind.category or kind.style or looks:
        return False
    # "Seat 4 is Danny" seats a Danny who is on file.
    on_file = any(bearer.fit >= Fit.PART for bearer in names.bearers(words))
    seats_him = subject.chair and not subject.mention and on_file
    return not seats_him and bool(_sounds_like_a_name(words) or names.bearers(words))


def _sounds_like_a_name(words: str) -> bool:
    """The census lacks Priya and Dmitri, so a capital on a word of no dictionary counts too."""
    first = name_words(words)[0]
    unheard_of = words.istitle() and not (is_ordinary(first) or first.endswith(_NATIONALITIES))
    return is_given_name(first) or unheard_of


def with_named(named: Subject, subjects: list[Subject]) -> list[Subject]:
    """ "His name is Danny" is about whoever came before it, and "he" after it is about him."""
    before = [subject for subject in subjects if subject.start < named.start]
    if named.pronoun and before:
        before[-1].name, before[-1].nickname = named.name, named.nickname
        before[-1].outright = named.outright
        return subjects
    named.spans += [span for subject in subjects if subject.pronoun for span in subject.spans]
    return [named, *(subject for subject in subjects if not subject.pronoun)]
