"""Confirmation in chat, and with one tap."""

import re

import pytest

from lyra_shared.contracts.desk import GetMention, Retract, SettleMention
from lyra_shared.contracts.queue import ProposeMerge
from tests.scouting.cardroom import cited
from tests.support.refusals import refused

SET = (
    "Folds to me in the CO with AhKh, I open to 15. Guy with the neck tattoo calls on the BTN, "
    "blinds fold. Flop Kd 8s 3c, I bet 20, he calls. Turn 2d, I bet 45, he raises to 120, I call. "
    "River 9h, checks through. He shows 8d8c."
)


@pytest.fixture
async def inked(cardroom):
    """He was met on an earlier night, in hand #1."""
    (mention,) = (await cardroom.tell(SET)).mentions
    cardroom.next_night()
    return mention.player_id


async def test_the_first_citation_by_looks_asks_and_the_second_does_not(cardroom, inked):
    first = await cardroom.say("neck tattoo guy just sat down")
    assert cited(first) == [inked]
    assert first.says == "Same guy as on May 1 (#1: raised the turn, had 8d8c)?"
    assert first.mentions[0].unconfirmed
    second = await cardroom.say("guy with the neck tattoo just bought in for 500")
    assert (cited(second), second.says, second.note) == ([inked], None, None)


async def test_a_name_needs_no_confirming(cardroom):
    danny = cardroom.enrol("neck tattoo", name="Danny")
    answer = await cardroom.say("Danny just sat down")
    assert (cited(answer), answer.says) == ([danny], None)


@pytest.mark.parametrize(
    "yes", ["yeah him", "yep", "Yes, same guy.", "that's him", "ya thats the one"]
)
async def test_once_confirmed_the_phrasing_matches_even_beside_a_look_alike(cardroom, inked, yes):
    await cardroom.say("neck tattoo guy just sat down")
    answer = await cardroom.say(yes)
    assert (answer.says, answer.only_desk) == ("Got it, same player.", True)
    cardroom.enrol("neck tattoo", "mullet")
    cardroom.next_night()
    assert cited(await cardroom.say("the guy with the neck tattoo is back")) == [inked]


@pytest.mark.parametrize(
    "no", ["nah different", "no", "not him", "nope, someone else", "wrong guy"]
)
async def test_different_moves_what_was_just_attached_to_a_new_file(cardroom, inked, no):
    await cardroom.say("neck tattoo guy is in seat 4, he never bluffs")
    await cardroom.say(no)
    (new,) = set(cardroom.players()) - {inked}
    assert (cardroom.reads(inked), cardroom.reads(new)) == ([], ["never bluffs"])
    assert cardroom.seats() == {4: new}
    assert (cardroom.player(inked).sessions_seen, cardroom.player(new).sessions_seen) == (1, 1)
    assert [other.id for other in cardroom.player(inked).distinct_from] == [new]
    assert cited(await cardroom.say("neck tattoo guy just raised")) == [new]


async def test_words_that_fit_both_cite_neither_on_another_night(cardroom, inked):
    await cardroom.say("neck tattoo guy just sat down")
    await cardroom.say("nah different")
    cardroom.next_night()
    (mention,) = (await cardroom.say("neck tattoo guy just sat down")).mentions
    assert (mention.outcome, len(mention.candidates)) == ("ambiguous", 2)


@pytest.mark.parametrize("lines", [["nah, this one has a mullet"], ["nah different", "mullet"]])
async def test_it_learns_what_tells_them_apart(cardroom, inked, lines):
    await cardroom.say("neck tattoo guy just sat down")
    for line in lines:
        await cardroom.say(line)
    (other,) = cardroom.player(inked).distinct_from
    assert "mullet" in other.tell
    cardroom.next_night()
    assert cited(await cardroom.say("guy with the neck tattoo and the mullet raised")) == [other.id]


async def test_he_may_say_who_it_is_instead(cardroom, inked):
    rick = cardroom.enrol("cowboy hat", name="Rick")
    await cardroom.say("neck tattoo guy always limps")
    await cardroom.say("no, that's Rick")
    assert (cardroom.reads(inked), cardroom.reads(rick)) == ([], ["always limps"])


async def test_another_name_says_that_it_is_another_man(cardroom):
    danny = cardroom.enrol("neck tattoo", name="Danny")
    await cardroom.say("neck tattoo guy just sat down")
    await cardroom.say("that's Bob")
    assert {cardroom.player(id).name for id in cardroom.players()} == {"Danny", "Bob"}
    assert cardroom.player(danny).sessions_seen == 0


@pytest.mark.parametrize("text", ["no way he has it", "no, I folded", "yeah I should have raised"])
async def test_an_ordinary_yes_or_no_rules_on_nobody(cardroom, inked, text):
    await cardroom.say("neck tattoo guy just sat down")
    assert (await cardroom.say(text)).says is None
    assert (await cardroom.say("no")).says is None
    assert cardroom.players() == [inked]


async def test_a_late_correction_still_counts(cardroom, inked):
    await cardroom.say("neck tattoo guy just sat down")
    await cardroom.say("table is great")
    await cardroom.say("oh wait, different guy")
    assert len(cardroom.players()) == 2


@pytest.mark.parametrize(
    "naming", ["his name is Danny", "neck tattoo guy's name is danny", "yeah him, he's Danny"]
)
async def test_a_name_is_given_and_history_follows(cardroom, inked, naming):
    await cardroom.say("neck tattoo guy just sat down")
    await cardroom.say(naming)
    cardroom.next_night()
    answer = await cardroom.say("Danny is here")
    assert (cited(answer), answer.hands) == ([inked], (1,))


@pytest.mark.parametrize(
    "text",
    ["he is Irish", "he's Moldovian", "call him down", "the dealer's name is Sue", "it's Friday"],
)
async def test_what_is_no_name_names_nobody(cardroom, inked, text):
    await cardroom.say("neck tattoo guy just sat down")
    await cardroom.say(text)
    assert [(p.name, p.nicknames) for p in map(cardroom.player, cardroom.players())] == [(None, ())]


async def test_a_nickname_is_kept_beside_the_name(cardroom):
    danny = cardroom.enrol(name="Danny")
    await cardroom.say("Danny goes by Tex")
    cardroom.next_night("Rivers")
    assert cited(await cardroom.say("Tex just raised")) == [danny]
    assert cardroom.player(danny).name == "Danny"


@pytest.mark.parametrize(
    "order", ["merge neck-tattoo guy into Danny", "neck tattoo guy and Danny are the same guy"]
)
async def test_a_merge_is_made_when_he_says_so_and_can_be_undone(cardroom, inked, order):
    danny = cardroom.enrol("neck tattoo", name="Danny")
    assert (await cardroom.say(order)).only_desk
    assert cardroom.players() == [danny]
    assert [hand.id for hand in cardroom.player(danny).hands] == [1]
    cardroom.write(Retract(turn_id=cardroom.turn_id))
    assert (set(cardroom.players()), cardroom.player(danny).hands) == ({danny, inked}, ())


async def test_a_merge_of_someone_unknown_merges_nothing(cardroom, inked):
    danny = cardroom.enrol(name="Danny")
    assert "nothing changed" in (await cardroom.say("merge eye patch guy into Danny")).says
    assert set(cardroom.players()) == {danny, inked}


@pytest.mark.parametrize("answer", ["Delgado", "the one with the ponytail", "the {nth} one"])
async def test_it_asks_which_only_when_he_wants_a_read_now(cardroom, answer):
    delgado = cardroom.enrol("grey ponytail", name="Mike Delgado")
    cardroom.enrol("headphones", name="Mike Chen")
    assert (await cardroom.say("Mike just raised")).says is None
    asked = await cardroom.say("any reads on mike?")
    assert (asked.says[:10], asked.note, asked.only_desk) == ("Which one:", None, True)
    nth = ("first", "second")[asked.mentions[0].candidates.index(delgado)]
    assert "Mike Delgado" in (await cardroom.say(answer.format(nth=nth))).note
    assert cardroom.queue() == ()
    assert cited(await cardroom.say("Mike just limped")) == [delgado]


async def test_another_spelling_of_tonights_room_is_not_offered_as_elsewhere(cardroom):
    for name in "Mike Delgado", "Mike Chen":
        cardroom.enrol(name=name, venue="the meadows")
    says = (await cardroom.say("any reads on mike?")).says
    assert (says[:10], "meadows" in says) == ("Which one:", False)


async def test_a_generic_description_is_met_with_a_request_for_one_detail(cardroom):
    patch = cardroom.enrol("eye patch", "old man")
    asked = await cardroom.say("what do I know about the old guy?")
    assert ("one thing" in asked.says, asked.note) == (True, None)
    assert (await cardroom.say("he has an eye patch")).about.id == patch


async def test_a_read_on_a_generic_description_waits_for_the_detail(cardroom):
    await cardroom.say("old white guy never bluffs")
    assert cardroom.players() == []
    await cardroom.say("eye patch")
    assert [cardroom.reads(id) for id in cardroom.players()] == [["never bluffs"]]


async def test_one_tap_says_someone_else_and_another_takes_it_back(cardroom, inked):
    (mention,) = (await cardroom.tell(SET)).mentions
    new = cardroom.write(SettleMention(mention_id=mention.id, verdict="different")).player.id
    assert [[hand.id for hand in cardroom.player(id).hands] for id in (inked, new)] == [[1], [2]]
    cardroom.write(SettleMention(mention_id=mention.id, verdict="pick", player_id=inked))
    assert cardroom.players() == [inked]
    now = cardroom.ask(GetMention(mention_id=mention.id)).mention
    assert (now.player_id, now.unconfirmed) == (inked, False)


async def test_a_tap_that_names_nobody_is_refused(cardroom):
    cardroom.enrol(name="Mike Delgado")
    cardroom.enrol(name="Mike Chen")
    (mention,) = (await cardroom.say("Mike just raised")).mentions
    with refused("pick_whom"):
        cardroom.write(SettleMention(mention_id=mention.id, verdict="same"))


@pytest.mark.parametrize(
    "text",
    [
        "his name is Danny",
        "he's a total station",
        "he has a scar on his chin",
        "he is in seat 3",
        "nah different, this one has a mullet",
        "eye patch guy in seat 2 never folds",
    ],
)
async def test_whatever_a_turn_wrote_can_be_undone(cardroom, inked, text):
    def files():
        return [cardroom.player(id) for id in cardroom.players()], cardroom.seats()

    await cardroom.say("neck tattoo guy always limps")
    before = files()
    await cardroom.say(text)
    assert files() != before
    cardroom.write(Retract(turn_id=cardroom.turn_id))
    assert files() == before


@pytest.mark.parametrize(
    "order", ["unmerge", "undo that merge", "unmerge Danny", "split neck tattoo guy from Danny"]
)
async def test_an_unmerge_in_chat_restores_both_files(cardroom, inked, order):
    danny = cardroom.enrol("red cap", name="Danny")
    before = [cardroom.player(id) for id in (inked, danny)]
    await cardroom.say("merge neck-tattoo guy into Danny")
    answer = await cardroom.say(order)
    assert answer.says == "Got it: “neck tattoo” and Danny are two files again."
    assert [cardroom.player(id) for id in (inked, danny)] == before
    cardroom.write(Retract(turn_id=cardroom.turn_id))
    assert cardroom.players() == [danny]


async def test_of_several_merged_files_he_says_which_to_take_out(blind):
    danny, patch = blind.enrol(name="Danny"), blind.enrol("eye patch")
    blind.enrol("neck tattoo")
    await blind.say("merge eye patch guy into Danny")
    await blind.say("merge neck tattoo guy into Danny")
    assert (await blind.say("unmerge Danny")).says.startswith("Say which")
    await blind.say("unmerge the eye patch guy")
    assert set(blind.players()) == {danny, patch}
    assert blind.player(danny).descriptors == ("neck tattoo",)


@pytest.mark.parametrize("merged", [False, True])
async def test_two_whom_he_calls_different_are_never_proposed(blind, merged):
    patch, danny = blind.enrol("eye patch"), blind.enrol("goatee", name="Danny")
    if merged:
        await blind.say("merge eye patch guy into Danny")
    await blind.say("actually eye patch guy and Danny are different people")
    with refused("rejected_pair"):
        blind.write(ProposeMerge(player_ids=(patch, danny), score=0.8))


@pytest.mark.parametrize(
    "text", ["AK and AQ are different", "merge my range into a bluff", "split the pot and move on"]
)
async def test_talk_that_only_sounds_like_an_order_is_left_alone(blind, text):
    answer = await blind.say(text)
    assert (answer.says, answer.findings) == (None, None)


@pytest.mark.parametrize("yes", ["yeah him", "that's Danny", "yep, that's Danny from the Meadows"])
async def test_a_regular_of_another_room_is_offered_and_then_known_there(cardroom, yes):
    danny = cardroom.enrol("neck tattoo", name="Danny")
    cardroom.next_night("Rivers")
    met = await cardroom.say("neck tattoo guy never bluffs")
    assert (cited(met), met.note) == ([], None)
    assert met.says.endswith("Or is it Danny, from Meadows?")
    await cardroom.say(yes)
    assert (cardroom.players(), cardroom.reads(danny)) == ([danny], ["never bluffs"])
    cardroom.next_night("Rivers")
    assert cited(await cardroom.say("neck tattoo guy is back")) == [danny]
    cardroom.next_night("Horseshoe")
    assert cited(await cardroom.say("neck tattoo guy just raised")) == []


@pytest.mark.parametrize("answer", ["no", "not sure"])
async def test_a_look_alike_of_another_room_stays_apart_unless_he_says_yes(cardroom, answer):
    danny = cardroom.enrol("neck tattoo", name="Danny")
    cardroom.next_night("Rivers")
    await cardroom.say("neck tattoo guy never bluffs")
    assert (await cardroom.say(answer)).only_desk
    assert (len(cardroom.players()), cardroom.reads(danny)) == (2, [])


async def test_look_alikes_at_the_table_are_told_apart_by_seat(blind):
    await blind.say("seat 3 is a guy with a red beard")
    await blind.say("seat 5 is a guy with a red beard too")
    asked = await blind.say("any reads on red beard?")
    assert {"seat 3", "seat 5"} == set(re.findall(r"seat \d", asked.says))
    await blind.say("seat 5")
    assert cited(await blind.say("red beard just raised")) == [blind.seats()[5]]


@pytest.mark.parametrize("text", ["Pria's name is actually Priya", "rename Pria to Priya"])
async def test_a_name_is_corrected(blind, text):
    id = blind.enrol(name="Pria")
    await blind.say(text)
    assert (blind.players(), blind.player(id).name) == ([id], "Priya")


async def test_to_rename_a_man_who_has_no_file_opens_none(blind):
    assert "Nothing on file for Danny." in (await blind.say("rename Danny to Dan")).says
    assert blind.players() == []


async def test_a_name_that_is_on_file_already_is_pointed_out_and_merged_only_on_his_word(blind):
    danny = blind.enrol(name="Danny")
    await blind.say("neck tattoo guy never folds")
    assert "say “merge that into Danny”" in (await blind.say("his name is Danny")).says
    assert len(blind.players()) == 2
    await blind.say("merge him into Danny")
    assert (blind.players(), blind.reads(danny)) == ([danny], ["never folds"])
