"""Rows into sessions. Every row is read, passed over as a total, or skipped with its reason."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from typing import Final, NamedTuple
from zoneinfo import ZoneInfo

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.blinds import split_stakes, stakes_of
from lyra_capture.imports.sheets.calendar import Calendar
from lyra_capture.imports.sheets.columns import MONEY, Columns
from lyra_capture.imports.sheets.money import Cashier, Unreadable, to_cents
from lyra_capture.imports.sheets.tables import Line
from lyra_capture.imports.sheets.times import when
from lyra_capture.imports.sheets.words import WORDS, Kind, key, kind_of, tokens
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.imports import Choices, Role
from lyra_shared.contracts.sessions import PastSession, Stint
from lyra_shared.limits import LONGEST_NAME, LONGEST_TEXT

_NOT_SESSIONS: Final = {
    Kind.TOURNAMENT: "It is a tournament.",
    Kind.TRANSFER: "It is a deposit or a withdrawal.",
    Kind.OTHER: "It is not a poker cash game.",
}
_SIGNS_OF_PLAY: Final = Role.VENUE, Role.STAKES, Role.GAME, Role.START
_STINT: Final = re.compile(r"([^|]{1,40}) for (\d{1,3}(?:\.\d+)?)h net (-?\d{1,8}(?:\.\d\d)?)")
_ESCAPE: Final = re.compile(r"^'(?=\s*[-=+@'＝＋－＠]|[\d\W]+$)")
"""The apostrophe that keeps text as text in a spreadsheet."""


class SessionRow(NamedTuple):
    line: Line
    session: PastSession
    currency: str | None
    claimed: Cents | None
    """The profit as the file has it."""


def read_sessions(
    columns: Columns, choices: Choices, zone: ZoneInfo, findings: Findings
) -> Iterator[SessionRow]:
    rows = [line for line in columns.lines if not _is_total(columns, line)]
    kinds = [(line, _kind(columns, line, findings)) for line in rows]
    lines = [line for line, kind in kinds if kind is Kind.CASH]
    calendar = Calendar(columns, lines, choices, zone, findings)
    cashier = Cashier(columns, lines, choices, findings)
    for line, kind in kinds:
        if kind is not Kind.CASH:
            findings.skip(line.number, _NOT_SESSIONS[kind], line.sheet)
        if kind is Kind.TOURNAMENT:
            findings.tournaments[cashier.currency(line)] += cashier.result(line) or 0
    day = None
    for line in [] if findings.doubts else lines:
        try:
            day = calendar.day(line) or _day_above(columns, line, day, findings)
            _check_width(columns, line)
            buy_in, net, expenses, claimed = cashier.takings(line)
            if net is None and buy_in is None:
                raise Unreadable("It has no result.")
        except Unreadable as why:
            findings.skip(line.number, str(why), line.sheet)
            continue
        if net is None:
            findings.notice("A session with no cash-out stays out of the statistics", line.number)
        stakes, game = _stakes_and_game(columns, line)
        session = PastSession(
            venue=" ".join(plain(columns.cell(line, Role.VENUE), line, findings).split()),
            **calendar.span(line, day)._asdict(),
            stakes=stakes,
            earlier=_earlier(columns.cell(line, Role.EARLIER_STAKES)),
            buy_in=buy_in,
            net=net,
            game=plain(game, line, findings),
            notes=plain(_notes(columns, line), line, findings, LONGEST_TEXT),
            expenses=expenses,
        )
        yield SessionRow(line, session, cashier.currency(line), claimed)


def plain(cell: str, line: Line, findings: Findings, longest: int = LONGEST_NAME) -> str:
    """The player's own text."""
    text = unicodedata.normalize("NFC", _ESCAPE.sub("", cell)).replace("\xa0", " ")
    if len(text) > longest:
        findings.notice(f"Text is cut at {longest:,} characters", line.number)
    return text[:longest]


def _is_total(columns: Columns, line: Line) -> bool:
    """A row with a day is a total only if it says nothing else: Total Rewards Casino is a venue."""
    if columns.verbatim and columns.cell(line, Role.CURRENCY):
        return False
    if any(
        (found := when(cell)) and found.numbers
        for cell in columns.cells(line, Role.DATE, Role.START)
    ):
        labels = columns.cells(line, Role.VENUE, Role.KIND, Role.GAME, Role.STAKES)
        return any(key(cell) in WORDS["totals"] for cell in labels)
    return any(WORDS["totals"].intersection(tokens(cell)) for cell in line.cells)


def _kind(columns: Columns, line: Line, findings: Findings) -> Kind:
    if columns.layout and columns.layout.rows:
        return columns.layout.rows
    if flag := columns.cell(line, Role.IS_TOURNAMENT):
        return Kind.CASH if key(flag) in WORDS["no"] else Kind.TOURNAMENT
    labels = columns.cells(line, Role.KIND)
    said = [kind_of(cell) for cell in (*labels, *columns.cells(line, Role.GAME, Role.STAKES))]
    initials = map(key, columns.cells(line, Role.KIND, Role.GAME))
    said += [Kind.TOURNAMENT for initial in initials if initial == "t"]
    said += [kind_of(cell, whole=True) for cell in columns.cells(line, Role.VENUE)]
    if not any(columns.cells(line, role) for role in _SIGNS_OF_PLAY):
        noted = map(kind_of, columns.cells(line, Role.NOTES))
        said += [kind for kind in noted if kind is Kind.TRANSFER]
    if kind := next(filter(None, said), line.section):
        return kind
    if any(
        kind_of(cell) is Kind.TOURNAMENT for cell in columns.cells(line, Role.VENUE, Role.NOTES)
    ):
        findings.notice("A row that only mentions a tournament is taken as cash", line.number)
    if labels and any(kind_of(cell) for cell in columns[Role.KIND][0].sample):
        findings.notice("A kind of game that Lyra doesn't know is taken as cash", line.number)
    return Kind.CASH


def _day_above(columns: Columns, line: Line, above: date | None, findings: Findings) -> date:
    """People leave the day out for its second session. A bare row of sums is not one."""
    if written := columns.cell(line, Role.DATE).strip('"〃'):
        raise Unreadable(f"{quoted(written)} is not a date.")
    if not (above and columns[Role.DATE] and columns.cells(line, *_SIGNS_OF_PLAY)):
        raise Unreadable("It has no date.")
    findings.notice("A row with no date takes the one above it", line.number)
    return above


def _check_width(columns: Columns, line: Line) -> None:
    """An unquoted 1,250 pushes every later cell along. Commas in a last note do no harm."""
    width = len(columns.all)
    if len(line.cells) > width and any(line.cells[width:]):
        split = any(re.fullmatch(r"\d{3}(?:\.\d+)?\)?|\d\d", cell) for cell in line.cells[1:])
        if columns.all[-1].role in MONEY or (split and figure(line.cells[width - 1])):
            raise Unreadable("It has more cells than there are headings. Is a comma unquoted?")


def _notes(columns: Columns, line: Line) -> str:
    spilled = line.cells[len(columns.all) :] if columns.all[-1].role is Role.NOTES else []
    return ", ".join(filter(None, ["\n".join(columns.cells(line, Role.NOTES)), *spilled]))


def _stakes_and_game(columns: Columns, line: Line) -> tuple[Stakes | None, str]:
    stakes, beside = split_stakes(columns.cell(line, Role.STAKES))
    named = " ".join(columns.cells(line, Role.LIMIT, Role.GAME))
    if stakes is None and not columns.verbatim:
        stakes, named = split_stakes(named)
    blinds = columns.cells(line, Role.SMALL_BLIND, Role.BIG_BLIND, Role.STRADDLE)
    label = " ".join(cell for cell in columns.cells(line, Role.KIND) if not kind_of(cell))
    return stakes or stakes_of(*blinds), named or beside or label


def _earlier(cell: str) -> tuple[Stint, ...]:
    return tuple(
        Stint(stakes=split_stakes(stakes)[0], hours=float(hours), net=to_cents(amount.value * 100))
        for stakes, hours, net in _STINT.findall(cell[:LONGEST_TEXT])
        if (amount := figure(net))
    )
