"""Which messages ask about an opponent, a room or the table, and what is left for the desk."""

from pathlib import Path

import pytest

from lyra_mind.abilities import TABLE
from lyra_mind.preparing.asking import asked_in
from lyra_mind.turn.context import Context, Told
from lyra_shared.contracts.books import Books, GetBooks
from lyra_shared.contracts.venues import VenueView
from tests.mind.planning import SETTINGS, seated

NIGHT = seated()
VENUES = VenueView(name="Meadows"), VenueView(name="Rivers Casino")
AT_HOME = Books(venues=VENUES)
AT_THE_TABLE = NIGHT.ask(GetBooks(at=NIGHT.now, look_back=1)).but(venues=VENUES)


def sayings():
    for line in Path(__file__).with_name("sayings.txt").read_text().splitlines():
        if line.startswith("["):
            topics = set(line.strip("[]").split()) - {"nothing"}
        elif line and not line.startswith("#"):
            yield line, topics


def context(text, books=AT_HOME):
    told = Told(id="told", at=NIGHT.now, session_id=None, text=text)
    return Context(told, books, SETTINGS, rest=text)


def planned(text, books):
    return TABLE.plan(TABLE.understand(context(text, books)))[0]


def test_each_saying_is_of_its_topic():
    heard = ((text, asked_in(context(text)), topics) for text, topics in sayings())
    assert [text for text, one, topics in heard if set(one.topics if one else ()) != topics] == []


@pytest.mark.parametrize("books", [AT_HOME, AT_THE_TABLE], ids=["at home", "at the table"])
def test_no_other_ability_takes_one_of_them(books):
    def whose(text):
        asked = planned(text, books).look_ups
        return [type(one).__module__.startswith("lyra_mind.preparing") for one in asked]

    assert [text for text, topics in sayings() if topics and whose(text) != [True]] == []
    assert [text for text, topics in sayings() if not topics and any(whose(text))] == []


@pytest.mark.parametrize("text", ["wat do i no about gloria", "how do i beet glroia"])
def test_a_question_that_nobody_else_hears_is_tried_on_the_files(text):
    assert planned(text, AT_HOME).asking_about.text == text


@pytest.mark.parametrize(
    ("text", "news"),
    [
        ("gameplan vs walt", ""),
        ("when walt bluffs too much, what do i do", ""),
        ("how do i beat walt, he never bluffs", "he never bluffs"),
        ("walt keeps raising me what do i do", "walt keeps raising me"),
        ("danny left. who's the fish", "danny left."),
    ],
)
def test_only_what_is_told_is_news_for_the_desk(text, news):
    assert planned(text, AT_THE_TABLE).for_the_desk.strip() == news


def test_money_beside_a_question_is_logged_and_a_trip_starts_no_session():
    def writes(text, books):
        return [type(one.request).__name__ for one in planned(text, books).commitment.writes]

    assert writes("stack 450, how do i play vs walt", AT_THE_TABLE) == ["LogStack"]
    assert writes("at meadows, 1/3, in for 500, brief me", AT_HOME) == ["StartSession"]
    assert writes("at meadows 1/3 in for 500 brief me", AT_HOME) == ["StartSession"]
    trip = planned("playing meadows 1/3 tonight, brief me", AT_HOME).commitment
    assert (trip.writes, trip.asked) == ((), None)


@pytest.mark.parametrize(
    ("text", "room"),
    [
        ("breif me for medows", "Meadows"),
        ("who are the rivers regs", "Rivers Casino"),
        ("heading to the bellagio, brief me", "Bellagio"),
        ("brief me on bellagio", "Bellagio"),
        ("brief me for Friday", None),
        ("brief me", None),
    ],
)
def test_the_room_is_the_one_named(text, room):
    assert asked_in(context(text)).room == room


def test_a_new_room_may_be_named_by_a_word_of_the_game():
    text = "heading to Rivers tonight, anything I should know?"
    assert asked_in(context(text, Books(venues=VENUES[:1]))).room == "Rivers"
