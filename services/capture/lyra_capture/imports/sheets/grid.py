"""A CSV file or a workbook as rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import timedelta
from functools import lru_cache
from itertools import islice
from typing import Any, Final, NamedTuple

import openpyxl
from bs4 import UnicodeDammit

from lyra_capture.imports.sheets.words import is_heading
from lyra_shared.limits import LARGEST_UPLOAD
from lyra_shared.refusals import Refused, invalid, too_large

MOST_ROWS: Final = 100_000
MOST_COLUMNS: Final = 100
LARGEST_UNPACKED: Final = 64 * 1024 * 1024

_NOT_TEXT: Final = b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff"
"""An old .xls, and what a player may send in place of a sheet: a PDF or a picture of it."""
_SEPARATORS: Final = ",;\t|"
_SAMPLE: Final = 64 * 1024
_CONTROLS: Final = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\u200b\u200e\u200f\ufeff]")
_SYMBOL: Final = re.compile(r"[€£¥]|\$(?![^\[]*\])")


class Row(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    name: str | None
    rows: list[Row]


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def decode(content: bytes) -> str:
    """Excel saves CSV in Windows-1252, and "Unicode text" in UTF-16 with a byte-order mark."""
    if content.startswith(_NOT_TEXT):
        raise _unreadable()
    return UnicodeDammit(content, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""


def opens_with_headings(text: str) -> bool:
    return sum(map(is_heading, text[:_SAMPLE].partition("\n")[0].split(",")[:MOST_COLUMNS])) > 2


def read_csv(text: str) -> list[Sheet]:
    csv.field_size_limit(LARGEST_UPLOAD)
    separator = max(_SEPARATORS, key=lambda one: _fit(text[:_SAMPLE], one))
    rows = _numbered(_split(text, separator))
    spanning = ((row, cell) for row in rows for cell in row.cells if "\n" in cell)
    swallowing = next((row for row, cell in spanning if _holds_rows(cell, separator)), None)
    if swallowing and not _well_formed(text, separator):
        message = f"Row {swallowing.number} opens a quotation mark and never closes it."
        raise invalid("open_quote", message)
    return [Sheet(None, rows)]


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _well_formed(text: str, separator: str) -> bool:
    """Ditto marks pair up as well as quotation marks do, so they don't count."""
    try:
        rows = _split(text, separator, strict=True)
        return not any(cell.startswith(separator) for row in rows for cell in row if "\n" in cell)
    except csv.Error:
        return False


def _fit(sample: str, separator: str) -> tuple[int, int]:
    """The right separator yields the most headings, or failing that the most rows of one width."""
    rows = [row for row in islice(_split(sample, separator), 50) if 1 < len(row) <= MOST_COLUMNS]
    headings = max((sum(map(is_heading, row)) for row in rows), default=0)
    return headings if headings > 1 else 0, max(Counter(map(len, rows)).values(), default=0)


def _holds_rows(cell: str, separator: str) -> bool:
    dated = re.compile(r"\d{1,4}[-./]\d\d?[-./]\d")
    return any(line.count(separator) > 1 and dated.search(line) for line in cell.split("\n")[1:])


def read_workbook(content: bytes) -> list[Sheet]:
    try:
        # zipfile never unpacks more than the size that an entry declares.
        entries = zipfile.ZipFile(io.BytesIO(content)).infolist()
        if sum(entry.file_size for entry in entries) > LARGEST_UNPACKED:
            limit = f"{LARGEST_UNPACKED >> 20} MiB"
            raise too_large(f"That workbook unpacks to more than {limit}. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            return [Sheet(sheet.title, _numbered(_texts(sheet))) for sheet in sheets]
    except Refused:
        raise
    except Exception as error:  # openpyxl trusts its input, and fails in every way on a bad file.
        raise _unreadable() from error


def _texts(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # Some programs declare one cell, and others the whole grid.
    for cells in sheet.iter_rows():
        yield ["" if cell.value is None else _text(cell) for cell in cells[:MOST_COLUMNS]]


def _text(cell: Any) -> str:
    match value := cell.value:
        case bool():
            return str(value)
        case int():
            return f"{value}{_currency(cell.number_format)}"
        case float():  # With six places, 1.250 cannot be taken for a thousand and more.
            return f"{value:.6f}".removesuffix(".000000") + _currency(cell.number_format)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
        case _:
            return str(value)


@lru_cache
def _currency(number_format: str) -> str:
    found = _SYMBOL.search(number_format)
    return found[0] if found else ""


def _numbered(rows: Iterable[list[str]]) -> list[Row]:
    """Without the blank ones."""
    kept = []
    for number, cells in enumerate(rows, start=1):
        if any(cells):
            if number > MOST_ROWS:
                raise too_large(f"That file is too long: the limit is {MOST_ROWS:,} rows.")
            cleaned = [cell and _CONTROLS.sub("", cell).strip() for cell in cells[:MOST_COLUMNS]]
            kept.append(Row(number, cleaned))
        elif number > 2**20:  # Past the last row that a spreadsheet has.
            break
    return [row for row in kept if any(row.cells)]


def _unreadable() -> Refused:
    return invalid(
        "unreadable", "Lyra can't read that file. Save it as CSV or xlsx, and send that."
    )
