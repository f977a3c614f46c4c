import pytest

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.sessions import AmendSession, GetSession, StartSession
from tests.support.story import Story


class Night(Story):
    def sit(self, venue="Meadows", buy_in=300_00, **more):
        start = StartSession(venue=venue, stakes=Stakes.parse("1/3"), buy_in=buy_in, **more)
        return self.write(start).session

    def cash_out(self, amount, **more):
        return self.write(AmendSession(cash_out=amount, **more)).session

    def session(self, id=None):
        return self.ask(GetSession(session_id=id)).session


@pytest.fixture
def night():
    return Night(rules, Logbook())
