import io
import subprocess
import sys
import zipfile
from datetime import date, time, timedelta

import openpyxl
import pytest

from lyra_capture.imports.sheets.grid import MOST_ROWS
from lyra_capture.imports.sheets.workbooks import LARGEST_UNPACKED
from tests.support.refusals import refused


def workbook(**sheets):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def test_cells_are_read_as_the_days_times_and_numbers_that_they_are(mover):
    headings = ["Date", "Start", "Duration", "Stakes", "Net"]
    stakes_taken_for_a_day = date(2026, 1, 3)
    row = [date(2026, 5, 6), time(20), timedelta(hours=5.5), stakes_taken_for_a_day, 1.25]
    [night] = mover.preview(workbook(Poker=[headings, row])).first_sessions
    assert f"{night.started_at:%F %R}" == "2026-05-07 00:00"
    assert (night.hours, str(night.stakes), night.net) == (5.5, "1/3", 1_25)


def test_every_sheet_is_read_but_for_tournaments_and_summaries(mover):
    headings = ["Date", "Casino", "Net"]
    report = mover.bring(
        workbook(
            April=[headings, [date(2026, 4, 13), "Meadows", 200]],
            May=[headings, [date(2026, 5, 13), "Meadows", 50]],
            Tournaments=[headings, [date(2026, 5, 14), "Meadows", -120]],
            Summary=[["Month", "Net"], [date(2026, 4, 1), 200], [date(2026, 5, 1), 50]],
        )
    )
    assert mover.totals() == (2, 250, 0)
    assert {row.sheet for row in report.skipped} == {"Summary", "Tournaments"}


def test_a_workbook_that_expands_hugely_is_refused_unopened(mover):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet1.xml", bytes(LARGEST_UNPACKED + 1))
    with refused("too_large"):
        mover.preview(out.getvalue())


def test_a_sheet_past_the_last_row_is_refused(mover):
    with refused("too_large"):
        mover.preview("Date,Net\n" + "\n" * MOST_ROWS + "2026-04-13,5\n")


def test_half_a_workbook_is_refused(mover):
    with refused("unreadable"):
        mover.preview(workbook(Poker=[["Date", "Net"]])[:2000])


SHEET = "xl/worksheets/sheet2.xml"
CAPPED = """
import resource, sys
from lyra_capture.imports.sheets.workbooks import read_workbook
from lyra_shared.refusals import Refused
resource.setrlimit(resource.RLIMIT_DATA, (400 << 20, 400 << 20))
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
try:
    read_workbook(sys.stdin.buffer.read())
except Refused as refused:
    print(refused.code, type(refused.__cause__).__name__)
"""


def swollen(part, before, piece, times):
    """A small workbook with a piece of XML repeated in one of its parts."""
    small, out = zipfile.ZipFile(io.BytesIO(workbook(Poker=[["Date", "Net"]]))), io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name in small.namelist():
            xml = small.read(name).decode()
            archive.writestr(name, xml.replace(before, piece * times + before, name == part))
    return out.getvalue()


SWOLLEN = {
    "cells in a row": (SHEET, "</row>", "<c/>", 7_000_000),
    "rows": (SHEET, "</sheetData>", "<row/>", 5_000_000),
    "far cells": (SHEET, "</sheetData>", '<row><c r="XFD1"/></row>', 100_000),
    "a far row": (SHEET, "</sheetData>", '<row r="999999999"><c><v>1</v></c></row>', 1),
    "styles": ("xl/styles.xml", "</cellXfs>", "<xf/>", 6_000_000),
    "sheets": ("xl/workbook.xml", "</sheets>", '<sheet name="A" sheetId="2" r:id="rId2"/>', 9_000),
}


@pytest.mark.parametrize("what", SWOLLEN)
def test_a_small_workbook_cannot_take_much_memory_or_time(what):
    capped = subprocess.run(
        [sys.executable, "-c", CAPPED], input=swollen(*SWOLLEN[what]), capture_output=True
    )
    assert capped.stdout.split() == [b"too_large", b"NoneType"]


def test_a_workbook_with_entities_is_refused(mover):
    with refused("unreadable"):
        mover.preview(swollen(SHEET, "<worksheet", '<!DOCTYPE w [<!ENTITY a "a">]>', 1))
