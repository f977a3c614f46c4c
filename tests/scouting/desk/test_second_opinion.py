"""A language model may doubt a citation or order candidates, and nothing else."""

import json
import threading

import pytest

from lyra_scouting.desk import identifying
from lyra_shared.settings import Settings
from tests.scouting.cardroom import Cardroom, cited
from tests.support.scripted import fails, says


@pytest.fixture
def settings(model, monkeypatch):
    monkeypatch.setattr(identifying, "_TIME_TO_CHECK", 30)
    return Settings(**model.settings, llm_checks_identity=True)


@pytest.fixture
def room(settings):
    return Cardroom(settings)


async def test_a_doubted_citation_becomes_a_candidate(room, model):
    id = room.enrol("neck tattoo")
    model.play(says("None."))
    answer = await room.say("neck tattoo guy never bluffs")
    assert (cited(answer), answer.note, room.reads(id)) == ([], None, [])
    assert [item.player_ids for item in room.queue()] == [(id,)]
    assert json.loads(model.asked[0]["messages"][1]["content"]) == {
        "description": "neck tattoo guy",
        "files": {"1": ["neck tattoo"]},
    }


@pytest.mark.parametrize("step", [says("1"), says("7"), says("Nice hand!"), says(""), fails(500)])
async def test_a_citation_stands_unless_the_model_clearly_doubts_it(room, model, step):
    id = room.enrol("neck tattoo")
    model.play(step)
    assert (cited(await room.say("neck tattoo guy raised")), len(model.asked)) == ([id], 1)


async def test_a_late_answer_changes_nothing(room, model, monkeypatch):
    monkeypatch.setattr(identifying, "_TIME_TO_CHECK", 0.2)
    id, released = room.enrol("neck tattoo"), threading.Event()
    model.play((200, [released, *says("none")[1]]))
    assert cited(await room.say("neck tattoo guy raised")) == [id]
    released.set()


async def test_its_one_choice_of_several_comes_first_but_is_not_cited(room, model):
    first, second = sorted(room.enrol("neck tattoo") for _ in range(2))
    model.play(says("2"))
    (mention,) = (await room.say("neck tattoo guy raised")).mentions
    assert (mention.outcome, mention.candidates) == ("ambiguous", (second, first))


async def test_it_is_not_asked_about_a_name_nor_unless_the_setting_says_so(room, settings, model):
    model.play(says("none"))
    unchecked = Cardroom(settings.model_copy(update={"llm_checks_identity": False}))
    for one, text in (room, "Danny raised"), (unchecked, "neck tattoo guy raised"):
        id = one.enrol("neck tattoo", name="Danny")
        assert cited(await one.say(text)) == [id]
    assert model.asked == []
