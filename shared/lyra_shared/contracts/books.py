"""The books as they stood when a chat turn was said, and what it wrote as that stands now."""

from lyra_shared.contracts.bankroll import RollEntry, StandingLimits
from lyra_shared.contracts.hands import HandView
from lyra_shared.contracts.sessions import Entry, SessionView, Situation
from lyra_shared.contracts.venues import VenueView
from lyra_shared.log.messages import Answer, Moment, Query


class Books(Situation):
    """The session holds nothing that happened later, whenever that was recorded."""

    cashed_out_since: Entry | None = None
    """The session's cash-out, where that came later."""
    previous: tuple[SessionView, ...] = ()
    """The sessions played before it, newest first."""
    venues: tuple[VenueView, ...] = ()
    limits: StandingLimits = StandingLimits()


class GetBooks(Query[Books], owner="capture"):
    """The books at a moment. With no `session_id`, of the session that was being played then."""

    urgent = True
    at: Moment
    session_id: str | None = None
    look_back: int = 0
    """How many previous sessions to give. With none, the venues are left out too."""


class Found(Answer):
    """By id. What has been undone or deleted is left out."""

    sessions: dict[str, SessionView]
    hands: dict[int, HandView]
    marked: frozenset[int]
    notes: frozenset[str]
    roll: dict[str, RollEntry]
    limits: StandingLimits


class LookUp(Query[Found], owner="capture"):
    sessions: frozenset[str]
    entries: frozenset[str]
    """Money entries, for each of which its whole session is given."""
    hands: frozenset[int]
    marks: frozenset[int]
    notes: frozenset[str]
    roll: frozenset[str]
