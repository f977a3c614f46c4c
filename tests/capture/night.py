"""Capture with no bus, written to as the gateway would."""

from lyra_poker.hand import Hand
from lyra_poker.review import Review
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.hands import RecordHand, Study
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


def study(text):
    return Study(text=text, hand=Hand(), review=Review())


def tell(night, text="AK, lost"):
    return night.write(RecordHand(study=study(text))).hand
