"""Cuts a description into the words and phrases of the lexicon, each with what it may mean."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final

from lyra_poker import text as texts
from lyra_poker.text import Doc, Number, Phrasebook, Span
from lyra_scouting.looks.english import look_up, root, singular
from lyra_scouting.looks.lexicon import Term, lexicon

_ABSTRACT: Final = ("ness", "tion", "sion", "ity", "ence", "ance", "ism", "day")
_MEASURES: Final = Phrasebook.load(__package__, "words/phrasing.toml", table="measures")
_AGES: Final = ((30, "young"), (40, "thirties"), (60, "middle-aged"), (100, "old"))
_HEIGHTS: Final = ((66, "short stature"), (73, ""), (77, "tall"), (96, "very tall"))
"""Each band ends below so many years, or inches."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A word or lexicon phrase, and its possible meanings: "eyebrow" is a place, or a feature."""

    text: str
    word: str
    terms: tuple[Term, ...] = ()

    @property
    def feature(self) -> Term | None:
        return next((term for term in self.terms if not term.family.detail), None)

    @property
    def detail(self) -> Term | None:
        return next((term for term in self.terms if term.family.detail), None)


def pieces_of(text: str, rewrite: bool = True) -> Iterator[Piece]:
    vocabulary = lexicon()
    doc = texts.read(text)
    words, at = doc.words, 0
    while at < len(words):
        entry = vocabulary.find(words, at)
        if not entry and (measured := measure(doc, at)):
            at, band = measured
            yield from pieces_of(band)
            continue
        end = at + (entry.length if entry else 1)
        # A contraction is two words, and is typed once.
        is_repeat = at > 0 and doc.tokens[at].start == doc.tokens[at - 1].start
        said = "" if is_repeat else doc.said(Span(at, end))
        if entry and entry.means and rewrite:
            yield from _reworded(said, entry.means)
        else:
            terms = entry.terms if entry else _unknown(*words[at : at + 2])
            yield Piece(said, " ".join(words[at:end]), terms)
        at = end


def measure(doc: Doc, at: int) -> tuple[int, str] | None:
    """Where an age or a height ends, and its band: "40s", "6'5". A middling height has none."""
    for match in doc.match(_MEASURES, at):
        has_unit = any(number.unit and number.overlaps(match) for number in doc.numbers)
        if has_unit or match.meaning == "of something else":
            return None
        first, *inches = (slot.value for slot in match.slots if isinstance(slot, Number))
        if match.meaning == "age" and 18 <= first < 100:
            return match.end, next(band for limit, band in _AGES if first < limit)
        is_marked = match.meaning == "height" or bool({*"'’"} & {*doc.said(match)})
        if match.meaning != "age" and is_marked and 4 <= first <= 7 and sum(inches) < 12:
            return match.end, next(band for top, band in _HEIGHTS if 12 * first + sum(inches) < top)
    return None


def _reworded(said: str, means: str) -> list[Piece]:
    """The pieces of what a phrase means, in the player's own words where it is one feature."""
    pieces = list(pieces_of(means, rewrite=False))
    features = [piece.feature for piece in pieces if piece.feature and not piece.detail]
    if len(features) != 1 or features[0].family.generic or pieces[0].word == "no":
        return pieces
    return [replace(piece, text=said if piece is pieces[-1] else "") for piece in pieces]


def _unknown(word: str, following: str = "") -> tuple[Term, ...]:
    """A word that the lexicon lacks, as a detail that stands for itself."""
    vocabulary = lexicon()
    if not word.isalpha() or len(word) < 3 or word in vocabulary.grammar:
        return ()
    known = look_up(word)
    # How he does it is not what he has: "smacking his gum loudly".
    if (known.verb and following in vocabulary.skipped) or (known.adverb and not known.adjective):
        return ()
    concrete = (known.noun or not known.verb) and not singular(word).endswith(_ABSTRACT)
    quality = known.adjective or known.adverb or not concrete
    return (Term(vocabulary.families["quality" if quality else "thing"], (root(word),)),)
