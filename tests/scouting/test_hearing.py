"""What a remark puts on file, and what it does not."""

import pytest

from tests.scouting.cardroom import cited


@pytest.mark.parametrize(
    "question",
    [
        "how much have i lost to rick",
        "how often does rick bluff the river",
        "is rick a nit",
        "does rick ever fold",
        "btw did i ever stack rick",
        "should i bluff rick",
    ],
)
async def test_a_question_with_no_mark_is_still_no_sighting(blind, question):
    rick = blind.enrol(name="Rick", venue="Rivers")
    assert (await blind.say(question)).says.startswith("Do you mean Rick")
    assert blind.queue() == ()
    assert (await blind.say("yes")).note.startswith("STATS DESK — Rick")
    assert (blind.reads(rick), blind.player(rick).sessions_seen) == ([], 0)


@pytest.mark.parametrize(
    ("text", "looks"),
    [
        ("rick has a new haircut", ()),
        ("rick has a nice shirt", ()),
        ("rick with the new haircut just raised", ()),
        ("rick has purple hair", ("purple hair",)),
    ],
)
async def test_what_everybody_has_is_no_look(blind, text, looks):
    rick = blind.enrol(name="Rick")
    await blind.say(text)
    assert blind.player(rick).descriptors == looks


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("the pizza guy is here", 0),
        ("the sushi lady just left", 0),
        ("pizza guy just 3bet me", 1),
        ("Gary is a maniac behind the wheel", 0),
        ("Gary is a total maniac", 1),
    ],
)
async def test_only_somebody_who_plays_gets_a_file(blind, text, files):
    await blind.say(text)
    assert len(blind.players()) == files


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("Danny laughed at my call so now im gunning for him every hand", []),
        ("Danny slowrolled and now i'm calling him with anything", []),
        ("Danny is tilting me", []),
        ("Danny never folds so im value betting thin", ["never folds"]),
    ],
)
async def test_a_read_ends_where_the_player_turns_to_himself(blind, text, reads):
    danny = blind.enrol(name="Danny")
    await blind.say(text)
    assert blind.reads(danny) == reads


@pytest.mark.parametrize("mood", ["on tilt", "steaming again"])
async def test_a_mood_is_a_read_that_is_dated_on_another_night(blind, mood):
    await blind.say(f"danny is {mood}")
    assert (await blind.say("any reads on danny")).note.endswith(f"Reads: {mood}.")
    blind.next_night()
    assert (await blind.say("any reads on danny")).note.endswith(f"Reads: {mood} (May 1).")


async def test_omc_is_the_one_man_seated_as_that(blind):
    await blind.say("old man coffee in seat 8")
    omc = blind.seats()[8]
    await blind.tell("i open AQo utg 15, omc 3bets to 60, i fold")
    assert (blind.player(omc).style, len(blind.player(omc).hands)) == ("tight-passive", 1)
    assert cited(await blind.say("some omc just raised")) == []
    await blind.say("seat 3 is an omc")
    assert cited(await blind.say("omc just raised")) == []


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("neck tattoo guy sat down in seat 2", "Seat 2: “neck tattoo”. Is that Rick?"),
        ("neck tattoo guy never folds", "Noted on “neck tattoo”: never folds. Is that Rick?"),
    ],
)
async def test_lyra_does_not_call_him_rick_while_asking_if_he_is(blind, text, says):
    blind.enrol("neck tattoo", name="Rick")
    assert (await blind.say(text)).says == says
