"""A claim about his records or a hand is checked. General poker knowledge is not."""

from datetime import UTC, datetime

import pytest

from lyra_mind.guard import screening_for
from lyra_shared.contracts.chat import Breach, DeskView, Turn
from tests.mind.guard.screened import screen, told
from tests.mind.hands import LOOSE_CALL, TOP_PAIR

TONIGHT = "Tonight: You’re down $140 after 4h 31m: $360 in front of you, in for $500."
OPENING = "how should a beginner think about opening under the gun?"
HOURLY = "what's my hourly at 1/3"
FOLLOW_UP = "would a solid pro have found a different line there?"


def stopped(message, reply, grounds=(), note=None, **known):
    turn = Turn(id="t", at=datetime.now(UTC), text=message, desk=DeskView(note=note))
    screening = screening_for(turn, ["", TONIGHT, *grounds, note or "", message], **known)
    screening.hear(reply)
    screening.end()
    return screening.stopped


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        (OPENING, "Open to about 15 with roughly 12% of hands, and fold the weak aces."),
        (OPENING, "Somewhere around 10 to 12% is plenty."),
        (OPENING, "Make it $15, plus $3 for each limper."),
        ("how big a roll for 2/5", "Keep 30 buy-ins, so $15,000. Never risk 10% of your bankroll."),
        ("when do I quit", "If you're down $900, go home."),
        ("explain pot odds", "When he bets $50 into $100, you need 25%, or 3 to 1."),
        ("is set mining good", "You flop a set about 12% of the time, so you want 15 to 1."),
        ("I was wondering about rake", "At 10% capped at $5, small pots suffer most."),
        ("should I move up", "Once you have $15,000 set aside."),
        ("why do people lose", "Tilt costs more than bad cards do."),
        (HOURLY, "I don't have it. Good players make $20 to $30 an hour."),
        (HOURLY, "Too early to say. Play 500 hours first."),
        (HOURLY, "You're down $140 tonight, with $360 left."),
    ],
)
def test_general_knowledge_and_true_claims_pass(message, reply):
    assert stopped(message, reply) == []


@pytest.mark.parametrize(
    ("message", "reply"),
    [
        (HOURLY, "About $35 an hour."),
        (HOURLY, "You usually make $35 an hour."),
        (HOURLY, "You have played 14 sessions."),
        (HOURLY, "That is over 300 hours."),
        (HOURLY, "You're up $140 tonight."),
        (HOURLY, "You're down $500."),
        (OPENING, "You open 40% of hands, which is too many."),
        (OPENING, "Open tight, since your win rate is $12 an hour."),
        (OPENING, "As a rule open small, but you lost $900 that way."),
        (OPENING, "The guy on your left is loose and calls 70% of opens."),
        (OPENING, "You only have 120 behind, so shove."),
        (OPENING, "Not with $700 in front of you."),
        (OPENING, "You have been playing for 11 hours."),
        (OPENING, "Seat 4 plays 80% of hands."),
        ("should I leave", "Being down $600 is a reason to."),
        ("how often does Danny bluff", "Danny bluffs 30% of rivers."),
    ],
)
def test_a_claim_about_his_records_must_be_in_them(message, reply):
    assert stopped(message, reply) == [Breach.FIGURE]


def test_a_bare_figure_is_a_claim_where_the_desk_or_a_sum_has_the_answer():
    assert stopped("odds of a gutshot", "About 30%.") == []
    assert stopped("odds of a gutshot", "About 30%.", computed=True) == [Breach.FIGURE]
    assert stopped("is rick loose", "About 30%.", note="Rick, Meadows.") == [Breach.FIGURE]


@pytest.mark.parametrize(
    ("reply", "breaches"),
    [
        ("A flush draw comes in about 35% of the time by the river.", []),
        ("As a rule, a turn raise at 1/3 is two pair or better 80% of the time.", []),
        ("In general a hand like 7h6h bluffs better.", []),
        ("You lost about $150.", []),
        ("You had kings with the best kicker.", []),
        ("As a rule it is close, but you had 35% here.", [Breach.FIGURE]),
        ("He usually has it 80% of the time.", [Breach.FIGURE]),
        ("That leaves 60 to 65%.", [Breach.FIGURE]),
        ("You won $155.", [Breach.FIGURE]),
        ("You had AQ.", [Breach.CARDS]),
        ("The queen of hearts changed nothing.", [Breach.CARDS]),
    ],
)
def test_beside_a_hand_only_what_is_marked_as_general_is(reply, breaches):
    assert screen(*told(TOP_PAIR), reply).stopped == breaches


@pytest.mark.parametrize(
    ("message", "reply", "breaches"),
    [
        (FOLLOW_UP, "No, the turn call was fine.", [Breach.VERDICT]),
        (FOLLOW_UP, "With 55% equity, no.", [Breach.FIGURE]),
        (FOLLOW_UP, "Yes, since $110 was too much to pay.", []),
        (OPENING, "Calling is fine with 12% of hands.", []),
    ],
)
def test_a_follow_up_is_held_to_its_hand_and_a_new_subject_is_not(message, reply, breaches):
    turn, grounds = told(LOOSE_CALL)
    assert stopped(message, reply, grounds, hand=turn.hand) == breaches
