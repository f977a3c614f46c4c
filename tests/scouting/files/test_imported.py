"""Opponents from another tracker's notes."""

import pytest

from lyra_shared.contracts.players import AddRead, GetPlayer, ListPlayers, ReadDeleted
from tests.support.importing import OPPONENT_NOTES, Mover


@pytest.fixture
def mover():
    return Mover()


@pytest.fixture
def files(mover, blind):
    """Each opponent's name or looks, with his venue and reads, once scouting has caught up."""

    def caught_up():
        while mover.events:
            blind.fold(mover.events.pop(0))
        listed = blind.ask(ListPlayers()).players
        players = [blind.ask(GetPlayer(player_id=one.id)).player for one in listed]
        return {one.name or one.descriptors: one for one in players}

    return caught_up


def reads(player):
    return sorted(read.text for read in player.reads)


def test_a_name_stays_a_name_and_a_look_becomes_descriptors(mover, files):
    mover.bring(OPPONENT_NOTES, opponents_venue="Meadows")
    mike, stranger = files()["Big Mike"], files()["Guy with earring", "red hat"]
    assert (mike.venue, reads(mike)) == ("Meadows", ["overbets the nuts"])
    assert reads(stranger) == [
        "Hands 40, VPIP 45, PFR 5, 3-bet 1",
        "limps everything",
        "never folds a pair",
    ]


def test_nobody_arrives_before_the_import_has_finished(mover, files):
    mover.stage(OPPONENT_NOTES)
    assert files() == {}


def test_a_later_export_adds_its_new_notes_to_the_same_file(mover, files):
    mover.bring(OPPONENT_NOTES)
    later = mover.bring(OPPONENT_NOTES.replace("the nuts", "the nuts|tilts"))
    assert (later.imported, later.duplicates, len(files())) == (1, 1, 2)
    assert reads(files()["Big Mike"]) == ["overbets the nuts", "tilts"]
    mover.undo(later)
    assert reads(files()["Big Mike"]) == ["overbets the nuts"]


def test_undoing_keeps_only_the_file_that_he_has_added_to(mover, files, blind):
    report = mover.bring(OPPONENT_NOTES)
    blind.write(AddRead(player_id=files()["Big Mike"].id, text="slow-rolls"))
    mover.undo(report)
    assert {name: reads(one) for name, one in files().items()} == {"Big Mike": ["slow-rolls"]}


def test_a_read_struck_just_as_its_import_is_undone_does_not_stop_scouting(mover, files, blind):
    report = mover.bring(OPPONENT_NOTES)
    mike = files()["Big Mike"]
    mover.undo(report)
    assert files() == {}
    # It was decided before the undo, and reached the log after it.
    blind.fold(ReadDeleted(player_id=mike.id, read_id=mike.reads[0].id))
    assert files() == {}


def test_what_two_exports_share_stays_until_both_are_undone(mover, files):
    first = mover.bring(OPPONENT_NOTES)
    later = mover.bring(OPPONENT_NOTES.replace("the nuts", "the nuts|tilts"))
    mover.undo(first)
    assert (len(files()), reads(files()["Big Mike"])) == (2, ["overbets the nuts", "tilts"])
    mover.undo(later)
    assert files() == {}
