"""What there is to study. Each part is read off an index and bounded, however many hands he has."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Final

from dateutil.relativedelta import relativedelta

from lyra_capture.hands import find_hand
from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.logbook.study import TOLD
from lyra_capture.sessions.lifecycle import situation
from lyra_capture.study.drills import drill
from lyra_capture.study.trends import trend_of
from lyra_poker.money import Cents
from lyra_poker.naming import on
from lyra_poker.review import Choice, Leak
from lyra_poker.review.prose.choices import what_he_did
from lyra_poker.review.prose.figures import Figures
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.sessions import GetSituation
from lyra_shared.contracts.study import (
    GetDrill,
    GetStudy,
    LeakHistory,
    LeakMonth,
    LeakSeen,
    Mistake,
    OneDrill,
    StudiedHand,
    StudyView,
)
from lyra_shared.log.store import Cell
from lyra_shared.settings import Settings

_MONTHS: Final = 6
_MISTAKES: Final = 5
_DRILLS: Final = 10
_LATEST: Final = 4


@dataclass(frozen=True)
class Studies:
    book: Logbook
    settings: Settings

    async def study(self, query: GetStudy) -> StudyView:
        return study(self.book, query, self.settings)

    async def drill(self, query: GetDrill) -> OneDrill:
        return OneDrill(drill=drill(self.book, query.drill_id, self.settings.symbol))


def study(book: Logbook, query: GetStudy, settings: Settings) -> StudyView:
    now = query.at or datetime.now(UTC)
    seated = situation(book, GetSituation(at=now))
    held = seated.session.id if seated.session and seated.holds_help() else ""
    view = _View(book, settings, held)
    start = view.first_month()
    times, costs = view.sums(start)
    told = +times.pop(TOLD, Counter())
    leaks = (
        view.history(Leak(leak), start, told, times[leak], costs[leak])
        for leak in times
        if times[leak].total()
    )
    marked, due = view.marked(query.marked + 1), view.due(now, _DRILLS + 1)
    return StudyView(
        hands=told.total(),
        since=min(told, default=None),
        marked=tuple(marked[: query.marked]),
        more_marked=len(marked) > query.marked,
        mistakes=view.mistakes(start),
        leaks=tuple(sorted(leaks, key=lambda one: (-one.cost, -one.times, one.leak))),
        drills=tuple(drill(book, id, settings.symbol) for id in due[:_DRILLS]),
        more_drills=len(due) > _DRILLS,
        next_drill_at=view.next_due(now),
        held=bool(view.held),
    )


@dataclass(frozen=True)
class _View:
    """The index, without the hands of an undone import or of a session that is held."""

    book: Logbook
    settings: Settings
    held: str

    def first_month(self) -> datetime:
        latest = self._faults("at", "leak = ?", "ORDER BY at DESC LIMIT 1", TOLD)
        local = datetime.fromtimestamp(latest[0][0] if latest else 0, self.settings.time_zone)
        first = local.replace(day=1, hour=0, minute=0, second=0, microsecond=0)
        return first - relativedelta(months=_MONTHS - 1)

    def sums(self, start: datetime) -> tuple[dict[str, Counter[str]], dict[str, Counter[str]]]:
        """How often each leak came up and what it cost, by month."""
        rows = self.book.rows(
            f"SELECT stretch, leak, times, cost FROM faults_summed WHERE stretch >= ?1 AND {SHOWN}"
            " UNION ALL SELECT stretch, leak, -1, -cost FROM faults"
            " WHERE session_id = ?2 AND stretch >= ?1",
            start,
            self.held,
        )
        zone, stretches = self.settings.time_zone, {row[0] for row in rows}
        months = {at: f"{datetime.fromtimestamp(at, zone):%Y-%m}" for at in stretches}
        times, costs = (defaultdict[str, Counter[str]](Counter) for _ in range(2))
        for stretch, leak, count, cost in rows:
            times[leak][months[stretch]] += count
            costs[leak][months[stretch]] += cost
        return times, costs

    def history(
        self,
        leak: Leak,
        start: datetime,
        told: Counter[str],
        times: Counter[str],
        costs: Counter[str],
    ) -> LeakHistory:
        months = tuple(
            LeakMonth(month=month, hands=told[month], times=times[month], cost=costs[month])
            for month in sorted(told)
        )
        trend, verdict = trend_of(months)
        its = "leak = ? AND leak != '' AND "
        ((worst,),) = self._faults(
            "key", its + "+at >= ?", "ORDER BY cost DESC LIMIT 1", leak, start
        )
        latest = self._faults("key, at", "leak = ?", "ORDER BY at DESC LIMIT ?", leak, _LATEST)
        return LeakHistory(
            leak=leak,
            habit=leak.habit,
            times=times.total(),
            cost=costs.total(),
            months=months,
            trend=trend,
            verdict=verdict,
            worst=worst,
            latest=tuple(LeakSeen(hand_id=id, at=_moment(at)) for id, at in latest),
        )

    def mistakes(self, start: datetime) -> tuple[Mistake, ...]:
        rows = self._faults(
            "key, leak, cost",
            "cost > 0 AND +at >= ?",
            "ORDER BY cost DESC LIMIT ?",
            start,
            _MISTAKES,
        )
        return tuple(self._mistake(id, Leak(leak), cost) for id, leak, cost in rows)

    def marked(self, most: int) -> list[StudiedHand]:
        shown = f"SELECT 1 FROM hands WHERE hands.key = marked.key AND {self._allowed}"
        numbers = self.book.study.marks.column(
            "key", f"WHERE EXISTS ({shown}) ORDER BY at DESC LIMIT ?", self.held, most
        )
        return [_in_brief(find_hand(self.book, number)) for number in numbers]

    def due(self, now: datetime, most: int) -> list[str]:
        repeats = self._repeats("key", "due <= ?", now, most)
        unanswered = "drill NOTNULL AND NOT EXISTS (SELECT 1 FROM memories WHERE key = +drill)"
        new = self._faults("drill", unanswered, "ORDER BY at DESC LIMIT ?", most - len(repeats))
        return [*repeats, *(id for (id,) in new)]

    def next_due(self, now: datetime) -> datetime | None:
        return next(map(_moment, self._repeats("due", "due > ?", now, 1)), None)

    @property
    def _allowed(self) -> str:
        """Takes `held` as its parameter."""
        return f"+session_id IS NOT ? AND {SHOWN}"

    def _faults(self, columns: str, test: str, order: str, *parameters: Cell) -> list[Any]:
        query = f"SELECT {columns} FROM faults WHERE {self._allowed} AND {test} {order}"
        return self.book.rows(query, self.held, *parameters)

    def _repeats(self, column: str, test: str, now: datetime, most: int) -> list[Any]:
        stands = f"SELECT 1 FROM faults WHERE drill = memories.key AND {self._allowed}"
        clause = f"WHERE {test} AND EXISTS ({stands}) ORDER BY due LIMIT ?"
        return self.book.study.memories.column(column, clause, now, self.held, most)

    def _mistake(self, number: int, leak: Leak, cost: Cents) -> Mistake:
        hand = find_hand(self.book, number)
        review, say = hand.study.review, Figures(self.settings.symbol)
        # A review from before options were valued has no choices.
        first, *later = (one for one in review.choices or review.plays if one.leak == leak)
        did = what_he_did(first, say) if isinstance(first, Choice) else leak.habit
        what = ", and again ".join([did, *(on(one.street) for one in later)])
        return Mistake(**dict(_in_brief(hand)), leak=leak, cost=cost, what=what)


def _in_brief(hand: RecordedHand) -> StudiedHand:
    hero = hand.study.hand.hero
    return StudiedHand(
        hand_id=hand.id,
        at=hand.at,
        cards=hero.cards if hero else (),
        headline=hand.study.review.headline,
    )


def _moment(timestamp: float) -> datetime:
    return datetime.fromtimestamp(timestamp, UTC)
