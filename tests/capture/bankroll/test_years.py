import csv
import io
from datetime import UTC, datetime

from lyra_capture.bankroll.books import Books
from lyra_capture.bankroll.years import YearBooks, year_of
from lyra_capture.exports.bankroll import bankroll_csv, year_csv
from lyra_shared.contracts.sessions import Sale
from tests.support.importing import SETTINGS

MARCH = datetime(2025, 3, 9, 20, 15, tzinfo=UTC)


def a_year(he):
    he.played(400, expenses=10_00, venue="=Meadows")
    he.played(-300, sales=(Sale(percent=50),))
    he.played(90, "2026-01-01T03:00")  # Still New Year's Eve in New York.
    he.played(5000, "2024-06-01")
    he.enter("expense", 40, at=MARCH, category="time_rake", note="-half an hour")
    for kind in "bonus", "deposit", "withdrawal", "balance":
        he.enter(kind, 300, at=MARCH)
    zone = SETTINGS.time_zone
    return year_of(YearBooks.of(he.state, 2025, zone), 2025, zone)


def test_wins_and_losses_are_totalled_apart_at_his_own_share(he):
    year = a_year(he)
    assert (year.won, year.lost, year.expenses, year.bonuses) == (490_00, 150_00, 50_00, 300_00)
    assert year.by_category == {"time_rake": 40_00, "other": 10_00}
    assert (len(year.sessions), year.years) == (3, (2025, 2024))


def test_the_files_columns_add_up_to_its_totals(he):
    *rows, total = csv.DictReader(io.StringIO(year_csv(a_year(he), SETTINGS)))
    for heading, amount in {"Won": 490, "Lost": 150, "Expenses": 50, "Bonuses": 300}.items():
        assert sum(float(row[heading] or 0) for row in rows) == float(total[heading]) == amount
    assert "'=Meadows" in [row["Venue"] for row in rows]


def test_entries_are_exported_and_come_back_in(he):
    a_year(he)
    file, elsewhere = bankroll_csv(Books.of(he.state), SETTINGS), type(he)()
    assert he.preview(file).duplicates == elsewhere.bring(file).entries == 5
    here, there = ({one.but(id="") for one in who.roll().entries} for who in (he, elsewhere))
    assert here == there
