import pytest

from lyra_scouting.hearing import mentions
from lyra_scouting.hearing.hunches import hunch
from tests.scouting.cardroom import cited
from tests.scouting.identity.room import NOW


@pytest.fixture
def guess(room):
    room.enrol("blazer", "velvet blazer", "man")
    room.enrol("burn", "burn scar on right hand", "man")
    room.enrol("anchor", "anchor tattoo on forearm", "man")
    room.enrol("eggs", "peels hard-boiled eggs", "man")
    room.enrol("fan", "Bruins sweater", "plumber", "eats pizza")
    room.enrol("senator", name="The Senator")
    room.enrol("chase", name="Chase")
    room.enrol("away", "eye patch", venue="Rivers")

    def candidates(text):
        found = hunch(text, "Meadows", room, room.embedder, NOW)
        return found[1] if found else ()

    return candidates


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("velvet blazer just put on a 20 straddle", "blazer"),
        ("shipped 200 to velvet blazer with second pair", "blazer"),
        ("dude whose hand is all scarred from a burn just shoved", "burn"),
        ("burly fella with the ship's anchor inked on his arm called me light", "anchor"),
        ("boiled egg man is back and so is the smell", "eggs"),
        ("the senator just announced raise", "senator"),
        ("the plumber is here tonight", "fan"),
        ("ran kings into the senator", "senator"),
        ("lost a medium one to chase, he had kings", "chase"),
    ],
)
def test_unfamiliar_wording_still_offers_his_file(guess, text, meant):
    assert guess(text)[:1] == (meant,)


@pytest.mark.parametrize(
    "text",
    [
        "my velvet blazer brings me luck on the river",
        "velvet blazer needs dry cleaning",
        "the dealer in the velvet blazer miscounted the pot",
        "Bruins scored and the whole table cheered",
        "pizza is here",
        "a plumber would know better than to limp",
        "flopped a draw and had to chase",
        "the old guy muttered something and folded",
        "eye patch just put on a straddle",
    ],
)
def test_other_talk_offers_nobody(guess, text):
    assert guess(text) == ()


async def test_a_hunch_is_offered_but_neither_cited_nor_queued(cardroom, monkeypatch):
    monkeypatch.setattr(mentions, "chance", lambda *_: mentions.POSSIBLE)
    him = cardroom.enrol("velvet blazer", "man")
    answer = await cardroom.say("velvet blazer just put on a 20 straddle")
    assert [mention.candidates for mention in answer.mentions] == [(him,)]
    assert (cited(answer), answer.note, answer.says) == ([], None, None)
    assert not cardroom.queue()
    assert cardroom.players() == [him]
