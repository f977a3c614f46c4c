"""The words that may stand for a person: "I", "the cutoff", "seat 4", "Rick", "neck tattoo guy"."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache
from itertools import groupby
from typing import Final

from nicknames import NickNamer

from lyra_poker.hand import Position
from lyra_poker.text.numbers import Number
from lyra_poker.text.phrases import Match, Phrasebook, Slots
from lyra_poker.text.tokens import Span, Token

_FILE: Final = "words/people.toml"
_NAMINGS: Final = Phrasebook.load(__package__, _FILE)
_PARTS: Final = Phrasebook.load(__package__, _FILE, table="descriptions")
_LONGEST_PHRASE: Final = 4
"""Words before a noun: "old Asian calling station guy"."""
_LAST_SEAT: Final = 10
_NUMBERED: Final = "v", "mp", "utg"


class Naming(StrEnum):
    HERO = auto()
    PRONOUN = auto()
    POSITION = auto()
    SEAT = auto()
    LABEL = auto()
    """ "Villain", "V2"."""
    ROLE = auto()
    """What he did in the hand: "the raiser"."""
    GROUP = auto()
    NAME = auto()
    """Capitalised words that mean nothing else. Whether they are a name is for a reader to say."""
    DESCRIPTION = auto()


@dataclass(frozen=True, slots=True)
class Person(Span):
    naming: Naming
    detail: str = ""
    """The rest of its key in `people.toml`: "object" for "him", "v2", "opener", "early"."""
    position: Position | None = None
    seat: int | None = None


def find_people(
    tokens: Sequence[Token], words: Sequence[str], slots: Slots, taken: Container[int]
) -> list[Person]:
    """`taken` are the tokens that are surely cards, money or times. None of these overlap."""
    units = {at for at, token in enumerate(tokens) if not token.gap and words[at - 1][-1].isdigit()}
    # "V1" is a label, and "V 3 bets" has a villain who three-bets.
    shielded = [
        "" if word.isdigit() and token.gap and words[at - 1] in _NUMBERED else word
        for at, (token, word) in enumerate(zip(tokens, words, strict=True))
    ]
    matches = (match for match in _NAMINGS.find(shielded, slots) if match.start not in units)
    people = [person for match in matches if (person := _named(match))]
    parts = {at: match for match in _PARTS.find(words) for at in range(match.start, match.end)}
    claimed = {at for person in people for at in range(person.start, person.end)}
    worn = {at - 1 for at, part in parts.items() if part.meaning == "look"}  # "A Kings jersey".
    kinds = [
        "plain"
        if at in claimed or (at in taken and at not in worn)
        else _kind(token, parts.get(at))
        for at, token in enumerate(tokens)
    ]
    described = list(_descriptions(kinds, words))
    claimed |= {at for person in described for at in range(person.start, person.end)}
    free = ["plain" if at in claimed else kind for at, kind in enumerate(kinds)]
    names = _names(tokens, free)
    return sorted([*people, *described, *names], key=lambda person: person.start)


def _named(match: Match) -> Person | None:
    naming, _, detail = match.meaning.partition(" ")
    person = Person(match.start, match.end, Naming(naming), detail)
    if person.naming is Naming.POSITION and detail in set(Position):
        return Person(match.start, match.end, person.naming, position=Position(detail))
    if person.naming is Naming.SEAT:
        [number] = match.slots
        if not isinstance(number, Number) or number.unit or not 0 < number.value <= _LAST_SEAT:
            return None
        return Person(match.start, match.end, person.naming, seat=int(number.value))
    return person


def _kind(token: Token, part: Match | None) -> str:
    if part:
        return part.meaning
    return "other" if token.word.isalpha() and len(token.word) > 1 else "plain"


def _descriptions(kinds: Sequence[str], words: Sequence[str]) -> Iterator[Person]:
    """A noun for a person or for what he wears, the words before it, and any "with a ..." after."""
    end = 0
    for at, kind in enumerate(kinds):
        if at < end or kind not in ("person", "look"):
            continue
        start = at
        while start > max(end, at - _LONGEST_PHRASE) and kinds[start - 1] in ("other", "adjective"):
            start -= 1
        end = _end_of_phrase(kinds, at) or at + 1
        while (more := _end_of_link(kinds, words, end)) is not None:
            end = more
        has_a_person = "person" in kinds[start:end]
        yield Person(start, end, Naming.DESCRIPTION, "" if has_a_person else "look")


def _end_of_phrase(kinds: Sequence[str], start: int) -> int | None:
    """Just after the last noun of the words that run on from here."""
    end = None
    for at in range(start, min(start + _LONGEST_PHRASE + 2, len(kinds))):
        if kinds[at] in ("person", "look"):
            end = at + 1
        elif kinds[at] not in ("other", "adjective"):
            break
    return end


def _end_of_link(kinds: Sequence[str], words: Sequence[str], at: int) -> int | None:
    if at >= len(kinds) or kinds[at] != "link" or (words[at] == "and" and kinds[at - 1] != "look"):
        return None
    start = at + 1 + (tuple(kinds[at + 1 : at + 2]) == ("article",))
    end = _end_of_phrase(kinds, start)
    return end if end and kinds[end - 1] == "look" else None


def _names(tokens: Sequence[Token], kinds: Sequence[str]) -> Iterator[Person]:
    def is_part(at: int) -> bool:
        return kinds[at] in ("other", "adjective") and tokens[at].text[0].isupper()

    for is_a_name, run in groupby(range(len(tokens)), is_part):
        places = list(run)
        if is_a_name and kinds[places[-1]] == "other":
            yield Person(places[0], places[-1] + 1, Naming.NAME)


def is_plain(word: str) -> bool:
    """Whether a word is too everyday to be part of a name or a description."""
    return any(match.meaning != "adjective" for match in _PARTS.at([word], 0))


@cache
def first_names() -> frozenset[str]:
    """In lower case, with their short forms."""
    names = NickNamer()
    return frozenset({*names.nickname_lookup, *names.canonical_lookup})
