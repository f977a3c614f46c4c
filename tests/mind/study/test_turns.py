"""Study through a whole Lyra, of its own since the answers are about every hand in it."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.embedded import embedded
from tests.support.mistakes import PAID_OFF


@pytest.fixture(scope="module")
def alone(tmp_path_factory):
    with embedded(tmp_path_factory.mktemp("study")) as lyra:
        yield lyra


@pytest.fixture
def lyra(alone):
    for hand in alone.ok("GET", "/hands")["hands"]:
        alone.ok("DELETE", f"/hand/{hand['id']}")
    alone.sit(buy_in=400)
    return alone


def say(lyra, text, **more):
    return lyra.chat(text, **more)["reply"]


def test_a_hand_is_marked_as_it_is_told_and_a_mark_is_undone(lyra):
    turn = lyra.chat(f"{PAID_OFF} Mark this one for later.")
    number = turn["hand"]["id"]
    assert (turn["hand"]["text"], "Marked for study." in turn["reply"]) == (PAID_OFF, True)
    assert f"You marked #{number} (99 lost" in say(lyra, "what should I study today")
    assert say(lyra, "unmark that") == f"Hand #{number} unmarked."
    assert lyra.ok("GET", "/marks")["hand_ids"] == []
    say(lyra, "undo")
    assert lyra.ok("GET", "/marks")["hand_ids"] == [number]
    assert say(lyra, "flag #9999 for later") == "There is no such hand."
    assert lyra.ok("GET", "/players?q=mark")["players"] == []


def test_a_drill_is_put_and_graded_and_touches_neither_the_hand_nor_the_money(lyra):
    hand = lyra.chat(PAID_OFF)["hand"]
    question = say(lyra, "quiz me")
    assert question.endswith("Rick bets $180.\nThe pot is $361. Fold, call $180 or shove $310?")
    assert "Kc" not in question
    verdict = say(lyra, "raise to 300")
    assert "I valued is $310. No: I’d fold, not shove $310. On average: fold breaks even" in verdict
    assert "on the river" in say(lyra, "what's his range?").lower()
    assert say(lyra, "quiz me").startswith("No drill is due.")
    assert lyra.ok("GET", f"/hand/{hand['id']}")["hand"] == hand
    assert len(lyra.ok("GET", "/session")["session"]["entries"]) == 1


def test_a_drill_waits_for_a_slow_answer(lyra):
    then = datetime.now(UTC) - timedelta(days=400)
    lyra.ok("DELETE", f"/session/{lyra.ok('GET', '/session')['session']['id']}")
    lyra.chat(f"1/3. {PAID_OFF}", at=then.isoformat())
    say(lyra, "quiz me", at=(then + timedelta(minutes=1)).isoformat())
    assert say(lyra, "fold", at=(then + timedelta(minutes=30)).isoformat()).startswith("Right")


def test_an_answer_counts_once_however_often_it_is_sent(lyra):
    lyra.chat(PAID_OFF)
    address = f"/drills/{lyra.ok('GET', '/study')['drills'][0]['id']}/answers"
    options = {"json": {"action": "fold"}, "headers": {"Idempotency-Key": "once"}}
    first, again = (lyra.post(address, **options).json() for _ in range(2))
    assert (first["grade"], again) == ("right", first)
    assert lyra.ok("GET", "/study")["next_drill_at"] == first["due"]


def test_a_repeated_leak_is_answered_from_its_history(lyra):
    first, second = (lyra.chat(PAID_OFF)["hand"]["id"] for _ in range(2))
    reply = say(lyra, "you had this exact leak last week too, remember?")
    assert reply.startswith(f"#{second} is calling without the price, and so was #{first}")
    assert reply.endswith("Too little to tell whether it is closing.")


def test_a_shared_hand_names_nobody(lyra):
    told = PAID_OFF.replace("Rick", "Rick, the guy with the neck tattoo,")
    number = lyra.chat(told)["hand"]["id"]
    for text in f"share hand {number}", "share that hand", "send the rick hand to my study group":
        reply = say(lyra, text)
        assert "CO bets $180, Hero calls" in reply
        assert not any(word in reply.lower() for word in ("rick", "tattoo", "meadows"))


def test_a_log_only_room_gets_no_drill_and_no_chart_and_still_marks(lyra):
    lyra.ok("PUT", "/venues", name="Rivers", log_only=True)
    lyra.sit(venue="Rivers")
    assert "Marked for study." in say(lyra, f"{PAID_OFF} flag it")
    assert say(lyra, "quiz me") == "This room is log-only, so drills wait for your break."
    assert "66+" not in say(lyra, "what should I open utg")
    assert lyra.ok("GET", "/charts")["charts"][0]["grid"].count("r") == 37
