"""Plans, briefings and the table, asked for in chat."""

import pytest

from tests.mind.hands import PAID_OFF
from tests.support.servers import eventually


def files(lyra, venue):
    found = lyra.get("/players", params={"venue": venue}).json()["players"]
    return {one["label"]: [read["text"] for read in one["reads"]] for one in found}


def cash_out(lyra, session, amount):
    lyra.ok("PATCH", f"/session/{session['id']}", cash_out=amount)


@pytest.fixture(scope="module")
def hand(lyra):
    """A night at Plan Palace, which is over."""
    session = lyra.sit(venue="Plan Palace", buy_in=400)
    lyra.chat("Wilbur is in seat 2, he never bluffs")
    lyra.chat("Gwendolyn is in seat 5, she calls too much")
    told = lyra.chat(PAID_OFF.format(who="Wilbur"))["hand"]
    cash_out(lyra, session, 150)
    eventually(lambda: f"#{told['id']}" in lyra.chat("gameplan vs wilbur")["reply"])
    return told


def test_chat_the_file_and_the_review_agree(lyra, hand):
    turn = lyra.chat("how shud i adjust when wilbur bets into me")
    plan = lyra.ok("GET", f"/players/{turn['desk']['mentions'][0]['player_id']}")["player"]["plan"]
    first, river = plan["adjustments"][0], hand["choices"][-1]
    assert turn["reply"].startswith(f"Against Wilbur: {first['advice']} ({first['evidence']}).")
    assert first["evidence"] == f"never bluffs; had it in #{hand['id']}"
    assert (river["best"]["action"], river["because"]) == ("fold", ["never bluffs"])


def test_before_he_leaves_home(lyra, hand):
    reply = lyra.chat("playing plan palace tonight, brief me")["reply"]
    assert "Gwendolyn calls too much. Bet thinner and bigger for value." in reply
    assert "You at Plan Palace: -$250 over 1 session." in reply  # Too short for an hourly.
    assert "Work on" in reply
    assert reply == lyra.ok("GET", "/briefing?venue=Plan Palace")["text"]
    assert "Wilbur (never bluffs)" in lyra.chat("whos usually at plan palace")["reply"]
    assert "left of Gwendolyn" in lyra.chat("who should i sit next to at plan palace")["reply"]
    assert lyra.chat("Wilbur on my left")["reply"] == "Seats need a live session."
    assert lyra.get("/session").status_code == 409


def test_a_question_files_nothing_and_he_then_means_the_man_asked_about(lyra, hand):
    lyra.sit(venue="Plan Palace")
    before = files(lyra, "Plan Palace")
    for question, reply in {
        "gameplan vs zebedee": "on file",
        "how do I play against Mortimer": "Nothing on file for Mortimer.",
        "how do i beat the guy with the purple mohawk": "Watch what is shown",
        "who's the lady with the eye patch?": "Nothing on file for",
        "when wilbur bluffs way too much what do i do": "Against Wilbur",
        "how do i play against a maniac": "Call down lighter",
        "gwendolyn reads": "calls too much",
    }.items():
        turn = lyra.chat(question)
        assert reply in turn["reply"]
        assert not turn["desk"]["filed"], question
    assert "Noted on Gwendolyn" in lyra.chat("she limps everything")["reply"]
    both = lyra.chat("how do i beat wilbur, he only 3bets QQ+")["reply"]
    assert "Noted on Wilbur" in both
    assert "Fold to a 3-bet" in both
    told = {"Wilbur": ["only 3bets QQ+"], "Gwendolyn": ["limps everything"]}
    eventually(lambda: files(lyra, "Plan Palace") == {n: told[n] + before[n] for n in before})


def test_neighbours_are_seated_judged_at_once_and_taken_back(lyra, hand):
    def table():
        return lyra.ok("GET", "/table")["table"]

    lyra.sit(venue="Plan Palace")
    assert "I don’t know who is at your table" in lyra.chat("who's the fish")["reply"]
    reply = lyra.chat("gwendolyn on my left, wilbur on my right. should i change seats")["reply"]
    assert "The seat on your left: Gwendolyn." in reply
    assert "Tell me your own seat" in reply
    assert "get on the left of Gwendolyn" in reply
    eventually(lambda: [one["offset"] for one in table()["neighbours"]] == [1, -1])
    lyra.chat("undo")
    eventually(lambda: not table()["neighbours"])

    lyra.chat("I'm in seat 9")
    assert lyra.chat("gwendolyn is left of me")["reply"].startswith("Seat 1: Gwendolyn.")
    lyra.chat("kid with the gucci hoodie is a pro, squeezes a ton")
    both = lyra.chat("who's the best player at my table and who's the fish")["reply"]
    assert "Go after Gwendolyn in seat 1" in both
    assert "The toughest is gucci hoodie" in both
    assert table()["read"]["better_seat"] == 2
    assert "Nothing marks a fish" in lyra.chat("gwendolyn left. who's the fish")["reply"]


def test_a_log_only_room_holds_it_all_until_a_break(lyra, hand):
    lyra.sit(venue="Plan Palace")
    lyra.ok("PUT", "/venues", name="Plan Palace", log_only=True)
    for question in "gameplan vs wilbur", "wilbur reads", "brief me", "who are the regs here":
        turn = lyra.chat(question)
        assert "waits for your break" in turn["reply"], question
        assert not any(word in str(turn) for word in ("bluffs", "calls", "limps"))
    lyra.post("/session/break", json={})
    assert "Wilbur (" in lyra.ok("GET", "/chat")["turns"][-1]["reply"]
    lyra.ok("PUT", "/venues", name="Plan Palace")


def test_an_answer_goes_when_a_hand_that_it_cites_is_deleted(lyra):
    lyra.sit(venue="Forgetful Hall", buy_in=400)
    lyra.chat("Ferdinand is in seat 2, he never bluffs")
    id = lyra.chat(PAID_OFF.format(who="Ferdinand"))["hand"]["id"]
    eventually(lambda: f"#{id}" in lyra.chat("gameplan vs ferdinand")["reply"])
    lyra.ok("DELETE", f"/hand/{id}")
    eventually(lambda: "deleted" in lyra.ok("GET", "/chat")["turns"][-1]["reply"])
    assert f"#{id}" not in lyra.chat("gameplan vs ferdinand")["reply"]
