"""Whom the player is up against, with the evidence on each. Scouting answers."""

from lyra_poker.coach.seating import Lineup
from lyra_shared.contracts.desk import Findings
from lyra_shared.log.messages import Answer, Moment, Query


class OneLineup(Answer):
    lineup: Lineup


class GetTablesLineup(Query[OneLineup], owner="scouting"):
    """Those seated in a session, and those seen at the same table whose seats went unsaid."""

    session_id: str
    at: Moment
    told: Findings | None = None
    """What the message that asks has just told, which is not on file yet."""


class GetRoomsLineup(Query[OneLineup], owner="scouting"):
    """A venue's regulars."""

    venue: str
