"""A mention of a player, before anyone has worked out which player it is."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import Position

VILLAIN: Final = "v"
"""The label of a plain "villain", who may also be V1 or V2."""


class Group(StrEnum):
    ALL = auto()
    REST = auto()
    BOTH = auto()
    BLINDS = auto()
    SOME = auto()
    COUNTED = auto()


class Role(StrEnum):
    STRADDLER = auto()
    OPENER = auto()
    RERAISER = auto()
    LIMPER = auto()
    CALLER = auto()
    OTHER = auto()


@dataclass(slots=True, eq=False)
class Who:
    """One mention of a player or a group. With nothing set, it is "he"."""

    hero: bool = False
    pronoun: bool = False
    stranger: bool = False
    """ "A reg" or "another reg" is not the one already mentioned."""
    position: Position | None = None
    loosely_placed: bool = False
    """In "I three-bet the cutoff" the position is the hero's only if it is nobody else's."""
    outside_blinds: bool = False
    zone: str | None = None
    """ "Early" or "late", which is no position and still names the same player each time."""
    label: str | None = None
    reference: str | None = None
    role: Role | None = None
    group: Group | None = None
    count: int = 1
    holding: tuple[Card, ...] = ()
    """Cards can stand for their owner: "kings hold"."""

    @property
    def is_placed(self) -> bool:
        return self.position is not None or self.outside_blinds

    @property
    def is_named(self) -> bool:
        return bool(self.hero or self.label or self.reference or self.role or self.group)

    @property
    def introduces(self) -> bool:
        """Whether it could be the first mention of a player, as "he" and "villain" are not."""
        return not self.pronoun and bool(
            self.is_placed or self.reference or self.label not in (None, VILLAIN)
        )

    def absorb(self, other: "Who") -> None:
        """Take in a second mention of the same player."""
        self.hero |= other.hero
        self.outside_blinds |= other.outside_blinds
        self.position = self.position or other.position
        self.zone = self.zone or other.zone
        self.label = self.label or other.label
        self.role = self.role or other.role
        references = [words for words in (self.reference, other.reference) if words]
        self.reference = ", ".join(references) or None
