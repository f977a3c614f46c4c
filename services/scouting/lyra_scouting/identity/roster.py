"""What the resolver needs to know of the files. The service provides it from its stores."""

from collections.abc import Sequence
from typing import Protocol

from lyra_poker.value import Value
from lyra_scouting.identity.names import Names
from lyra_scouting.looks import Descriptor


class Identity(Value):
    """The part of an opponent's file that says who he is."""

    id: str
    venue: str
    name: str | None = None
    nicknames: tuple[str, ...] = ()
    descriptors: tuple[Descriptor, ...] = ()
    # Values of `MentionText.phrasing` that the player said are him, and are not him.
    confirmed: frozenset[str] = frozenset()
    denied: frozenset[str] = frozenset()
    # Descriptors that belong to somebody he was mistaken for.
    lacks: tuple[str, ...] = ()


class Roster(Protocol):
    """Only files that stand on their own: none that was deleted, or merged into another.

    Venues are compared with `==`, so give each room one spelling here, in `names` and to `resolve`.
    """

    @property
    def names(self) -> Names: ...

    def identity(self, player_id: str) -> Identity:
        """The identity of anyone who is in `names`."""

    def confirmed_as(self, phrasing: str, venue: str) -> Sequence[Identity]:
        """Those at this venue whose `confirmed` holds the phrasing."""

    def nearest(self, looks: Sequence[str], venue: str, limit: int) -> Sequence[Identity]:
        """For each look, the owners of the `limit` nearest descriptors at this venue; each once."""

    def nearest_elsewhere(self, looks: Sequence[str], venue: str, limit: int) -> Sequence[Identity]:
        """Up to `limit` look-alikes from other venues."""
