"""The nightly cycle, and what dream keeps from it: session recaps and recurring leaks."""

from typing import Self

from lyra_poker.money import Cents
from lyra_poker.value import Value
from lyra_shared.contracts.players import PlayerCard
from lyra_shared.contracts.recall import MemoryKind
from lyra_shared.contracts.results import Figures
from lyra_shared.contracts.tags import LeakCode
from lyra_shared.contracts.venues import Advising
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class Instance(Value):
    """A hand, note or message in which a leak showed."""

    kind: MemoryKind
    id: str | int
    at: Moment


class LeakCount(Value):
    leak: LeakCode
    title: str
    times: int
    nights: int
    cost: Cents | None
    """What it lost on average, over the hands whose review could say."""
    latest: tuple[Instance, ...]
    """A few, newest first."""


class Month(Value):
    month: str
    """As "2026-05", on the player's own clock."""
    leaks: tuple[LeakCount, ...]
    """The most persistent first."""


class RecapHand(Value):
    id: int
    headline: str
    hero_net: Cents | None


class Recap(Value):
    session_id: str
    at: Moment
    """When the session began."""
    text: str
    hands: tuple[RecapHand, ...]
    """The biggest few."""
    leaks: tuple[LeakCount, ...]
    known_by: tuple[str, ...]
    """What he might remember it by, for search. Whole recaps are too alike to tell apart."""


class Draft(Value):
    session_id: str
    revision: int
    """How often the session had changed when this was written."""
    recap: Recap | None
    """A session that is live again, or deleted, has none."""


class Harvest(Value):
    recaps: int
    merge_candidates: int


# What is shown


class OneDream(Answer):
    id: str
    at: Moment
    harvest: Harvest | None = None
    """`None` until it has finished."""


class OneRecap(Answer):
    recap: Recap | None
    """`None` until the first dream after the session's end, and for an imported session."""


class Months(Answer):
    months: tuple[Month, ...]


class Briefing(Advising):
    venue: str
    regulars: tuple[PlayerCard, ...]
    leak: LeakCount | None
    """This month's most persistent, or last month's while this one has none."""
    month: str | None
    """The leak's."""
    work_on: LeakCount | None
    """That leak, or while none has come back, the worst of the last month that had any."""
    results: Figures | None
    """His own at this venue. `None` before a first session there has finished."""
    partial: bool
    """A service was away, so something may be missing."""
    text: str | None
    """All of it in a few lines, where there is anything to say."""
    held: bool = False
    """He is at the table in a log-only room, so all but his results is left out."""

    def without_advice(self) -> Self:
        return self.but(regulars=(), leak=None, month=None, work_on=None, text=None, held=True)


# Requests


class StartDream(Request[OneDream], owner="dream"):
    pass


class WriteRecaps(Request[Done], owner="dream"):
    drafts: tuple[Draft, ...]


class FinishDreams(Request[Done], owner="dream"):
    """One cycle serves every dream that was asked for before it began."""

    dream_ids: tuple[str, ...]
    harvest: Harvest


# Events


class DreamStarted(Event, owner="dream"):
    dream_id: str
    at: Moment


class RecapsWritten(Event, owner="dream"):
    drafts: tuple[Draft, ...]


class DreamsFinished(Event, owner="dream"):
    dream_ids: tuple[str, ...]
    harvest: Harvest


# Queries


class AwaitDream(Query[OneDream], owner="dream"):
    """A dream, once it has finished or a few seconds have passed. Unavailable while it is stuck."""

    dream_id: str


class GetRecap(Query[OneRecap], owner="dream"):
    """A session's recap, never an outdated one."""

    session_id: str


class ListLeaks(Query[Months], owner="dream"):
    """The latest months in which a leak showed, newest first."""

    months: int = 12


class GetBriefing(Query[Briefing], owner="dream"):
    """What to know before playing at a venue. If a service is slow or away, it comes with less."""

    venue: str
    at: Moment
    unasked: bool = False
    """He has only sat down, so it keeps to the regulars and a leak that has come back."""
