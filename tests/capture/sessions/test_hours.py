"""Hours are what he played, or unknown, whenever and in whatever order the night arrives."""

import pytest

from lyra_capture.sessions.history import History
from lyra_shared.contracts.books import GetBooks
from lyra_shared.contracts.sessions import (
    AmendSession,
    Break,
    CorrectEntry,
    Details,
    LogStack,
    StartBreak,
    UndoEntry,
)
from tests.support.story import later


class TestALongNightWithOneEarlyEntry:
    @pytest.fixture(autouse=True)
    def _gone_quiet(self, night):
        self.id = night.sit().id
        night.wait(hours=9)
        night.write(LogStack(session_id=self.id, amount=410_00, at=later(minutes=15)))

    @pytest.mark.parametrize("told", [{}, {"end_unknown": True}, {"ended_at": later(minutes=15)}])
    def test_has_a_result_and_no_hours_unless_he_says_when_he_left(self, night, told):
        ended = night.cash_out(500_00, session_id=self.id, **told)
        (counted,) = History.of(night.state).sessions()
        assert (ended.net, ended.hours) == (200_00, None)
        assert (counted.net, counted.hours, counted.ended_at) == (200_00, None, None)

    @pytest.mark.parametrize("field", ["at", "ended_at"])
    def test_has_its_hours_if_he_does(self, night, field):
        assert night.cash_out(0, session_id=self.id, **{field: later(hours=8)}).hours == 8

    def test_gets_them_from_a_time_given_later_and_not_from_an_amount(self, night):
        entry = night.cash_out(0, session_id=self.id).entries[-1]
        assert night.cash_out(5_00, session_id=self.id).hours is None
        assert night.write(CorrectEntry(entry_id=entry.id, at=later(hours=7))).session.hours == 7


class TestABreakThatHeForgetsToEnd:
    @pytest.fixture(autouse=True)
    def _away(self, night):
        self.id = night.sit().id
        night.wait(hours=6)
        night.write(StartBreak(at=later(hours=1)))

    def stacks_at(self, night, *hours):
        for hour in hours:
            night.write(LogStack(amount=400_00, at=later(hours=hour)))

    def test_ends_with_the_next_money(self, night):
        self.stacks_at(night, 3, 5)
        assert night.cash_out(0, at=later(hours=6)).hours == 4

    def test_outlasts_a_stack_counted_on_the_way_out(self, night):
        self.stacks_at(night, 1.01)
        assert night.session().on_break

    def test_lasts_as_long_as_he_later_says(self, night):
        self.stacks_at(night, 2)
        pause = Break(started_at=later(hours=1), ended_at=later(hours=4))
        night.write(AmendSession(session_id=self.id, details=Details(breaks=(pause,))))
        assert night.cash_out(0, at=later(hours=6)).hours == 3


@pytest.mark.parametrize("close_previous", [False, True])
def test_a_night_that_arrives_after_tonight_began_is_filed_at_its_own_time(night, close_previous):
    night.wait(days=1)
    tonight = night.sit()
    night.sit(id="offline", at=later(), close_previous=close_previous)
    night.write(LogStack(session_id="offline", amount=410_00, at=later(hours=1)))
    then = night.ask(GetBooks(session_id="offline", at=later(hours=2))).session
    assert (then.ended_at, then.cash_out_due, then.net) == (None, None, 110_00)

    filed = night.cash_out(520_00, session_id="offline", ended_at=later(hours=5))
    assert (filed.started_at, filed.hours, filed.net) == (later(), 5, 220_00)
    night.write(UndoEntry(session_id="offline"))
    live = night.session()
    assert (live.id, live.entries, live.ended_at) == (tonight.id, tonight.entries, None)
