from datetime import UTC, datetime

import pytest

from lyra_capture.bankroll.balance import balance_of
from lyra_capture.bankroll.books import Books
from lyra_capture.bankroll.curve import bankroll
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import AddRollEntry, GetBalance
from lyra_shared.contracts.sessions import PastSession, StartSession, WritePastSession
from tests.support.importing import Mover


class Roller(Mover):
    def enter(self, kind, units, **more):
        return self.write(AddRollEntry(kind=kind, amount=round(units * 100), **more)).entry

    def sit(self, buy_in=1000_00):
        return self.write(StartSession(venue="Rivers", stakes=Stakes.parse("2/5"), buy_in=buy_in))

    def played(self, net, day="2025-03-01", **more):
        start = datetime.fromisoformat(day).replace(tzinfo=UTC)
        usual = {"stakes": Stakes.parse("1/3"), "buy_in": 600_00, "hours": 5}
        session = PastSession(started_at=start, net=net * 100, **usual | more)
        return self.write(WritePastSession(session=session)).session

    def roll(self, **asked):
        balance = balance_of(self.state, GetBalance(**asked), "$")
        return bankroll(Books.of(self.state), balance, self.state.standing_limits())


@pytest.fixture
def he():
    return Roller()
