import pytest

from lyra_poker.hand import Hand
from lyra_poker.review import Review
from lyra_scouting.cabinet import Cabinet
from lyra_scouting.service import rules
from lyra_shared.contracts.hands import HandWritten, RecordedHand, Study
from tests.support.story import EIGHT_PM, Story


def written(*, own=True, import_id=None):
    study = Study(text="", hand=Hand(own=own), review=Review(headline="AK lost to a set"))
    hand = RecordedHand(id=1, at=EIGHT_PM, session_id=None, venue=None, study=study)
    return HandWritten(hand=hand.but(import_id=import_id))


@pytest.fixture
def scouting():
    return Story(rules, Cabinet())


def test_a_hand_retold_as_somebody_elses_is_no_longer_recalled_as_his(scouting):
    scouting.fold(written())
    assert scouting.state.memories.get("hand:1").text == "AK lost to a set"
    scouting.fold(written(own=False))
    assert scouting.state.memories.get("hand:1") is None


def test_editing_an_imported_hand_leaves_no_memory_that_would_outlast_its_import(scouting):
    scouting.fold(written(import_id="old-site"))
    assert scouting.state.memories.get("hand:1") is None
