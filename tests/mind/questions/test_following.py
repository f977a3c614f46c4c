"""A follow-up means what the whole question would."""

from datetime import timedelta

import pytest

from lyra_mind.abilities import TABLE
from lyra_mind.turn.context import Context, Told
from lyra_shared.contracts.chat import Turn
from tests.mind.planning import SETTINGS
from tests.mind.questions.test_hearing import BOOKS
from training.topics import NOW


def heard(*talk, pause=timedelta(minutes=1)):
    *before, text = talk
    earlier = tuple(Turn(id=one, at=NOW, session_id=None, text=one) for one in before)
    told = Told(id="told", at=NOW + pause, session_id=None, text=text)
    return TABLE.understand(Context(told, BOOKS, SETTINGS, earlier=earlier)).intents


@pytest.mark.parametrize(
    ("talk", "whole"),
    [
        ("my hourly this year | and at 2/5?", "my hourly this year at 2/5"),
        ("hourly at 1/3 in june | and at 2/5? | what about july", "hourly at 2/5 in july"),
        ("net at meadows | bay 101?", "net at bay 101"),
        ("net at meadows in june | how about rivers", "net at rivers in june"),
        ("net by room | and by stakes", "net by stakes"),
        ("best session at meadows | and worst?", "worst session at meadows"),
        ("my worst hand | and best?", "my best hand"),
        ("how did i do in june | how many hours was that", "how many hours in june"),
        ("how did i do in june | vs july?", "how did i do in june vs july"),
        ("net in june | and the month before?", "net in june vs may"),
        ("how much have i lost to walt | and gloria?", "how much have i lost to gloria"),
        ("show my hands | only the ones i lost", "show my losing hands"),
        ("tax report for 2025 | and 2024", "tax report for 2024"),
        ("what should i open utg | and the cutoff?", "what should i open in the cutoff"),
        ("can i open KJo utg | what about ATo | and the button", "can i open ATo on the button"),
    ],
)
def test_it_takes_the_rest_from_the_question_before(talk, whole):
    assert heard(*talk.split(" | ")) == heard(whole) != ()


@pytest.mark.parametrize(
    "text", ["and Rick left", "and my bankroll?", "at meadows 2/5", "and up 200", "net last year"]
)
def test_what_stands_by_itself_takes_nothing(text):
    assert heard("my hourly on fridays", text) == heard(text)


def test_a_question_is_let_go_after_a_while():
    assert heard("my hourly on fridays", "and at 2/5?", pause=timedelta(hours=1)) == heard(
        "and at 2/5?"
    )
