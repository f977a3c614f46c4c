"""The review queue, which scouting owns: what only the player can say about who is who."""

from enum import StrEnum
from typing import Self

from lyra_poker.value import Value
from lyra_shared.contracts.desk import Merger, Ruling, Verdict
from lyra_shared.contracts.players import PlayerCard
from lyra_shared.contracts.venues import Advising
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class Lane(StrEnum):
    MERGE_CANDIDATE = "merge_candidate"
    NEEDS_CLARIFICATION = "needs_clarification"


class Waiting(Value):
    """A message whose reads and hand will go on a file once it is known whose."""

    mention_id: str
    at: Moment
    message: str
    reads: tuple[str, ...]
    hand_id: int | None


class QueueItem(Value):
    id: str
    kind: Lane
    at: Moment
    player_ids: tuple[str, ...]
    players: tuple[PlayerCard, ...]
    shared: tuple[str, ...] = ()
    """For a possible merge: what the two have in common."""
    text: str | None = None
    """For a clarification: the words that could mean any of them."""
    waiting: tuple[Waiting, ...] = ()


class ReviewQueue(Advising):
    items: tuple[QueueItem, ...]

    def without_advice(self) -> Self:
        items = (
            item.but(players=tuple(one.without_plan() for one in item.players))
            for item in self.items
        )
        return self.but(items=tuple(items))


class Likeness(Value):
    """How alike two files look, from 0 to 1, with what they share or what separates them."""

    score: float
    propose: bool
    shared: tuple[str, ...] = ()
    tell: str | None = None


class SimilarPair(Value):
    player_ids: tuple[str, str]
    names: tuple[str | None, str | None]
    looks: Likeness


class SimilarPairs(Answer):
    pairs: tuple[SimilarPair, ...]


class PlayerVenues(Answer):
    venues: tuple[str, ...]


class AnswerItem(Request[Done], owner="scouting"):
    item_id: str
    verdict: Verdict
    player_id: str | None = None
    """The one picked; or, of two who are the same, the one to keep."""


class DismissItem(Request[Done], owner="scouting"):
    """He cannot say. The question is dropped, and nothing is concluded."""

    item_id: str


class ReopenItem(Request[Done], owner="scouting"):
    """Takes back an answer or a dismissal, and all that followed from it."""

    item_id: str


class ProposeMerge(Request[Done], owner="scouting"):
    """Refused as `rejected_pair`, `repeated_pair` or `seen_together`, or if either file is gone."""

    player_ids: tuple[str, str]
    score: float
    shared: tuple[str, ...] = ()


class MergeProposed(Event, owner="scouting"):
    item_id: str
    player_ids: tuple[str, str]
    score: float
    shared: tuple[str, ...]
    at: Moment


class MergeRejected(Event, owner="scouting"):
    item_id: str
    tell: str | None


class ItemDismissed(Event, owner="scouting"):
    item_id: str


class MergeAccepted(Event, owner="scouting"):
    merger: Merger
    at: Moment
    item_id: str | None = None


class ItemClarified(Event, owner="scouting"):
    ruling: Ruling


class ItemReopened(Event, owner="scouting"):
    item_id: str


class ListQueue(Query[ReviewQueue], owner="scouting"):
    """The open items of both lanes, newest first."""


class ListPlayerVenues(Query[PlayerVenues], owner="scouting"):
    """The venues that have two files or more, and so may have a duplicate."""


class FindSimilarPairs(Query[SimilarPairs], owner="scouting"):
    """A shortlist of files at one venue that share a name or look alike, the closest first.

    It leaves out pairs that were rejected, are already filed, or were seen at the table together.
    """

    venue: str
    limit: int = 500
