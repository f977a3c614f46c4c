"""Trackers' exports and home-made sheets, as they come and as people save them again."""

import csv
import io
import json

import openpyxl
import pytest

from tests.support.importing import SAMPLES

EXPECTED = json.loads((SAMPLES / "expected.json").read_text())


def as_csv(encoding="utf-8", **dialect):
    def save(rows):
        out = io.StringIO()
        csv.writer(out, **dialect).writerows(rows)
        return out.getvalue().encode(encoding)

    return save


def as_xlsx(rows):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(out)
    return out.getvalue()


def with_cells(change):
    return lambda rows: as_csv()([[change(cell) for cell in row] for row in rows])


SAVED_AGAIN = {
    "with semicolons": as_csv(delimiter=";"),
    "as Excel's CSV": as_csv("cp1252"),
    "as Excel's UTF-8": as_csv("utf-8-sig", quoting=csv.QUOTE_ALL),
    "as Excel's Unicode text": as_csv("utf-16", delimiter="\t"),
    "on an old Mac": as_csv(lineterminator="\r"),
    "as a workbook": as_xlsx,
    "under a title": lambda rows: as_csv()([["My results"], [], *rows, [], []]),
    "one column along": lambda rows: as_csv()([["", *row] for row in rows]),
    "in capitals": with_cells(str.upper),
    "padded": with_cells(" {} ".format),
    "with a typographer's minus": with_cells(lambda c: f"−{c[1:]}" if c[:1] == "-" else c),
}


def check(mover, name):
    want = EXPECTED[name]
    assert mover.totals() == (want["sessions"], want["net"], want["hours"] or 0)


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_gives_its_figures_once(mover, name):
    first, again = (mover.bring((SAMPLES / name).read_bytes()) for _ in range(2))
    check(mover, name)
    assert sum("tournament" in row.reason for row in first.skipped) == EXPECTED[name]["skipped"]
    assert (again.imported, again.duplicates) == (0, first.imported)


@pytest.mark.parametrize("saved", SAVED_AGAIN)
@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_saved_again_gives_the_same_figures(mover, name, saved):
    with (SAMPLES / name).open(encoding="utf-8-sig", newline="") as file:
        separator = ";" if ";" in file.readline() else ","
        file.seek(0)
        mover.bring(SAVED_AGAIN[saved](list(csv.reader(file, delimiter=separator))))
    check(mover, name)


def test_a_tracker_keeps_its_game_notes_and_expenses(mover):
    mover.bring((SAMPLES / "pbt.csv").read_bytes())
    night = mover.sessions()[3]
    assert (night.venue, str(night.stakes), night.game) == (
        "Old Mill Club",
        "1/3",
        "No Limit Holdem",
    )
    assert (night.notes, night.expenses, night.hours) == ('the "captain" was in', 25_00, 4.5)
    assert night.started_at.isoformat() == "2026-05-25T15:15:00+00:00"


def test_he_is_told_what_was_skipped_and_why_the_old_total_differs(mover):
    report = mover.preview((SAMPLES / "pbt.csv").read_bytes())
    assert report.layout == "Poker Bankroll Tracker"
    assert [(row.row, row.reason) for row in report.skipped] == [
        (6, "It is a tournament."),
        (10, "It is a tournament."),
    ]
    assert report.notices == (
        "Cash-outs less buy-ins come to -$755, where the file's profits for cash games "
        "come to -$817.",
        "$62 of the difference is expenses, which Lyra keeps beside the result (rows 4, 8, 13).",
        "The skipped tournaments come to -$280, which your old total may count.",
    )
