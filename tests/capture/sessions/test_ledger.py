import pytest

from lyra_shared.contracts.sessions import BuyIn, CorrectEntry, LogStack, UndoEntry
from tests.support.refusals import refused
from tests.support.story import later


def figures(stack):
    return stack.current, stack.buy_in_total, stack.net


@pytest.mark.parametrize("request_", [LogStack(amount=1), BuyIn(amount=1)])
def test_money_needs_a_live_session(night, request_):
    with refused("no_live_session"):
        night.write(request_)


def test_a_stack_is_stamped_and_gives_the_net(night):
    night.sit()
    logged = night.write(LogStack(amount=685_00))
    assert figures(logged.stack) == (685_00, 300_00, 385_00)
    assert logged.stack.series[-1].at == later(minutes=1)


def test_a_top_up_adds_to_the_last_stack(night):
    night.sit()
    night.write(LogStack(amount=120_00))
    assert figures(night.write(BuyIn(amount=100_00)).stack) == (220_00, 400_00, -180_00)


def test_a_rebuy_after_busting_shows_no_win(night):
    night.sit()
    night.write(LogStack(amount=685_00))
    rebought = night.write(BuyIn(amount=300_00, stack_before=0))
    assert figures(rebought.stack) == (300_00, 600_00, -300_00)


def test_zero_is_a_stack_and_not_a_buy_in(night):
    night.sit()
    assert night.write(LogStack(amount=0)).stack.net == -300_00
    with refused("empty_buy_in"):
        night.write(BuyIn(amount=0))


def test_a_late_entry_does_not_become_the_current_stack(night):
    night.sit()
    night.wait(hours=1)
    night.write(LogStack(amount=500_00))
    stack = night.write(LogStack(amount=410_00, at=later(minutes=30))).stack
    assert [point.amount for point in stack.series] == [300_00, 410_00, 500_00]


def test_a_late_stack_changes_what_a_later_top_up_added_to(night):
    night.sit()
    night.wait(hours=1)
    night.write(BuyIn(amount=100_00))
    assert night.write(LogStack(amount=50_00, at=later(minutes=30))).stack.current == 150_00


def test_a_slow_phone_clock_does_not_hide_an_entry_behind_the_buy_in(night):
    night.sit()
    assert night.write(LogStack(amount=350_00, at=later(minutes=-2))).stack.current == 350_00


def test_an_entry_from_the_future_is_refused(night):
    night.sit()
    with refused("in_the_future"):
        night.write(LogStack(amount=350_00, at=later(hours=1)))


def test_an_offline_rebuy_reaches_its_ended_session_and_not_tonights(night):
    last_night = night.sit()
    night.wait(hours=3)
    night.cash_out(500_00)
    night.sit()
    night.write(BuyIn(amount=100_00, session_id=last_night.id, at=later(hours=1)))
    assert night.session(last_night.id).net == 100_00
    assert night.session().buy_in_total == 300_00


def test_undo_takes_back_what_was_last_recorded_not_what_last_happened(night):
    night.sit()
    night.wait(hours=1)
    night.write(LogStack(amount=500_00))
    night.write(BuyIn(amount=100_00, at=later(minutes=30)))
    assert figures(night.write(UndoEntry()).session.stack) == (500_00, 300_00, 200_00)
    assert night.write(UndoEntry()).session.stack.current == 300_00


def test_undo_stops_at_the_opening_buy_in(night):
    night.sit()
    night.cash_out(100_00)
    night.sit()
    with refused("nothing_to_undo"):
        night.write(UndoEntry())


def test_an_entry_is_undone_once(night):
    night.sit()
    entry = night.write(LogStack(amount=1)).entry_id
    night.write(LogStack(amount=2))
    assert night.write(UndoEntry(entry_id=entry)).session.stack.current == 2
    with refused("not_found"):
        night.write(UndoEntry(entry_id=entry))


def test_undoing_a_cash_out_reopens_the_session(night):
    session = night.sit()
    night.cash_out(520_00)
    assert night.write(UndoEntry()).session.ended_at is None
    assert night.session().id == session.id


def test_a_cash_out_stays_while_another_session_is_live(night):
    night.sit()
    cash_out = night.cash_out(520_00).entries[-1]
    night.sit()
    with refused("session_already_live"):
        night.write(UndoEntry(entry_id=cash_out.id))


def test_a_correction_keeps_the_entrys_place(night):
    night.sit()
    entry = night.write(LogStack(amount=356_00)).entry_id
    night.write(BuyIn(amount=100_00))
    corrected = night.write(CorrectEntry(entry_id=entry, amount=365_00))
    assert (corrected.entry_id, corrected.session.stack.current) == (entry, 465_00)


def test_only_a_later_buy_in_has_a_stack_before_it(night):
    opening = night.sit().entries[0]
    with refused("not_a_rebuy"):
        night.write(CorrectEntry(entry_id=opening.id, stack_before=50_00))
