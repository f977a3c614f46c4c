from datetime import UTC, datetime

from lyra_shared.contracts.chat import TurnDeleted
from lyra_shared.contracts.dream import ListLeaks
from lyra_shared.contracts.hands import (
    DeleteHand,
    HandWritten,
    RecordedHand,
    RecordHand,
    ReviseHand,
)
from lyra_shared.contracts.notes import DeleteNote, EditNote
from tests.support.leaky_hands import CHECKED_THE_RIVER, CHECKED_THE_TURN, UNLUCKY_ALL_IN
from tests.support.mistakes import reviewed


async def counted(season, **query):
    months = (await season.leaks.by_month(ListLeaks(**query))).months
    return {m.month: [(one.leak, one.times, one.nights) for one in m.leaks] for m in months}


async def test_a_leak_is_counted_over_hands_notes_and_talk_with_what_the_hands_cost(season):
    hands = season.tell(CHECKED_THE_RIVER), season.tell(CHECKED_THE_TURN)
    season.tell(UNLUCKY_ALL_IN)
    season.wait(days=1)
    season.note("Checked back top pair again", "checking_winners")
    season.wait(days=1)
    season.own_up("checking_winners")

    ((leak,),) = (month.leaks for month in (await season.leaks.by_month(ListLeaks())).months)
    assert (leak.leak, leak.times, leak.nights) == ("checking_winners", 4, 3)
    assert leak.cost == sum(one.cost for hand in hands for one in hand.choices if one.leak) > 0
    assert [one.kind for one in leak.latest] == ["exchange", "note", "hand", "hand"]


async def test_talking_of_one_mistake_all_night_counts_once(season):
    season.note("Steamed after the two-outer", "tilt")
    for leak in "tilt", "tilt", "drinking", "drinking":
        season.own_up(leak)
    assert set((await counted(season))["2026-05"]) == {("tilt", 1, 1), ("drinking", 1, 1)}


async def test_the_leak_of_most_nights_comes_before_the_leak_of_one_bad_night(season):
    for leak in "tilt", "tilt", "tilt", "limping":
        season.note("…", leak)
    season.wait(days=1)
    season.note("…", "limping")
    assert await counted(season) == {"2026-05": [("limping", 2, 2), ("tilt", 3, 1)]}


async def test_midnight_does_not_make_two_nights_of_one(season):
    season.note("…", "tilt")
    season.wait(hours=10)
    season.note("…", "tilt")
    assert await counted(season) == {"2026-05": [("tilt", 2, 1)]}


async def test_a_session_that_runs_past_the_dream_is_still_one_night(season):
    season.wait(hours=14)
    season.sit()
    season.note("…", "playing_tired")
    season.wait(hours=2)
    season.note("…", "playing_tired")
    assert await counted(season) == {"2026-05": [("playing_tired", 2, 1)]}


async def test_months_are_on_the_players_clock_newest_first_and_skip_clean_ones(season):
    season.now = datetime(2026, 6, 1, 2, tzinfo=UTC)
    season.note("…", "tilt")
    season.now = datetime(2027, 1, 15, tzinfo=UTC)
    season.note("…", "limping")
    assert list(await counted(season)) == ["2027-01", "2026-05"]
    assert list(await counted(season, months=1)) == ["2027-01"]


async def test_what_is_deleted_or_reworded_stops_counting_at_once(season):
    hand = season.tell(CHECKED_THE_RIVER)
    deleted, reworded = season.note("…", "tilt"), season.note("…", "limping")
    season.write(DeleteHand(hand_id=hand.id))
    season.write(DeleteNote(note_id=deleted.id))
    season.write(EditNote(note_id=reworded.id, text="Parking is free on level 3"))
    assert await counted(season) == {}


async def test_tags_that_come_late_do_not_bring_back_a_deleted_note(season):
    note = season.note("Steamed after the two-outer")
    season.write(DeleteNote(note_id=note.id))
    season.tag("note", note.id, "tilt")
    assert await counted(season) == {}


async def test_a_deleted_message_stops_counting_whenever_its_tags_come(season):
    season.tag("exchange", "early", "tilt")
    for turn in "early", "late":
        season.dream.fold(TurnDeleted(turn_id=turn))
    season.tag("exchange", "late", "tilt")
    assert await counted(season) == {}


async def test_the_leak_of_the_month_takes_two_nights_and_lasts_through_the_next_month(season):
    async def leak_of_the_month():
        found = await season.leaks.of_the_month(season.now)
        return found and (found[0], found[1].leak)

    season.note("…", "tilt")
    season.note("…", "tilt")
    assert await leak_of_the_month() is None
    season.wait(days=1)
    season.own_up("tilt")
    assert await leak_of_the_month() == ("2026-05", "tilt")
    season.wait(days=31)
    season.own_up("limping")
    assert await leak_of_the_month() == ("2026-05", "tilt")
    season.wait(days=31)
    assert await leak_of_the_month() is None


async def test_somebody_elses_hand_is_no_leak_of_his(season):
    study = reviewed(CHECKED_THE_RIVER)
    theirs = study.but(hand=study.hand.but(own=False))
    season.write(RecordHand(study=theirs))
    assert theirs.review.leaks
    assert await counted(season) == {}


async def test_a_hand_retold_as_somebody_elses_stops_counting(season):
    told = season.tell(CHECKED_THE_RIVER)
    assert await counted(season)
    study = season.state.hands.get(told.id).study
    season.write(ReviseHand(hand_id=told.id, study=study.but(hand=study.hand.but(own=False))))
    assert await counted(season) == {}


async def test_editing_an_imported_hand_starts_no_count_that_would_outlast_its_import(season):
    study = reviewed(CHECKED_THE_RIVER)
    edited = RecordedHand(id=1, at=season.now, session_id=None, venue=None, study=study)
    season.dream.fold(HandWritten(hand=edited.but(import_id="old-site")))
    assert await counted(season) == {}
