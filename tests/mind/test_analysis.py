import pytest

from tests.mind.hands import TOP_PAIR

SPOT = {"hands": ["AhKh", "QsQd"], "board": "2c 7d 9h Ts", "pot": 150, "to_call": 50}


def test_a_spot_is_priced(lyra):
    spot = lyra.ok("POST", "/analyze", **SPOT, bet=150, stack=300)
    assert spot["equities"] == pytest.approx([6 / 44, 38 / 44], abs=1e-6)
    assert (spot["needed"], spot["call_ev"]) == (0.25, -22.73)
    assert (spot["folds_needed"], spot["stack_to_pot"]) == (0.5, 2)


def test_a_venues_rake_worsens_the_price(lyra):
    lyra.ok("PUT", "/venues", name="Greedy Room", rake={"drop": 40})
    assert lyra.ok("POST", "/analyze", **SPOT, venue="greedy room")["needed"] == 50 / 160


@pytest.mark.parametrize("hands", [["AhKh"], ["AhKh", "AhQd"], ["AhKh", "banana"]])
def test_an_impossible_spot_is_refused(lyra, hands):
    assert lyra.post("/analyze", json={"hands": hands}).json()["error"]["code"] == "bad_spot"


def test_a_hand_is_told_anew_corrected_and_read_again(lyra):
    lyra.sit()
    address = f"/hand/{lyra.chat(TOP_PAIR)['hand']['id']}"
    hand = lyra.ok("PATCH", address, correction="turn was the 4d")["hand"]
    assert hand["board"][3] == "4d"
    assert lyra.ok("PATCH", address)["hand"] == hand
    hand = lyra.ok("PATCH", address, text=TOP_PAIR.replace("120", "100"))["hand"]
    assert (hand["pot"], hand["corrections"]) == (274, [])
    assert lyra.patch(address, json={"retract": "never said"}).status_code == 409
    assert lyra.patch("/hand/9999999").status_code == 404


def test_a_hand_told_anew_is_linked_to_its_new_opponent(lyra):
    lyra.sit(venue="Relink Room")
    first, second = (
        lyra.ok("POST", "/players", venue="Relink Room", name=name)["player"]["id"]
        for name in ("Walter", "Dmitri")
    )
    id = lyra.chat(TOP_PAIR.replace("BTN calls", "Walter calls on the BTN"))["hand"]["id"]
    lyra.ok("PATCH", f"/hand/{id}", text=TOP_PAIR.replace("BTN calls", "Dmitri calls on the BTN"))
    hands = [lyra.ok("GET", f"/players/{one}")["player"]["hands"] for one in (first, second)]
    assert [[hand["id"] for hand in his] for his in hands] == [[], [id]]


def test_a_replay_ends_on_the_final_pot(lyra):
    lyra.sit()
    replay = lyra.ok("GET", f"/hand/{lyra.chat(TOP_PAIR)['hand']['id']}/replay")
    assert replay["steps"][-1]["pot"] == 314
    assert "Final pot: $314" in replay["forum_text"]
