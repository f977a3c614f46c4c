"""Follow-ups on a hand, and hands reviewed again."""

import pytest

from lyra_mind.answers.coaching import asked_in
from tests.mind.hands import PAID_OFF
from tests.support.embedded import embedded
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("why", {"question": "why"}),
        ("but why is that a fold", {"question": "why", "move": "fold"}),
        ("why not call?", {"question": "what_if", "move": "call"}),
        ("what if I check back river", {"question": "what_if", "move": "check", "street": "river"}),
        ("what if I raise to 80", {"question": "what_if", "move": "raise", "size": 8000}),
        ("what if I jam #3", {"question": "what_if", "move": "shove", "number": 3}),
        ("what size should I have used", {"question": "size"}),
        ("what do you put him on", {"question": "range"}),
        ("what does John have on the turn?", {"question": "range", "street": "turn"}),
        ("can I get away from it?", {"question": "should_have", "move": "fold"}),
        ("what should I have done on the turn", {"question": "verdict", "street": "turn"}),
        ("and against a maniac?", {"question": "suppose", "supposed": "and against a maniac?"}),
    ],
)
def test_a_follow_up_is_heard(text, meant):
    assert asked_in(text).model_dump(exclude_none=True) == meant


@pytest.mark.parametrize(
    "text",
    [
        "why did I lose so much this month?",
        "should I call my wife?",
        "how much should I tip the dealer",
        "is this a good table?",
        "what equity do I need against a half pot bet",
        "I should have folded",
        "he never bluffs",
        "turn was the 9h",
    ],
)
def test_other_talk_is_no_follow_up(text):
    assert asked_in(text) is None


def test_follow_ups_keep_to_their_street_and_file_nothing(lyra):
    lyra.sit(venue="Follow Hall", buy_in=400)
    lyra.chat("Osric is in seat 4")
    lyra.chat("he never bluffs")
    told = lyra.chat(PAID_OFF.format(who="Osric"))
    assert "You have Osric down as a player who never bluffs" in told["reply"]
    assert lyra.chat("should I have folded the flop")["reply"].startswith("No. Folding on the flop")
    assert "On the flop you have about" in lyra.chat("why?")["reply"]
    supposed = lyra.chat("what if he bluffs way too much on the river?")["reply"]
    assert "I'd call $180 on the river" in supposed
    file = lyra.ok("GET", f"/players/{told['desk']['mentions'][0]['player_id']}")["player"]
    assert [read["text"] for read in file["reads"]] == ["never bluffs"]
    assert lyra.ok("GET", f"/hand/{told['hand']['id']}")["hand"] == told["hand"]


def test_a_read_that_names_cards_is_no_hand(lyra):
    read = "he only 4bets the nuts, aces or kings and nothing else"
    assert lyra.ok("POST", "/chat/preview", text=read)["hand"] is None


def test_a_stack_logged_before_a_hand_caps_its_advice(lyra):
    lyra.sit()
    lyra.chat("stack 140")
    turn = lyra.chat("AsKd co r15, bb calls. Kh9s5c x b20 c. 6d x b50 c. 2c x x. he has K7")
    assert turn["hand"]["choices"][-1]["best"] == {"action": "bet", "amount": 55, "all_in": True}


def test_a_hand_keeps_its_review_until_he_asks_for_another(tmp_path):
    def river(id):
        return lyra.ok("GET", f"/hand/{id}")["hand"]["choices"][-1]

    with embedded(tmp_path) as lyra:
        lyra.sit(buy_in=400)
        turns = [lyra.chat(PAID_OFF.format(who="Wystan")) for _ in range(2)]
        first, second = (turn["hand"]["id"] for turn in turns)
        him = turns[0]["desk"]["mentions"][0]["player_id"]
        lyra.ok("POST", f"/players/{him}/reads", text="bluffs way too much")
        assert river(first)["best"]["action"] == "fold"

        lyra.ok("POST", f"/hand/{first}/review")
        assert [river(id)["best"]["action"] for id in (first, second)] == ["call", "fold"]
        lyra.ok("POST", "/reviews")
        eventually(lambda: lyra.ok("GET", "/reviews")["due"] == 0)
        assert river(second)["best"]["action"] == "call"


def test_a_spot_with_no_raise_in_it_is_a_hand_and_starts_no_session(lyra):
    text = "5/10, 6-handed, $1000 effective. I'm BB with 5d3d. SB calls. What should I do?"
    hand = lyra.ok("POST", "/chat/preview", text=text)["hand"]
    assert hand["choices"][-1]["best"]["action"] == "check"
