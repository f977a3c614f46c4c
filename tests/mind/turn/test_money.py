"""Money told in chat, through the whole of Lyra."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from tests.mind.hands import FULL_HOUSE, TOP_PAIR


def ago(**span):
    return (datetime.now(UTC) - timedelta(**span)).isoformat()


def stack(lyra):
    return lyra.ok("GET", "/session")["session"]["stack"]["current"]


def leave(lyra):
    lyra.ok("PATCH", f"/session/{lyra.sit()['id']}", cash_out=300)


def test_a_stack_gets_one_line_and_an_undo(lyra):
    lyra.sit()
    turn = lyra.chat("Stack is at $317")
    assert (turn["type"], turn["reply"], turn["voice"]) == ("LOG", "$317 logged.", "facts")
    lyra.ok("POST", "/session/undo", entry_id=turn["logged"][0]["entry_id"])
    assert stack(lyra) == 300


def test_a_rebuy_after_busting_shows_no_win(lyra):
    lyra.sit()
    turn = lyra.chat("busted, in for another 300")
    assert turn["reply"] == "$300 buy-in logged: in for $600, stack $300."


def test_a_correction_replaces_the_entry(lyra):
    lyra.sit()
    lyra.chat("356")
    assert lyra.chat("sorry 365 not 356")["reply"] == "$365 logged in place of $356."
    entries = lyra.ok("GET", "/session")["session"]["entries"]
    assert [entry["amount"] for entry in entries] == [300, 365]


def test_a_cash_out_can_be_corrected_straight_after(lyra):
    session = lyra.sit()
    lyra.chat("cashed out 520")
    lyra.chat("sorry 540")
    assert lyra.ok("GET", f"/session/{session['id']}")["session"]["cash_out"] == 540


def test_a_second_thought_may_say_how_the_slip_was_made(night):
    night.say("stack 400", "no 500 got the idea from him")
    assert night.money == (300, 400, None)
    night.say("cashed out 700", "actually 725 found a chip in my pocket")
    assert night.session["cash_out"] == 725


def test_a_correction_is_answered_where_the_newest_session_has_no_ledger(lyra):
    lyra.sit(at=ago(hours=1))
    lyra.chat("cashed out 520")
    now = datetime.now(ZoneInfo(lyra.ok("GET", "/settings")["time_zone"]))
    told = lyra.ok("POST", "/sessions", day=str(now.date()), start=f"{now:%H:%M}", net=90)
    reply = lyra.chat("sorry 540")["reply"]
    lyra.ok("DELETE", f"/session/{told['session']['id']}")
    assert reply.startswith("$540 cash-out logged in place of $520")


def test_with_no_session_lyra_says_so_and_then_starts_one(lyra):
    leave(lyra)
    turn = lyra.chat("stack 317")
    assert turn["logged"] == []
    assert turn["reply"].startswith("No session is live.")
    [started] = lyra.chat("At the Meadows, 1/3, in for 300")["wrote"]
    assert started["id"] == lyra.ok("GET", "/session")["session"]["id"]


def test_a_forgotten_session_takes_its_cash_out_and_nothing_else(lyra):
    session = lyra.sit(at=ago(hours=30))
    lyra.ok("POST", "/session/stack", amount=410, at=ago(hours=27))
    refused = lyra.chat("stack 250")
    assert refused["logged"] == []
    assert "never cashed out. Its last stack was $410" in refused["reply"]
    lyra.chat("cashed out 450")
    ended = lyra.ok("GET", f"/session/{session['id']}")["session"]
    assert (ended["net"], ended["hours"]) == (150, None)


def test_a_message_sent_late_belongs_to_its_own_session(lyra):
    old = lyra.sit(at=ago(hours=3), stakes="2/5")
    lyra.ok("PATCH", f"/session/{old['id']}", cash_out=100, at=ago(hours=1))
    lyra.sit()
    late = {"session_id": old["id"], "at": ago(hours=2)}
    lyra.chat("stack 777", **late)
    hand = lyra.chat(TOP_PAIR, **late)["hand"]
    assert (hand["stakes"], hand["session_id"], stack(lyra)) == ("2/5", old["id"], 300)


def test_a_message_for_a_deleted_session_logs_nothing_in_tonights(lyra):
    lyra.sit()
    turn = lyra.chat("stack 900", session_id="gone")
    assert (turn["logged"], stack(lyra)) == ([], 300)
    assert "deleted" in turn["reply"]


def test_a_retry_gives_the_first_turn_again(lyra):
    lyra.sit()

    def send(_):
        key = {"Idempotency-Key": "one rebuy"}
        return lyra.post("/chat", json={"text": "rebought 200"}, headers=key).json()

    with ThreadPoolExecutor(3) as pool:
        assert len({json.dumps(turn) for turn in pool.map(send, range(3))}) == 1
    assert stack(lyra) == 500


def test_a_preview_shows_the_writes_and_makes_none(lyra):
    lyra.sit()
    before = [lyra.ok("GET", path) for path in ("/chat", "/hands", "/players")]
    turn = lyra.ok("POST", "/chat/preview", text=f"{TOP_PAIR} Stack is 145 now.")
    assert turn["logged"] == [{"kind": "stack", "amount": 145, "entry_id": None}]
    assert (turn["hand"]["id"], turn["hand"]["pot"]) == (None, 314)
    assert [lyra.ok("GET", path) for path in ("/chat", "/hands", "/players")] == before
    assert stack(lyra) == 300


def test_a_preview_needs_no_session(lyra):
    leave(lyra)
    turn = lyra.ok("POST", "/chat/preview", text="stack 410", venue="Meadows", stakes="1/3")
    assert turn["reply"] == "$410 logged."


@pytest.mark.parametrize(
    ("hand", "follow_up"),
    [(TOP_PAIR, "sorry, 110 not 120"), (TOP_PAIR, "sorry 110"), (FULL_HOUSE, "120")],
)
def test_an_amount_that_may_be_the_hands_is_no_stack(lyra, hand, follow_up):
    lyra.sit()
    lyra.chat("stack 333")
    lyra.chat(hand)
    assert lyra.chat(follow_up)["logged"] == []
    assert stack(lyra) == 333


@pytest.mark.parametrize(
    "body", [{"text": " "}, {"text": "x" * 8001}, {"text": "340", "at": "2999-01-01T00:00:00Z"}]
)
def test_bad_input_leaves_no_turn(lyra, body):
    before = lyra.ok("GET", "/chat")
    assert lyra.post("/chat", json=body).status_code == 422
    assert lyra.ok("GET", "/chat") == before


def test_history_pages_back(lyra):
    lyra.sit()
    for amount in range(401, 405):
        lyra.chat(f"stack {amount}")
    last = lyra.ok("GET", "/chat?limit=2")
    before = lyra.ok("GET", f"/chat?limit=2&before={last['earlier']}")
    replies = [turn["reply"] for turn in before["turns"] + last["turns"]]
    assert replies == [f"${amount} logged." for amount in range(401, 405)]


@pytest.mark.parametrize(
    ("told", "answer", "reply"),
    [
        ("rebuy", "200", "$200 buy-in logged: in for $500, stack $500."),
        ("busted, rebought", "for two hundred", "$200 buy-in logged: in for $500, stack $200."),
        ("topped up to 400", "125", "$125 buy-in logged: in for $425, stack $400."),
        ("cashing out", "$610", "$610 cash-out logged"),
        ("won 200", "500", "$500 logged."),
        ("rebuy", "stack 200", "$200 logged."),
    ],
)
def test_a_bare_amount_answers_the_question_that_lyra_asked(lyra, told, answer, reply):
    lyra.sit()
    assert lyra.chat(told)["logged"] == []
    assert lyra.chat(answer)["reply"].startswith(reply)


def test_a_question_left_unanswered_lapses(lyra):
    lyra.sit(at=ago(hours=1))
    lyra.chat("rebuy", at=ago(minutes=30))
    assert lyra.chat("200")["reply"] == "$200 logged."
