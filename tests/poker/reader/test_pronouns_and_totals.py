"""Words that may mean two things are settled by the rest of the story, or reported."""

import pytest

from tests.poker.reader.told import OPENED, action, money, read

TURN = f"{OPENED} Flop K72r, I bet 35, he calls. Turn 4, {{}}. River 9. He has 77."


def after_two_callers(first, second, pronoun):
    return read(
        f"AK, I open 15, {first} calls, {second} calls. Flop K72r, I bet 30, only {pronoun} calls. "
        f"Turn 4, I bet 60, {pronoun} folds."
    )


@pytest.mark.parametrize(
    ("first", "second", "pronoun", "meant"),
    [
        ("Linda", "Mike", "she", "Linda"),
        ("Mike", "Linda", "she", "Linda"),
        ("Mike", "Linda", "he", "Mike"),
        ("linda", "mike", "she", "linda"),
        ("old lady", "young guy", "she", "old lady"),
        ("Linda", "seat 4", "she", "Linda"),
        ("Priyanshi", "Mike", "she", "Priyanshi"),
    ],
)
def test_a_pronoun_goes_to_the_caller_whom_it_suits(first, second, pronoun, meant):
    hand = after_two_callers(first, second, pronoun)
    [who] = (one.id for one in hand.players if one.reference == meant)
    assert f"{who} call 30" in action(hand, "flop")
    assert not hand.unread


@pytest.mark.parametrize(
    ("first", "second", "pronoun"),
    [("Linda", "Susan", "she"), ("Tony", "Mike", "he"), ("Mike", "seat 4", "he")],
)
def test_a_pronoun_that_suits_both_callers_is_reported(first, second, pronoun):
    assert after_two_callers(first, second, pronoun).unread == (f"{pronoun} calls",)


def test_a_name_does_not_overrule_the_pronoun_for_the_only_opponent():
    hand = read("AK, I open 15, Alex calls in the BB. Flop K72r, I bet 20, she folds.")
    assert (money(hand), hand.unread) == ((31, 16), ())


@pytest.mark.parametrize(
    ("words", "net"),
    [
        ("he shoves, I call off 600 total", -600),
        ("he shoves, I call off a total of 600", -600),
        ("he shoves, I call for 600 in total", -600),
        ("he shoves 550, I call off 600 total", -600),
        ("he shoves 900, I call off 600 total", -600),
        ("I bet 100, he shoves to 550, I call off 600 total", -600),
        ("he shoves 600, I call off 600 total", -650),
        ("I bet 100, he raises to 600 total, I call", -650),
        ("he shoves, I call off 600", -650),
    ],
)
def test_a_total_is_for_the_hand_or_for_the_street_as_the_betting_shows(words, net):
    hand = read(TURN.format(words))
    assert (money(hand)[1], hand.unread, hand.problems) == (net, (), ())


@pytest.mark.parametrize(
    "words", ["I bet 100, he shoves, I call off 600 total", "he shoves for 600 total, I call"]
)
def test_a_total_that_may_be_either_is_reported_unless_the_stacks_settle_it(words):
    hand = read(TURN.format(words))
    assert (money(hand), hand.unread) == ((None, None), ("$600 total",))
    assert money(read(f"600 effective. {TURN.format(words)}"))[1] == -600
    assert money(read(f"650 effective. {TURN.format(words)}"))[1] == -650
