"""Messages whose meaning lies in what came before, or in the state of the session."""

import re
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

import pytest

from tests.mind.hands import FULL_HOUSE, LOOSE_CALL, TOP_PAIR

WEEKS = count()


class Night:
    """A Friday of its own, from 8pm, with a message every four minutes."""

    def __init__(self, lyra):
        self.lyra = lyra
        first = datetime(2021, 1, 1, 20, tzinfo=ZoneInfo("America/New_York"))
        self.now = first + timedelta(weeks=next(WEEKS))
        self.id = lyra.sit(at=self.later())["id"]

    def later(self, **span):
        self.now += timedelta(**span)
        return self.now.astimezone(UTC).isoformat()

    def say(self, *texts):
        for text in texts:
            self.turn = self.lyra.chat(text, at=self.later(minutes=4))
        return self.turn["reply"]

    @property
    def session(self):
        return self.lyra.ok("GET", f"/session/{self.id}")["session"]

    @property
    def money(self):
        session = self.session
        return session["buy_in_total"], session["stack"]["current"], session["cash_out"]

    def has(self, hand):
        return self.lyra.get(f"/hand/{hand['id']}").status_code == 200


@pytest.fixture
def night(lyra):
    return Night(lyra)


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


@pytest.mark.parametrize("answer", ["120", "$120", "about 120"])
def test_a_bare_amount_answers_a_question_about_a_hand(night, answer):
    assert night.say(FULL_HOUSE).endswith("How big was the pot on the river?")
    assert "corrected" in night.say(answer)
    assert night.money == (300, 300, None)


def test_once_that_question_is_stale_lyra_asks_which_is_meant(night):
    night.say(FULL_HOUSE)
    night.later(minutes=20)
    assert night.say("520").startswith("Is that your stack?")
    assert night.say("yes") == "$520 logged."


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


def test_a_room_that_sounds_like_an_opinion_starts_on_a_yes(night):
    night.say("cashed out 300")
    assert night.say("wheeling 1/3 200").startswith("Is “Wheeling” the room?")
    assert night.say("yes").startswith("Session started: Wheeling, 1/3, in for $200.")


def test_a_time_outside_tonight_does_not_end_tonight(forgotten):
    reply = forgotten.say("at the meadows 1/3 in for 200", "stack 250", "left with 450 at 1am")
    assert (reply[:10], forgotten.turn["logged"]) == ("Not logged", [])
    forgotten.say(f"left with 450 at 1am {reply.split('“')[1].split('”')[0]}")
    assert (forgotten.money, forgotten.session["hours"]) == ((300, 450, 450), 5)


@pytest.mark.parametrize(
    ("told", "hours"), [("cashed out 450 at 9pm", 1), ("sat at 9pm, cashed out 450", 3)]
)
def test_tonight_ends_at_the_time_that_he_gives_for_it(night, told, hours):
    night.later(minutes=176)
    night.say(told)
    assert night.session["hours"] == hours


def test_a_late_cash_out_can_be_undone(forgotten):
    reply = forgotten.say("at the meadows 1/3 in for 200", "yes", "undo")
    assert reply.startswith("Took back the cash-out for")
    assert forgotten.money == (300, 450, None)


@pytest.mark.parametrize("words", ["undo", "scratch that", "delete that hand", "scratch that hand"])
def test_a_hand_is_taken_back_and_the_money_before_it_stays(night, words):
    night.say("stack 340", LOOSE_CALL)
    hand = night.turn["hand"]
    assert night.say("was that a good fold?", words) == f"Deleted hand #{hand['id']}."
    assert (night.has(hand), night.money) == (False, (300, 340, None))


def test_each_undo_goes_one_step_further_back(night):
    night.say("stack 340", TOP_PAIR)
    hand = night.turn["hand"]
    night.say("sorry, turn was the 9d", "note: slow down on paired rivers", "undo", "undo")
    assert "paired rivers" not in night.lyra.get("/notes").text
    assert night.lyra.ok("GET", f"/hand/{hand['id']}")["hand"]["corrections"] == []
    night.say("undo")
    assert (night.has(hand), night.money) == (False, (300, 340, None))
    night.say("undo")
    assert night.money == (300, 300, None)


def test_undo_takes_back_a_file_or_a_change_of_stakes(night):
    night.say("stack 340", "Leopold limps every hand")
    assert "Leopold" in night.lyra.get("/players").text
    night.say("moved to 2/5", "undo", "undo")
    assert "Leopold" not in night.lyra.get("/players").text
    assert (night.session["stakes"], night.money) == ("1/3", (300, 340, None))


def test_undo_means_the_quick_row_where_that_came_last(night):
    night.say(LOOSE_CALL)
    hand = night.turn["hand"]
    night.lyra.ok("POST", "/session/stack", amount=999, at=night.later(minutes=1))
    night.say("undo")
    assert (night.has(hand), night.money) == (True, (300, 300, None))


def test_undo_asks_where_one_message_wrote_a_hand_and_money(night):
    assert "“delete that hand”" in night.say(f"{TOP_PAIR} Stack is 145 now.", "undo")
    assert night.money == (300, 145, None)
    night.say("undo that entry")
    assert night.money == (300, 300, None)


@pytest.mark.parametrize(
    ("told", "reply"),
    [
        ("table 44, and the tower by my elbow comes to 415", "Nothing logged."),
        ("$4OO", "Nothing logged"),
        ("delete that hand", "Nothing deleted"),
        ("rename the session", "Nothing changed"),
        ("he tilts easily", "Nothing saved"),
        ("back", "The clock wasn’t stopped"),
        ("bluffed the river into a station again ugh", "saved"),
        ("he called me down with second pair lol", "saved."),
        ("rebuy?", "Nothing logged"),
        ("was that a good fold?", "Which hand?"),
    ],
)
def test_lyra_says_when_it_wrote_nothing(night, told, reply):
    assert reply in night.say(told)
    assert (night.turn["logged"], night.turn["wrote"]) == ([], [])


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


def test_the_advice_on_models_is_for_an_open_question_and_comes_once(night):
    told = ["waitress brought my coffee", "huh?", "what a night"]
    assert not any("model" in night.say(text) for text in told)
    night.later(hours=7)
    assert "LYRA_LLM_MODEL" in night.say("is it ever ok to complete the SB with trash?")
    assert "model" not in night.say("why do people limp so much in live games?")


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


def test_a_correction_after_a_hand_amends_it_and_logs_no_stack(night):
    night.say(TOP_PAIR, "45 should be 50")
    assert [bet["amount"] for bet in night.turn["hand"]["bets"]][-1] == 50
    assert night.money == (300, 300, None)


def test_a_bet_told_in_shorthand_can_be_corrected(night):
    night.say("AK CO r15, BB c. K83r x b20 c. 4 x b50 c. 2 x b100 f", "50 should be 60")
    assert [bet["amount"] for bet in night.turn["hand"]["bets"]] == [15, 20, 60, 100]


@pytest.mark.parametrize("seat", ["CO", "BTN"])
def test_a_new_hand_on_a_like_flop_is_not_the_rest_of_an_unfinished_one(night, seat):
    night.say(
        "BTN AhKh, I open 15, BB calls. Flop K83, he checks, I bet 40, he calls. "
        "Turn 2, he checks, I bet 90, he jams"
    )
    first = night.turn["hand"]["id"]
    night.say(f"AK {seat} r15, BB c. K83r x b20 c. 4 x b50 c. 2 x b100 f")
    assert [night.turn["hand"][field] for field in ("id", "pot")] == [first + 1, 171]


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


@pytest.mark.parametrize(
    "told", ["ugh what a strange night this is", "remind me of a joke someday"]
)
def test_only_small_talk_gets_a_bare_acknowledgement(night, told):
    assert re.search("(?i)nothing|can’t|needs a language model", night.say(told))
    assert night.say("thanks") in ("Any time.", "Sure.")


def test_the_part_of_a_message_that_was_not_kept_is_named(night):
    assert night.say("stack 400. call the plumber about the boiler").endswith("Nothing else saved.")
    reply = night.say("stack 520. btw seat 7 is wendell, overplays AK")
    assert ("$520" in reply, "Wendell" in reply, "Nothing" in reply) == (True, True, False)
    assert night.turn["hand"] is None


def test_a_hand_told_over_several_messages_is_one_hand(night):
    night.say("hj opens to 15, button calls, i raise to 80 from the sb with AdJd")
    first = night.turn["hand"]["id"]
    night.say("bb folds, hj calls, button folds", "flop Tc 6d 2s i cbet 65 he folds")
    assert [night.turn["hand"][field] for field in ("id", "pot")] == [first, 178]
    night.say("i open 7c7d to 15, bb calls", "i open AsKs to 12 utg, button calls")
    assert night.turn["hand"]["id"] == first + 2


def test_a_correction_of_an_amount_that_was_never_told_logs_nothing_unasked(night):
    assert night.say(TOP_PAIR, "41 should be 50") == "I have no $41 to change. Is your stack $50?"
    assert night.money == (300, 300, None)
    assert night.say("yes") == "$50 logged."


def test_a_correction_that_cannot_be_made_says_what_can(night):
    assert night.say(TOP_PAIR, "sorry, I folded the flop").startswith("Nothing changed.")


def test_a_correction_turns_one_play_into_another(night):
    assert night.say(TOP_PAIR, "sorry, I checked the flop").count("corrected") == 1


def test_a_correction_that_fits_two_bets_asks_which(night):
    told = "BTN AhKh, I open 15, BB calls. Flop Kd 8s 3c, I bet 40, he calls. "
    told += "Turn 2d, I bet 40, he folds"
    assert night.say(told, "40 should be 50").startswith("Which do you mean")
    night.say("the turn")
    assert [bet["amount"] for bet in night.turn["hand"]["bets"]] == [15, 40, 50]
    assert night.money == (300, 300, None)


def test_an_all_in_with_no_size_takes_the_stack_last_logged(night):
    told = STACKED.replace("all in for 300", "all in")
    night.say("stack 260", told, "sorry, the river was the 9c")
    assert night.turn["hand"]["hero_net"] == -260


def test_somebody_elses_hand_is_reviewed_and_is_not_tonights(night):
    told = "my student had this one: he opens AhQd utg to 15, btn calls. "
    told += "flop Qs 9c 4d he bets 20, btn folds"
    assert "somebody else’s" in night.say(told)
    assert (night.turn["hand"]["own"], night.turn["hand"]["session_id"]) == (False, None)
