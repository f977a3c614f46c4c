"""Files that hold other people's results."""

import pytest

from tests.support.importing import FILES

POKERNOW = "player_nickname,player_id,session_start_at,session_end_at,buy_in,buy_out,stack,net\n"
LEDGERS = {
    "with a column of players": (FILES / "group_ledger.csv").read_text(),
    "headed Name, with each day written once": (
        "Date,Name,Net\n3/14/2025,Ada,80\n,Bo,-80\n3/21/2025,Bo,-150\n,ada,150\nTotal,,0\n"
    ),
    "under a heading that says nothing": (
        "Date,Victim,Net\n3/14/2025,Ada,80\n3/14/2025,Bo,-100\n3/14/2025,Cy,20\n"
        "3/21/2025,Ada,150\n3/21/2025,Bo,-50\n3/21/2025,Cy,-100\n"
    ),
    "with a column each": "Date,Ada,Bo,Cy\n3/14/2025,80,-100,20\n3/21/2025,150,-50,-100\n",
}


@pytest.mark.parametrize("kind", LEDGERS)
def test_he_is_asked_who_he_is_and_gets_his_rows_alone(mover, kind):
    for wrong in None, "Zed":
        [doubt] = mover.preview(LEDGERS[kind], player=wrong).doubts
        assert (doubt.choice, [one.value for one in doubt.options][:2]) == ("player", ["Ada", "Bo"])
    report = mover.bring(LEDGERS[kind], player="ADA")
    assert (mover.totals(), report.skipped) == ((2, 230, 0), ())


def test_he_may_say_that_every_row_is_his(mover):
    assert mover.preview(LEDGERS["with a column of players"], player="*").sessions == 6


def test_the_names_of_his_games_are_not_players(mover):
    file = "Date,Name,Net\n3/14/2025,Friday game,80\n3/22/2025,Birthday,-20\n"
    assert mover.preview(file).sessions == 2


def test_others_rows_still_show_the_order_of_dates(mover):
    file = "Player,Date,Net\nAda,05/06/2025,80\nBo,13/06/2025,-80\n"
    assert mover.preview(file, player="Ada").first_sessions[0].started_at.month == 6


def test_a_pokernow_player_who_is_still_seated_has_his_result(mover):
    mover.bring((FILES / "pokernow_ledger.csv").read_text(), player="bo")
    [night] = mover.sessions()
    assert (night.venue, night.buy_in, night.net) == ("PokerNow", 200_00, -60_00)


def test_his_seats_at_one_table_are_one_session_under_any_nickname(mover):
    file = POKERNOW + (
        "ada2,a1,2025-05-02T02:30:00.000Z,2025-05-02T04:00:00.000Z,2000,6550,0,4550\n"
        "ada,a1,2025-05-02T01:00:00.000Z,2025-05-02T02:00:00.000Z,2000,0,0,-2000\n"
        "bo,b1,2025-05-02T01:00:00.000Z,,3000,,450,-2550\n"
    )
    assert [doubt.choice for doubt in mover.preview(file, player="ada").doubts] == ["amounts"]
    assert mover.preview(file, player="ada", amounts="whole").net == 2550_00
    mover.bring(file, player="ada", amounts="cents")
    assert mover.totals() == (1, 25.5, 2.5)


def test_his_name_is_his_however_it_was_typed(mover):
    file = "Player,Date,Net\nJosé.,3/14/2025,80\nBo,3/14/2025,-80\nＪＯＳＥ,3/21/2025,5\n"
    assert mover.preview(file, player="jose").net == 85_00


def test_a_ledger_that_has_lost_its_names_is_not_taken_as_his(mover):
    file = "Date,Net\n3/14/2025,80\n3/14/2025,-100\n3/14/2025,20\n"
    assert [doubt.choice for doubt in mover.preview(file).doubts] == ["player"]
