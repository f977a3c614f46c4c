"""What the mind asks scouting during a turn: who is meant, and what is known of him.

`Consult` writes nothing, so a preview can ask it too. A real turn then hands what it found back in
`Observe`, which stores it: a replay never resolves a mention again.
"""

from enum import StrEnum

from lyra_poker.category import Category
from lyra_poker.value import Value
from lyra_shared.contracts.mind import MessageType
from lyra_shared.log.messages import Answer, Done, Moment, Query, Request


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


class Reference(Value):
    """How a told hand speaks of one of its players."""

    player: str
    """His id within the hand."""
    text: str


class Findings(Value):
    """What a message tells about opponents. Only scouting looks inside."""


class Consultation(Answer):
    note: str | None = None
    """The STATS DESK note, on a confident hit only."""
    mentions: tuple[MentionView, ...] = ()
    categories: dict[str, Category] = {}
    """For the review: the category of each of the hand's players who has one."""
    says: str | None = None
    """A line for the reply, word for word: "Same guy as on 3 May?", "Noted: he is Danny."."""
    only_desk: bool = False
    """The message was wholly for the desk ("yeah him", "seat 4 left"), so `says` is the reply."""
    findings: Findings | None = None
    """To hand back in `Observe`, where there is anything to store."""


class Consult(Query[Consultation], owner="scouting"):
    """Who a message means, and what is known of him."""

    turn_id: str
    text: str
    type: MessageType
    at: Moment
    venue: str | None
    session_id: str | None
    references: tuple[Reference, ...] = ()


class Observe(Request[Done], owner="scouting"):
    findings: Findings
    hand_id: int | None = None
    """The hand that the message recorded or amended."""
