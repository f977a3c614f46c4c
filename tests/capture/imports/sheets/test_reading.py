"""Home-made sheets, whose columns are placed by what they mean."""

import pytest

from tests.support.importing import SETTINGS
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("headings", "row"),
    [
        ("Date,Casino,Buy-in,Rebuy,Cash-out,Hours", "4/13/2026,Meadows,200,100,500,5.5"),
        ("When,Where,Up/Down,How long", "13 Apr 26,Meadows,+200,5h 30m"),
        ("Played,Spot,Sat with,Added,Racked,Mins played", "Apr 13 2026,Meadows,200,100,500,330"),
        ("Year,Month,Day,Casino,Profit,Hours", "2026,4,13,Meadows,200,5½"),
        ("Year,Month,Day,Casino,Profit,Hours", "26,April,13,Meadows,200,5:30"),
        ("Date,Room,Won,Lost,Hours,Minutes", "2026/04/13,Meadows,200,,5,30"),
        ("Date,Room,Buy-in,2nd buy-in,Cash-out,Hrs", "4/13/26,Meadows,200,100,500,5.5"),
        ("Date,Room,Buy-in,Winnings,Time", "4/13/26,Meadows,200+100,500,5.5"),
        ("Date,Room,In,Out,Time in,Time out", "4/13/26,Meadows,300,500,8pm,1:30 AM"),
        ("Date,Room,Result,Came,Went", "4/13/26,Meadows,won 200,20:00,01:30"),
        ("Date,Room,Result,Stayed", "4/13/26,Meadows,200,5 hrs 30 min"),
        ("Date,Room,Total in,Rebuy,Out,Hours,$/hr", "4/13/26,Meadows,300,100,500,5.5,36.36"),
        ("Date,Room,Buy-in,Rebuys,Cash-out,Net,Hours", "4/13/26,Meadows,150,1,500,200,5.5"),
        ("Datum;Ort;Einsatz;Auszahlung;Von;Bis;Pause", "13.04.26;Meadows;1.000;1.200,00;20;2;30"),
        ("Fecha;Lugar;Entrada;Salida;Horas", "13 abril 2026;Meadows;300 €;500 €;5,5"),
    ],
)
def test_one_night_however_it_is_headed(mover, headings, row):
    mover.bring(f"{headings}\n{row}\n")
    [night] = mover.sessions()
    day = night.started_at.astimezone(SETTINGS.time_zone).date().isoformat()
    assert (day, night.venue, night.net, night.hours) == ("2026-04-13", "Meadows", 200_00, 5.5)


@pytest.mark.parametrize(
    ("written", "cents"),
    [
        ("$1,250.00", 1250_00),
        ("(120)", -120_00),
        ("-$120.50", -120_50),
        ("120-", -120_00),
        ("−68", -68_00),
        ("1.250,50 €", 1250_50),
        ("1 250", 1250_00),
        ("1.2k", 1200_00),
        ("even", 0),
    ],
)
def test_an_amount_as_people_write_it(mover, written, cents):
    assert mover.preview(f"Date\tProfit\n2026-04-13\t{written}\n").first_sessions[0].net == cents


@pytest.mark.parametrize(
    ("written", "moment"),
    [
        ("2026-04-13 20:30", "2026-04-14 00:30"),
        ("2026-01-13 20:30", "2026-01-14 01:30"),
        ("Mon, 13th April 2026 8:30 pm", "2026-04-14 00:30"),
        ("2026-04-13T20:30:00+02:00", "2026-04-13 18:30"),
        ("2026-04-13T20:30:00.000Z", "2026-04-13 20:30"),
        ("46125.854167", "2026-04-14 00:30"),
    ],
)
def test_a_time_with_no_zone_is_on_his_clock(mover, written, moment):
    [night] = mover.preview(f"Date\tProfit\n{written}\t5\n").first_sessions
    assert f"{night.started_at:%F %R}" == moment


def test_a_night_when_the_clocks_change_lasts_as_long_as_it_did(mover):
    assert mover.preview("Date,Start,End,Net\n2026-03-07,22:00,04:00,5\n").hours == 5


def test_a_row_that_cannot_be_trusted_is_skipped_with_its_reason(mover):
    report = mover.bring(
        "Date,Game,Profit\n"
        "4/13/2026,1/3,200\n"
        "4/14/2026,$120 MTT,-120\n"
        "4/15/2026,Deposit,-1000\n"
        "2/30/2026,1/3,5\n"
        "4/17/2026,1/3,about 50\n"
        "4/18/2026,1/3,1,250\n"
        "4/19/2026,1/3,99999999\n"
        "Total,,200\n"
    )
    assert mover.totals() == (1, 200, 0)
    assert {row.row: row.reason for row in report.skipped} == {
        3: "It is a tournament.",
        4: "It is a deposit, and its amount is negative.",
        5: "“2/30/2026” is not a date.",
        6: "“about 50” under “Profit” is not an amount.",
        7: "It has more cells than there are headings. Is a comma unquoted?",
        8: "“99999999” is too large: the limit is 10,000,000.",
    }


def test_the_net_is_worked_out_where_the_profit_disagrees(mover):
    report = mover.preview("Date,Buy-in,Cash-out,Profit\n2026-04-13,300,500,250\n")
    assert report.net == 200_00
    assert "$50 of the difference is in profits that are not" in report.notices[1]


def test_a_blank_cash_out_is_not_taken_for_a_bust(mover):
    mover.bring("Date,Buy-in,Cash-out\n2026-04-13,300,\n2026-04-14,300,bust\n")
    assert (mover.totals(), mover.results().unfinished) == ((1, -300, 0), 1)


def test_text_in_any_script_is_kept(mover):
    [night] = mover.preview("Date,Net,Notes\n2026-04-13,5,今晚运气不好 ✅\n").first_sessions
    assert night.notes == "今晚运气不好 ✅"


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b" \n", "empty"),
        (b"%PDF-1.7 and so on", "unreadable"),
        (b"Dear diary,\nI lost again.\n", "no_rows"),
        (b"Date,Buy-in,Cash-out\n", "no_rows"),
        (b'Date,Net,Notes\n2026-04-13,5,"oops\n2026-04-14,6,fine\n', "open_quote"),
        (b'Date,Room,Net\n2026-04-13,",5\n2026-04-14,X,6\n2026-04-15,",7\n', "open_quote"),
    ],
)
def test_a_file_that_is_no_sheet_is_refused(mover, file, code):
    with refused(code):
        mover.preview(file)
