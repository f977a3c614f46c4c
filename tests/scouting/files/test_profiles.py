"""What the coach is told of an opponent, and what the player is reminded of."""

import pytest

from lyra_poker.profile import Often, Tendency, Trait
from lyra_shared.contracts.desk import Inquiry, Observe, Topic
from lyra_shared.contracts.players import CorrectRead

FOLDED = (
    "Danny opens 15 on the button, I call in the BB with KsJd. Flop Jh 6h 3c, he bets 20, I fold"
)
STACKED = (
    "I open AhKd to 15 on the button, Danny calls in the BB. Flop Ks 7d 2c he checks, I bet 20, he "
    "calls. Turn 9h he checks, I bet 45, he raises to 150, I call. River 3c he bets 215, I call. "
    "He shows 7s7c"
)


async def profile(room):
    (found,) = (await room.tell(FOLDED)).profiles.values()
    return found


def tendencies(profile):
    return [str(tendency) for read in profile.reads for tendency in read.tendencies]


async def test_reads_tallies_type_and_shown_hands_reach_the_coach(blind):
    await blind.say("Danny in seat 3 is a reg, never bluffs the river")
    blind.tally(raised=[3])
    await blind.tell(STACKED)
    found = await profile(blind)
    assert (found.name, found.category, found.tally.raised) == ("Danny", "reg", 1)
    assert "never bluffs on the river" in tendencies(found)
    assert [shown.hand_id for shown in found.showdowns] == [1]


async def test_a_corrected_tendency_outlasts_the_read_being_said_again(blind):
    danny = blind.enrol(name="Danny")
    await blind.say("Danny never bluffs")
    seldom = Tendency(trait=Trait.BLUFFS, often=Often.SELDOM)
    read_id = blind.player(danny).reads[0].id
    blind.write(CorrectRead(player_id=danny, read_id=read_id, tendencies=[seldom]))
    await blind.say("Danny never bluffs")
    assert tendencies(await profile(blind)) == ["seldom bluffs"]


async def test_another_nights_tilt_is_no_evidence(blind):
    await blind.say("Danny is on tilt")
    assert len((await profile(blind)).reads) == 1
    blind.next_night()
    assert (await profile(blind)).reads == ()


@pytest.mark.parametrize(
    ("topic", "answer", "read"),
    [
        (Topic.BLUFFING, "yes he bluffs a ton", "bluffs a ton"),
        (Topic.BLUFFING, "yeah", "bluffs a lot"),
        (Topic.BLUFFING, "nah, never", "never bluffs"),
        (Topic.BLUFFING, "not really", "rarely bluffs"),
        (Topic.BLUFFING, "no he's a rock", "a rock"),
        (Topic.LOOSENESS, "pretty tight", "pretty tight"),
        (Topic.BLUFFING, "stack 450", None),
        (Topic.BLUFFING, "no idea", None),
        (Topic.BLUFFING, "Gloria never bluffs", None),
        (Topic.LOOSENESS, "yes", None),
    ],
)
async def test_his_answer_goes_on_the_file_and_to_the_review(blind, topic, answer, read):
    danny = blind.enrol(name="Danny")
    (player,) = (await blind.tell(FOLDED)).profiles
    said = await blind.consult(answer, answering=Inquiry(topic=topic, hand_id=1, player=player))
    if said.findings:
        blind.write(Observe(findings=said.findings, hand_id=1))
    assert (said.answered, blind.reads(danny)) == (bool(read), [read] if read else [])
    assert not read or tendencies(said.profiles[player])


async def test_an_answer_about_an_unnamed_opponent_opens_no_file(blind):
    await blind.tell(FOLDED.replace("Danny", "Villain"))
    said = await blind.say("yes", Inquiry(topic=Topic.BLUFFING, hand_id=1, player="v"))
    assert (tendencies(said.profiles["v"]), blind.players()) == (["often bluffs"], [])


async def test_when_he_sits_down_the_hand_that_mattered_is_recalled_once(blind):
    await blind.tell(FOLDED)
    await blind.tell(STACKED)
    blind.wait(days=12)
    blind.next_night()
    assert (await blind.say("Danny is in seat 3")).receipt == (
        "Seat 3: Danny. Danny played you 2 weeks ago; you lost $400 with AhKd against 7s7c (#2)."
    )
    assert (await blind.say("Danny moved to seat 4")).receipt == "Seat 4: Danny."
