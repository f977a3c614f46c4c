"""Whatever Lyra did not keep or cannot answer, she says so."""

import re

import pytest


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


def test_the_advice_on_models_is_for_an_open_question_and_comes_once(night):
    told = ["waitress brought my coffee", "huh?", "what a night"]
    assert not any("model" in night.say(text) for text in told)
    night.later(hours=7)
    assert "LYRA_LLM_MODEL" in night.say("is it ever ok to complete the SB with trash?")
    assert "model" not in night.say("why do people limp so much in live games?")
