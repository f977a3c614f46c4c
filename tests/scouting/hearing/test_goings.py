"""Who sits down, busts and leaves."""

import pytest


@pytest.fixture
async def table(blind):
    await blind.say("I'm in seat 1, Rick is in seat 4, Connie is in seat 6")
    return blind


async def after(table, *messages):
    for text in messages:
        await table.say(text)
    return {seat: table.player(id).name for seat, id in table.seats().items()}


@pytest.mark.parametrize(
    "text",
    [
        "Rick racked up",
        "rick went home",
        "Rick called it a night",
        "Rick headed home up 400",
        "Rick got a table change",
        "Rick moved to another table",
        "Rick picked up and went to the 2/5",
        "Rick busted, rebought and then left",
        "Rick never folds, and he just left",
    ],
)
async def test_one_who_leaves_gives_up_his_seat_and_no_other(table, text):
    assert await after(table, text) == {6: "Connie"}


@pytest.mark.parametrize("text", ["Rick and Connie both left", "rick and connie went home"])
async def test_two_may_leave_at_once(table, text):
    assert await after(table, text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "Rick left his phone",
        "Rick left for dinner",
        "Rick quit his job",
        "Rick busted me",
        "Rick busted and rebought",
        "Rick says he's leaving",
        "Rick wants a table change",
    ],
)
async def test_other_news_clears_nothing_and_asks_nothing(table, text):
    assert (await table.say(text)).asks is None
    assert await after(table) == {4: "Rick", 6: "Connie"}


@pytest.mark.parametrize("text", ["Rick busted", "rick got felted", "seat 4 went broke"])
@pytest.mark.parametrize(
    ("answer", "stays"),
    [("yes", False), ("yeah he's gone", False), ("no", True), ("he rebought", True)],
)
async def test_one_who_is_bust_is_asked_after(table, text, answer, stays):
    assert (await table.say(text)).asks == "Is seat 4 open now?"
    assert (4 in await after(table, answer)) == stays


@pytest.mark.parametrize("answer", ["2", "seat 2", "in seat two", "on my left"])
async def test_a_newcomer_is_asked_his_seat(table, answer):
    assert (await table.say("Sleepy John sat with 304")).asks == "Which seat?"
    assert (await after(table, answer))[2] == "Sleepy John"


@pytest.mark.parametrize(
    "text", ["Dana sat where Rick was", "Dana just took the 4", "Rick left, Dana got his seat"]
)
async def test_a_newcomer_takes_a_seat_however_it_is_put(table, text):
    assert await after(table, text) == {4: "Dana", 6: "Connie"}


@pytest.mark.parametrize("text", ["Dana took Rick's seat", "Dana sat where Rick was"])
async def test_a_seat_is_known_by_who_had_it_after_others_have_left(table, text):
    await after(table, "Rick left", "Connie left")
    table.wait(minutes=5)
    assert await after(table, text) == {4: "Dana"}
