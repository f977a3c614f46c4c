"""Hands from the editor, through a whole Lyra."""

import uuid

from tests.mind.hands import TOP_PAIR

PAID_OFF = [
    ("preflop", "hero", "raise", 15),
    ("preflop", "BB", "call", None),
    ("flop", "BB", "check", None),
    ("flop", "hero", "bet", 20),
    ("flop", "BB", "call", None),
    ("turn", "BB", "check", None),
    ("turn", "hero", "check", None),
    ("river", "BB", "bet", 70),
    ("river", "hero", "call", None),
]


def tapped(**opponent):
    return {
        "players": [
            {"id": "hero", "position": "BTN", "cards": ["Jh", "Jd"], "stack": 300},
            {"id": "BB", "position": "BB", "cards": ["K", "Q"], **opponent},
        ],
        "plays": [
            dict(zip(("street", "player", "move", "amount"), p, strict=True)) for p in PAID_OFF
        ],
        "board": ["Kd", "7c", "2s", "9d", "3c"],
    }


def enrol(lyra, name):
    return lyra.ok("POST", "/players", venue="Meadows", name=name)["player"]["id"]


def hands_of(lyra, id):
    return [hand["id"] for hand in lyra.ok("GET", f"/players/{id}")["player"]["hands"]]


def script_of(lyra, id):
    return lyra.ok("GET", f"/hand/{id}/script")["script"]


def test_a_tapped_hand_is_counted_reviewed_and_stored_once(lyra):
    session = lyra.sit()
    key = {"Idempotency-Key": uuid.uuid4().hex}
    first, again = (lyra.post("/hands", json=tapped(), headers=key).json()["hand"] for _ in "12")
    assert first == again
    assert (first["stakes"], first["pot"], first["hero_net"]) == ("1/3", 211, -105)
    assert (first["session_id"], first["choices"][-1]["street"]) == (session["id"], "river")


def test_a_tapped_hand_is_replayed_and_exported_like_any_other(lyra):
    lyra.sit()
    body = tapped(cards=["Ks", "Qs"])
    id = lyra.ok("POST", "/hands", **body)["hand"]["id"]
    assert "Final pot: $211" in lyra.ok("GET", f"/hand/{id}/replay")["forum_text"]
    assert "KsQs" in lyra.get("/export/hands.phhs").text
    assert "[Ks Qs]" in lyra.get("/export/hands.txt").text


def test_an_impossible_hand_is_refused_and_not_stored(lyra):
    lyra.sit()
    before, body = lyra.ok("GET", "/hands")["hands"], tapped()
    body["plays"][0]["amount"] = 4
    refused = lyra.post("/hands", json=body)
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "impossible_hand")
    assert "under the minimum of $6" in refused.json()["error"]["message"]
    assert lyra.post("/hands", json=tapped(cards=["Zz"])).status_code == 422
    assert lyra.ok("GET", "/hands")["hands"] == before


def test_a_linked_opponent_gets_the_hand_and_his_reads_judge_it(lyra):
    lyra.sit()
    bluffer, namesake = enrol(lyra, "Osric"), enrol(lyra, "Osric")
    lyra.ok("POST", f"/players/{bluffer}/reads", text="bluffs way too much")
    hand = lyra.ok("POST", "/hands", **tapped(player_id=bluffer))["hand"]
    assert "bluffs" in " ".join(hand["choices"][-1]["because"])
    assert (hands_of(lyra, bluffer), hands_of(lyra, namesake)) == ([hand["id"]], [])

    hand = lyra.ok("PUT", f"/hand/{hand['id']}", **tapped(player_id=namesake))["hand"]
    assert not hand["choices"][-1]["because"]
    lyra.chat("sorry, turn was the 8d")
    assert (hands_of(lyra, bluffer), hands_of(lyra, namesake)) == ([], [hand["id"]])


def test_a_seat_leads_to_whoever_sits_there_even_if_he_is_named_later(lyra):
    lyra.sit()
    early, late = enrol(lyra, "Ysolde"), enrol(lyra, "Baudouin")
    lyra.ok("POST", f"/players/{early}/reads", text="bluffs way too much")
    lyra.ok("POST", "/table/seats/4", player_id=early)
    first, second = (lyra.ok("POST", "/hands", **tapped(seat=seat))["hand"] for seat in (4, 6))
    lyra.ok("POST", "/table/seats/6", player_id=late)
    assert (hands_of(lyra, early), hands_of(lyra, late)) == ([first["id"]], [second["id"]])
    assert first["choices"][-1]["because"]


def test_an_edit_outlives_every_way_of_reading_the_hand_again(lyra):
    lyra.sit()
    id = lyra.chat(TOP_PAIR)["hand"]["id"]
    lyra.ok("PATCH", f"/hand/{id}", correction="turn was the 4d")
    script = script_of(lyra, id)
    next(play for play in script["plays"] if play["amount"] == 120)["amount"] = 100
    edited = lyra.ok("PUT", f"/hand/{id}", **script)["hand"]
    assert (edited["pot"], edited["board"][3], edited["text"]) == (274, "4d", TOP_PAIR)
    assert (edited["corrections"], edited["earlier_corrections"]) == ([], ["turn was the 4d"])

    assert lyra.ok("POST", f"/hand/{id}/review")["hand"] == edited
    assert lyra.ok("PATCH", f"/hand/{id}")["hand"] == edited
    corrected = lyra.chat("sorry, turn was the 5d")["hand"]
    assert (corrected["id"], corrected["pot"], corrected["board"][3]) == (id, 274, "5d")
    assert script_of(lyra, id)["board"][3] == "5d"
    lyra.chat("undo")
    assert lyra.ok("GET", f"/hand/{id}")["hand"] == edited

    retold = lyra.ok("PATCH", f"/hand/{id}", text=TOP_PAIR)["hand"]
    assert (retold["pot"], retold["edited"]) == (314, False)


def test_an_opponent_who_was_told_of_keeps_the_hand_until_another_is_picked(lyra):
    lyra.sit()
    told, picked = enrol(lyra, "Leofric"), enrol(lyra, "Aldous")
    id = lyra.chat(TOP_PAIR.replace("BTN calls", "Leofric calls on the BTN"))["hand"]["id"]
    script = script_of(lyra, id)
    lyra.ok("PUT", f"/hand/{id}", **script)
    assert hands_of(lyra, told) == [id]
    next(role for role in script["players"] if role["reference"])["player_id"] = picked
    lyra.ok("PUT", f"/hand/{id}", **script)
    assert (hands_of(lyra, told), hands_of(lyra, picked)) == ([], [id])


def test_an_imported_hand_is_corrected_without_being_read_as_a_story(lyra):
    history = """
        variant = "NT"
        antes = [0, 0]
        blinds_or_straddles = [1, 2]
        min_bet = 2
        starting_stacks = [211, 211]
        players = ["Hero", "Villain"]
        actions = ["d dh p1 AhKh", "d dh p2 ????", "p2 cbr 6", "p1 cbr 23", "p2 f"]
    """
    assert lyra.post("/import", content=history).json()["imported"] == 1
    id = max(hand["id"] for hand in lyra.ok("GET", "/hands")["hands"])
    hand = lyra.ok("PATCH", f"/hand/{id}", correction="I had QsQd")["hand"]
    assert (hand["hero_cards"], hand["hero_net"], hand["problems"]) == (["Qs", "Qd"], 6, [])
