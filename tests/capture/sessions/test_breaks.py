from lyra_shared.contracts.sessions import (
    BuyIn,
    EndBreak,
    StartBreak,
)
from tests.support.refusals import refused
from tests.support.story import later


def test_breaks_are_not_hours(night):
    night.sit()
    night.wait(hours=4)
    night.write(StartBreak(at=later(hours=1)))
    night.write(EndBreak(at=later(hours=1.5)))
    night.write(StartBreak(at=later(hours=3.75)))
    assert night.cash_out(0, at=later(hours=4)).hours == 3.25


def test_a_break_starts_and_ends_once(night):
    night.sit()
    with refused("not_on_break"):
        night.write(EndBreak())
    night.write(StartBreak())
    with refused("already_on_break"):
        night.write(StartBreak())


def test_breaks_come_out_the_same_in_whatever_order_they_arrive(night):
    night.sit()
    night.wait(hours=5)
    for start, end in (3, 3.5), (1, 2):
        night.write(StartBreak(at=later(hours=start)))
        night.write(EndBreak(at=later(hours=end)))
    assert night.cash_out(0, at=later(hours=4)).hours == 2.5


def test_money_ends_a_break_that_the_phone_may_not_know_of(night):
    night.sit()
    night.wait(hours=5)
    night.write(BuyIn(amount=100_00, at=later(hours=2)))
    night.write(StartBreak(at=later(hours=1)))
    assert night.cash_out(0, at=later(hours=4)).hours == 3
