"""A break that is left open takes hours out of the night, so Lyra ends it or says that it runs."""

from datetime import datetime, timedelta
from typing import Final

from lyra_mind import money
from lyra_mind.turn.history import Plan, Told
from lyra_shared.contracts.sessions import SessionView

STILL_STOPPED: Final = "The clock is still stopped: say “back” when you’re playing again."

_GETTING_UP: Final = timedelta(minutes=3)
"""A stack that is told this soon after the break began was counted on the way out."""
_PLAYING: Final = {"stack", "net", "buyin", "buyin_total", "stakes"}
_BREAKS: Final = {"break_start", "break_end"}


def away_for(session: SessionView | None, at: datetime) -> timedelta | None:
    """How long the open break had lasted by then."""
    began = [one.started_at for one in (session.breaks if session else ()) if not one.ended_at]
    return at - began[0] if began and began[0] <= at else None


def with_the_clock(plan: Plan, told: Told, session: SessionView | None) -> Plan:
    """Money means that he is playing. A hand does not: he tells those on his break."""
    kinds = {claim.kind for claim in told.money.claims}
    away, stopped = away_for(session, told.at), bool(session and session.on_break)
    needless = "break_start" if stopped else "break_end"
    writes = tuple(write for write in plan.writes if write.kind != needless)
    remark = None
    if kinds == {"break_start"} and not writes:
        remark = STILL_STOPPED if session else "No session is live, so there is no clock to stop."
    elif kinds == {"break_end"} and session and not writes:
        remark = "The clock wasn’t stopped, so nothing changed."
    elif away is not None and writes and not kinds & _BREAKS:
        if any(write.kind == "cash_out" for write in writes):
            remark = "Your break ran until then. If you played on, mend it on the Session page."
        elif kinds & _PLAYING and away > _GETTING_UP:
            writes = (money.BreakEnd(), *writes)
        else:
            remark = STILL_STOPPED
    return plan.but(writes=writes, question=plan.question or remark)
