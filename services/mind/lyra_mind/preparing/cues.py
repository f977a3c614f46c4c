"""The cues in a message: the phrases of `words.toml`, its room, and whether it names somebody."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from typing import Final, Self

from lyra_mind.spelling import mended, rooms_in, words_of
from lyra_poker.text import Doc, Match, Naming, Phrasebook, Span, places_in, read
from lyra_poker.text.people import first_names, is_plain
from lyra_poker.text.phrases import wordings
from lyra_poker.words import load_words

WORDS: Final = load_words(__package__, "words.toml")
_PEOPLE: Final = Naming.PRONOUN, Naming.SEAT, Naming.LABEL, Naming.DESCRIPTION
_THINGS: Final = "they", "them", "their"
"""As often hands or notes as people."""
_LEADS_TO_A_NAME: Final = {"before_a_name", "strategy", "engage", "move", "file", "brief"}
_FOLLOWS_A_NAME: Final = {"after_a_name", "strategy", "file", "opens"}
_LEADS_TO_A_ROOM: Final = "at", "to", "for", "on", "playing"


@dataclass(frozen=True)
class Cues:
    doc: Doc
    words: tuple[str, ...]
    """The document's, with slips mended."""
    found: tuple[Match, ...]
    """They may overlap."""
    room: str | None
    strange: tuple[int, ...]
    """The places of the words that mean nothing here, and so may be names."""

    @classmethod
    def of(cls, text: str, venues: Collection[str]) -> Self:
        doc = read(text)
        known = _vocabulary() | {word for venue in venues for word in words_of(venue)}
        words = tuple(WORDS["short"].get(word) or mended(word, known) for word in doc.words)
        closed = (*words, "?")  # A phrase may end in the mark that he leaves off.
        found = [
            Match(match.start, min(match.end, len(words)), meaning)
            for at in range(len(words))
            for meaning, book in _books().items()
            for match in book.at(closed, at, doc.slots)
        ]
        named = max(rooms_in(words, venues), key=lambda one: one.end - one.start, default=None)
        if named:  # The words of "Big Money Club" are no cues.
            found = [one for one in found if not named.covers(one)]
            found.append(Match(named.start, named.end, "room"))
        explained = places_in(found)
        strange = tuple(
            at
            for at, word in enumerate(words)
            if word.isalpha() and word[1:] and not (at in explained or is_plain(word))
            if word not in known
        )
        return cls(doc, words, tuple(found), named.meaning if named else None, strange)

    @property
    def anywhere(self) -> set[str]:
        return {one.meaning for one in self.found}

    def within(self, span: Span) -> set[str]:
        return {one.meaning for one in self.found if span.start <= one.start < span.end}

    def starting(self, at: int) -> set[str]:
        return self.within(Span(at, at + 1))

    def ending(self, at: int) -> set[str]:
        return {one.meaning for one in self.found if one.end == at}

    def may_be_of_somebody(self, part: Span) -> bool:
        people = (one for one in self.doc.within(self.doc.people, part) if one.naming in _PEOPLE)
        return any(people) or any(part.start <= at < part.end for at in self.strange)

    @property
    def points_to_somebody(self) -> bool:
        """By a pronoun, a seat, his looks or his kind."""
        people = (one for one in self.doc.people if one.naming in _PEOPLE)
        of_the_room = [one for one in self.found if one.meaning in ("room", "regulars")]
        return any(one.meaning == "kind" for one in self.found) or any(
            not any(map(person.overlaps, of_the_room)) and self.words[person.start] not in _THINGS
            for person in people
        )

    @property
    def names_somebody(self) -> bool:
        """A first name, a capital, or a word after "against". Only the desk knows the files."""
        return any(
            {self.words[at], self.words[at].removesuffix("s")} & first_names()
            or (self.doc.tokens[at].text.istitle() and self.doc.word(at - 1).isalpha())
            or "against" in self.ending(at)
            for at in self.strange
        )

    @property
    def may_name_somebody(self) -> bool:
        """A strange word stands where a name would."""
        return any(
            self.ending(at - (self.doc.word(at - 1) == "the")) & _LEADS_TO_A_NAME
            or self.starting(at + 1) & _FOLLOWS_A_NAME
            for at in self.strange
        )

    @property
    def strange_room(self) -> str | None:
        """A venue that he has never played at, as in "heading to the Bellagio"."""
        names = {*self.strange, *filter(self._is_a_proper_noun, range(len(self.words)))}
        for at in sorted(names):
            before = at - 1 - (self.doc.word(at - 1) == "the")
            if self.doc.word(before) in _LEADS_TO_A_ROOM and self.words[at] not in first_names():
                end = next(n for n in range(at, len(self.words) + 1) if n not in names)
                return self.doc.said(Span(at, end)).title()
        return None

    def _is_a_proper_noun(self, at: int) -> bool:
        """Only its capital tells Rivers from the word."""
        is_free = self.starting(at) <= {"thing"} and at not in places_in(self.doc.times)
        return self.doc.tokens[at].text.istitle() and is_free and not is_plain(self.words[at])


@cache
def _books() -> dict[str, Phrasebook]:
    """One for each cue, since a phrase may be of several."""
    return {cue: Phrasebook({cue: said}, WORDS["sets"]) for cue, said in WORDS["phrases"].items()}


@cache
def _vocabulary() -> frozenset[str]:
    phrases = (phrase for said in WORDS["phrases"].values() for phrase in said)
    ways = (way for phrase in phrases for way in wordings(phrase, WORDS["sets"]))
    return frozenset(word for way in ways for word in way if word.isalpha())
