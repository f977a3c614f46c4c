"""Citing, the note, and reads from chat."""

import pytest

from lyra_scouting.cabinet import Cabinet
from lyra_scouting.service import rules
from lyra_shared.contracts.hands import HandDeleted
from lyra_shared.contracts.players import ListPlayers
from lyra_shared.contracts.queue import ListQueue
from tests.scouting.cardroom import cited
from tests.support.story import Story

THREE_BET = (
    "I open QhQd to 15 in the CO, {who} 3bets to 50 on the button, I call. Flop 8s 3c 2d, I check, "
    "he bets 50, I call. Turn 4h checks through. River 9h checks through. He shows {cards}."
)


async def test_a_consultation_writes_nothing(cardroom):
    (mention,) = (await cardroom.consult("guy with the eye patch in seat 4 never folds")).mentions
    assert (mention.outcome, cardroom.players(), cardroom.seats()) == ("new", [], {})


async def test_a_message_about_nobody_leaves_nothing_to_store(cardroom):
    answer = await cardroom.consult("what are the odds of flopping a set")
    assert (answer.mentions, answer.findings, answer.says) == ((), None, None)


async def test_a_generic_description_cites_nobody_and_opens_no_file(cardroom):
    known = cardroom.enrol("middle aged white guy", "glasses")
    answer = await cardroom.say("middle aged white guy with glasses just raised")
    assert (answer.note, answer.says, cardroom.players()) == (None, None, [known])


async def test_a_look_alike_at_another_venue_is_only_a_candidate(cardroom):
    traveller = cardroom.enrol("eye patch", venue="Rivers")
    answer = await cardroom.say("guy with the eye patch just raised")
    assert (cited(answer), answer.mentions[0].candidates) == ([], (traveller,))


async def test_two_ways_of_calling_one_man_open_one_file(cardroom):
    await cardroom.say("guy with the neck tattoo and a red cap raised, then tattoo guy shoved")
    assert len(cardroom.players()) == 1


async def test_the_note_is_built_from_the_file(cardroom):
    cardroom.enrol("neck tattoo", name="Danny")
    await cardroom.tell(THREE_BET.format(who="Danny", cards="AsAd"))
    await cardroom.say("he's a maniac")
    cardroom.next_night()
    assert (await cardroom.say("Danny just sat down")).note == (
        "STATS DESK — Danny (neck tattoo), Meadows. Loose-aggressive, risky. "
        "Seen once before, on May 1. Hands: #1 3-bet, had AsAd (you lost $100). Reads: a maniac."
    )


async def test_the_note_is_given_once_a_night_unless_he_asks(cardroom):
    cardroom.enrol(name="Dave")
    lines = "Dave sat down", "Dave rebought", "any reads on dave?", "what do I know about him"
    assert [bool((await cardroom.say(line)).note) for line in lines] == [True, False, True, True]


async def test_an_action_brings_back_what_he_showed_after_it(cardroom):
    cardroom.enrol(name="Danny")
    await cardroom.tell(THREE_BET.format(who="Danny", cards="AsAd"))
    await cardroom.tell(THREE_BET.format(who="Danny", cards="7s6s"))
    await cardroom.tell("I open AJ to 15 in the CO, Danny 3bets to 50 on the button, I fold")
    lead = "Meadows. After a 3-bet showed 7s6s (#2), AsAd (#1): 2 showdowns in 3 hands."
    assert lead in (await cardroom.say("Danny just 3-bet me")).note
    assert (await cardroom.say("Danny just limped")).note is None


async def test_asking_after_an_unknown_name_opens_no_file(cardroom):
    assert (await cardroom.say("any reads on dave?")).says == "Nothing on file for Dave."
    assert cardroom.players() == []


async def test_away_from_the_table_names_resolve_and_looks_are_only_offered(cardroom):
    danny = cardroom.enrol("neck tattoo", name="Danny")
    cardroom.go_home()
    assert (await cardroom.say("what do I know about Danny")).about.id == danny
    assert (await cardroom.say("any reads on the neck tattoo guy?")).says.startswith("Do you mean")
    await cardroom.say("guy with the eye patch never folds")
    assert cardroom.players() == [danny]


async def test_with_no_embedder_names_seats_and_looks_still_work(blind):
    danny = blind.enrol("neck tattoo", name="Danny")
    await blind.say("Danny is in seat 4")
    for text in "seat 4 raised", "neck tattoo guy raised":
        assert cited(await blind.say(text)) == [danny]


@pytest.mark.parametrize(
    ("text", "reads"),
    [
        ("he overfolds the turn", ["overfolds the turn"]),
        ("Danny will call anything, so I should value bet thin", ["will call anything"]),
        ("Danny only 3bets aces", ["only 3bets aces"]),
        ("Danny limps big hands and he never bluffs", ["limps big hands and he never bluffs"]),
        ("Danny shakes when he has it", ["shakes when he has it"]),
        ("read on Danny: quick checks are weak", ["quick checks are weak"]),
        ("mark Danny as risky", ["risky"]),
        ("Danny is not a reg, he's a fish", ["not a reg, he's a fish"]),
        ("Danny showed 72o after a 3bet", ["showed 72o after a 3bet"]),
        ("Danny just showed a bluff", ["just showed a bluff"]),
        ("Danny showed up late", []),
        ("Danny showed me his dog", []),
        ("Danny rebought. Never bluff a station", []),
        ("Danny folded the turn", []),
        ("Danny raises to 15", []),
        ("Danny only has 80 behind", []),
        ("does Danny always bluff?", []),
        ("Danny is always on his phone", []),
        ("Danny is short", []),
        ("Danny says he's been playing forty years and never seen a run like it", []),
        ("Danny says he's tight but he calls everything", ["calls everything"]),
        ("Danny has been playing since noon", []),
        ("Danny calls his wife every hour", []),
        ("the new dealer is slow, he never calls the floor", []),
    ],
)
async def test_a_habit_is_a_read_and_a_deed_is_not(blind, text, reads):
    danny = blind.enrol(name="Danny")
    await blind.say("Danny just sat down")
    await blind.say(text)
    assert (blind.reads(danny), blind.player(danny).descriptors) == (reads, ())


async def test_he_means_nobody_after_a_hand_against_a_stranger_or_a_long_silence(blind):
    danny = blind.enrol(name="Danny")
    await blind.say("Danny just sat down")
    await blind.tell("I open AK to 15 in the CO, BB calls. Flop K72, he checks, I bet 20, he folds")
    await blind.say("he never bluffs")
    await blind.say("Danny rebought")
    blind.wait(hours=1)
    await blind.say("he never bluffs")
    assert blind.reads(danny) == []


async def test_the_review_is_told_his_category(blind):
    blind.enrol(name="Danny", category="risky")
    answer = await blind.tell(THREE_BET.format(who="Danny", cards="AsAd"))
    assert [profile.category for profile in answer.profiles.values()] == ["risky"]


async def test_observations_follow_the_hands_edits_and_deletion(blind):
    danny, rick = blind.enrol(name="Danny"), blind.enrol(name="Rick")

    def showed():
        return [[hand.showed for hand in blind.player(id).hands] for id in (danny, rick)]

    await blind.tell(THREE_BET.format(who="Danny", cards="AsAd"))
    await blind.tell(THREE_BET.format(who="Danny", cards="7s6s"), hand_id=1)
    assert (showed(), blind.player(danny).hero_net) == ([["7s6s"], []], 100_00)
    await blind.tell(THREE_BET.format(who="Rick", cards="7s6s"), hand_id=1)
    assert showed() == [[], ["7s6s"]]
    blind.fold(HandDeleted(hand_id=1))
    assert showed() == [[], []]


@pytest.mark.parametrize(("opening", "hands"), [("vs Danny:", 1), ("Danny is steaming.", 0)])
async def test_an_unnamed_opponent_is_him_only_if_the_hand_was_against_him(blind, opening, hands):
    danny = blind.enrol(name="Danny")
    await blind.tell(f"{opening} I open AK to 15 in the CO, BB calls. Flop K72, he bets 20, I call")
    assert len(blind.player(danny).hands) == hands


async def test_a_replay_gives_the_same_files(cardroom):
    cardroom.enrol(name="Mike Chen")
    cardroom.enrol(name="Mike Delgado")
    await cardroom.tell(THREE_BET.format(who="guy with the neck tattoo", cards="AsAd"))
    cardroom.next_night()
    for line in "neck tattoo guy in seat 3 never folds", "nah different", "Mike always limps":
        await cardroom.say(line)
    cardroom.tally(raised=[3])
    replay = Story(rules, Cabinet())
    for event in cardroom.events:  # In one batch, as a rebuild folds them.
        rules.fold(replay.state, event)
    for query in ListPlayers(), ListQueue():
        assert replay.ask(query) == cardroom.ask(query)
