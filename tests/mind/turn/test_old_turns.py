"""Deleting reaches the turns that release 0.1 stored, which name no records."""

import pytest

from lyra_mind.service import rules
from lyra_mind.turn.history import History
from lyra_shared.contracts.chat import Deed, OpenTurn, Turn, TurnFinished, Written
from lyra_shared.contracts.hands import HandDeleted
from lyra_shared.contracts.notes import NoteDeleted
from tests.support.story import Story


@pytest.mark.parametrize(
    ("deed", "reply", "deletion"),
    [
        (Deed.HAND, "Hand #7: the zebra lost.", HandDeleted(hand_id=7)),
        (Deed.NOTE, "Nothing more.", NoteDeleted(note_id="7")),
    ],
)
def test_its_words_go_with_a_record_that_is_deleted_now(deed, reply, deletion):
    mind = Story(rules, History())
    told = Written(kind=deed, label="Saved", id=7)
    for text, answer, wrote in (
        ("zebra", "A zebra.", [told]),
        ("why?", reply, []),
        ("hi", "Hi.", []),
    ):
        id = mind.write(OpenTurn(text=text)).turn_id
        mind.fold(TurnFinished(turn=Turn(id=id, at=mind.now, text=text, reply=answer, wrote=wrote)))

    mind.fold(deletion)
    assert "zebra" in str(mind.state.latest(3))
    mind.fold(deletion.but(reaches_old_turns=True))
    assert "zebra" not in str(mind.state.latest(3))
    assert [one.whole.text for one in mind.state.latest(3)] == ["", "why?", "hi"]
