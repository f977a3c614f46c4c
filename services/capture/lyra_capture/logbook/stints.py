"""A session, cut where he changed stakes."""

from typing import NamedTuple

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.sessions import PastSession


class Played(NamedTuple):
    stakes: Stakes | None
    hours: float
    net: Cents


def stints(session: PastSession) -> list[Played]:
    """The last has whatever the earlier ones leave of the session's hours and result."""
    earlier = [Played(one.stakes, one.hours or 0, one.net) for one in session.earlier]
    hours = (session.hours or 0) - sum(one.hours for one in earlier)
    net = (session.net or 0) - sum(one.net for one in earlier)
    return [*earlier, Played(session.stakes, max(hours, 0), net)]
