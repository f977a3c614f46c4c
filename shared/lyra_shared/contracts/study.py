"""Study, which capture keeps: marked hands, mistakes, leaks by month and drills. And the charts."""

from enum import StrEnum

from lyra_poker.cards import Card
from lyra_poker.coach.charts import Chart
from lyra_poker.hand import Move
from lyra_poker.money import Cents
from lyra_poker.review.choice import Choice, Leak
from lyra_poker.review.drills import DrillSpot, Grade
from lyra_poker.value import Value
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class StudiedHand(Value):
    hand_id: int
    at: Moment
    cards: tuple[Card, ...]
    headline: str


class Mistake(StudiedHand):
    leak: Leak
    cost: Cents
    """What it loses on average, whatever came of it this time."""
    what: str
    """Such as "calling $150 on the river with top pair"."""


class Trend(StrEnum):
    """How often a leak shows in the hands that he told lately, against those before."""

    CLOSING = "closing"
    GROWING = "growing"
    UNCHANGED = "unchanged"
    TOO_FEW = "too_few"


class LeakMonth(Value):
    month: str
    """Such as "2026-05", in his time zone."""
    hands: int
    """All that he told of that month. More hands told is no worse leak."""
    times: int
    """Those with this leak."""
    cost: Cents


class LeakSeen(Value):
    hand_id: int
    at: Moment


class LeakHistory(Value):
    leak: Leak
    habit: str
    times: int
    cost: Cents
    months: tuple[LeakMonth, ...]
    """Oldest first. A month in which he told no hand is left out."""
    trend: Trend
    verdict: str
    """The trend as a sentence, with the counts that it rests on."""
    worst: int
    latest: tuple[LeakSeen, ...]
    """Newest first."""


class Drill(Value):
    id: str
    spot: DrillSpot
    """The question. The fields below give its answer away, and are here for use with no signal."""
    hand_id: int
    choice: Choice
    grades: tuple[Grade, ...]
    """Of each of the choice's options."""
    why: str
    due: Moment | None
    """Empty until it is first answered."""


class StudyView(Answer):
    """Sums are of the six months up to his latest hand."""

    hands: int
    since: str | None
    """The first of those months in which he told a hand."""
    marked: tuple[StudiedHand, ...]
    """The last marked first."""
    more_marked: bool
    mistakes: tuple[Mistake, ...]
    """The costliest."""
    leaks: tuple[LeakHistory, ...]
    """The costliest first."""
    drills: tuple[Drill, ...]
    """Those that are due: repeats, and then new ones from his latest hands."""
    more_drills: bool
    next_drill_at: Moment | None
    """When the next repeat that is not yet due will be."""
    held: bool
    """He is at the table in a log-only room, so tonight's hands are left out."""


class GetStudy(Query[StudyView], owner="capture"):
    at: Moment | None = None
    marked: int = 20
    """How many marked hands to give."""


class Marks(Answer):
    hand_ids: tuple[int, ...]


class ListMarks(Query[Marks], owner="capture"):
    pass


class MarkHand(Request[Done], owner="capture"):
    """Keeps a hand for later study, or with `marked` false lets it go."""

    hand_id: int
    marked: bool = True


class HandMarked(Event, owner="capture"):
    hand_id: int
    marked: bool
    at: Moment


class Memory(Value):
    """How well he knows a drill, in the terms of the FSRS scheduler."""

    drill_id: str
    stability: float
    difficulty: float
    answered_at: Moment
    due: Moment


class Graded(Answer):
    grade: Grade
    due: Moment
    """When the drill comes back."""


class AnswerDrill(Request[Graded], owner="capture"):
    drill_id: str
    action: Move
    amount: Cents | None = None
    """Of a bet or raise. It is graded as the nearest size that was valued."""
    at: Moment | None = None


class DrillAnswered(Event, owner="capture"):
    action: Move
    amount: Cents | None
    grade: Grade
    memory: Memory


class OneDrill(Answer):
    drill: Drill


class GetDrill(Query[OneDrill], owner="capture"):
    drill_id: str


class Charts(Answer):
    charts: tuple[Chart, ...]


class ListCharts(Query[Charts], owner="mind"):
    """The charts that reviews judge him by."""
