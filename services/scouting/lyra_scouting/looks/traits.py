"""Reads a description into traits: "koi inked on his arm" is a tattoo, of a koi, on an arm."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Final

from lyra_scouting.looks.lexicon import Term, lexicon
from lyra_scouting.looks.pieces import Piece, pieces_of

_PICTURED: Final = ("drinks", "food", "things")
_PRINTED_ON: Final = ("headwear", "outerwear", "tops", "marks")


@dataclass(frozen=True, slots=True)
class Trait:
    """One thing about a person. Without a feature it is only its details: "the Steelers guy"."""

    feature: Term | None
    details: tuple[Term, ...] = ()
    negated: bool = False
    text: str = field(default="", compare=False)

    @property
    def generic(self) -> bool:
        """Age, race, sex and plain glasses."""
        marked = any(detail.family.name != "size" for detail in self.details)
        return self.feature is not None and self.feature.family.generic and not marked

    @property
    def telling(self) -> bool:
        """Whether he could be looked for by it."""
        return not (self.generic or self.negated)

    @property
    def worn(self) -> bool:
        return self.feature is not None and self.feature.family.worn

    @property
    def meaning(self) -> str:
        """The trait in the lexicon's own words: "neck tattoo" for "ink on his throat"."""
        words = [
            *sorted(d.name for d in self.details),
            *([self.feature.name] if self.feature else []),
        ]
        return " ".join(["no", *words] if self.negated else words)

    @property
    def weight(self) -> float:
        """How far it singles someone out, from 0 to 1."""
        if self.negated:
            return 0.0
        return min(1.0, sum(t.weight for t in (self.feature, *self.details) if t is not None))


def is_unknown(term: Term) -> bool:
    """Whether this is a word that the lexicon lacks, which stands for itself."""
    return term.family.name in ("thing", "quality")


@lru_cache(maxsize=32768)
def read(description: str) -> tuple[Trait, ...]:
    """The traits in a stored descriptor, or in a whole referring phrase.

    >>> [trait.text for trait in read("the big dude with ink on his throat")]
    ['heavyset', 'man', 'ink on his throat']
    """
    reader = _Reader()
    for piece in pieces_of(description):
        reader.take(piece)
    return tuple(dict.fromkeys(reader.finish()))


def names_a_feature(description: str) -> bool:
    """
    >>> names_a_feature("red cap"), names_a_feature("red")
    (True, False)
    """
    return any(trait.feature for trait in read(description))


class _Reader:
    """Gathers pieces into traits. Details wait for their feature, or join the one before."""

    def __init__(self) -> None:
        self._traits: list[Trait] = []
        self._pieces: list[Piece] = []
        self._feature: Term | None = None
        self._feature_at = 0
        self._negated = False

    def take(self, piece: Piece) -> None:
        vocabulary = lexicon()
        if piece.word in vocabulary.negations:
            self._close()
            self._negated = True
        elif (
            piece.word in vocabulary.breaks
            or not (piece.word[:1].isalnum() or piece.word in vocabulary.skipped)
            or self._turns_to_something_else(piece)
        ):
            self._close()
        elif piece.feature and not piece.detail:
            self._take_feature(piece, piece.feature)
        else:
            self._pieces.append(piece)

    def finish(self) -> list[Trait]:
        self._close()
        return self._traits

    def _turns_to_something_else(self, piece: Piece) -> bool:
        """ "Camo *spitting* seeds" and "from Italy *in* a scarf", but not "arm *in* a sling"."""
        if piece.word == "in" and self._feature is None:
            return any(p.detail and p.detail.family.name != "place" for p in self._pieces)
        return piece.word.endswith("ing") and not piece.terms and piece.word in lexicon().filler

    def _take_feature(self, piece: Piece, feature: Term) -> None:
        if self._feature and self._feature.overlaps(feature):
            # One thing named twice: "polo shirt", "hair in a bun".
            self._feature = feature if self._feature.covers(feature) else self._feature
        elif feature.plain:
            self._close()
            self._feature = feature
        elif self._feature and self._qualifies(self._feature, feature):
            self._feature = feature
        else:
            carried = self._split_off_details()
            self._close()
            self._pieces, self._feature = carried, feature
        self._pieces.append(piece)
        self._feature_at = len(self._pieces)
        if feature.plain:
            self._close()

    def _qualifies(self, first: Term, second: Term) -> bool:
        """Whether one feature only describes the next: "puffer vest", "Guinness hat"."""
        alike = first.family is second.family and first.family.worn
        pictured = first.family.name in _PICTURED and second.family.name in _PRINTED_ON
        return self._feature_at == len(self._pieces) and (alike or pictured)

    def _split_off_details(self) -> list[Piece]:
        """Take the waiting details that describe the next feature, not the last one."""
        start = self._feature_at if self._feature else 0
        if self._feature:
            # In "scar on chin red cap", the place belongs with the scar.
            for at in range(start + 1, len(self._pieces)):
                detail = self._pieces[at].detail
                linked = any(p.word in lexicon().links for p in self._pieces[start:at])
                if linked and detail and detail.family.name == "place":
                    start = at + 1
        carried, self._pieces = self._pieces[start:], self._pieces[:start]
        return carried

    def _close(self) -> None:
        pieces, feature = self._pieces, self._feature
        self._pieces, self._feature = [], None
        if not any(piece.terms for piece in pieces):
            return
        if feature is None:
            features = (p.feature or _mark_implied_by(p) for p in reversed(pieces))
            feature = next(filter(None, features), None)
        if feature is None:
            pieces = self._take_lone_details(pieces)
        named = [p for p in pieces if p.feature is None or p.feature != feature]
        meanings = (p.detail or p.feature for p in named)
        details = tuple(
            dict.fromkeys(m for m in meanings if m and not (feature and m.overlaps(feature)))
        )
        # In "sleeve on his arm", "arm" would agree with a wrist that "sleeve" puts in doubt.
        details = tuple(d for d in details if not any(d != o and d.covers(o) for o in details))
        details += _implied_by(details)
        if feature and not feature.family.placed:
            details = tuple(d for d in details if d.family.name != "place")
        if feature is None and any(detail.family.name == "origin" for detail in details):
            feature = lexicon().term("accent")
        if feature or any(d.family.name not in ("size", "side", "place") for d in details):
            self._add(Trait(feature, details, text=_wording(pieces, feature)))
        self._negated = False

    def _take_lone_details(self, pieces: list[Piece]) -> list[Piece]:
        """Read the details that describe the man himself, and return the rest."""
        alone = lexicon().alone
        if any(p.detail and p.detail.family.name in ("thing", "emblem") for p in pieces):
            return pieces
        for piece in pieces:
            if piece.word in alone:
                for trait in read(alone[piece.word]):
                    self._add(replace(trait, text=piece.text) if trait.generic else trait)
        return [piece for piece in pieces if piece.word not in alone]

    def _add(self, trait: Trait) -> None:
        if self._negated:
            trait = replace(trait, negated=True, text=f"no {trait.text}")
        self._traits.append(trait)


def _implied_by(details: Sequence[Term]) -> tuple[Term, ...]:
    """Flannel is plaid, unless it is said to be striped."""
    names = (detail.family.implies.get(detail.name) for detail in details)
    usual = (lexicon().term(name) for name in names if name)
    return tuple(term for term in usual if all(term.family is not d.family for d in details))


def _mark_implied_by(piece: Piece) -> Term | None:
    """A sleeve, with nothing else named, is a tattoo."""
    meant = lexicon().alone.get(piece.word)
    features = (trait.feature for trait in read(meant)) if meant else ()
    return next((feature for feature in features if feature and feature.family.placed), None)


def _wording(pieces: Sequence[Piece], feature: Term | None) -> str:
    """The words as a file would store them, without the small talk at either end."""
    if feature and feature.family.name == "sex":
        return feature.name
    meant = [at for at, piece in enumerate(pieces) if piece.terms]
    return " ".join(piece.text for piece in pieces[meant[0] : meant[-1] + 1] if piece.text)
