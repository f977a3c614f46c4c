"""What to know before playing at a room: its regulars, his results there, one thing to work on."""

import asyncio
from calendar import month_name
from collections.abc import Awaitable
from datetime import datetime
from typing import Final, NamedTuple, TypeVar

from lyra_dream.leaks import RECURRING, Leaks
from lyra_poker.money import spell
from lyra_shared.contracts.dream import Briefing, GetBriefing, LeakCount, ListLeaks
from lyra_shared.contracts.players import ListRegulars, PlayerCard
from lyra_shared.contracts.recall import MemoryKind
from lyra_shared.contracts.results import Figures, GetResults
from lyra_shared.log.client import Client
from lyra_shared.refusals import Refused
from lyra_shared.settings import Settings
from lyra_shared.wording import counted, times

T = TypeVar("T")

_WAIT: Final = 1.5
"""Seconds for the other services, side by side. The mind waits two for the briefing."""
_WAIT_UNASKED: Final = 0.5
_LONGEST_READ: Final = 60
_HOURLY_AFTER_HOURS: Final = 0.5
"""Sooner than this, one pot makes an hourly rate absurd."""
_CITED: Final = 2


class _Worst(NamedTuple):
    month: str | None = None
    leak: LeakCount | None = None
    recurring: bool = False


class Briefings:
    def __init__(self, client: Client, leaks: Leaks, settings: Settings) -> None:
        self._client, self._leaks, self._symbol = client, leaks, settings.symbol

    async def brief(self, query: GetBriefing) -> Briefing:
        wait = _WAIT_UNASKED if query.unasked else _WAIT
        parts = found, worst, played = await asyncio.gather(
            _within(wait, self._client.ask(ListRegulars(venue=query.venue))),
            _within(wait, self._worst(query.at)),
            _within(wait, self._results(query)),
        )
        month, leak, recurring = worst or _Worst()
        briefing = Briefing(
            venue=query.venue,
            regulars=found.regulars if found else (),
            leak=leak if recurring else None,
            month=month if recurring else None,
            work_on=leak if recurring or not query.unasked else None,
            results=played[0] if played else None,
            partial=None in parts,
            text=None,
        )
        return briefing.but(text="\n".join(self._lines(briefing, query, month)) or None)

    async def _worst(self, now: datetime) -> _Worst:
        if found := await self._leaks.of_the_month(now):
            return _Worst(*found, recurring=True)
        latest = (await self._leaks.by_month(ListLeaks(months=1))).months
        return next((_Worst(one.month, one.leaks[0]) for one in latest), _Worst())

    async def _results(self, query: GetBriefing) -> list[Figures]:
        """One or none, in a list, since `None` would say that capture was away."""
        if query.unasked:
            return []
        results = await self._client.ask(GetResults(venue=query.venue))
        figures = {name: getattr(results, name) for name in Figures.model_fields}
        return [Figures(**figures)] if results.sessions else []

    def _lines(self, briefing: Briefing, query: GetBriefing, month: str | None) -> list[str]:
        lines = []
        if briefing.regulars and query.unasked:
            named = "; ".join(card.in_brief(_LONGEST_READ) for card in briefing.regulars)
            lines.append(f"Regulars here: {named}.")
        elif briefing.regulars:
            lines += [f"Regulars at {query.venue}:", *map(_with_advice, briefing.regulars)]
        if briefing.results:
            lines.append(self._record(query.venue, briefing.results))
        if briefing.work_on and month:
            lines.append(self._leak(month, briefing.work_on))
        return lines

    def _record(self, venue: str, results: Figures) -> str:
        net = spell(results.net, self._symbol, signed=True)
        line = f"You at {venue}: {net} over {counted(results.sessions, 'session')}"
        if results.hourly is None or results.hours < _HOURLY_AFTER_HOURS:
            return f"{line}."
        return f"{line}, {spell(round(results.hourly, -2), self._symbol, signed=True)} an hour."

    def _leak(self, month: str, leak: LeakCount) -> str:
        nights = f" over {leak.nights} nights" * (leak.nights >= RECURRING)
        lost = round(leak.cost or 0, -2)
        cost = f", about {spell(lost, self._symbol)} in the hands told" if lost else ""
        hands = [f"#{one.id}" for one in leak.latest if one.kind is MemoryKind.HAND][:_CITED]
        cited = f" ({', '.join(hands)})" if hands else ""
        return (
            f"Work on {month_name[int(month[-2:])]}'s leak: {leak.title}, "
            f"{times(leak.times)}{nights}{cost}{cited}."
        )


async def _within(seconds: float, answer: Awaitable[T]) -> T | None:
    try:
        async with asyncio.timeout(seconds):
            return await answer
    except (Refused, TimeoutError):
        return None


def _with_advice(card: PlayerCard) -> str:
    adjustments = card.plan.adjustments if card.plan else ()
    advised = (f"{card.label} {one.grounds[0].words}. {one.advice}" for one in adjustments)
    line = next(advised, card.in_brief(_LONGEST_READ))
    return f"• {line[0].upper()}{line[1:]}."
