import pytest

from lyra_capture.logbook import Logbook
from lyra_capture.service import rules as capture_rules
from lyra_dream.journal import Journal
from lyra_dream.leaks import Leaks
from lyra_dream.service import rules
from lyra_poker.stakes import Stakes
from lyra_scouting.leaks import vocabulary
from lyra_shared.contracts.hands import RecordHand
from lyra_shared.contracts.notes import AddNote
from lyra_shared.contracts.recall import MemoriesTagged, Tagging
from lyra_shared.contracts.sessions import AmendSession, StartSession
from lyra_shared.contracts.tags import Tags
from lyra_shared.settings import Settings
from tests.support.mistakes import reviewed
from tests.support.story import Story

STAKES = Stakes.parse("1/3")


async def _ask_scouting(_query):
    return vocabulary().catalogue


class Season(Story):
    """The player writes to capture, and dream follows. It begins on Friday 1 May, at 4pm."""

    def __init__(self):
        super().__init__(capture_rules, Logbook())
        self.settings = Settings(time_zone="America/New_York", dream_hour=7)
        self.dream = Story(rules, Journal())
        self.leaks = Leaks(self.dream.state, self.settings, _ask_scouting)
        self.session_id = None

    def fold(self, event):
        super().fold(event)
        self.dream.fold(event)

    def sit(self, **more):
        start = StartSession(venue="Meadows", stakes=STAKES, buy_in=300_00, **more)
        self.session_id = self.write(start).session.id

    def cash_out(self, amount):
        self.write(AmendSession(cash_out=amount))

    def tell(self, text):
        return self.write(RecordHand(study=reviewed(text))).hand

    def note(self, text, leak=None):
        note = self.write(AddNote(text=text)).note
        self.tag("note", note.id, leak)
        return note

    def own_up(self, leak):
        self.tag("exchange", f"turn-{len(self.dream.events)}", leak)

    def tag(self, kind, id, leak):
        leaks = [leak] if leak else []
        where = {"at": self.now, "session_id": self.session_id}
        tagging = Tagging(kind=kind, id=id, revision=1, tags=Tags(), leaks=leaks, **where)
        self.dream.fold(MemoriesTagged(edition="any", taggings=[tagging]))


@pytest.fixture
def season():
    return Season()
