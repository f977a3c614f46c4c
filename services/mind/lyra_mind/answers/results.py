"""How the player is doing: tonight, or over a period, at a venue or at some stakes."""

import re
from collections.abc import Sequence
from typing import Final

from lyra_mind.answers.periods import Period, period_in
from lyra_mind.answers.words import WORDS
from lyra_mind.turn.draft import Draft
from lyra_mind.wording import any_of, counted, duration
from lyra_poker.money import Cents
from lyra_shared.contracts.sessions import ListSessions, SessionView
from lyra_shared.contracts.venues import ListVenues
from lyra_shared.venues import venue_key

_ASKS: Final = any_of(WORDS.asks_for_results)
_ABOUT_TONIGHT: Final = any_of(WORDS.about_tonight)
_ABOUT_LAST_TIME: Final = any_of(WORDS.about_last_time)
_ABOUT_ALL_TIME: Final = any_of(WORDS.about_all_time)
_ENOUGH_FOR_A_RATE: Final = 1.0
"""Hours. Under this an hourly rate is one pot multiplied up."""


def tonight(draft: Draft) -> str | None:
    session = draft.session
    if session is None or session.ended_at:
        return None
    stack = session.stack
    return (
        f"You’re {_up_or_down(draft, stack.net)} after {duration(session.hours or 0)}: "
        f"{draft.money(stack.current)} in front of you, in for {draft.money(stack.buy_in_total)}."
    )


async def answer(text: str, draft: Draft) -> str | None:
    return await report(text, draft) if _ASKS.search(text) else None


async def report(text: str, draft: Draft) -> str:
    """The results for whatever period, venue and stakes the text names."""
    period = period_in(text, draft.told.at.astimezone(draft.settings.time_zone))
    stakes = next(iter(re.findall(r"\d+(?:/\d+)+", text.replace("$", ""))), None)
    venues = (one.name for one in (await draft.look_up(ListVenues())).venues)
    named = [name for name in venues if any_of([re.escape(venue_key(name))]).search(text)]
    latest = _ABOUT_TONIGHT.search(text) or _ABOUT_LAST_TIME.search(text)
    wider = period or stakes or named or _ABOUT_ALL_TIME.search(text) or latest
    if (now := tonight(draft)) and (_ABOUT_TONIGHT.search(text) or not wider):
        return now
    period = period or Period("overall")
    played = [
        one
        for one in (await draft.look_up(ListSessions(since=period.start))).sessions
        if one.cash_out is not None
        and (not period.end or one.started_at < period.end)
        and stakes in (None, one.stakes)
        and (not named or one.venue in named)
    ]
    scope = " at ".join(filter(None, [period.name, stakes, " and ".join(named)]))
    if not played:
        return " ".join(
            filter(None, [f"No finished sessions {scope.replace('overall', 'yet')}.", now])
        )
    if latest:
        return f"Your last session: {_one(draft, played[0])}."
    if extreme := re.search(r"\b(?:(best|biggest win)|worst|biggest loss)", text):
        pick = (max if extreme[1] else min)(played, key=lambda session: session.stack.net)
        return f"Your {'best' if extreme[1] else 'worst'} session {scope}: {_one(draft, pick)}."
    aside = " Tonight isn’t counted until you cash out." if now and not period.end else ""
    return f"{scope[0].upper()}{scope[1:]}: {_totals(draft, played)}.{aside}"


def _totals(draft: Draft, played: Sequence[SessionView]) -> str:
    net = sum(one.stack.net for one in played)
    timed = [one for one in played if one.hours]
    hours = sum(one.hours or 0 for one in timed)
    totals = f"{_up_or_down(draft, net)} over {counted(len(played), 'session')}"
    if len(played) > 1:
        totals += f" ({sum(one.stack.net > 0 for one in played)} winning)"
    if hours < _ENOUGH_FOR_A_RATE:
        return totals
    rate = round(sum(one.stack.net for one in timed) / hours / 100) * 100
    return f"{totals} and {duration(hours)}, {draft.money(rate, signed=True)} an hour"


def _one(draft: Draft, session: SessionView) -> str:
    length = f" in {duration(session.hours)}" if session.hours else ""
    where = f"{draft.day(session.started_at)} at {session.venue}"
    return f"{_up_or_down(draft, session.stack.net)}{length}, {where}"


def _up_or_down(draft: Draft, net: Cents) -> str:
    return f"{'up' if net > 0 else 'down'} {draft.money(abs(net))}" if net else "even"
