"""Messages whose meaning lies in what came before, or in the state of the session."""

import pytest

from tests.mind.hands import LOOSE_CALL, TOP_PAIR


@pytest.mark.parametrize(
    ("told", "in_for_stack_and_cash_out"),
    [
        ("busted → rebuy → 300", (600, 300, None)),
        ("stack 250 → topped up → 100", (400, 350, None)),
        ("rebuy → hang on → another 200", (500, 500, None)),
        ("rebuy → never mind → 200", (300, 200, None)),
        ("rebuy → -65", (300, 235, None)),
        ("rebuy → I'm at 350", (300, 350, None)),
        ("cashing out → 350", (300, 350, 350)),
        ("cashing out → nothing", (300, 0, 0)),
        ("down 500 → yes → 300", (600, 100, None)),
        ("down 500 → yes, 300", (600, 100, None)),
        ("down 500 → no → 40", (300, 40, None)),
        ("leaving, have 400 → cash-out", (300, 400, 400)),
        ("leaving, have 400 → still playing", (300, 400, None)),
        ("leaving, have 400 → 400", (300, 300, None)),
        ("leaving, have 400 → yes → cashed out", (300, 400, 400)),
        ("rebought 200 zorp → yes", (500, 500, None)),
        ("rebought 200 zorp → 250", (550, 550, None)),
        ("rebought 200 zorp → no", (300, 300, None)),
        ("rebought 20000000000 → 200", (500, 500, None)),
        ("busto → done for the night", (300, 0, 0)),
        ("stack 340 → done for the night", (300, 340, None)),
        ("stack 340 → heading home → yes", (300, 340, 340)),
        ("stack 340 → calling it a night → no → 310", (300, 310, 310)),
        ("busto → my buddy is heading home", (300, 0, None)),
        ("my buddy is heading home → 340", (300, 340, None)),
        ("table is dead, heading home → 140", (300, 140, 140)),
        ("cashed out 620 → actually 640", (300, 640, 640)),
        ("rebought 200 → actually 300", (600, 600, None)),
        ("in for 500 total → actually 600", (500, 500, None)),
        ("up 150 → actually 200", (300, 450, None)),
        ("stack 410 → no, 420 → undo", (300, 300, None)),
        ("rebought 200 → stack 410 → undo rebuy", (300, 410, None)),
        ("rebought 200 → rebought 100 → undo the 200 rebuy", (400, 400, None)),
        ("stack 410 → rebought 200 → undo stack", (500, 500, None)),
        ("stack 410 → undo rebuy", (300, 410, None)),
        ("stack 410 → undo cash out", (300, 410, None)),
        ("stack 410 → cashed out 500 → undo cash out", (300, 410, None)),
        ("rebought 200 → cashed out 500 → undo rebuy", (500, 500, 500)),
        ("rebought 200 → undo rebuy, stack 250", (300, 250, None)),
        ("rebought 200 → stack 410 → undo rebuy, stack 250", (300, 250, None)),
        ("rebought 200 → " + "stack 410 → " * 12 + "undo rebuy", (300, 410, None)),
        ("boring 1/3 300 → 420", (300, 420, None)),
    ],
)
def test_a_brief_message_means_what_the_conversation_makes_it(
    night, told, in_for_stack_and_cash_out
):
    night.say(*told.split(" → "))
    assert night.money == in_for_stack_and_cash_out


def test_a_start_that_waited_for_a_cash_out_follows_it(night):
    reply = night.say("At the Rivers, 2/5, in for 500", "420")
    assert night.money == (300, 420, 420)
    assert "Session started: Rivers, 2/5, in for $500." in reply


def test_a_tap_closes_the_question_that_it_answers(night):
    night.say("rebuy")
    night.lyra.ok("POST", "/session/buyin", amount=200, at=night.later(minutes=1))
    night.say("450")
    assert night.money == (500, 450, None)


@pytest.mark.parametrize("sign_of_life", ["back", "stack 400", "rebought 100", "moved to 2/5"])
def test_playing_again_ends_a_break(night, sign_of_life):
    night.say("dinner break")
    night.later(minutes=56)
    assert "Clock running again." in night.say(sign_of_life)
    night.later(minutes=112)
    night.say("cashed out 400")
    assert night.session["hours"] == 2


@pytest.mark.parametrize("told", [LOOSE_CALL, "dinner break"])
def test_lyra_says_when_the_clock_stays_stopped(night, told):
    assert "clock is still stopped" in night.say("dinner break", told)


def test_a_cash_out_during_a_break_says_what_became_of_the_break(night):
    assert "Your break ran until then" in night.say("dinner break", "cashed out 300")


def test_a_room_that_sounds_like_an_opinion_starts_on_a_yes(night):
    night.say("cashed out 300")
    assert night.say("wheeling 1/3 200").startswith("Is “Wheeling” the room?")
    assert night.say("yes").startswith("Session started: Wheeling, 1/3, in for $200.")


@pytest.mark.parametrize(
    ("told", "hours"), [("cashed out 450 at 9pm", 1), ("sat at 9pm, cashed out 450", 3)]
)
def test_tonight_ends_at_the_time_that_he_gives_for_it(night, told, hours):
    night.later(minutes=176)
    night.say(told)
    assert night.session["hours"] == hours


def test_brief_questions_are_answered_from_the_record(night):
    assert "$340 in front of you" in night.say("stack 340", "stack?")
    night.say(LOOSE_CALL)
    assert night.say("was that a good fold?").startswith("Folding no pair on the river was right.")
    assert "calling without the price (about $" in night.say("biggest leak?")


def test_the_result_against_an_opponent_is_known_in_any_room(night):
    night.say(TOP_PAIR.replace("BTN calls", "Rickard calls on the BTN"))
    night.lyra.sit(venue="Far Room", at=night.later(minutes=5))
    queue = night.lyra.get("/queue").text
    reply = night.say("how much have i lost to rickard")
    assert reply.startswith("Against Rickard: down $155 over 1 hand")
    assert night.lyra.get("/queue").text == queue


def test_a_rebuy_sent_late_quotes_the_figures_of_its_own_time(night):
    busted = night.later(minutes=10)
    night.lyra.ok("POST", "/session/stack", amount=340, at=night.later(minutes=10))
    reply = night.lyra.chat("busted, rebought 300", at=busted)["reply"]
    assert reply == "$300 buy-in logged: in for $600, stack $300."


STACKED = (
    "I open to 15 in the CO with KhKd, the button 3-bets to 50, I go all in for 300, he calls with "
    "AsAc. Board Jc 8d 4s 2h 7c, I lose"
)


@pytest.mark.parametrize(
    ("told", "in_for_and_stack"),
    [
        ([STACKED, "reload 500"], (800, 500)),
        ([f"{STACKED}. rebuy 300"], (600, 300)),
        ([STACKED, "stack 80", "added 200"], (500, 280)),
        (["just lost it all with KK", "rebought 300"], (600, 300)),
        (["got coolered, reload 200", "260"], (500, 260)),
        (["That tournament was fun. Buy-in: $120, Profit: $900."], (300, 300)),
        (["Session 2/5 NL\nStart: 6:10 pm\nEnd: 9:40 pm\nIn: 400\nOut: 655"], (300, 300)),
        (["stack 1350 gonna grab food", "420"], (300, 420)),
    ],
)
def test_a_stack_is_never_one_that_he_does_not_have(night, told, in_for_and_stack):
    night.say(*told)
    assert night.money == (*in_for_and_stack, None)


def test_a_hand_told_after_the_cash_out_joins_that_session(night):
    night.say("cashed out 200")
    night.later(hours=12)
    night.say(f"forgot one from last night. {LOOSE_CALL}")
    assert (night.turn["hand"]["session_id"], night.turn["hand"]["pot"]) == (night.id, 294)


def test_a_start_can_take_two_messages(night):
    night.say("cashed out 300")
    assert "Say yes to start there, or name the room" in night.say("2/5, in for 500")
    assert night.say("parx").startswith("Session started: Parx, 2/5, in for $500.")
    assert "in place of $500" in night.say("sorry, 600")


def test_an_all_in_with_no_size_takes_the_stack_last_logged(night):
    told = STACKED.replace("all in for 300", "all in")
    night.say("stack 260", told, "sorry, the river was the 9c")
    assert night.turn["hand"]["hero_net"] == -260


def test_somebody_elses_hand_is_reviewed_and_is_not_tonights(night):
    told = "my student had this one: he opens AhQd utg to 15, btn calls. "
    told += "flop Qs 9c 4d he bets 20, btn folds"
    assert "somebody else’s" in night.say(told)
    assert (night.turn["hand"]["own"], night.turn["hand"]["session_id"]) == (False, None)
