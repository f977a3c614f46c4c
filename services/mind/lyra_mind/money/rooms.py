"""The words of a message that may name a card room."""

from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile
from typing import Final, NamedTuple

from lyra_mind.money.roles import ENDS, PADDING, Role
from lyra_mind.money.terms import TOPICS, Phrase, Term
from lyra_poker.text import words_of

_IN_A_NAME: Final = frozenset({Role.UNKNOWN, Role.ELSEWHERE, Role.ACTION, Role.PERSON})
_OF_OTHER_NEWS: Final = frozenset({Role.VERB, Role.PLANNING, Role.PERSON})
_LONGEST_NAME: Final = 4
_DESCRIBING: Final = ("ing", "ed", "y", "ful", "less", "est", "ous", "ish", "ive", "ble", "fest")


class Room(NamedTuple):
    """Some words that may name one. The fields are in the order in which they count."""

    known: bool
    placed: bool
    """It follows "at", or the like."""
    no_opinion: bool
    """Unlike "boring 1/3 300" and "at a soft 1/3". By its shape, Wheeling may be one too."""
    beside: bool
    """It is next to the stakes or the buy-in, or a clause by itself."""
    name: str
    terms: Sequence[Term]

    @property
    def sure(self) -> bool:
        return self.known or self.no_opinion


def rooms_in(
    text: str, phrases: Sequence[Phrase], parts: Sequence[Phrase], venues: Sequence[str]
) -> Iterator[Room]:
    terms = [term for phrase in phrases for term in phrase.terms]
    words = [term.word for term in terms]
    for venue in venues:
        name = [word for word in words_of(venue) if word.isalnum() and word != "the"]
        for at in range(len(words)) if name else ():
            if words[at : at + len(name)] == name:
                yield Room(True, True, True, True, venue, terms[at : at + len(name)])
    for free, run in groupby(enumerate(phrases), lambda pair: _may_name_a_room(pair[1])):
        places = [at for at, _ in run]
        if free and (room := _room(text, phrases, places[0], places[-1] + 1, parts)):
            yield room


def _may_name_a_room(phrase: Phrase) -> bool:
    common = phrase.speaks_of("common") or phrase.speaks_of("waiting") or phrase.figure
    return (phrase.role in _IN_A_NAME and not common) or (
        phrase.says("home", "game") and not phrase.terms[1:]
    )


def _room(
    text: str, phrases: Sequence[Phrase], start: int, end: int, parts: Sequence[Phrase]
) -> Room | None:
    run, before = phrases[start:end], [term.word for one in phrases[:start] for term in one.terms]
    terms = [term for one in run for term in one.terms]
    article = before[-1:] in (["a"], ["the"])
    placed = bool({"at", "to"} & set(before[-1 - article :][:1]))
    following = phrases[end] if end < len(phrases) else None
    telling = [term.word for term in terms if term.word not in TOPICS["table_talk"]]
    if not telling or len(terms) > _LONGEST_NAME or (not placed and _is_a_subject(run, following)):
        return None
    if _is_in_an_aside(phrases, start, parts):
        return None
    of_the_stakes = article and following is not None and following.stakes is not None
    opinion = _may_be_an_opinion(telling, placed=placed and not of_the_stakes)
    neighbours = [phrases[at] for at in (start - 1, end) if 0 <= at < len(phrases)]
    beside = any(one in parts for one in neighbours) or all(
        one.role in ENDS | PADDING for one in neighbours
    )
    if not (placed or beside or (following and following.role is Role.SITTING_DOWN)):
        return None
    name = text[terms[0].start : terms[-1].end]
    name = " ".join(map(str.capitalize, name.split())) if name.islower() else name
    return Room(False, placed, not opinion, beside, name, terms)


def _is_in_an_aside(phrases: Sequence[Phrase], start: int, parts: Sequence[Phrase]) -> bool:
    """As in "1/3 in for 300, got 4 hours to kill" and "in for 300, wife is at work"."""
    lead = list(takewhile(lambda one: one.role not in ENDS, reversed(phrases[:start])))
    if any(one in parts for one in phrases[start - len(lead) :]):
        return False
    tells = any(one.role in _OF_OTHER_NEWS or one.speaks_of("own_verbs") for one in lead)
    return tells and not any(one.speaks_of("sitting") for one in lead)


def _may_be_an_opinion(words: Sequence[str], *, placed: bool) -> bool:
    listed = [word in TOPICS["opinions"] for word in words]
    shaped = all(word in TOPICS["opinions"] or word.endswith(_DESCRIBING) for word in words)
    return shaped and (any(listed) or not placed)


def _is_a_subject(run: Sequence[Phrase], following: Phrase | None) -> bool:
    """As in "Dave sat down at 1/3 with 300", and "river 1/3 100", which is a bet."""
    acts = following is not None and following.says("sat", "sits", "is", "just", "bought")
    first = run[0]
    return (
        acts
        or first.role is Role.ACTION
        or first.speaks_of("names")
        or (first.role is Role.PERSON and not first.terms[0].capital)
    )
