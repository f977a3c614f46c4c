"""Rows that are money, and no session."""

from datetime import timedelta

import pytest

from lyra_capture.bankroll.books import Books
from lyra_capture.exports.bankroll import bankroll_csv
from lyra_capture.exports.sessions import sessions_csv
from lyra_capture.sessions.history import History
from lyra_shared.contracts.bankroll import AddRollEntry, CorrectRollEntry, RemoveRollEntry, RollKind
from lyra_shared.contracts.sessions import PastSession, WritePastSession
from lyra_shared.settings import Settings
from tests.support.importing import SAMPLES, SETTINGS, Mover

MIXED = (
    "Date,Type,Buy-in,Cash-out,Profit,Notes\n2026-04-13,Cash,300,500,200,\n"
    "2026-04-14,Deposit,1000,,,\n2026-04-15,Withdrawal,,400,,rent\n"
    "2026-04-16,Gas,,,-35,\n2026-04-17,Expense,,,12,dinner\n2026-04-18,Bonus,,,100,\n"
)


def entries(mover):
    return [(one.category or one.kind, one.amount / 100) for one in Books.of(mover.state).entries()]


@pytest.mark.parametrize(
    ("file", "expected"),
    [
        ((SAMPLES / "pbt.csv").read_text(), [("deposit", 1500)]),
        ((SAMPLES / "poker_income.csv").read_text(), [("deposit", 4000)]),
        (
            "Transaction Date,Amount,Note,Update Date\n2026-03-20 09:00,-250,,2026-03-21 09:00\n",
            [("withdrawal", 250)],
        ),
        (
            "Date,Type,Amount,Entry Title\n04-13-2026 10:00,Withdrawal,-200,\n"
            "04-14-2026 10:00,Expense,-60,Hotel\n",
            [("withdrawal", 200), ("travel", 60)],
        ),
        (
            MIXED,
            [("deposit", 1000), ("withdrawal", 400), ("travel", 35), ("food", 12), ("bonus", 100)],
        ),
        ("Expenses\nDate,Description,Cost\n2026-04-13,Parking,15\n", [("travel", 15)]),
        ("Starting bankroll\nDate,Buy-in,Cash-out\n2026-04-13,300,500\n", []),
        ("Date,Game,Net\n2026-04-13,1/3 bonus night,200\n", []),
    ],
)
def test_they_come_in_as_what_they_are_and_once(mover, file, expected):
    mover.bring(file)
    assert entries(mover) == expected
    assert mover.bring(file).imported == 0


def test_what_he_corrected_or_removed_does_not_come_back_and_an_undo_takes_all(mover):
    report = mover.bring(MIXED)
    first, second, *_ = Books.of(mover.state).entries()
    mover.write(CorrectRollEntry(entry_id=first.id, amount=1_00))
    mover.write(RemoveRollEntry(entry_id=second.id))
    assert mover.bring(MIXED).imported == 0
    mover.undo(report)
    assert entries(mover) == []


@pytest.mark.parametrize("order", [1, -1])
def test_an_exported_entry_finds_its_session_whichever_file_comes_first(mover, order):
    for venue in "Meadows", "Rivers":
        night = PastSession(venue=venue, started_at=mover.now - timedelta(hours=9), net=50_00)
        id = mover.write(WritePastSession(session=night)).session.id
        mover.write(AddRollEntry(kind=RollKind.EXPENSE, amount=7_00, note=venue, session_id=id))
        mover.wait(days=1)
    mover.write(AddRollEntry(kind=RollKind.EXPENSE, amount=9_00, note="book"))
    files = (
        sessions_csv(History.of(mover.state), SETTINGS),
        bankroll_csv(Books.of(mover.state), SETTINGS),
    )

    elsewhere = Mover()
    elsewhere.settings = Settings(time_zone="Asia/Tokyo")
    for file in files[::order]:
        elsewhere.bring(file)
    books = Books.of(elsewhere.state)
    venues = {one.id: one.session.venue for one in books.history.records()}
    linked = {entry.note: venues.get(entry.session_id) for entry in books.entries()}
    assert linked == {"Meadows": "Meadows", "Rivers": "Rivers", "book": None}
