"""The pattern desk as the player meets it. The tests share a Lyra, so each has its own leak."""

from datetime import UTC, datetime, timedelta
from unittest.mock import patch

import pytest

from lyra_scouting.recall import tagging
from tests.support.embedded import embedded
from tests.support.leaky_hands import CHECKED_THE_RIVER, CHECKED_THE_TURN


@pytest.fixture(scope="module")
def lyra(tmp_path_factory):
    with (
        patch.object(tagging, "_NOTES_WAIT", 30),  # A busy machine is slow to tag a new note.
        embedded(tmp_path_factory.mktemp("patterns")) as lyra,
    ):
        yield lyra


@pytest.fixture(autouse=True)
def _no_notes(lyra):
    for one in lyra.ok("GET", "/notes")["notes"]:
        lyra.ok("DELETE", f"/notes/{one['id']}")


def ago(**span):
    return (datetime.now(UTC).replace(hour=18, minute=0) - timedelta(**span)).isoformat()


def recalled(lyra, text):
    desk = lyra.ok("POST", "/chat/preview", text=text)["desk"]
    return [(one["kind"], one["id"]) for one in desk["recalled"]]


def note(lyra, text, **more):
    return lyra.ok("POST", "/notes", text=text, **more)["note"]["id"]


def night(lyra, *messages, days_ago, venue="Meadows"):
    """A past session, dreamt of. Gives its id, and then each turn's."""
    id = lyra.sit(venue=venue, at=ago(days=days_ago))["id"]
    turns = [lyra.chat(text, at=ago(days=days_ago, hours=-1), session_id=id) for text in messages]
    lyra.ok("PATCH", f"/session/{id}", cash_out=120, at=ago(days=days_ago, hours=-2))
    lyra.ok("POST", "/dream")
    return id, *(turn["id"] for turn in turns)


def test_a_note_from_chat_comes_back_with_its_date_when_the_mistake_does(lyra):
    words = "punted 400 on a river bluff with a missed draw"
    saved = lyra.chat(f"note: {words}", at="2025-03-14T21:00:00-04:00")
    assert saved["desk"]["recalled"] == []
    assert words in [one["text"] for one in lyra.ok("GET", "/notes")["notes"]]

    turn = lyra.chat("I keep punting these river bluffs")
    (memory,) = turn["desk"]["recalled"]
    assert (memory["kind"], memory["leak"]) == ("note", "Firing bluffs that tell no story")
    assert f"Your note from Mar 14, 2025: “{words}”" in turn["reply"]
    assert turn["wrote"] == []  # He has a note of it already.


def test_the_same_topic_without_the_mistake_is_silence(lyra):
    id = note(lyra, "Chased a flush draw against a pot-sized bet with no odds.")
    assert recalled(lyra, "paid way too much to draw at my flush again") == [("note", id)]
    assert recalled(lyra, "what are the odds of hitting a flush draw") == []
    assert recalled(lyra, "Marcus chased a flush draw against a pot-sized bet with no odds") == []


def test_a_note_is_recalled_as_it_now_reads_and_not_at_all_once_deleted(lyra):
    drinking, straddling = "four beers in and I'm playing badly again", "I keep straddling for fun"
    id = note(lyra, "Had five beers and my calls got loose.")
    assert recalled(lyra, drinking) == [("note", id)]
    lyra.ok("PATCH", f"/notes/{id}", text="Straddled all night out of boredom.")
    assert (recalled(lyra, drinking), recalled(lyra, straddling)) == ([], [("note", id)])
    lyra.ok("DELETE", f"/notes/{id}")
    assert recalled(lyra, straddling) == []


def test_a_deleted_note_does_not_come_back_through_its_nights_recap(lyra):
    session, _ = night(lyra, "note: lent a guy 300 and never saw it again", days_ago=20)
    (lent,) = (one for one in lyra.ok("GET", "/notes")["notes"] if one["session_id"] == session)
    assert recalled(lyra, "I just lent another guy 200, stupid") == [("note", lent["id"])]
    lyra.ok("DELETE", f"/notes/{lent['id']}")
    assert "lent" not in lyra.ok("GET", f"/session/{session}/recap")["recap"]["text"]
    assert recalled(lyra, "I just lent another guy 200, stupid") == []


def test_a_reviewed_hand_that_repeats_a_leak_says_so(lyra):
    lyra.sit(at="2025-04-02T20:00:00-04:00")
    first = lyra.chat(CHECKED_THE_RIVER, at="2025-04-02T21:00:00-04:00")
    assert first["desk"]["recalled"] == []
    tonight = lyra.sit()
    second = lyra.chat(CHECKED_THE_TURN)
    assert f"Same leak as hand #{first['hand']['id']} on Apr 2, 2025." in second["reply"]

    regret = "I keep checking back the river with the best hand and missing value"
    assert recalled(lyra, regret) == [("hand", second["hand"]["id"])]
    lyra.ok("DELETE", f"/session/{tonight['id']}")
    for turn in first, second:
        lyra.ok("DELETE", f"/hand/{turn['hand']['id']}")
    assert recalled(lyra, regret) == []


def test_a_leak_outside_the_vocabulary_recalls_on_a_very_strong_match(lyra):
    id = note(lyra, "Wore my sunglasses indoors again and couldn't see a thing. Stop it.")
    assert recalled(lyra, "I wore sunglasses indoors again and can't see a thing") == [("note", id)]
    assert recalled(lyra, "where can I buy sunglasses around here") == []


def test_what_he_owned_up_to_in_chat_comes_back_as_that_nights_recap(lyra):
    session, _ = night(lyra, "I'm steaming after that suckout and playing every hand", days_ago=9)
    turn = lyra.chat("lost to a two outer and I'm on tilt again, spewing chips")
    (memory,) = turn["desk"]["recalled"]
    assert (memory["kind"], memory["id"]) == ("recap", session)
    assert "Same leak as your session of " in turn["reply"]


def test_a_night_is_recalled_when_he_asks_after_it(lyra):
    session, *_ = night(lyra, venue="Foxwoods", days_ago=7)
    assert recalled(lyra, "remember playing at Foxwoods") == [("recap", session)]
    assert recalled(lyra, "is the food any good at Foxwoods") == []


def test_an_exchange_comes_back_only_when_its_subject_does(lyra):
    _, turn = night(lyra, "I'm planning a Vegas trip in March for the series", days_ago=5)
    assert recalled(lyra, "thinking more about the Vegas trip in March") == [("exchange", turn)]
    assert recalled(lyra, "I'm planning to play more tournaments in March") == []
    asked = lyra.ok("POST", "/chat", text="what did I say about that Vegas trip")
    assert asked["reply"].endswith("you said: “I'm planning a Vegas trip in March for the series”")


def test_a_routine_question_does_not_recall_itself(lyra):
    night(lyra, "what's my hourly this year", days_ago=4)
    assert recalled(lyra, "what's my hourly this year") == []


@pytest.mark.parametrize(
    "gossip",
    [
        "Sleepy John limps every hand and calls any raise",
        "Dozy Pete is exhausted and playing terribly again",
        "the accountant is exhausted and playing terribly",
    ],
)
def test_talk_of_an_opponent_is_never_the_players_leak(lyra, gossip):
    _, turn = night(lyra, gossip, days_ago=3)
    assert recalled(lyra, "I'm exhausted and playing badly, should have left hours ago") == []
    assert turn not in lyra.get("/leaks").text


def test_what_an_opponent_drove_him_to_is_his_own_leak(lyra):
    id = note(lyra, "Went after the guy who needled me and made it personal.")
    lyra.sit()
    grudge = "seat 6 laughed at my call so now im gunning for him every hand"
    assert recalled(lyra, grudge) == [("note", id)]


def test_a_note_comes_back_when_a_hand_repeats_its_spot(lyra):
    lyra.sit(venue="Parx")
    scar = note(lyra, "stop paying off nits on the river")
    lyra.chat("Sleepy John is a total nit, only raises QQ+, never bluffs")
    hand = (
        "john opens 15, i call AsJs co. flop Jd 8d 3c he bets 20 i call. turn 5s he bets 60 i "
        "call. river 2c he bets 150 i call, he has AA"
    )
    assert recalled(lyra, hand) == [("note", scar)]


def test_a_note_that_is_a_rule_for_himself_comes_back(lyra):
    rule = note(lyra, "don't straddle")
    assert recalled(lyra, "I keep straddling for no reason and it's costing me") == [("note", rule)]
