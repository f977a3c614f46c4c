"""Opponents' files, which scouting owns."""

from typing import Self

from lyra_poker.cards import Card
from lyra_poker.category import Category
from lyra_poker.coach.plans import GamePlan
from lyra_poker.hand import Position
from lyra_poker.money import Cents
from lyra_poker.profile import Tendency
from lyra_poker.value import Value
from lyra_shared.contracts.venues import Advising
from lyra_shared.log.messages import Answer, Event, Moment, Query, Request
from lyra_shared.wording import clipped


class Look(Value):
    """A descriptor, and when he was last seen so."""

    text: str
    seen_at: Moment


class Particulars(Value):
    """What the player may write on a file himself."""

    venue: str = ""
    name: str | None = None
    nicknames: tuple[str, ...] = ()
    descriptors: tuple[str, ...] = ()
    category: Category | None = None
    style: str | None = None
    tags: tuple[str, ...] = ()


class Remark(Value):
    """A read, with the kind of player that it says he is."""

    text: str
    category: Category | None = None
    style: str | None = None
    tendencies: tuple[Tendency, ...] | None = None
    """What the coach is to make of it. An imported read has none stored, nor has an old one."""


# What is shown


class TendencyView(Tendency):
    words: str
    """Such as "never bluffs on the river"."""


class ReadView(Value):
    id: str
    text: str
    at: Moment
    session_id: str | None
    tendencies: tuple[TendencyView, ...]


class Observation(Value):
    """His part in a recorded hand."""

    id: int
    at: Moment
    session_id: str | None
    position: Position | None
    summary: str
    """A few words: "raised the turn, had 8d8c"."""
    moves: tuple[str, ...]
    """What he did that is worth remembering: "3-bet", "check-raise"."""
    cards: tuple[Card, ...]
    showed: str | None
    """His cards, or the name of his hand, if they were seen."""
    hero_held: str | None
    """The same of the player's own."""
    hero_net: Cents | None
    """What the player won from him or lost to him, where the hand determines it."""


class Sample(Value):
    """Tallied hands. Told hands are a biased sample, and never count."""

    dealt: int = 0
    played: int = 0
    raised: int = 0
    vpip: float | None = None
    """From 0 to 1, once the sample is large enough; likewise `pfr`."""
    pfr: float | None = None


class Visit(Value):
    session_id: str
    at: Moment


class PlayerTag(Value):
    """Just enough to show who is meant."""

    id: str
    label: str
    """His name, or else his most distinctive descriptors."""


class Distinction(PlayerTag):
    """Somebody whom he is known not to be."""

    tell: str | None


class PlayerCard(PlayerTag):
    name: str | None
    descriptors: tuple[str, ...]
    venue: str
    category: Category | None
    style: str | None
    read: str | None
    """The one line to know about him."""
    mattered: Observation | None
    """The hand in which most passed between him and the player."""
    last_seen: Moment
    sessions_seen: int
    sample: Sample
    plan: GamePlan | None
    """How to play against him, unless help is held. Only a table's counts that night's tilt."""

    def without_plan(self) -> Self:
        return self.but(plan=None)

    def in_brief(self, longest_read: int) -> str:
        """Such as "Danny (never bluffs)"."""
        known = self.read or self.category
        return f"{self.label} ({clipped(known, longest_read)})" if known else self.label


class PlayerView(PlayerCard):
    nicknames: tuple[str, ...]
    tags: tuple[str, ...]
    distinctiveness: float
    """From 0, a face in the crowd, to 1."""
    reads: tuple[ReadView, ...]
    """Newest first, as are `hands`, `showdowns` and `sessions`."""
    hands: tuple[Observation, ...]
    showdowns: tuple[Observation, ...]
    notable_hands: tuple[Observation, ...]
    """The biggest against the player."""
    sessions: tuple[Visit, ...]
    hero_net: Cents | None
    """The player's result against him, over the recorded hands that have one."""
    merged: tuple[PlayerTag, ...]
    """The files that were merged into this one. Each can be unmerged."""
    distinct_from: tuple[Distinction, ...]


class OnePlayer(Advising):
    player: PlayerView

    def without_advice(self) -> Self:
        return self.but(player=self.player.without_plan())


class Players(Advising):
    players: tuple[PlayerView, ...]

    def without_advice(self) -> Self:
        return self.but(players=tuple(one.without_plan() for one in self.players))


class Regulars(Answer):
    regulars: tuple[PlayerCard, ...]
    on_file: int
    """How many files the venue has in all."""


# Requests


class OpenFile(Request[OnePlayer], owner="scouting"):
    particulars: Particulars
    at: Moment | None = None


class PlayerRequest(Request[OnePlayer], owner="scouting"):
    player_id: str


class EditFile(PlayerRequest):
    particulars: Particulars
    fields: tuple[str, ...]
    """Which of the particulars to set. The rest stay as they are."""


class DeleteFile(PlayerRequest):
    pass


class RestoreFile(PlayerRequest):
    pass


class MergeFiles(PlayerRequest):
    into: str


class UnmergeFile(PlayerRequest):
    pass


class AddRead(PlayerRequest):
    text: str
    at: Moment | None = None
    session_id: str | None = None


class CorrectRead(PlayerRequest):
    read_id: str
    tendencies: tuple[Tendency, ...]


class DeleteRead(PlayerRequest):
    read_id: str


# Events


class PlayerEvent(Event, owner="scouting"):
    player_id: str


class FileOpened(PlayerEvent):
    particulars: Particulars
    at: Moment


class FileEdited(PlayerEvent):
    particulars: Particulars
    fields: tuple[str, ...]
    at: Moment


class FileDeleted(PlayerEvent):
    reaches_old_turns: bool = False
    """Into chat turns that release 0.1 stored. Its own deletions left them as they were."""


class FileRestored(PlayerEvent):
    pass


class FilesMerged(PlayerEvent):
    into: str
    at: Moment


class FileUnmerged(PlayerEvent):
    pass


class ReadAdded(PlayerEvent):
    read_id: str
    remark: Remark
    at: Moment
    session_id: str | None


class ReadCorrected(PlayerEvent):
    read_id: str
    tendencies: tuple[Tendency, ...]


class ReadDeleted(PlayerEvent):
    read_id: str
    turn_ids: tuple[str, ...] = ()
    """The chat turns that told it."""
    reaches_old_turns: bool = False
    """Into chat turns that release 0.1 stored. Its own deletions left them as they were."""


# Queries


class GetPlayer(Query[OnePlayer], owner="scouting"):
    """One file. A merged id gives the survivor."""

    player_id: str


class ListPlayers(Query[Players], owner="scouting"):
    """Files, the last seen first."""

    search: str = ""
    """Words that must all be among his names, descriptors and tags."""
    venue: str | None = None
    category: Category | None = None
    tag: str | None = None
    limit: int | None = None
    offset: int = 0


class ListRegulars(Query[Regulars], owner="scouting"):
    """Those most often seen at a venue."""

    venue: str
    limit: int = 5
    unread_too: bool = False
    """Also those who were seen only once, and of whom nothing is known."""
