"""An import is whole or absent, and adds only what is new."""

from lyra_poker.stakes import Stakes
from lyra_shared.contracts.imports import ListImports
from lyra_shared.contracts.sessions import (
    AmendSession,
    DeleteSession,
    ListSessions,
    StartSession,
)
from tests.support.importing import SETTINGS
from tests.support.refusals import refused

APRIL = "Date,Casino,Buy-in,Cash-out\n2026-04-13,Meadows,300,500\n2026-04-14,Meadows,300,0\n"
MAY = "2026-05-13,Rivers,300,350\n"


def listed(mover):
    return mover.ask(ListSessions()).sessions


def test_nothing_shows_until_the_import_has_finished(mover):
    finish = mover.stage(APRIL)
    assert (listed(mover), mover.state.all_venues(), mover.totals()) == ((), [], (0, 0, 0))
    assert mover.preview(APRIL).imported == 2
    mover.write(finish)
    assert len(listed(mover)) == 2


def test_a_longer_export_adds_only_what_is_new(mover):
    mover.bring(APRIL)
    report = mover.bring(APRIL + MAY)
    assert (report.imported, report.duplicates, report.net) == (1, 2, 50_00)


def test_two_equal_sessions_on_one_day_both_count(mover):
    mover.bring(APRIL)
    assert mover.bring(APRIL + "2026-04-14,Meadows,300,0\n").imported == 1
    assert mover.totals() == (3, -400, 0)


def test_a_night_that_he_logged_live_is_not_added_again(mover):
    night = mover.write(
        StartSession(venue="The Meadows", stakes=Stakes.parse("1/3"), buy_in=300_00)
    )
    mover.write(AmendSession(cash_out=500_00))
    day = night.session.started_at.astimezone(SETTINGS.time_zone).date()
    assert mover.preview(f"Date,Casino,Net\n{day},meadows,200\n").duplicates == 1


def test_what_he_corrected_or_deleted_does_not_come_back(mover):
    mover.bring(APRIL)
    one, other = listed(mover)
    mover.write(AmendSession(session_id=one.id, cash_out=75_00))
    mover.write(DeleteSession(session_id=other.id))
    assert mover.bring(APRIL).imported == 0
    assert mover.totals() == (1, -225, 0)


def test_a_result_changed_in_the_old_app_is_pointed_out_and_not_counted_twice(mover):
    mover.bring("Start,Casino,Net\n2026-04-13 20:00,Meadows,200\n")
    report = mover.bring("Start,Casino,Net\n2026-04-13 20:00,Meadows,250\n")
    assert (report.imported, report.duplicates) == (0, 0)
    assert "with another result" in report.skipped[0].reason


def test_an_import_is_undone_as_a_whole_and_can_be_made_again(mover):
    mover.bring(APRIL)
    may = mover.bring(APRIL + MAY)
    mover.undo(may)
    assert mover.totals() == (2, -100, 0)
    assert [venue.name for venue in mover.state.all_venues()] == ["Meadows"]
    assert [one.undone for one in mover.ask(ListImports()).imports] == [True, False]
    with refused("nothing_to_undo"):
        mover.undo(may)
    assert mover.bring(APRIL + MAY).imported == 1


def test_venue_spellings_are_merged_on_his_word_only(mover):
    file = APRIL + "2026-04-15,the meadows,300,310\n2026-04-16,Meadows Casino,300,320\n" + MAY
    assert [(one.name, one.sessions, one.like) for one in mover.preview(file).venues] == [
        ("Meadows", 3, None),
        ("Meadows Casino", 1, "Meadows"),
        ("Rivers", 1, None),
    ]
    mover.bring(file, venues={"Meadows Casino": "Meadows"})
    assert [(g.label, g.sessions) for g in mover.results().by_venue] == [
        ("Meadows", 4),
        ("Rivers", 1),
    ]
    assert mover.bring(file).imported == 0
