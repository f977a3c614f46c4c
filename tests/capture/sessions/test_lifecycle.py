import pytest

from lyra_shared.contracts.sessions import (
    AmendSession,
    BuyIn,
    DeleteSession,
    Details,
    GetSituation,
    ListSessions,
    LogStack,
    Point,
    UndoEntry,
)
from tests.support.refusals import refused
from tests.support.story import later


def test_a_cash_out_ends_the_session(night):
    night.sit()
    ended = night.cash_out(520_00, at=later(minutes=5))
    assert (ended.net, ended.ended_at) == (220_00, later(minutes=5))
    with refused("no_live_session"):
        night.session()


def test_a_second_cash_out_corrects_the_amount_and_not_the_time(night):
    session = night.sit()
    ended = night.cash_out(520_00)
    night.wait(days=2)
    corrected = night.cash_out(0, session_id=session.id)
    assert (corrected.net, corrected.ended_at) == (-300_00, ended.ended_at)


def test_one_session_is_live_at_a_time(night):
    night.sit()
    with refused("session_already_live"):
        night.sit()


def test_a_client_made_id_starts_one_session(night):
    assert night.sit(id="offline-1").id == "offline-1"
    with refused("session_exists"):
        night.sit(id="offline-1", close_previous=True)


def test_correcting_the_total_corrects_the_opening_buy_in(night):
    night.sit()
    night.write(BuyIn(amount=100_00))
    assert night.write(AmendSession(buy_in_total=600_00)).session.entries[0].amount == 500_00
    with refused("total_too_small"):
        night.write(AmendSession(buy_in_total=100_00))


def test_a_session_cannot_end_before_it_starts(night):
    session = night.sit()
    night.cash_out(0)
    with refused("ends_before_start"):
        night.write(
            AmendSession(session_id=session.id, details=Details(started_at=later(minutes=9)))
        )


def test_a_deleted_session_leaves_nothing_to_undo(night):
    night.write(DeleteSession(session_id=night.sit().id))
    assert night.ask(ListSessions()).sessions == ()
    with refused("nothing_to_undo"):
        night.write(UndoEntry())


class TestAForgottenCashOut:
    @pytest.fixture(autouse=True)
    def _last_night(self, night):
        self.id = night.sit().id
        night.wait(hours=2)
        self.last = night.write(LogStack(amount=410_00)).at

    def test_is_not_suspected_within_six_hours(self, night):
        assert night.ask(GetSituation(at=later(hours=8))).session.cash_out_due is None

    def test_is_asked_for_with_the_last_stack_and_time(self, night):
        situation = night.ask(GetSituation(at=later(hours=9)))
        assert situation.session is None
        assert situation.forgotten.cash_out_due == Point(at=self.last, amount=410_00)

    def test_does_not_absorb_tonights_money(self, night):
        night.wait(days=1)
        with refused("no_live_session"):
            night.write(LogStack(amount=50_00))

    def test_goes_on_if_he_says_that_he_is_still_playing(self, night):
        night.wait(hours=7)
        night.write(LogStack(amount=50_00, session_id=self.id))
        assert night.write(LogStack(amount=60_00)).session_id == self.id

    def test_does_not_block_tonight_and_has_no_result(self, night):
        night.wait(days=1)
        night.sit()
        closed = night.session(self.id)
        assert (closed.ended_at, closed.cash_out, closed.net) == (self.last, None, None)
        assert closed.cash_out_due.amount == 410_00

    def test_can_be_given_later_without_stretching_the_night(self, night):
        night.wait(days=1)
        tonight = night.sit()
        settled = night.cash_out(450_00, session_id=self.id)
        assert (settled.net, settled.ended_at, settled.cash_out_due) == (150_00, self.last, None)
        assert night.write(UndoEntry()).session.net is None
        assert night.session().id == tonight.id
