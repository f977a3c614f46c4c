"""What a remark puts on file, and what it does not."""

import pytest

from lyra_scouting.hearing.chairs import find_chairs, own_seats
from lyra_scouting.hearing.message import Message
from tests.scouting.cardroom import cited


@pytest.mark.parametrize(
    "question",
    [
        "how much have i lost to rick",
        "how often does rick bluff the river",
        "is rick a nit",
        "does rick ever fold",
        "will rick ever fold",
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


@pytest.mark.parametrize(
    ("text", "files"),
    [
        ("Rick is a 2/5 reg, solid, barrels a lot", {"Rick": (None, "barrels a lot")}),
        ("old guy in seat 7 is Sleepy John, total nit", {"Sleepy John": (7, "total nit")}),
        ("guy here with a mohawk, never folds top pair", {"mohawk": (None, "never folds")}),
        ("Marge is an old lady rock, never bluffs river", {"Marge": (None, "never bluffs")}),
        ("stack 520. btw seat 7 is wendell, overplays AK", {"Wendell": (7, "overplays AK")}),
        ("quentin limp reraises AA and KK utg", {"Quentin": (None, "limp reraises")}),
        ("new guy mateo took seat 2, maniac raises any 2", {"Mateo": (2, "raises any 2")}),
        ("Jo is tight. If she bets big she has it", {"Jo": (None, "If she bets big")}),
        ("marge is here, seat 3. rick seat 6", {"Marge": (3, ""), "Rick": (6, "")}),
        ("new player says his name is Mike Delgado", {"Mike Delgado": (None, "")}),
        ("table: hank 1, priya 4", {"Hank": (1, ""), "Priya": (4, "")}),
        ("Gus and Marcy are both nits", {"Gus": (None, "nits"), "Marcy": (None, "nits")}),
        (
            "fitz in seat 5 overfolds to cbets, noreen seat 7 chases every draw",
            {"Fitz": (5, "overfolds to cbets"), "Noreen": (7, "chases every draw")},
        ),
    ],
)
async def test_each_opponent_gets_a_file_with_the_seat_and_the_read(blind, text, files):
    answer = await blind.say(text)
    seats = {player: seat for seat, player in blind.seats().items()}
    found = {blind.player(id).label: id for id in blind.players()}
    assert (answer.filed, found.keys()) == (True, files.keys())
    for label, (seat, read) in files.items():
        assert seats.get(found[label]) == seat
        assert read in "; ".join(blind.reads(found[label]))


@pytest.mark.parametrize(
    "read",
    [
        "super tight, she only 3bets QQ+ and she never bluffs",
        "tightest lady in the room, when she reraises pre its always aces or kings",
        "limps everything",
        "that guy just never folds",
    ],
)
async def test_a_read_with_no_name_goes_on_the_one_just_spoken_of(blind, read):
    await blind.say("Katrina is in seat 8")
    await blind.say(read)
    (filed,) = blind.reads(blind.seats()[8])
    assert filed == read.removeprefix("that guy ")


@pytest.mark.parametrize(
    "hand",
    [
        "I have Kclubs Qclubs on the button and raise to 15, BB calls. Flop Ahearts 7clubs 2spades",
        "I Mississippi straddled for 6 with AhKh, SB calls. Flop Ks 7d 2c, he checks, I bet 10",
        "Hero raises to 12 with QdQc, BB calls. Flop 9s 5d 2c. Hand converted by Weaktight.com",
        "Hmmm. Villian opens to 15, I call with JJ. Flop 8 6 2, he bets 20, i defintely call",
    ],
)
async def test_the_odd_words_of_a_pasted_hand_open_no_file(blind, hand):
    await blind.tell(hand)
    assert blind.players() == []


@pytest.mark.parametrize(
    ("known", "said"),
    [
        ("plaid flannel shirt", "striped flannel shirt"),
        ("red and black cap", "red and blue cap"),
        ("navy polo", "light blue polo"),
        ("paisley scarf", "skull scarf"),
    ],
)
async def test_another_colour_pattern_or_design_is_not_cited(blind, known, said):
    him = blind.enrol(known, "grey ponytail")
    assert cited(await blind.consult(f"{known} guy with the grey ponytail raised")) == [him]
    assert cited(await blind.consult(f"{said} guy with the grey ponytail raised")) == []


@pytest.mark.parametrize(
    ("text", "table"),
    [
        (
            "seat 2 ezekiel splashy calls too wide. seat 6 oona rock",
            {2: ("Ezekiel", "calls too wide"), 6: ("Oona", "rock")},
        ),
        ("seat 1 tom nit seat 3 greg fish", {1: ("Tom", "nit"), 3: ("Greg", "fish")}),
        ("s1 tom nit, s3 greg total fish", {1: ("Tom", "nit"), 3: ("Greg", "fish")}),
        ("S9 Ingrid, never bluffs", {9: ("Ingrid", "never bluffs")}),
        ("hank s2, priya s5", {2: ("Hank", ""), 5: ("Priya", "")}),
        ("s7 overfolds the turn", {7: ("Unknown from seat 7", "overfolds the turn")}),
        ("red hoodie in seat 2, limps a lot", {2: ("red hoodie", "limps a lot")}),
        ("seat 5 neck tattoo, calls too much", {5: ("neck tattoo", "calls too much")}),
        ("seat 4 short stack shoves a lot", {4: ("Unknown from seat 4", "shoves a lot")}),
    ],
)
async def test_notes_by_seat_keep_the_seat_the_man_and_the_read(blind, text, table):
    await blind.say(text)
    seats = blind.seats()
    assert (seats.keys(), len(blind.players())) == (table.keys(), len(table))
    for seat, (label, read) in table.items():
        assert blind.player(seats[seat]).label == label
        assert read in "; ".join(blind.reads(seats[seat]))


@pytest.mark.parametrize(
    "text",
    [
        "left my red hoodie in seat 2",
        "coffee in seat 2, spilled all over",
        "seat 4 alwyas bluffs the river",
        "seat 4 toal nit",
        "seat 3 tom is dealing now",
    ],
)
async def test_not_all_that_is_beside_a_seat_is_a_man(blind, text):
    await blind.say(text)
    assert not any(blind.player(id).name or blind.player(id).descriptors for id in blind.players())


@pytest.mark.parametrize(
    "text",
    ["flop s4 h5 d9", "turn: s4", "i have sA s4", "s4 s5 on the button", "my galaxy s9 died"],
)
def test_a_spade_or_a_phone_is_no_seat(text):
    assert find_chairs(Message(text)) == []


@pytest.mark.parametrize(
    ("text", "seat"),
    [
        ("Hank has switched to seat 7", 7),
        ("hank just changed seats to seat 7", 7),
        ("Hank's slid over to s7", 7),
        ("Hank moved from seat 3 to seat 7", 7),
        ("Hank has moved from seat 3 to 7", 7),
        ("Hank wants to change to seat 7", 3),
        ("Hank has not moved to seat 7", 3),
    ],
)
async def test_a_move_is_heard_however_it_is_put(blind, text, seat):
    await blind.say("Hank is in seat 3")
    (hank,) = blind.players()
    await blind.say(text)
    assert (blind.seats(), blind.players()) == ({seat: hank}, [hank])


@pytest.mark.parametrize(
    ("text", "seats"),
    [("im in s6", [6]), ("i moved from seat 4 to seat 8", [8]), ("i moved seat 4 off a pair", [])],
)
def test_his_own_seat_is_the_one_he_ends_in(text, seats):
    assert [seat for seat, _ in own_seats(Message(text))] == seats


@pytest.mark.parametrize(
    "read",
    [
        "pure station, doesnt fold a pair ever",
        "decent reg, 3bets light",
        "aggro euro pro, barrels every turn",
        "biggest whale in the room",
        "bit of a maniac after a few drinks",
        "hasn't folded a hand in an hour",
        "won't fold top pair",
        "way too loose pre",
        "fit or fold on the flop",
        "goes quiet with a big hand",
        "big bets are always the nuts",
    ],
)
async def test_a_read_with_no_subject_is_filed_whole_on_the_player_just_spoken_of(blind, read):
    await blind.say("Connie in seat 2 just limped")
    await blind.say(read)
    assert blind.reads(*blind.players()) == [read]


@pytest.mark.parametrize(
    ("minutes", "remark"),
    [
        (0, "terrible"),
        (0, "tight table"),
        (0, "playing too loose"),
        (0, "never fold aces pre"),
        (0, "can't fold kings there"),
        (0, "met a guy named Dan at the bar, total fish"),
        (10, "way too loose pre"),
    ],
)
async def test_a_remark_that_may_be_about_anything_else_is_not(blind, minutes, remark):
    await blind.say("Connie in seat 2 just limped")
    blind.wait(minutes=minutes)
    answer = await blind.say(remark)
    assert (blind.reads(*blind.players()), answer.understood) == ([], ())


async def test_a_read_on_nobody_is_not_passed_off_as_understood(blind):
    assert (await blind.say("he never folds a pair")).understood == ()


@pytest.mark.parametrize(
    "text",
    [
        "red jacket in seat 2, somebody forgot it",
        "yankees cap in seat 4, guess it's reserved",
        "Don Draper would have folded that",
        "I pulled a Dan Harrington and squeezed with junk",
        "UTG, a Dan Harrington type, opens to 15",
    ],
)
async def test_a_thing_or_a_comparison_opens_no_file(blind, text):
    await blind.say(text)
    assert blind.players() == []


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("bill is in seat 9", ["Bill"]),
        ("earl in seat 5 slow plays all his big hands", ["Earl"]),
        ("frank just sat down in seat 3", ["Frank"]),
        ("seat 4 is rob", ["Rob"]),
        ("seat 4 is rich", []),
        ("hope seat 4 stays", []),
        ("will seat 4 ever fold", []),
        ("bill is on seat 4", []),
        ("tequila in seat 3 spilled", []),
    ],
)
async def test_a_seat_makes_a_name_of_an_everyday_word(blind, text, names):
    await blind.say(text)
    assert [blind.player(id).name for id in blind.players()] == names
