"""The bankroll in chat, through a whole Lyra."""

import itertools
import uuid
from datetime import UTC, datetime, timedelta

import pytest

NIGHTS = itertools.count()


@pytest.fixture
def say(lyra):
    """Messages a minute apart, unless a wait is given, in a night long past."""
    days = next(NIGHTS)
    clock = [datetime(1980, 1, 1, 20, tzinfo=UTC) + timedelta(days=2 * days)]
    venue = f"Room {uuid.uuid4().hex[:6]}"
    id = lyra.sit(venue=venue, stakes="2/5", buy_in=1000, at=clock[0].isoformat())["id"]

    def say(text, minutes=1):
        clock[0] += timedelta(minutes=minutes)
        return lyra.chat(text, at=clock[0].isoformat(), session_id=id)["reply"]

    say.session = lambda: lyra.ok("GET", f"/session/{id}")["session"]
    say.entries = lambda: lyra.ok("GET", f"/session/{id}/bankroll")["entries"]
    yield say
    lyra.ok("DELETE", f"/session/{id}")


def test_an_entry_beside_other_money_is_corrected_and_undone(say):
    reply = say("stack 1200, and 54 in gas and tolls")
    assert ("$54 travel expense logged." in reply, "didn’t log" in reply) == (True, False)
    assert say("sorry 45 not 54") == "$45 travel expense logged, in place of $54."
    assert [one["amount"] for one in say.entries()] == [45]
    say("undo")
    assert (say.entries(), say.session()["stack"]["current"]) == ([], 1200)


def test_a_doubtful_entry_waits_for_his_yes(say):
    assert say("HH baby!! 250").endswith("Should I log a $250 bonus?")
    assert say.entries() == []
    say("yes")
    assert [(one["kind"], one["amount"]) for one in say.entries()] == [("bonus", 250)]


def test_a_stated_balance_answers_for_a_shot_in_the_same_breath(say):
    reply = say("my bankroll is 12k, can I take a shot at 5/10?")
    assert "$12,000 is 12 buy-ins of $1,000 at 5/10." in reply
    assert "risk 2 buy-ins ($2,000), and move back to" in reply
    assert "Not yet." in say("would 9k be enough of a roll for 5/10")
    assert say("whats my bankroll").startswith("Your bankroll is $12,000")


def test_action_is_sold_and_taken_back(say):
    assert "$330 for that share" in say("sold 30% of my action to Mike tonight at 1.1")
    assert say.session()["own_net"] == 30
    say("undo")
    assert say.session()["sales"] == []


@pytest.mark.parametrize(
    ("text", "name", "note"),
    [
        ("lent rick 200", "Rick", "borrowed $200 from you"),
        ("Omar paid me back 200", "Omar", "paid you back $200"),
    ],
)
def test_a_loan_is_a_note_on_the_player(lyra, say, text, name, note):
    assert "stays out of your bankroll" in say(text)
    players = lyra.ok("GET", "/players")["players"]
    [file] = (one for one in players if one["venue"] == say.session()["venue"])
    reads = lyra.ok("GET", f"/players/{file['id']}")["player"]["reads"]
    assert (file["name"], [read["text"] for read in reads]) == (name, [note])
    assert (say.entries(), say.session()["stack"]["current"]) == ([], 1000)


def test_she_speaks_once_when_a_limit_is_reached(say):
    say("stop loss 600 tonight, remind me to leave in 2 hours")
    assert "stop loss" not in say("500")
    assert "You’re $50 past your $600 stop loss." in say("350")
    assert "stop loss" not in say("300")
    assert "You meant to leave by" in say("320", minutes=120)
    assert say("330") == "$330 logged."


def test_limits_set_as_he_sits_down_are_that_nights(lyra):
    lyra.ok("DELETE", f"/session/{lyra.sit()['id']}")
    lyra.chat("At Meadows, 1/3, in for 300, stop loss 600")
    assert lyra.ok("GET", "/session")["session"]["limits"]["stop_loss"] == 600
    assert lyra.ok("GET", "/limits")["limits"]["stop_loss"] is None


def test_whether_to_quit_draws_on_all_of_the_night(say):
    assert say("should i quit").startswith("Nothing says go")
    say("Horace is in seat 2")
    say("he is a total calling station")
    assert say("should i quit").startswith("Stay: Horace is still in the game")
    say("im tired, seat 5 is on tilt")
    assert say("should i quit?").startswith("Stay only a little")
    say("stop loss 500")
    say("im steaming. stack 300")
    assert say("should I just go home").startswith(
        "Yes, quit: you’re $200 past your $500 stop loss, you’ve said that you’re on tilt"
    )


def test_a_hand_and_whether_to_quit_after_it_both_get_their_reply(say):
    reply = say("AK in the CO, I open 20, BB calls. Flop K72r I bet 25 he folds. should I quit?")
    assert "top pair" in reply
    assert "said nothing of tilt" in reply
