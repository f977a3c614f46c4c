"""A night that was never cashed out, and what he says of it days later."""

import pytest


@pytest.fixture
def forgotten(night):
    """Last heard of at 8:04pm with $450, and now it is Sunday. No other night is more recent."""
    for other in night.lyra.ok("GET", "/sessions")["sessions"]:
        if other["id"] != night.id:
            night.lyra.ok("DELETE", f"/session/{other['id']}")
    night.say("stack 450")
    night.later(days=2)
    return night


@pytest.mark.parametrize(
    ("told", "cash_out", "hours"),
    [
        ("500 → yes", 450, None),
        ("500 → left with 450 at 1am", 450, 5),
        ("500 → left at 1am with 0", 0, 5),
        ("500 → yes, at 11:30", 450, 3.5),
        ("500 → no → 380 at midnight", 380, 4),
        ("cashed out 185 friday", 185, None),
        ("500 → 380", 380, None),
        ("500 → 500 → that night", 500, None),
        ("at the meadows 1/3 in for 200 → yes", 450, None),
        ("at the meadows 1/3 in for 200 → no, 380", 380, None),
        ("at the meadows 1/3 in for 200 → no → 380", 380, None),
        ("at the meadows 1/3 in for 200 → 380 → yes → friday", 380, None),
        ("at the meadows 1/3 in for 200 → 380 → the cash-out", 380, None),
        ("at the meadows 1/3 in for 200 → left with 500 at 1am → actually 520", 520, 5),
        ("at the meadows 1/3 in for 200 → stack 250 → cashed out 185 friday at 10pm", 185, 2),
    ],
)
def test_a_forgotten_cash_out_is_settled_in_chat(forgotten, told, cash_out, hours):
    forgotten.say(*told.split(" → "))
    session = forgotten.session
    assert (session["cash_out"], session["hours"]) == (cash_out, pytest.approx(hours, abs=0.001))
    assert (forgotten.lyra.get("/session").status_code == 200) == told.startswith("at the")


def test_a_new_start_asks_about_the_forgotten_night_and_does_not_wait(forgotten):
    reply = forgotten.say("at the meadows 1/3 in for 200")
    assert reply.startswith("Session started")
    assert "Its last stack was $450, at 8:04pm." in reply
    assert forgotten.say("stack 250") == "$250 logged."
    assert forgotten.say("cashed out 185 monday").startswith("Nothing logged")
    assert forgotten.money == (300, 450, None)


def test_a_bare_amount_that_may_be_either_nights_is_asked_about(forgotten):
    reply = forgotten.say("at the meadows 1/3 in for 200", "250")
    assert reply == "Is 250 tonight’s stack, or what you left with that night?"
    assert forgotten.say("260", "tonight") == "$260 logged."
    assert forgotten.money == (300, 450, None)


def test_a_time_outside_tonight_does_not_end_tonight(forgotten):
    reply = forgotten.say("at the meadows 1/3 in for 200", "stack 250", "left with 450 at 1am")
    assert (reply[:10], forgotten.turn["logged"]) == ("Not logged", [])
    forgotten.say(f"left with 450 at 1am {reply.split('“')[1].split('”')[0]}")
    assert (forgotten.money, forgotten.session["hours"]) == ((300, 450, 450), 5)


def test_a_late_cash_out_can_be_undone(forgotten):
    reply = forgotten.say("at the meadows 1/3 in for 200", "yes", "undo")
    assert reply.startswith("Took back the cash-out for")
    assert forgotten.money == (300, 450, None)
