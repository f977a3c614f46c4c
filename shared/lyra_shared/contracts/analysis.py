"""Poker maths outside a turn. The mind works it out, and stores nothing."""

from lyra_poker.money import Cents
from lyra_poker.replay import Step
from lyra_poker.script.model import Script
from lyra_poker.spot import Analysis
from lyra_shared.contracts.desk import Findings
from lyra_shared.contracts.hands import Study
from lyra_shared.log.messages import Answer, Moment, Query


class Analyzed(Analysis, Answer):
    pass


class AnalyzeSpot(Query[Analyzed], owner="mind"):
    """Equities and prices. With a venue, the prices are after its rake."""

    hands: tuple[str, ...]
    board: str = ""
    dead: str = ""
    pot: Cents | None = None
    to_call: Cents | None = None
    bet: Cents | None = None
    stack: Cents | None = None
    venue: str | None = None


class Restudied(Answer):
    study: Study
    findings: Findings | None


class Restudy(Query[Restudied], owner="mind"):
    """A recorded hand, read and reviewed again."""

    hand_id: int
    text: str | None = None
    """Replaces the story, its corrections and any edit."""
    correction: str | None = None
    retract: str | None = None
    """An earlier correction, to be left out."""
    as_read: bool = False
    """Only the review is made anew."""


class StudyScript(Query[Restudied], owner="mind"):
    """A hand from the editor, counted and reviewed. An impossible one is refused."""

    script: Script
    hand_id: int | None = None
    """The hand that it is an edit of. A new one has a session and a time instead."""
    session_id: str | None = None
    at: Moment | None = None


class HandScript(Answer):
    script: Script
    changes: tuple[str, ...]
    """Figures that would change if it were saved as it is."""


class GetScript(Query[HandScript], owner="mind"):
    """A recorded hand, for the editor."""

    hand_id: int


class Replay(Answer):
    steps: tuple[Step, ...]
    forum_text: str


class ReplayHand(Query[Replay], owner="mind"):
    """A recorded hand, step by step."""

    hand_id: int
