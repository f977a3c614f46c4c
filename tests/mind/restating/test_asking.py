"""A doubtful hand, told to a whole Lyra whose model restates it."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.mind.hands import LOOSE_CALL
from tests.support.embedded import embedded
from tests.support.scripted import fails, says
from tests.support.servers import eventually

STORY = (
    "I have AhKh on the button and open to 15, Wendell frisbees a call in the BB. Flop Kd 8s 3c, "
    "he checks, I bet 20, he calls. Turn 2d, he frisbees 60 and I yeet my cards."
)
RESTATED = (
    "I am on the BTN with AhKh.\nPreflop: I raise to 15, Wendell in the BB calls.\n"
    "Flop Kd 8s 3c: Wendell checks, I bet 20, Wendell calls.\nTurn 2d: Wendell bets 60, I fold."
)
WORDS = says("The turn is the decision.")


@pytest.fixture(scope="module")
def voiced(model, tmp_path_factory):
    with embedded(tmp_path_factory.mktemp("restating"), **model.settings) as lyra:
        yield lyra


@pytest.fixture(autouse=True)
def _seated(voiced):
    voiced.sit()


def saved(lyra, turn):
    return lyra.ok("GET", f"/hand/{turn['hand']['id']}")["hand"]


def is_doubtful(hand):
    return bool(hand["unread"] or hand["problems"])


def test_the_restatement_is_what_is_saved_reviewed_and_corrected(voiced, model):
    model.play(says(RESTATED), WORDS)
    turn = voiced.chat(STORY)
    hand = saved(voiced, turn)
    assert hand == turn["hand"]
    assert (hand["text"], hand["hero_net"], is_doubtful(hand)) == (STORY, -35, False)
    assert "Wendell bets 60, I fold" in hand["assumptions"][-1]
    assert "restated" in turn["reply"]
    assert [deed["kind"] for deed in turn["wrote"]] == ["hand"]
    assert "to call $60" in model.asked[1]["messages"][-1]["content"]

    assert voiced.chat("sorry, I bet 25 on the flop")["hand"]["hero_net"] == -40
    assert voiced.ok("PATCH", f"/hand/{hand['id']}")["hand"]["hero_net"] == -40


def test_opponents_are_filed_once_as_the_restatement_has_them(voiced, model):
    story, restated = (
        text.replace("Wendell", "Gary")
        .replace("to 15,", "to 15, Walter calls in the SB,")
        .replace("I bet 20,", "I bet 20, Walter folds,")
        for text in (STORY, RESTATED)
    )
    model.play(says(restated), WORDS)
    turn = voiced.chat(story)
    assert "restated" in turn["reply"]
    files = [one for one in voiced.ok("GET", "/players")["players"] if str(one["name"]) in story]
    assert sorted(one["name"] for one in files) == ["Gary", "Walter"]
    for file in files:
        hands = voiced.ok("GET", f"/players/{file['id']}")["player"]["hands"]
        assert [hand["id"] for hand in hands] == [turn["hand"]["id"]]


def test_a_rejected_restatement_is_tried_again_with_the_reason(voiced, model):
    model.play(says(RESTATED.replace("60", "65")), says(RESTATED), WORDS)
    assert voiced.chat(STORY)["hand"]["hero_net"] == -35
    assert "does not have 65" in model.asked[1]["messages"][-1]["content"]


@pytest.mark.parametrize("step", [says(RESTATED.replace("60", "65")), says("NONE"), fails(500)])
def test_without_one_the_first_reading_stands_with_its_doubts(voiced, model, step):
    model.play(step)
    turn = voiced.chat(STORY)
    assert is_doubtful(saved(voiced, turn))
    assert "restated" not in turn["reply"]


def test_a_hand_with_no_doubt_is_not_restated(voiced, model):
    model.play(WORDS)
    voiced.chat(LOOSE_CALL)
    assert len(model.asked) == 1


def test_neither_money_nor_the_hand_waits_and_a_deleted_hand_stays_deleted(voiced, model):
    go_on, (_, chunks) = threading.Event(), says(RESTATED)
    model.play((200, [go_on, *chunks]), WORDS)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(voiced.chat, f"{STORY} Stack is 265.")
        eventually(lambda: model.asked)
        assert voiced.ok("GET", "/session")["session"]["stack"]["current"] == 265
        assert voiced.chat("rebought 100")["logged"]
        hand = voiced.ok("GET", "/hands")["hands"][0]
        assert is_doubtful(hand)
        voiced.ok("DELETE", f"/hand/{hand['id']}")
        assert not slow.done()
        go_on.set()
        assert "restated" not in slow.result()["reply"]
    assert voiced.get(f"/hand/{hand['id']}").status_code == 404
