"""What the mind asks scouting during a turn: who is meant, and what is known of him.

`Consult` writes nothing, so a preview can ask it too. A real turn then hands what it found back in
`Observe`, which stores it: a replay never resolves a mention again. Where scouting did not answer
in time, the turn puts the message itself in the log, as `Hear`, to be filed late.
"""

from enum import StrEnum
from typing import Self

from lyra_poker.coach.plans import GamePlan
from lyra_poker.profile import Profile
from lyra_poker.value import Value
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.players import PlayerCard, PlayerTag, Remark
from lyra_shared.contracts.seats import Chair, SeatChange
from lyra_shared.contracts.venues import Advising
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class MentionOutcome(StrEnum):
    MATCH = "match"
    AMBIGUOUS = "ambiguous"
    GENERIC = "generic"
    NEW = "new"


class MentionView(Value):
    text: str
    outcome: MentionOutcome
    player_id: str | None = None
    candidates: tuple[str, ...] = ()
    """At most three, best first."""
    id: str | None = None
    """For `/mentions/{id}`, once the turn is stored. A generic description has none."""
    label: str | None = None
    """What to call the player."""
    choices: tuple[PlayerTag, ...] = ()
    """The candidates, with what to call each."""
    unconfirmed: bool = False
    """He was known by his looks alone, so "him" and "someone else" are worth offering."""
    has_reads: bool = False
    """The message gave a read on him."""


class Reference(Value):
    """How a told hand speaks of one of its players."""

    player: str
    """His id within the hand."""
    text: str
    player_id: str | None = None
    """His file, where the player picked it, so that the words need no resolving."""


class Basis(StrEnum):
    """How it is known who was meant."""

    NAME = "name"
    LOOKS = "looks"
    PHRASING = "phrasing"
    SEAT = "seat"
    PRONOUN = "pronoun"
    TOLD = "told"


class Encounter(Value):
    """One opponent in one message, with all that it says of him."""

    id: str
    text: str
    outcome: MentionOutcome
    player_id: str | None = None
    basis: Basis | None = None
    candidates: tuple[str, ...] = ()
    phrasing: str = ""
    """The same for every wording of this way to call him."""
    name: str | None = None
    renames: bool = False
    """The name was given outright, so it replaces the one on file."""
    nickname: str | None = None
    descriptors: tuple[str, ...] = ()
    remarks: tuple[Remark, ...] = ()
    chair: Chair | None = None
    reference: Reference | None = None
    """His part in the turn's hand."""
    versus: bool = False
    """The hand was told as against him, so if it has one unnamed opponent, that is he."""
    stranger: bool = False
    """He was told apart from a namesake or look-alike: "the other Mike", "Mike from Rivers"."""
    present: bool = True
    """False where he was only asked about."""
    asked: bool = False
    """Lyra asked whether it is the same person."""
    noted: bool = False
    """The turn's note was about him."""


class Verdict(StrEnum):
    SAME = "same"
    DIFFERENT = "different"
    NEW = "new"
    PICK = "pick"


class Ruling(Value):
    """The player's word on who was meant, and what follows from it."""

    at: Moment
    mention_ids: tuple[str, ...]
    player_id: str
    """Whose they are. If there is no such file, it is opened at `venue`."""
    venue: str
    descriptors: tuple[str, ...] = ()
    name: str | None = None
    confirms: str | None = None
    """A phrasing that means him from now on."""
    others: dict[str, str | None] = {}
    """Those whom he is not, each with what tells them apart."""
    denies: str | None = None
    """A phrasing that never means those others."""
    lacks: tuple[str, ...] = ()
    """What he has and they do not."""


class Merger(Value):
    player_id: str
    into: str


class Parting(Value):
    """Takes one file out of the other, if it was merged into it."""

    player_id: str
    other: str
    distinct: bool
    """The player said that they are two people, and not only that they are to be two files."""
    tell: str | None = None


class Asking(StrEnum):
    """What Lyra asked about a mention, and so what the next message may answer."""

    SAME = "same"
    WHICH = "which"
    DETAIL = "detail"
    VISITOR = "visitor"
    """Whether a newcomer is his look-alike from another room."""
    GONE = "gone"
    """Whether he has left, now that he is bust."""
    SEAT = "seat"
    """Where he has sat down."""


class Findings(Value):
    """What a message tells about opponents. Only scouting looks inside."""

    turn_id: str
    at: Moment
    session_id: str | None
    venue: str | None
    text: str = ""
    """The message, where the queue may have to show it."""
    encounters: tuple[Encounter, ...] = ()
    seating: tuple[SeatChange, ...] = ()
    ruling: Ruling | None = None
    merger: Merger | None = None
    parting: Parting | None = None
    focus: str | None = None
    """The mention that "he" means next."""
    asking: Asking | None = None
    """About the focus."""


class Topic(StrEnum):
    BLUFFING = "bluffing"
    LOOSENESS = "looseness"


class Inquiry(Value):
    """What Lyra asked about one of a hand's players: "Does he bluff much?"."""

    topic: Topic
    hand_id: int | None
    player: str
    """His id within the hand."""


class AskingAbout(Value):
    """The part of a message that only asks. The desk finds who is meant, and files none of it."""

    text: str
    first: bool = False
    """It came before the rest of the message, so a "he" there is the man whom it names."""


class AskedAbout(PlayerTag):
    sure: bool
    """If not, he is the only one on file who might be meant."""
    plan: GamePlan


class Consultation(Answer):
    note: str | None = None
    """The STATS DESK note, on a confident hit only."""
    brief: str | None = None
    """The note without its heading."""
    mentions: tuple[MentionView, ...] = ()
    profiles: dict[str, Profile] = {}
    """For the review, by their ids within the hand. Under "" is the man whom it was told as
    against, where the story does not say which of its players he is."""
    receipt: str | None = None
    """What was done, word for word: "Noted: he is Danny."."""
    asks: str | None = None
    """A question, which the desk keeps in mind for the next message: "Same guy as on May 3?"."""
    only_desk: bool = False
    """The message was wholly for the desk ("yeah him", "seat 4 left"), so `says` is the reply."""
    understood: tuple[tuple[int, int], ...] = ()
    """The stretches of the text that the desk dealt with, by character."""
    answered: bool = False
    """The message answers the inquiry that came with it."""
    filed: bool = False
    """The findings change a file or the table, so there is something to undo."""
    findings: Findings | None = None
    """To hand back in `Observe`, where there is anything to store."""
    about: PlayerTag | None = None
    """Whom the note is about."""
    hands: tuple[int, ...] = ()
    """The hands that the note cites."""
    asked_about: tuple[AskedAbout, ...] = ()
    unknown: bool = False
    """The question is about somebody who has no file."""

    @property
    def says(self) -> str | None:
        return " ".join(filter(None, (self.receipt, self.asks))) or None


class Consult(Query[Consultation], owner="scouting"):
    """Who a message means, and what is known of him."""

    turn_id: str
    text: str
    type: MessageType
    at: Moment
    venue: str | None
    session_id: str | None
    references: tuple[Reference, ...] = ()
    answering: Inquiry | None = None
    """The question that is open, which the message may answer."""
    asking_about: AskingAbout | None = None
    """Its words are not in `text`."""


class Observe(Request[Done], owner="scouting"):
    findings: Findings
    hand_id: int | None = None
    """The hand that the message recorded or amended."""
    late: bool = False
    """It files a message that was `Heard`, unless that has been taken back since."""


class Observed(Event, owner="scouting"):
    findings: Findings
    hand_id: int | None


class Hear(Request[Done], owner="scouting"):
    """A message that the desk was not there for."""

    said: Consult
    hand_id: int | None = None


class Heard(Event, owner="scouting"):
    """It waits to be read. `Observed` follows."""

    said: Consult
    hand_id: int | None


class OneMention(Advising):
    """A mention as it stands now, whatever was made of it at the time."""

    mention: MentionView
    player: PlayerCard | None

    def without_advice(self) -> Self:
        return self.but(player=self.player and self.player.without_plan())


class GetMention(Query[OneMention], owner="scouting"):
    """Who a mention is now taken to be."""

    mention_id: str


class SettleMention(Request[OneMention], owner="scouting"):
    """ "Him", "someone else", or one of the candidates."""

    mention_id: str
    verdict: Verdict
    player_id: str | None = None


class MentionSettled(Event, owner="scouting"):
    mention_id: str
    ruling: Ruling


class Retract(Request[Done], owner="scouting"):
    """Undo what a turn put on the files and the table."""

    turn_id: str


class Retracted(Event, owner="scouting"):
    turn_id: str
