"""What is worked out from digests must be what reading every record would give."""

import random
from datetime import timedelta

import pytest

from lyra_capture.bankroll.books import Books
from lyra_capture.bankroll.stakes import RECENT, Seat, covers
from lyra_capture.bankroll.years import YearBooks, year_of
from lyra_capture.results.rates import ENOUGH_SESSIONS, Rate, judge, risk_of_ruin
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import CorrectRollEntry, RemoveRollEntry, RollKind
from lyra_shared.contracts.results import GetDownswing
from lyra_shared.contracts.sessions import (
    AmendSession,
    DeleteSession,
    Details,
    PastSession,
    Sale,
    StartSession,
    WritePastSession,
)

STAKES = [Stakes.parse(one) for one in ("1/2", "1/3", "2/5", "2/5/10")]


class Life:
    """Random play and transfers. They happen at few moments, so that many of them tie."""

    def __init__(self, he, steps):
        self.he, self.dice = he, random.Random(steps)
        self.moments = [
            he.now - timedelta(days=days) for days in (1, 2, 3, 120, 121, 122, 123, 900)
        ]
        self.sessions, self.entries = [], []
        for _ in range(steps):
            acts = [self.tell] * 12 + [self.play] * 4 + [self.enter] * 2 + [self.bring]
            acts += [self.correct, self.remove] * bool(self.entries)
            self.one_of(*acts, *[self.delete] * bool(self.sessions))()

    def one_of(self, *choices):
        return self.dice.choice(choices)

    def money(self):
        return self.one_of(200_00, 300_00, 555_55, 1000_00)

    def tell(self):
        started_at = self.one_of(*self.moments)
        ended_at = self.one_of(None, started_at + timedelta(days=1))
        session = PastSession(
            started_at=started_at,
            ended_at=ended_at if ended_at and ended_at <= self.he.now else None,
            hours=self.one_of(None, 2.5, 7.3333, 11),
            stakes=self.one_of(None, *STAKES),
            buy_in=self.money(),
            net=self.dice.randint(-200_00, 260_00),
            expenses=self.one_of(0, 12_00),
            sales=self.one_of((), (Sale(percent=30, markup=1.1),)),
        )
        self.sessions.append(self.he.write(WritePastSession(session=session)).session.id)

    def play(self):
        game = {"venue": "Rivers", "stakes": self.one_of(*STAKES), "buy_in": self.money()}
        session = self.he.write(StartSession(**game, close_previous=True)).session
        self.sessions.append(session.id)
        self.moments.append(session.started_at)
        self.he.wait(hours=self.dice.randint(1, 5))
        cash_out, spent = self.one_of(None, 0, self.money()), self.one_of(0, 7_00)
        self.he.write(AmendSession(cash_out=cash_out, details=Details(expenses=spent)))

    def delete(self):
        self.dice.shuffle(self.sessions)
        self.he.write(DeleteSession(session_id=self.sessions.pop()))

    def enter(self):
        kind, at = self.one_of(*RollKind), self.one_of(*self.moments)
        self.entries.append(self.he.enter(kind, self.money() / 10, at=at).id)

    def correct(self):
        change = {"kind": self.one_of(*RollKind), "at": self.one_of(*self.moments)}
        self.he.write(CorrectRollEntry(entry_id=self.one_of(*self.entries), **change))

    def remove(self):
        self.dice.shuffle(self.entries)
        self.he.write(RemoveRollEntry(entry_id=self.entries.pop()))

    def bring(self):
        day = (self.he.now - timedelta(days=20 + len(self.he.events))).date()
        rows = f"{day},Cash,1/3,4,300,{self.dice.randint(0, 700)}\n{day},Deposit,,,1000,\n"
        report = self.he.bring(f"Date,Type,Stakes,Hours,Buy-in,Cash-out\n{rows}")
        if self.one_of(True, False):
            self.he.undo(report)
            return
        state = self.he.state
        self.entries += [row.entry.id for row in state.roll.where(import_id=report.import_id)]
        self.sessions += [past.id for past in state.past.where(import_id=report.import_id)]


def trusted_rate(results):
    return Rate.of(results) if len(results) >= ENOUGH_SESSIONS else None


@pytest.mark.parametrize("steps", [0, 3, 10, 25, 50, 80, 240])
def test_the_balance_is_what_every_record_comes_to(he, steps):
    moments = Life(he, steps).moments
    books, curve = Books.of(he.state), he.roll().curve
    sessions, entries = books.history.sessions(), books.entries()
    for then in None, *moments[:12], moments[-1]:
        by_then = then or he.now
        balance = [0, *(point.balance for point in curve if point.at <= by_then)][-1]
        kinds = {entry.kind for entry in entries if entry.at <= by_then}
        finished = [
            one
            for one in sessions
            if one.net is not None and (one.ended_at or one.started_at) <= by_then
        ]
        timed = [(one.net, one.hours) for one in finished if one.hours]
        in_blinds = [
            (round(one.net * 100 / one.stakes.big), one.hours)
            for one in finished
            if one.stakes and one.hours
        ]
        recent = [Seat(one.stakes, one.buy_in) for one in finished[-RECENT:] if one.stakes]
        rate = trusted_rate(timed)

        found = he.roll(at=then)

        assert found.balance == balance
        assert found.funded == bool(kinds & {RollKind.DEPOSIT, RollKind.BALANCE})
        assert (found.confidence, found.verdict) == judge(Rate.of(timed), "$")
        assert found.risk_of_ruin == (rate and risk_of_ruin(rate.hourly, rate.deviation, balance))
        assert found.stakes == covers(balance, recent, trusted_rate(in_blinds), None)


@pytest.mark.parametrize("steps", [0, 10, 60])
def test_the_downswing_and_each_year_are_what_every_record_comes_to(he, steps):
    Life(he, steps)
    assert he.ask(GetDownswing()).downswing == he.results().downswing

    books, zone = Books.of(he.state), he.settings.time_zone
    sessions = [(one.id, one.session.started_at) for one in books.history.standing()]
    listed = RollKind.EXPENSE, RollKind.BONUS
    entries = [(one.id, one.at) for one in books.entries() if one.kind in listed]
    years = sorted({at.astimezone(zone).year for _, at in sessions + entries}, reverse=True)
    for year in range(2024, 2029):
        found = year_of(YearBooks.of(he.state, year, zone), year, zone)
        assert list(found.years) == years
        for shown, every in (found.sessions, sessions), (found.entries, entries):
            ids = [id for id, at in every if at.astimezone(zone).year == year]
            assert [one.id for one in shown] == ids
