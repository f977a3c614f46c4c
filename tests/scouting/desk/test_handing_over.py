"""A seat that is known only by who had it."""

import pytest


@pytest.fixture
async def table(blind):
    await blind.say("Rick is in seat 4")
    await blind.say("Connie is in seat 6")
    return blind


def names(table):
    return {seat: table.player(id).name for seat, id in table.seats().items()}


@pytest.mark.parametrize(
    "messages",
    [
        ["Rick left, Dana took his seat"],
        ["Rick busted and Dana sat down in his spot"],
        ["Dana took Rick's seat"],
        ["Rick left", "Dana took his seat"],
        ["seat 4 left, Dana is in his chair"],
    ],
)
async def test_the_newcomer_sits_where_he_sat(table, messages):
    for text in messages:
        await table.say(text)
    assert names(table) == {4: "Dana", 6: "Connie"}


async def test_one_who_moves_gives_up_his_old_seat(table):
    await table.say("Rick moved to seat 2, Dana took his seat")
    assert names(table) == {2: "Rick", 4: "Dana", 6: "Connie"}


async def test_a_newcomer_is_known_by_his_looks(table):
    await table.say("Rick left, a kid in a red hoodie took his seat")
    assert "red hoodie" in table.player(table.seats()[4]).label


async def test_one_with_no_looks_has_the_seat_afresh(table):
    said = await table.say("Rick left, a kid took his seat")
    assert said.says == "Seat 4 is open. Someone new: seat 4 starts afresh."


async def test_the_seat_of_somebody_unseated_is_asked_for(table):
    await table.say("Connie left")
    said = await table.say("Walt left, Dana took his seat")
    assert "Give me its number" in said.says
    assert names(table) == {4: "Rick"}


@pytest.mark.parametrize(
    "text", ["Rick is back in his seat", "Rick took his seat again", "Dana might take Rick's seat"]
)
async def test_his_own_seat_or_a_guess_moves_nobody(table, text):
    await table.say("Connie left")
    await table.say(text)
    assert names(table) == {4: "Rick"}
