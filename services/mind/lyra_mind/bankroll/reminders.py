"""The limits in force tonight. Lyra speaks once of each, when it is reached."""

from collections.abc import Iterator
from datetime import datetime, time

from lyra_mind.turn.context import Context
from lyra_mind.turn.plans import Step, Write
from lyra_mind.turn.table import Table
from lyra_shared.contracts.bankroll import SetSessionLimits
from lyra_shared.contracts.sessions import Limits

table = Table()


@table.watches
def reached(context: Context) -> Iterator[Step]:
    """That she has spoken is kept with the session, so the app does not say it again."""
    session = context.session
    if not session or session.ended_at or context.books.cashed_out_since:
        return
    now, said = in_force(context), session.limits
    lines, warned = [], Limits()
    if (loss := past_stop_loss(context)) and said.warned_of_loss != now.stop_loss:
        lines.append(f"{loss[0].upper()}{loss[1:]}. You set it with a clear head: rack up.")
        warned = warned.but(warned_of_loss=now.stop_loss)
    if (late := past_time(context)) and said.warned_of_time != now.leave_at:
        lines.append(f"{late[0].upper()}{late[1:]}.")
        warned = warned.but(warned_of_time=now.leave_at)
    if lines:
        asked = any(intent.speaks_of_limits for intent in context.intents)
        request = SetSessionLimits(limits=warned, session_id=context.session_id)
        yield Write(request=request, receipt="" if asked else " ".join(lines))


def in_force(context: Context) -> Limits:
    if (session := context.session) is None:
        return Limits(stop_loss=context.books.limits.stop_loss)
    zone = context.settings.time_zone
    return context.books.limits.for_night(session.limits, session.started_at, zone)


def past_stop_loss(context: Context) -> str | None:
    stop, down = in_force(context).stop_loss, -context.session.stack.net if context.session else 0
    if not stop or down < stop:
        return None
    how_far = f"{context.money(down - stop)} past" if down > stop else "at"
    return f"you’re {how_far} your {context.money(stop)} stop loss"


def past_time(context: Context) -> str | None:
    leave_at = in_force(context).leave_at
    if leave_at is None or context.at < leave_at:
        return None
    return f"you meant to leave by {leaving_time(leave_at, context)}"


def leaving_time(moment: datetime, context: Context) -> str:
    return on_the_clock(moment.astimezone(context.settings.time_zone).time())


def on_the_clock(moment: time) -> str:
    """
    >>> on_the_clock(time(1)), on_the_clock(time(23, 30))
    ('1am', '11:30pm')
    """
    minutes = f":{moment.minute:02}" if moment.minute else ""
    return f"{moment.hour % 12 or 12}{minutes}{'am' if moment.hour < 12 else 'pm'}"
