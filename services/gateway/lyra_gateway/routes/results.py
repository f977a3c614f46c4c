"""Results, and sessions told afterwards."""

from datetime import datetime, time, timedelta
from typing import Annotated, Final
from zoneinfo import ZoneInfo

from pydantic import Field, StringConstraints

from lyra_gateway.fields import Amount, Day, Form, Net, TypedStakes
from lyra_gateway.routing import Lyra, topic
from lyra_poker.money import Cents
from lyra_shared.contracts.results import GetResults, Results
from lyra_shared.contracts.sessions import OneSession, PastSession, WritePastSession
from lyra_shared.limits import LONGEST_SESSION_HOURS, LONGEST_TEXT, Name
from lyra_shared.refusals import invalid

router = topic("Results")

_NOON: Final = time(12)


class Told(Form):
    day: Day = Field(description="On the player's clock, as is `start`.")
    start: time | None = None
    hours: float | None = Field(None, gt=0, le=LONGEST_SESSION_HOURS, description="Net of breaks.")
    break_minutes: float = Field(0, ge=0, le=LONGEST_SESSION_HOURS * 60)
    venue: Name | None = None
    stakes: TypedStakes | None = None
    buy_in: Amount | None = Field(None, description="With the rebuys.")
    cash_out: Amount | None = None
    net: Net | None = Field(None, description="Needed without both `buy_in` and `cash_out`.")
    game: Name | None = None
    notes: Annotated[str, StringConstraints(max_length=LONGEST_TEXT)] = ""
    expenses: Amount = 0

    def session(self, zone: ZoneInfo) -> PastSession:
        if self.break_minutes and self.hours is None:
            raise invalid("no_hours", "A break needs the hours that you played. Give those too.")
        session = PastSession(
            venue=self.venue or "",
            started_at=datetime.combine(self.day, self.start or _NOON, zone),
            clocked=self.start is not None,
            hours=self.hours and round(self.hours, 4),
            stakes=self.stakes,
            buy_in=self._buy_in(),
            net=self._net(),
            game=self.game or "",
            notes=self.notes,
            expenses=self.expenses,
        )
        if self.start is None or self.hours is None:
            return session
        stay = timedelta(seconds=round(self.hours * 3600 + self.break_minutes * 60))
        return session.but(ended_at=session.started_at + stay)

    def _buy_in(self) -> Cents | None:
        """A cash-out is stored as a buy-in and a result, so one that is told alone needs both."""
        if self.buy_in is not None or self.cash_out is None:
            return self.buy_in
        if self._net() > self.cash_out:
            raise invalid("result_differs", "That result is more than the cash-out.")
        return self.cash_out - self._net()

    def _net(self) -> Cents:
        if self.buy_in is None or self.cash_out is None:
            if self.net is None:
                raise invalid("no_result", "Give the buy-in and the cash-out, or the result.")
            return self.net
        if self.net not in (None, self.cash_out - self.buy_in):
            raise invalid("result_differs", "That result is not the cash-out less the buy-in.")
        return self.cash_out - self.buy_in


@router.get("/stats")
async def stats(lyra: Lyra, since: Day | None = None, until: Day | None = None) -> Results:
    """Over the finished sessions that began between two days, both included."""
    if since and until and until < since:
        raise invalid("ends_before_start", "The last day is before the first.")
    return await lyra.ask(GetResults(since=since, until=until))


@router.post("/sessions")
async def add_past_session(lyra: Lyra, body: Told) -> OneSession:
    return await lyra.write(WritePastSession(session=body.session(lyra.settings.time_zone)))


@router.put("/sessions/{id}")
async def replace_past_session(lyra: Lyra, id: str, body: Told) -> OneSession:
    """For a session that was added or imported. `PATCH /session/{id}` corrects any session."""
    session = body.session(lyra.settings.time_zone)
    return await lyra.write(WritePastSession(session_id=id, session=session))
