"""Whom a question is about."""

import pytest

from lyra_shared.contracts.desk import AskingAbout, Consult
from lyra_shared.contracts.mind import MessageType


async def asked(room, question):
    where = {"at": room.now, "venue": room.venue, "session_id": room.session_id}
    query = Consult(turn_id="asked", text="", type=MessageType.CHAT, **where)
    answer = await room.desk.consult(query.but(asking_about=AskingAbout(text=question)))
    assert not answer.filed
    return [(one.label, one.sure) for one in answer.asked_about]


@pytest.mark.parametrize(
    ("question", "meant"),
    [
        ("Would you remind me of Gloria's tendencies", "Gloria"),
        ("gloria, whats her deal again, how she play", "Gloria"),
        ("how do i farm walt", "Walt"),
        ("walts on my table tn whats the strat", "Walt"),
        ("best way to beet wlat", "Walt"),
        ("how do i beat the guy with the neck tattoo", "Walt"),
        ("how will i beat a maniac", None),
        ("how do i beat the lady with the eye patch", None),
    ],
)
async def test_he_is_found_however_he_stands_in_the_question(blind, question, meant):
    blind.enrol("neck tattoo", name="Walt")
    for name in "Gloria", "Will":
        blind.enrol(name=name)
    assert await asked(blind, question) == ([(meant, True)] if meant else [])


async def test_another_rooms_regular_is_offered_and_not_assumed(blind):
    blind.enrol(name="Walt", venue="Rivers")
    assert await asked(blind, "gameplan vs walt") == [("Walt", False)]
