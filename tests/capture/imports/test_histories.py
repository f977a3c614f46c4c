from lyra_capture.exports.hands import hands_phhs
from lyra_capture.logbook import SHOWN
from tests.support.importing import HAND, Mover
from tests.support.refusals import refused


def exported(mover):
    return hands_phhs(mover.state.hands.column("body", f"WHERE {SHOWN}"))


def test_a_hand_goes_out_with_the_finishing_stacks_that_it_came_with(mover):
    assert mover.bring(HAND).hands == 1
    assert "finishing_stacks = [299, 288, 311]" in exported(mover)


def test_its_own_export_is_nothing_new_here_and_whole_elsewhere(mover):
    mover.bring(HAND)
    assert mover.bring(exported(mover)).duplicates == 1
    (elsewhere := Mover()).bring(exported(mover))
    assert exported(elsewhere) == exported(mover)


def test_a_hand_that_cannot_be_read_is_skipped_and_the_rest_come_in(mover):
    report = mover.bring(f"[1]\n{HAND.replace('NT', 'PO')}\n[2]\n{HAND}")
    assert report.hands == 1
    assert [(row.row, row.reason[:21]) for row in report.skipped] == [(1, "Only no-limit hold'em")]


def test_a_broken_file_is_refused(mover):
    with refused("unreadable"):
        mover.preview(HAND[:-30] + "[")


def test_undoing_takes_the_hands_out(mover):
    mover.undo(mover.bring(HAND))
    assert exported(mover) == ""
