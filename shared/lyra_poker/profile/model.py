"""The evidence on one opponent: his type, the reads on him, his tallies and his showdowns."""

from enum import StrEnum
from typing import Final, Self

from pydantic import Field, model_validator

from lyra_poker.category import Category
from lyra_poker.equity import parse_range
from lyra_poker.hand import Made, Street
from lyra_poker.holding import Holding
from lyra_poker.value import Value

REAL_SAMPLE: Final = 20
"""Tallied hands below which VPIP and PFR would mislead."""


class Trait(StrEnum):
    """Something that one player does more than another. The first four are before the flop."""

    PLAYS = "plays"
    OPENS = "opens"
    THREE_BETS = "three_bets"
    FOUR_BETS = "four_bets"
    """Or raises all in."""
    BETS = "bets"
    RAISES = "raises"
    BLUFFS = "bluffs"
    CALLS = "calls"
    """One who folds too much seldom calls."""


PREFLOP_TRAITS: Final = Trait.PLAYS, Trait.OPENS, Trait.THREE_BETS, Trait.FOUR_BETS


class Often(StrEnum):
    """Against the usual live player."""

    NEVER = "never"
    SELDOM = "seldom"
    OFTEN = "often"
    ALWAYS = "always"

    @property
    def lean(self) -> float:
        return {"never": -1.0, "seldom": -0.6, "often": 0.6, "always": 1.0}[self]


_VERBS: Final = {
    Trait.PLAYS: "plays a hand",
    Trait.OPENS: "raises preflop",
    Trait.THREE_BETS: "3-bets",
    Trait.FOUR_BETS: "4-bets or shoves preflop",
}
_DEGREES: Final = dict(zip(Often, ("hardly ever", "seldom", "often", "constantly"), strict=True))
_WORDED: Final = {
    (Trait.BLUFFS, Often.NEVER): "never bluffs",
    (Trait.CALLS, Often.NEVER): "folds far too much",
    (Trait.CALLS, Often.SELDOM): "folds too much",
    (Trait.CALLS, Often.OFTEN): "calls too much",
    (Trait.CALLS, Often.ALWAYS): "calls far too much",
    (Trait.PLAYS, Often.ALWAYS): "plays almost every hand",
}


class Tendency(Value):
    """
    >>> str(Tendency(trait=Trait.BLUFFS, often=Often.NEVER, street=Street.RIVER))
    'never bluffs on the river'
    >>> str(Tendency(trait=Trait.THREE_BETS, often=Often.SELDOM, hands="QQ+"))
    '3-bets only with QQ+'
    """

    trait: Trait
    often: Often
    street: Street | None = None
    """Where it was said of one street after the flop."""
    hands: str | None = Field(default=None, max_length=200)
    """The range that he does it with before the flop, such as "QQ+,AK"."""
    made: Made | None = None
    """The least that he does it with after the flop."""
    good_kicker: bool = False

    @model_validator(mode="after")
    def _has_a_range_that_reads(self) -> Self:
        if self.hands is not None:
            try:
                parse_range(self.hands)
            except ValueError as error:
                raise ValueError("Write the hands as a range, such as QQ+,AK.") from error
        return self

    def __str__(self) -> str:
        verb = _VERBS.get(self.trait, self.trait.value)
        where = f" on the {self.street}" if self.street else ""
        least = self.hands or (self.made and _at_least(self.made, self.good_kicker))
        if not least:
            return _WORDED.get((self.trait, self.often), f"{_DEGREES[self.often]} {verb}") + where
        return f"{verb}{where}{' only' * (self.often.lean < 0)} with {least}"


def _at_least(made: Made, good_kicker: bool) -> str:
    named = {Made.NOTHING: "ace high", Made.WEAK_PAIR: "any pair"}.get(made)
    name = (named or Holding.told(made).name) + ", good kicker," * good_kicker
    return name + " or better" * (made != Made.NUTS)


class Read(Value):
    text: str
    """In the player's own words."""
    tendencies: tuple[Tendency, ...] = ()


class Tally(Value):
    """Hands counted at the table."""

    dealt: int = 0
    played: int = 0
    raised: int = 0


class Showdown(Value):
    """What a hand that he showed says of him."""

    hand_id: int
    tendencies: tuple[Tendency, ...] = ()


class Profile(Value):
    """With nothing filled in, he is the usual live player."""

    name: str | None = None
    category: Category | None = None
    reads: tuple[Read, ...] = ()
    """Newest first. Where two disagree, the newer weighs more."""
    tally: Tally = Tally()
    showdowns: tuple[Showdown, ...] = ()
