"""What a file leaves open is asked, and the answer is used."""

import pytest

from tests.support.importing import FILES, SETTINGS


def asked(report):
    assert report.imported == 0
    return [doubt.choice for doubt in report.doubts]


def day(report):
    return f"{report.first_sessions[0].started_at.astimezone(SETTINGS.time_zone):%F}"


def test_day_or_month_first_is_his_to_say(mover):
    file = "Date,Net\n05/06/2026,200\n"
    [doubt] = mover.preview(file).doubts
    assert [one.label for one in doubt.options] == ["Day first: 5 June", "Month first: 6 May"]
    assert day(mover.preview(file, dates="day_first")) == "2026-06-05"
    assert day(mover.preview(file, dates="month_first")) == "2026-05-06"


@pytest.mark.parametrize(
    "file",
    [
        "Date,Net\n05/06/2026,200\n13/06/2026,5\n",
        "Day,Date,Net\nFri,05/06/2026,200\n",
        "Start,End,Net\n05/06/2026 22:00,06/06/2026 02:00,200\n",
        "Date,Net\n05.06.2026,200\n",
    ],
)
def test_he_is_not_asked_what_the_file_shows(mover, file):
    assert day(mover.preview(file)) == "2026-06-05"


def test_dates_in_both_orders_are_a_question(mover):
    assert asked(mover.preview("Date,Net\n13/06/2026,200\n06/14/2026,5\n")) == ["dates"]


def test_a_missing_year_is_asked_for_unless_a_title_gives_it(mover):
    file = "Date,Net\nApr 13,200\n"
    assert asked(mover.preview(file)) == ["year"]
    assert day(mover.preview(file, year=2024)) == "2024-04-13"
    assert day(mover.preview(f"Poker 2025\n{file}")) == "2025-04-13"


def test_three_digits_after_the_decimal_mark_are_a_question(mover):
    file = "Date,Net\n2026-04-13,1.250\n2026-04-14,10.50\n"
    assert asked(mover.preview(file)) == ["numbers"]
    assert mover.preview(file, numbers="thousands").net == 1260_50
    assert mover.preview(file, numbers="decimals").net == 11_75


@pytest.mark.parametrize(("rebuys", "net"), [("count", 100), ("included", 500), ("amount", 498)])
def test_a_small_number_of_rebuys_is_a_question(mover, rebuys, net):
    file = "Date,Buy-in,Rebuys,Cash-out\n2026-04-13,200,2,700\n"
    assert asked(mover.preview(file)) == ["rebuys"]
    assert mover.preview(file, rebuys=rebuys).net == net * 100


@pytest.mark.parametrize(
    "file",
    [
        "Date,Net,Currency\n2026-04-13,100,USD\n2026-04-14,50,usd.\n2026-04-15,100,EUR\n",
        "Date,Net\n2026-04-13,$100\n2026-04-14,$50\n2026-04-15,€100\n",
        "Date,Net\n2026-04-13,100\n2026-04-14,50\n2026-04-15,€100\n",
        "Date,Net ($)\n2026-04-13,100\n2026-04-14,50\nDate,Net (€)\n2026-04-15,100\n",
    ],
)
def test_mixed_currencies_need_a_rate(mover, file):
    assert asked(mover.preview(file)) == ["rates"]
    assert mover.preview(file, rates={"EUR": "1.08"}).net == 258_00
    left_out = mover.preview(file, rates={"EUR": 0})
    assert (left_out.net, left_out.skipped[0].reason) == (150_00, "It is in EUR.")


def test_one_foreign_currency_is_taken_at_face_value_and_he_is_told(mover):
    report = mover.preview("Date,Net (£)\n2026-04-13,100\n")
    assert report.net == 100_00
    assert report.notices == ("Amounts are in GBP, and are taken at face value as USD.",)


def test_a_result_that_cannot_be_found_is_a_question(mover):
    file = "Date,Damage\n2026-04-13,100\n"
    assert asked(mover.preview(file)) == ["columns"]
    assert mover.preview(file, columns={"Damage": "profit"}).net == 100_00


def test_the_only_figures_are_the_profit_if_some_are_losses(mover):
    report = mover.preview("Session #,Date,Damage\n1,2026-04-13,100\n2,2026-04-14,(250)\n")
    assert report.net == -150_00
    assert report.notices == ("The column “Damage” is taken as the profit.",)


def test_figures_that_may_be_rebuys_are_a_question(mover):
    file = "Date,Buy-in,Ammo,Cash-out\n2026-04-13,200,100,500\n"
    assert asked(mover.preview(file)) == ["columns"]
    assert mover.preview(file, columns={"Ammo": "rebuy"}).net == 200_00
    assert mover.preview(file, columns={"Ammo": "ignored"}).net == 300_00


def test_a_column_that_cannot_change_the_net_is_only_mentioned(mover):
    report = mover.preview("Date,Buy-in,Peak,Cash-out,Net\n2026-04-13,200,900,500,300\n")
    assert report.net == 300_00
    assert report.notices == ("The column “Peak” could not be placed, and is left out.",)


@pytest.mark.parametrize(
    ("days", "years"),
    [
        ("Nov 20,Dec 5,Jan 15,Feb 13", "23 23 24 24"),
        ("Feb 13,Jan 15,Dec 5,Nov 20", "23 23 22 22"),
        ("Dec 20,Jan 2,Dec 28,Jan 9,Feb 1", "23 24 23 24 24"),
        ("Mar 1,Jul 1,Nov 1,Mar 1,Jul 1", "23 23 23 24 24"),
        ("Mar 5,Mar 1,Apr 2", "23 23 23"),
        ("Jan 5,Sep 9", "23 23"),
        ("Jun 5,Feb 9,Jul 1,Mar 3,Aug 8", "23 23 23 23 23"),
    ],
)
def test_the_year_is_the_first_rows_and_rolls_over(mover, days, years):
    file = "Date,Net\n" + "".join(f"{one},5\n" for one in days.split(","))
    nights = mover.preview(file, year=2023).first_sessions
    assert " ".join(f"{night.started_at:%y}" for night in nights) == years


def test_counted_buy_ins_give_way_to_the_profit(mover):
    report = mover.preview((FILES / "buy_ins_counted.csv").read_text())
    assert report.net == -205_00
    assert [night.buy_in for night in report.first_sessions] == [300_00, 600_00, 300_00]


def test_counted_buy_ins_with_no_profit_are_a_question(mover):
    file = "Date,Buy-ins,Cash-out\n2026-04-13,1,410\n2026-04-14,2.5,0\n"
    assert asked(mover.preview(file)) == ["buy_in"]
    assert mover.preview(file, buy_in=200).net == -290_00


def test_a_small_game_is_not_taken_for_a_count(mover):
    assert mover.preview("Date,Buy-in,Cash-out\n2026-04-13,5,12\n2026-04-14,10,0\n").net == -3_00


def test_a_count_beside_the_buy_in_multiplies_it_if_he_or_the_profit_says_so(mover):
    file = "Date,Buy-in,Cash-out,# Buy-ins{}\n2026-04-13,200,500,2{}\n"
    assert mover.preview(file.format(",Net", ",100")).net == 100_00
    assert mover.preview(file.format(",Net", ",300")).net == 300_00
    assert asked(mover.preview(file := file.format("", ""))) == ["columns"]
    assert mover.preview(file, columns={"# Buy-ins": "buy_in_count"}).net == 100_00


def test_blinds_that_dwarf_the_buy_ins_may_be_cents(mover):
    file = (FILES / "blinds_in_cents.csv").read_text() + "2025-04-26,1/2,200,0\n"
    assert asked(mover.preview(file)) == ["blinds"]
    nights = mover.preview(file, blinds="cents").first_sessions
    assert [str(night.stakes) for night in nights[1:]] == ["0.10/0.20", "0.25/0.50", "1/2"]
    assert str(mover.preview(file, blinds="whole").first_sessions[0].stakes) == "10/20"


@pytest.mark.parametrize("heading", ["bb", "Stakes"])
def test_a_big_blind_alone_gives_stakes(mover, heading):
    file = (FILES / "big_blind_only.csv").read_text().replace("bb", heading)
    assert [str(night.stakes) for night in mover.preview(file).first_sessions] == ["1/2", "2/5"]
