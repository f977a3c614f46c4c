"""A player's turn to act, with every amount that he could see, told or guessed."""

from dataclasses import dataclass, field
from enum import Enum, auto

from lyra_poker.hand import (
    Move,
    Street,
)
from lyra_poker.money import Cents


class Gap(Enum):
    """What had to be guessed."""

    POT = auto()
    PRICE = auto()
    BET = auto()


@dataclass(frozen=True, eq=False)
class Point:
    """A player's turn to act."""

    index: int
    """Of the action in the hand. One that the story leaves out has that of the next."""
    street: Street
    player: str
    move: Move | None
    """`None` where the story stops."""
    total: Cents
    """His chips on this street afterwards."""
    pot: Cents
    """With this street's bets."""
    bets: dict[str, Cents]
    spent: dict[str, Cents]
    """In the whole hand so far."""
    raises: int
    callers: int
    """Of the last bet or raise, or of the blind."""
    aggressor: str | None
    """The last to bet or raise, on this street or the one before."""
    gaps: frozenset[Gap]
    untold: bool = False
    """A bet that the story leaves out, and that the next action answers."""
    rivals: tuple[str, ...] = ()
    stacks: dict[str, Cents] = field(default_factory=dict)
    """At the start of the hand."""

    @property
    def level(self) -> Cents:
        return max(self.bets.values(), default=0)

    @property
    def had(self) -> Cents:
        return self.bets.get(self.player, 0)

    @property
    def to_call(self) -> Cents:
        return min(self.level, self.reach(self.player)) - self.had

    @property
    def most(self) -> Cents:
        """The most that he can put in on this street and have it called."""
        return min(self.reach(self.player), max(map(self.reach, self.rivals)))

    @property
    def is_all_in(self) -> bool:
        return self.total >= self.most

    def reach(self, player: str) -> Cents:
        """All that a player can put in on this street."""
        return self.stacks[player] - self.spent.get(player, 0) + self.bets.get(player, 0)

    def share(self, total: Cents) -> float:
        """A bet or raise to `total`, as a share of the pot."""
        return (total - self.level) / max(self.pot + self.level - self.had, 1)
