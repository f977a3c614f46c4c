import pytest

from lyra_capture.exports.hands import hands_phhs, hands_stars
from lyra_capture.logbook import SHOWN
from lyra_poker.reader import read_hand
from lyra_poker.review import Review
from lyra_poker.script.playing import hand_of
from lyra_poker.script.recovering import script_of
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.hands import Edit, GetHand, ListHands, RecordHand, ReviseHand, Study
from lyra_shared.refusals import Refused
from tests.support.importing import FILES, HAND, Mover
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


def as_text(mover):
    return hands_stars(mover.state.hands.column("body", f"WHERE {SHOWN}"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [("stars_hand.txt", ("BB", 29_00, 15_00)), ("open_hand_history.ohh", ("BTN", 25_00, 13_00))],
)
def test_a_sites_hand_comes_in_once_and_goes_out_as_pokerstars_text(mover, name, expected):
    file = (FILES / name).read_bytes()
    assert (mover.bring(file).hands, mover.bring(file.replace(b"\n", b"\r\n")).hands) == (1, 0)
    (elsewhere := Mover()).bring(as_text(mover))
    for one in mover, elsewhere:
        [hand] = one.ask(ListHands()).hands
        assert (hand.hero_position, hand.pot, hand.hero_net) == expected


def test_an_edited_hand_goes_out_as_edited_and_its_file_brings_no_second_one(mover):
    file = (FILES / "stars_hand.txt").read_bytes()
    mover.bring(file)
    [listed] = mover.ask(ListHands()).hands
    study = mover.ask(GetHand(hand_id=listed.id)).recorded.study
    script = script_of(study.hand)
    script = script.but(board=("2d", *script.board[1:]))
    assert script.board != study.hand.board
    edited = study.but(edit=Edit(script=script), hand=hand_of(script))
    assert edited.hand.hero.net == study.hand.hero.net
    mover.write(ReviseHand(hand_id=listed.id, study=edited))
    assert "*** FLOP *** [2d" in as_text(mover)
    assert mover.bring(file).hands == 0


def test_a_told_hand_is_no_news_when_it_comes_back_and_a_partial_one_is_named(mover):
    whole = "I open 15 on the button with AK, BB calls. Flop K72, he checks, I bet 20, he folds"
    for text in whole, "I had AK and he shoved the river":
        hand = read_hand(text, Stakes.parse("1/3"))
        mover.write(RecordHand(study=Study(text=text, hand=hand, review=Review(headline=""))))
    assert as_text(mover).startswith("# Hand 2 is left out")
    assert mover.preview(as_text(mover)).duplicates == 1


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ((FILES / "pokernow_log.csv").read_text(), "PokerNow log"),
        ((FILES / "huge_bet.phh").read_text(), "too large"),
        ("***** Hand History for Game 123 *****\n", "partypoker"),
        ('{"ohh": {"game_type": "Holdem"}}', "Open Hand History has no usable “bet_limit”"),
        ('{"ohh": {', "not a valid Open Hand History"),
    ],
    ids=lambda value: value[:12],
)
def test_a_file_that_is_not_read_is_refused_with_its_cause(mover, file, cause):
    with pytest.raises(Refused, match=cause):
        mover.preview(file)
