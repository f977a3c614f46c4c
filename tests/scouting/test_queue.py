import pytest

from lyra_scouting.queue.pairs import similar_pairs
from lyra_shared.contracts.players import DeleteFile, MergeFiles, UnmergeFile
from lyra_shared.contracts.queue import (
    AnswerItem,
    DismissItem,
    FindSimilarPairs,
    ListPlayerVenues,
    ProposeMerge,
    ReopenItem,
)
from tests.support.refusals import refused


def propose(room, a, b):
    room.write(ProposeMerge(player_ids=(a, b), score=0.8))
    return room.queue()[0].id


async def similar(room):
    found = await similar_pairs(room.state, room.index, FindSimilarPairs(venue="Meadows"))
    return [set(pair.player_ids) for pair in found.pairs]


@pytest.fixture
def twins(blind):
    return blind.enrol("eye patch", "neck tattoo"), blind.enrol("patch over one eye", "arm tattoo")


async def test_the_closest_pair_of_a_venue_comes_first_until_it_is_filed(cardroom, twins):
    cardroom.enrol("purple hair")
    cardroom.enrol("eye patch", "neck tattoo", venue="Rivers")
    assert cardroom.ask(ListPlayerVenues()).venues == ("Meadows",)
    pairs = await similar(cardroom)
    assert (pairs[0], len(pairs)) == (set(twins), 3)
    propose(cardroom, *twins)
    assert await similar(cardroom) == pairs[1:]
    with refused("repeated_pair"):
        propose(cardroom, *reversed(twins))


async def test_a_rejected_pair_never_returns_even_after_a_merge_with_a_third(cardroom, twins):
    a, b = twins
    cardroom.write(AnswerItem(item_id=propose(cardroom, a, b), verdict="different"))
    third = cardroom.enrol("eye patch")
    propose(cardroom, third, b)
    cardroom.write(MergeFiles(player_id=a, into=third))
    assert (cardroom.queue(), await similar(cardroom)) == ((), [])
    with refused("rejected_pair"):
        propose(cardroom, third, b)
    assert cardroom.player(third).distinct_from[0].tell == "neck tattoo, not arm tattoo"


async def test_two_who_were_seated_at_once_are_never_proposed(cardroom, twins):
    cardroom.seat(1, twins[0])
    cardroom.seat(1, twins[1])
    assert await similar(cardroom) == [set(twins)]
    cardroom.seat(2, twins[0])
    assert await similar(cardroom) == []
    with refused("seen_together"):
        propose(cardroom, *twins)


def test_same_keeps_the_named_file_and_an_unmerge_does_not_ask_again(blind):
    nameless, danny = blind.enrol("eye patch"), blind.enrol("eye patch", name="Danny")
    blind.write(AnswerItem(item_id=propose(blind, nameless, danny), verdict="same"))
    assert blind.players() == [danny]
    blind.write(UnmergeFile(player_id=nameless))
    assert blind.queue() == ()
    with refused("repeated_pair"):
        propose(blind, nameless, danny)


def test_a_question_goes_with_a_deleted_file_and_takes_only_its_own_answers(blind, twins):
    item = propose(blind, *twins)
    with refused("same_or_different"):
        blind.write(AnswerItem(item_id=item, verdict="new"))
    blind.write(DeleteFile(player_id=twins[0]))
    assert blind.queue() == ()
    with refused("not_found"):
        blind.write(AnswerItem(item_id=item, verdict="same"))


@pytest.fixture
async def mikes(blind):
    """Two Mikes, with a read and a hand that could be either's."""
    ids = blind.enrol(name="Mike Chen"), blind.enrol(name="Mike Delgado")
    await blind.say("Mike never bluffs")
    await blind.tell("Mike opens to 15 UTG, I 3bet to 45 with AA on the button, he folds")
    return ids


async def test_one_question_holds_all_that_waits_and_a_pick_attaches_it(blind, mikes):
    (item,) = blind.queue()
    assert (item.kind, set(item.player_ids)) == ("needs_clarification", set(mikes))
    assert [(w.reads, w.hand_id) for w in item.waiting] == [(("never bluffs",), None), ((), 1)]
    assert item.waiting[0].message == "Mike never bluffs"
    assert [blind.reads(id) for id in mikes] == [[], []]
    blind.write(AnswerItem(item_id=item.id, verdict="pick", player_id=mikes[1]))
    file = blind.player(mikes[1])
    assert (len(file.reads), len(file.hands), blind.queue()) == (1, 1, ())


async def test_new_opens_a_file_that_is_none_of_the_candidates(blind, mikes):
    blind.write(AnswerItem(item_id=blind.queue()[0].id, verdict="new"))
    (new,) = map(blind.player, set(blind.players()) - set(mikes))
    assert (new.name, len(new.reads), len(new.hands)) == ("Mike", 1, 1)
    assert {other.id for other in new.distinct_from} == set(mikes)


async def test_a_dismissed_question_attaches_nothing(blind, mikes):
    blind.write(DismissItem(item_id=blind.queue()[0].id))
    assert (blind.queue(), [blind.reads(id) for id in mikes]) == ((), [[], []])


def everything(room):
    return room.queue(), [room.player(id) for id in sorted(room.players())]


@pytest.mark.parametrize("verdict", ["same", "different", None])
def test_an_answer_about_a_pair_is_taken_back_whole(blind, twins, verdict):
    item = propose(blind, *twins)
    before = everything(blind)
    blind.write(AnswerItem(item_id=item, verdict=verdict) if verdict else DismissItem(item_id=item))
    blind.write(ReopenItem(item_id=item))
    assert everything(blind) == before
    with refused("not_found"):
        blind.write(ReopenItem(item_id=item))


@pytest.mark.parametrize("verdict", ["pick", "new", None])
async def test_so_is_one_about_who_was_meant(blind, mikes, verdict):
    before, id = everything(blind), blind.queue()[0].id
    answer = verdict and AnswerItem(item_id=id, verdict=verdict, player_id=mikes[1])
    blind.write(answer or DismissItem(item_id=id))
    blind.write(ReopenItem(item_id=id))
    assert everything(blind) == before
