"""What a message about study comes to, with no bus."""

from datetime import timedelta

import pytest

from lyra_mind.abilities import TABLE
from lyra_mind.intents import Question
from lyra_mind.study.charts import chart
from lyra_mind.study.drills import OpenDrill
from lyra_mind.study.marks import without_the_order
from lyra_mind.turn.context import Context, Told
from lyra_poker.hand import Move
from lyra_shared.contracts.books import GetBooks
from lyra_shared.contracts.chat import Deed, Turn, Written
from tests.mind.planning import SETTINGS, seated
from tests.support.mistakes import CHECKED_DOWN, PAID_OFF, reviewed

NIGHT = seated()
SAVED = Written(kind=Deed.HAND, label="", id=7)
TOLD_SEVEN = Turn(id="before", at=NIGHT.now, text=PAID_OFF, wrote=(SAVED,))


def heard(text, earlier=(TOLD_SEVEN,), **more):
    told = Told(id="told", at=NIGHT.now, session_id=None, text=text)
    books = NIGHT.ask(GetBooks(at=NIGHT.now, look_back=1))
    return TABLE.understand(Context(told, books, SETTINGS, earlier=earlier, **more))


def kinds(text, **more):
    return [type(one).__name__ for one in heard(text, **more).intents]


def requests(text, **more):
    return [one.request for one in TABLE.plan(heard(text, **more))[0].commitment.writes]


@pytest.mark.parametrize(
    ("text", "number", "marked"),
    [
        ("mark that", 7, True),
        ("Mark it.", 7, True),
        ("flag #12 for later", 12, True),
        ("flag 12", 12, True),
        ("save this one for study", 7, True),
        ("can you bookmark hand 3 please", 3, True),
        ("add that hand to my study list", 7, True),
        ("remind me to review that one later", 7, True),
        ("mark for later", 7, True),
        ("mark hand 1.5", 0, True),
        ("unmark that", 7, False),
        ("unflag #12", 12, False),
        ("take hand 4 off my study list", 4, False),
    ],
)
def test_a_word_marks_a_hand_or_unmarks_it(text, number, marked):
    (request,) = requests(text)
    assert (request.hand_id, request.marked) == (number, marked)


@pytest.mark.parametrize(
    "text",
    [
        "Mark that old nit never bluffs",
        "mark that guy as a fish",
        "I told Mark that",
        "don't mark that one",
        "Mark is in seat 4",
        "save this hand",
        "Mark 300",
    ],
)
def test_other_talk_of_marks_marks_nothing(text):
    assert "MarkForStudy" not in kinds(text)


def test_that_is_the_hand_last_spoken_of_and_with_none_lyra_asks():
    asked = Turn(id="asked", at=NIGHT.now, text="show me hand 3")
    assert requests("mark that", earlier=(TOLD_SEVEN, asked))[0].hand_id == 3
    commitment = TABLE.plan(heard("mark that", earlier=()))[0].commitment
    assert (commitment.writes, "which hand" in commitment.notices[0]) == ((), True)


def test_money_in_the_same_message_is_logged_too():
    assert [type(one).__name__ for one in requests("stack 520, flag #12 for later")] == [
        "LogStack",
        "MarkHand",
    ]


@pytest.mark.parametrize(
    "message", ["{} Mark this one for later.", "Flag this hand: {}", "{}\nmark it", "mark this. {}"]
)
def test_the_order_is_no_part_of_the_story(message):
    assert without_the_order(message.format(PAID_OFF)) == PAID_OFF


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("what should i study today", "AskWhatToStudy"),
        ("What do I need to work on?", "AskWhatToStudy"),
        ("show my marked hands", "AskWhatToStudy"),
        ("what are my leaks", "AskLeaks"),
        ("biggest leak?", "AskLeaks"),
        ("what's my costliest mistake", "AskLeaks"),
        ("are my leaks closing?", "AskLeaks"),
        ("you had this exact leak last week too, remember?", "AskIfRepeated"),
        ("have I made this mistake before?", "AskIfRepeated"),
        ("quiz me", "Quiz"),
        ("give me a drill", "Quiz"),
        ("share hand 36", "ShareHand"),
        ("share that hand", "ShareHand"),
        ("send the rick hand to my study group", "ShareHand"),
    ],
)
def test_a_request_is_heard_and_kept_from_the_desk(text, kind):
    assert (kinds(text), heard(text).all_taken) == ([kind], True)


def test_a_question_beside_money_loses_neither():
    assert kinds("stack 450, what are my leaks?") == ["AskLeaks", "Stack"]


def drilling(story, ago=timedelta()):
    choice = max(reviewed(story).review.choices, key=lambda one: one.cost)
    subject = OpenDrill(drill_id="d", hand_id=1, choice=choice, at=NIGHT.now - ago)
    return Question(text="?", subject=(subject,))


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("call", Move.CALL),
        ("Fold.", Move.FOLD),
        ("I'd just call", Move.CALL),
        ("180", Move.CALL),
        ("call 180", Move.CALL),
        ("snap fold, he's never bluffing", Move.FOLD),
        ("fold because he has it", Move.FOLD),
        ("raise to 300", Move.RAISE),
        ("all in", Move.RAISE),
        ("jam", Move.RAISE),
    ],
)
def test_a_short_answer_is_graded_and_is_neither_money_nor_a_hand(text, action):
    (request,) = requests(text, question=drilling(PAID_OFF))
    assert (request.drill_id, request.action) == ("d", action)


def test_a_size_is_taken_as_the_nearest_that_was_valued():
    question = drilling(CHECKED_DOWN)
    sizes = [one.amount for one in question.subject[0].choice.options if one.amount]
    told = ("bet 1", "1/3 pot", "bet 60%", "shove")
    assert [requests(text, question=question)[0].amount for text in told] == [
        *(sizes[0], sizes[0], sizes[1], sizes[-1])
    ]


@pytest.mark.parametrize("text", ["check", "call or fold", "raise 3x", "no idea"])
def test_an_answer_that_names_no_option_leaves_the_drill_open(text):
    question = drilling(PAID_OFF)
    (again,) = heard(text, question=question).intents
    assert again.subject == question.subject


@pytest.mark.parametrize("text", ["stack 450", "up 120", "rebought 200", "calling it a night"])
def test_money_is_still_money_during_a_drill(text):
    assert kinds(text, question=drilling(PAID_OFF)) == kinds(text)


def test_after_a_while_a_bare_number_is_a_stack_and_a_move_still_an_answer():
    question = drilling(PAID_OFF, ago=timedelta(minutes=20))
    assert (kinds("450", question=question), kinds("fold", question=question)) == (
        ["Stack"],
        ["Attempt"],
    )


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("what should i open utg at 1/3", "First in, early position: raise 66+, A3s+"),
        ("is AT suited an open utg", "ATs is a raise."),
        ("button opening range", "First in, button: raise 22+"),
        ("is KJo an open from the hijack", "hijack: KJo is a raise"),
        ("can I open 44 under the gun?", "44 is a fold"),
        ("should I open jack ten utg", "JTs is a raise, and JTo is a fold"),
        ("what do I 3-bet from the sb vs the button", "small blind against late: raise 66+"),
        ("what should I defend in the bb against a utg open", "big blind against early"),
        ("when the cutoff opens what do i call on the button?", "button against late"),
        ("should i defend K9o in the big blind", "early or middle: K9o is a fold. Big blind"),
        ("what do I raise over limpers on the button", "Behind limpers, cutoff or button"),
        ("what should I squeeze from the bb", "and callers, big blind"),
        ("what do I 3-bet on the button", "Button against late"),
        ("is K9o an open?", "Cutoff: K9o is a fold. Button: K9o is a raise."),
        (
            "should I 3bet AQo against an UTG open",
            "Big blind against early or middle: AQo is a call",
        ),
        ("what do I 4bet from the cutoff", "Facing a 3-bet, you opened late"),
    ],
)
async def test_the_charts_answer(text, words):
    (asked,) = heard(text).intents
    assert words in await chart(asked, None, None)


@pytest.mark.parametrize(
    "text",
    [
        "I open KJo from the hijack, button calls",
        "utg opens 15, should I call on the button with 88?",
        "should I call",
        "should I 3-bet from the big blind",
        "what did Rick open from the button",
        "how am I doing from the button",
        "what hands did I play from the bb",
    ],
)
def test_a_story_or_another_question_is_not_one_for_the_charts(text):
    assert "AskChart" not in kinds(text)
