"""The books as they stood at a given moment."""

from lyra_poker.stakes import Stakes
from lyra_shared.contracts.books import GetBooks
from lyra_shared.contracts.sessions import (
    BuyIn,
    ChangeStakes,
    GetSituation,
)
from tests.support.story import later


def test_a_moment_has_the_stakes_then_in_force(night):
    session = night.sit()
    night.wait(hours=2)
    assert night.write(ChangeStakes(stakes=Stakes.parse("2/5"))).session.stakes == "2/5"
    asked = (GetSituation(session_id=session.id, at=later(hours=h)) for h in (1, 3))
    assert [str(night.ask(query).stakes) for query in asked] == ["1/3", "2/5"]


def test_the_books_hold_nothing_that_happened_later(night):
    night.sit()
    night.wait(hours=5)
    night.write(BuyIn(amount=100_00, at=later(hours=2)))
    night.cash_out(700_00, at=later(hours=4))
    books = night.ask(GetBooks(at=later(hours=1)))
    assert (books.session.buy_in_total, books.session.ended_at) == (300_00, None)
    assert books.cashed_out_since.amount == 700_00
    after = night.ask(GetBooks(at=later(hours=5), look_back=1))
    assert (after.session, after.previous[0].net) == (None, 300_00)
