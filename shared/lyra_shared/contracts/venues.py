"""Card rooms and their house rules, which capture owns."""

from abc import abstractmethod
from typing import Self

from lyra_poker.rake import Rake
from lyra_poker.value import Value
from lyra_shared.log.messages import Answer, Event, Query, Request


class VenueView(Value):
    name: str
    rake: Rake | None = None
    log_only: bool = False
    """The room bars help at the table, so reviews and desk notes wait for a break."""


class Advising(Answer):
    """An answer that says how to play, which a log-only room does not allow at the table."""

    @abstractmethod
    def without_advice(self) -> Self: ...


class OneVenue(Answer):
    venue: VenueView


class Venues(Answer):
    venues: tuple[VenueView, ...]


class SetVenue(Request[OneVenue], owner="capture"):
    venue: VenueView
    adding: bool = False
    """Refuse, sooner than replace house rules that he may have forgotten are there."""


class VenueSet(Event, owner="capture"):
    venue: VenueView


class GetVenue(Query[OneVenue], owner="capture"):
    """A venue under any spelling. One that is new has no house rules."""

    name: str


class ListVenues(Query[Venues], owner="capture"):
    """Every venue played at or given house rules."""
