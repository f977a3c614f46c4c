"""A mention of a player, before anyone has worked out which player it is."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import Position
from lyra_poker.text.census import Sex

VILLAIN: Final = "v"
"""The label of a plain "villain", who may also be V1 or V2."""


class Group(StrEnum):
    ALL = auto()
    REST = auto()
    BOTH = auto()
    BLINDS = auto()
    SOME = auto()
    COUNTED = auto()
    LISTED = auto()


class Role(StrEnum):
    STRADDLER = auto()
    OPENER = auto()
    RERAISER = auto()
    LIMPER = auto()
    CALLER = auto()
    FIRST = auto()
    OTHER = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Who:
    """One mention of a player or a group. With nothing set, it is "he"."""

    hero: bool = False
    """In a group, whether he is one of it."""
    stranger: bool = False
    """ "A reg" or "another reg" is not the one already mentioned."""
    position: Position | None = None
    zone: str | None = None
    """ "early" or "late", which is no position and still names the same player each time."""
    label: str | None = None
    names: frozenset[str] = frozenset()
    """The words by which he may be known again."""
    reference: str | None = None
    role: Role | None = None
    group: Group | None = None
    count: int = 1
    members: tuple["Who", ...] = ()
    """Of a list. Of any other group, those who are left out of it."""
    holding: tuple[Card, ...] = ()
    """Cards can stand for their owner: "kings hold"."""
    third_person: bool = False
    """Of the hero: whether he "bets", as "Hero" does and "I" do not."""
    sex: Sex | None = None
    """Of a pronoun."""

    @property
    def is_placed(self) -> bool:
        return bool(self.position or self.zone)

    @property
    def is_named(self) -> bool:
        return bool(self.hero or self.label or self.names or self.role or self.group)


THE_HERO: Final = Who(hero=True)
"""A mention of him. `hand.HERO` is his id."""
