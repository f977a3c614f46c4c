"""The history says what has become of all that a turn wrote, by whichever route."""

import pytest

from tests.mind.hands import TOP_PAIR


def since(lyra, turn):
    return next(one for one in lyra.ok("GET", "/chat")["turns"] if one["id"] == turn["id"])["since"]


@pytest.mark.parametrize(
    ("text", "method", "path", "body", "fate"),
    [
        ("note: slow down on paired rivers", "DELETE", "/notes/{id}", {}, "undone"),
        (TOP_PAIR, "DELETE", "/hand/{id}", {}, "undone"),
        ("spent 40 on gas", "DELETE", "/bankroll/{id}", {}, "undone"),
        ("spent 40 on gas", "PATCH", "/bankroll/{id}", {"amount": 45}, "changed"),
        ("dinner break", "PATCH", "/session/{id}", {"breaks": []}, "undone"),
        ("dinner break", "POST", "/chat", {"text": "undo"}, "undone"),
        ("dinner break", "POST", "/session/resume", {}, "stands"),
        ("moved to 2/5", "POST", "/chat", {"text": "undo"}, "undone"),
        ("moved to 2/5", "DELETE", "/session/{id}", {}, "undone"),
        ("stop loss 600", "POST", "/session/limits", {"stop_loss": None}, "undone"),
        ("stop loss 600", "POST", "/session/limits", {"stop_loss": 500}, "changed"),
        ("sold 30% to Mike", "POST", "/session/action", {"percent": 0, "buyer": "mike"}, "undone"),
        ("sold 30% to Mike", "POST", "/session/action", {"percent": 9, "buyer": "Mike"}, "changed"),
    ],
)
def test_a_deed(lyra, text, method, path, body, fate):
    lyra.sit()
    turn = lyra.chat(text)
    assert since(lyra, turn)["wrote"] == ["stands"]
    lyra.ok(method, path.format(id=turn["wrote"][0]["id"]), **body)
    assert since(lyra, turn)["wrote"] == [fate]


def test_a_mark(lyra):
    number = lyra.chat(TOP_PAIR)["hand"]["id"]
    turns = lyra.chat(f"mark #{number}"), lyra.chat(f"unmark #{number}")
    assert [since(lyra, turn)["wrote"] for turn in turns] == [["undone"], ["stands"]]
    lyra.ok("PUT", f"/hand/{number}/mark")
    assert [since(lyra, turn)["wrote"] for turn in turns] == [["stands"], ["undone"]]


def test_money(lyra):
    lyra.sit()
    turn = lyra.chat("stack 410")
    lyra.ok("PATCH", f"/entries/{turn['logged'][0]['entry_id']}", amount=420)
    assert since(lyra, turn)["logged"] == [420]
    lyra.ok("POST", "/session/undo")
    assert since(lyra, turn)["logged"] == [None]


def test_what_was_filed(lyra):
    lyra.sit()
    undone, struck = lyra.chat("Ottokar limps every hand"), lyra.chat("Cuthbert never bluffs")
    assert since(lyra, undone)["filed"] == "stands"
    lyra.ok("DELETE", f"/chat/{undone['id']}/desk")
    (file,) = lyra.ok("GET", "/players?q=cuthbert")["players"]
    lyra.ok("DELETE", f"/players/{file['id']}/reads/{file['reads'][0]['id']}")
    assert [since(lyra, turn)["filed"] for turn in (undone, struck)] == ["undone", "changed"]


@pytest.mark.parametrize(
    ("taps", "on_break", "stakes"),
    [
        ("break", [], "1/3"),
        ("break resume", [True], "1/3"),
        ("break resume stakes", [False], "1/3"),
    ],
)
def test_undo_in_chat_takes_back_what_was_tapped_last_and_leaves_the_money(
    lyra, taps, on_break, stakes
):
    lyra.sit()
    lyra.chat("stack 410")
    for tap in taps.split():
        lyra.ok("POST", f"/session/{tap}", **{"stakes": "2/5"} if tap == "stakes" else {})
    lyra.chat("undo")
    session = lyra.ok("GET", "/session")["session"]
    assert [pause["ended_at"] is None for pause in session["breaks"]] == on_break
    assert (session["stakes"], session["stack"]["current"]) == (stakes, 410)
