"""Two people, one name."""

import pytest

from lyra_shared.contracts.queue import AnswerItem
from tests.scouting.cardroom import cited


@pytest.fixture
async def nit(blind):
    await blind.say("Mike in seat 1 is a nit")
    return blind.seats()[1]


@pytest.mark.parametrize(
    "second",
    [
        "mike tran in seat 7, maniac",
        "Mike in seat 7 is a maniac",
        "seat 7 is Mike Tran",
        "Mike Tran just sat down in seat 7",
        "another Mike in seat 7",
    ],
)
async def test_two_mikes_seated_at_once_are_two_people(blind, nit, second):
    await blind.say(second)
    other = blind.seats()[7]
    assert (blind.seats()[1], blind.reads(nit), blind.queue()) == (nit, ["a nit"], ())
    assert other != nit
    (mike,) = (await blind.say("mike just raised")).mentions
    assert (mike.outcome, set(mike.candidates)) == ("ambiguous", {nit, other})
    assert cited(await blind.say("mike in seat 7 just raised")) == [other]
    assert cited(await blind.say("mike in seat 1 just raised")) == [nit]


async def test_saying_which_mike_once_does_not_settle_the_next(blind, nit):
    await blind.say("mike tran in seat 7, maniac")
    await blind.say("any reads on mike")
    assert cited(await blind.say("seat 1")) == [nit]
    assert cited(await blind.say("mike just raised")) == []
    assert cited(await blind.say("tran just raised")) == [blind.seats()[7]]


async def test_two_seats_in_one_message_are_two_people(blind):
    blind.enrol(name="Mike")
    await blind.say("Mike in seat 1 is a nit. Mike in seat 7 is a maniac")
    assert len(set(blind.seats().values())) == 2


@pytest.mark.parametrize(
    "text", ["Mike moved to seat 7", "Mike is in seat 7 now", "actually Mike is in seat 7"]
)
async def test_a_move_is_no_second_man(blind, nit, text):
    await blind.say(text)
    assert (blind.seats(), blind.players()) == ({7: nit}, [nit])


@pytest.mark.parametrize("text", ["Mike is in seat 7", "seat 7 is Mike", "Mike took seat 7"])
@pytest.mark.parametrize(("answer", "people"), [("yes", 1), ("no", 2)])
async def test_what_may_be_a_move_is_asked_about(blind, nit, text, answer, people):
    assert (await blind.say(text)).says.endswith("Do you mean Mike, seat 1?")
    await blind.say(answer)
    assert (len(blind.seats()), len(blind.players()), 7 in blind.seats()) == (people, people, True)


async def test_a_surname_for_the_man_in_the_seat_is_no_second_man(blind, nit):
    await blind.say("seat 1 is Mike Tran")
    assert (blind.players(), blind.player(nit).name) == ([nit], "Mike Tran")


async def test_a_place_that_may_be_his_seat_is_no_second_man(blind, nit):
    assert cited(await blind.say("Mike on my left just raised")) == [nit]


@pytest.mark.parametrize(
    "namesake",
    [
        "mike tran is a maniac",
        "a different Mike just raised",
        "there's another Mike here",
        "Mike from the Rivers game limped",
    ],
)
async def test_an_open_question_about_a_namesake_makes_the_name_unsure(blind, nit, namesake):
    assert cited(await blind.say(namesake)) == []
    (question,) = blind.queue()
    assert cited(await blind.say("mike just raised")) == []
    blind.next_night()
    assert cited(await blind.say("mike just raised")) == []
    blind.write(AnswerItem(item_id=question.id, verdict="same"))
    assert cited(await blind.say("mike just raised")) == [nit]


async def test_he_is_not_the_last_man_once_another_name_has_come_up(blind, nit):
    await blind.say("Gary is so annoying, he never folds")
    assert blind.reads(nit) == ["a nit"]


@pytest.mark.parametrize("room", ["the Rivers game", "rivers", "Rivers"])
async def test_mike_from_another_room_is_that_rooms_mike(blind, room):
    blind.enrol(name="Mike")
    theirs = blind.enrol(name="Mike", venue="Rivers")
    assert cited(await blind.say(f"Mike from {room} is a nit")) == [theirs]
    assert blind.reads(theirs) == ["a nit"]
    assert cited(await blind.say("mike just raised")) == []


@pytest.mark.parametrize(
    ("whence", "ours"),
    [
        ("the Rivers game", False),
        ("my home game", False),
        ("Foxwoods", False),
        ("the Meadows game", True),
        ("last week", True),
        ("Friday", True),
        ("the main game", True),
        ("the Button", True),
        ("the 2/5 game", True),
        ("the start of the game", True),
    ],
)
async def test_this_rooms_mike_is_cited_only_if_no_other_room_is_named(blind, whence, ours):
    mike = blind.enrol(name="Mike")
    assert cited(await blind.say(f"any reads on Mike from {whence}")) == [mike] * ours


@pytest.mark.parametrize(
    "text",
    [
        "some guy named Mike just sat down",
        "a new guy called Mike just sat in seat 3",
        "there's a Mike in seat 4",
        "this kid says his name is Mike",
        "mike baker just raised",
        "Mike quit his job",
        "Mike is mad that I'm still here",
    ],
)
async def test_a_stranger_is_not_cited_for_his_first_name(blind, text):
    blind.enrol(name="Mike")
    assert cited(await blind.say(text)) == []


async def test_an_epithet_that_was_filed_as_a_look_still_names_him(blind):
    john = blind.enrol("sleepy", name="John")
    assert cited(await blind.say("Sleepy John is a total nit")) == [john]
