"""What he tells is kept, whatever he asks in the same breath."""

import pytest

from lyra_mind.abilities import TABLE
from lyra_mind.classify import classify
from lyra_mind.turn.context import Context, Told
from lyra_shared.contracts.books import GetBooks
from tests.mind.hands import TOP_PAIR
from tests.mind.planning import SETTINGS, seated

NIGHT = seated()
QUESTIONS = [
    "who's the fish?",
    "how do I play against Rick?",
    "how am I doing this month?",
    "what's my bankroll?",
    "should I quit?",
]


def plan_for(text):
    told = Told(id="told", at=NIGHT.now, session_id=None, text=text)
    books = NIGHT.ask(GetBooks(at=NIGHT.now, look_back=1))
    return TABLE.plan(TABLE.understand(Context(told, books, SETTINGS, classify(text, None))))[0]


def beside(told, question):
    return map(plan_for, (f"{told}. {question}", f"{told}, {question}", f"{question} {told}"))


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(
    ("told", "written"),
    [
        ("taking a break", "StartBreak"),
        ("tipped 5", "AddRollEntry"),
        ("moved to 2/5", "ChangeStakes"),
    ],
)
def test_it_is_logged_and_the_question_answered(told, written, question):
    for plan in beside(told, question):
        assert [type(one.request).__name__ for one in plan.commitment.writes] == [written]
        assert plan.look_ups


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(
    "told", ["Rick never bluffs the river", "Connie in seat 4 calls too much", "I moved to seat 3"]
)
def test_a_read_reaches_the_desk(told, question):
    for plan in beside(told, question):
        assert told in plan.for_the_desk
        assert plan.look_ups


@pytest.mark.parametrize(
    "question",
    [*QUESTIONS, "quiz me", "brief me", "what should I open utg?", "AK vs QQ?", "show my notes"],
)
@pytest.mark.parametrize("told", ["Rick left", "rick just left", "the old guy racked up"])
def test_who_has_left_reaches_the_desk_and_narrows_nothing(told, question):
    (alone,) = plan_for(question).look_ups
    for plan in map(plan_for, (f"{told}. {question}", f"{told}, {question}")):
        assert plan.for_the_desk.strip(" .,") == told
        assert plan.look_ups == (alone,) or plan.asking_about


@pytest.mark.parametrize(
    "text",
    ["rick left how is my month", "how is my month rick left", "how is my month and rick left"],
)
def test_dictation_needs_no_comma(text):
    plan = plan_for(text)
    assert plan.for_the_desk.split()[-2:] == ["rick", "left"]
    assert plan.look_ups == plan_for("how is my month").look_ups


@pytest.mark.parametrize("scope", ["at 2/5", "2/5", "since I moved to 2/5", "if I take a break"])
def test_what_only_narrows_a_question_writes_nothing(scope):
    assert not plan_for(f"{scope}, how am I doing this month?").commitment.writes


def test_a_hand_is_saved_when_he_asks_whether_to_quit_after_it():
    for plan in beside(TOP_PAIR.rstrip("."), "should I quit?"):
        assert plan.telling
        assert [type(one).__name__ for one in plan.look_ups] == ["AskQuit"]


@pytest.mark.parametrize("told", ["Rick left", "seat 4 busted", "Rick racked up"])
def test_a_briefing_is_not_taken_to_be_on_whoever_has_left(told):
    for plan in beside(told, "brief me?"):
        assert plan.for_the_desk.strip(" .,") == told
        assert plan.look_ups == plan_for("brief me").look_ups
