"""Rows into sessions and entries. Each is read, passed over as a total, or skipped."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import date
from typing import Final
from zoneinfo import ZoneInfo

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.blinds import from_big_blind, split_stakes, stakes_of
from lyra_capture.imports.sheets.calendar import Calendar, Span
from lyra_capture.imports.sheets.columns import MONEY, Columns
from lyra_capture.imports.sheets.entries import read_entry
from lyra_capture.imports.sheets.kinds import SIGNS_OF_PLAY, is_total, row_kind
from lyra_capture.imports.sheets.ledgers import his_rows
from lyra_capture.imports.sheets.money import MoneyReader, Unreadable, to_cents
from lyra_capture.imports.sheets.rows import EntryRow, SessionRow
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.words import Kind, kind_of
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import RollEntry, RollKind
from lyra_shared.contracts.import_choices import Choices, Role
from lyra_shared.contracts.sessions import PastSession, Sale, Stint
from lyra_shared.limits import LONGEST_NAME, LONGEST_TEXT

_LEFT_OUT: Final = {
    Kind.TOURNAMENT: "It is a tournament.",
    Kind.OTHER: "It is not a poker cash game.",
}
_STINT: Final = re.compile(r"([^|]{1,40}) for (\d{1,3}(?:\.\d+)?)h net (-?\d{1,8}(?:\.\d\d)?)")
_SALE: Final = re.compile(
    r"(\d{1,3}(?:\.\d+)?)% at (\d(?:\.\d+)?)(?: to ([^|]{1,200}))?", re.IGNORECASE
)
_ESCAPE: Final = re.compile(r"^'(?=\s*[-=+@'＝＋－＠]|[\d\W]+$)")
"""The apostrophe that keeps text as text in a spreadsheet."""


def read_rows(
    columns: Columns, choices: Choices, zone: ZoneInfo, findings: Findings
) -> Iterator[SessionRow | EntryRow]:
    is_his = his_rows(columns, choices.player, findings)
    rows = [line for line in columns.lines if not is_total(columns, line)]
    kinds = [(line, row_kind(columns, line, findings)) for line in rows]
    kept = [(line, kind) for line, kind in kinds if kind not in _LEFT_OUT]
    # Other people's rows still show how the file writes its dates and amounts.
    calendar = Calendar(columns, [line for line, _ in kept], choices, zone, findings)
    money = MoneyReader(columns, [line for line, k in kept if k is Kind.CASH], choices, findings)
    for line, kind in kinds:
        if kind in _LEFT_OUT and is_his(line):
            findings.skip(line.number, _LEFT_OUT[kind], line.sheet)
            if kind is Kind.TOURNAMENT:
                findings.tournaments[money.currency(line)] += money.result(line) or 0
    day = None
    for line, kind in [] if findings.doubts else kept:
        day = calendar.day(line) or day
        if not is_his(line):
            continue
        try:
            span = calendar.span(
                line, calendar.day(line) or _day_above(columns, line, day, findings)
            )
            _check_width(columns, line)
            if kind is Kind.CASH:
                yield _session(columns, money, line, span, findings)
            if entry := _entry(columns, money, line, kind, span, findings):
                yield EntryRow(line, entry, money.currency(line))
        except Unreadable as why:
            findings.skip(line.number, str(why), line.sheet)


def _session(
    columns: Columns, money: MoneyReader, line: TitledRow, span: Span, findings: Findings
) -> SessionRow:
    buy_in, net, expenses, claimed = money.of_session(line)
    if net is None and buy_in is None:
        raise Unreadable("It has no result.")
    if net is None:
        findings.notice("A session with no cash-out stays out of the statistics", line.number)
    stakes, game = _stakes_and_game(columns, line, findings)
    venue = " ".join(plain(columns.cell(line, Role.VENUE), line, findings).split())
    session = PastSession(
        venue=venue or (columns.layout and columns.layout.site) or "",
        **span._asdict(),
        stakes=stakes,
        earlier=_earlier(columns.cell(line, Role.EARLIER_STAKES)),
        buy_in=buy_in,
        net=net,
        game=plain(game, line, findings),
        notes=plain(_notes(columns, line), line, findings, LONGEST_TEXT),
        expenses=expenses,
        sales=_sales(columns.cell(line, Role.ACTION_SOLD)),
    )
    return SessionRow(line, session, money.currency(line), claimed)


def _entry(
    columns: Columns,
    money: MoneyReader,
    line: TitledRow,
    kind: Kind,
    span: Span,
    findings: Findings,
) -> RollEntry | None:
    """The row itself, or the bonus that stands beside a session."""
    if kind is not Kind.CASH:
        note = plain(_notes(columns, line), line, findings)
        return read_entry(columns, money, line, kind, span.started_at, note)
    if bonus := money.bonus(line):
        return RollEntry(id="", kind=RollKind.BONUS, amount=bonus, at=span.started_at)
    return None


def plain(cell: str, line: TitledRow, findings: Findings, longest: int = LONGEST_NAME) -> str:
    """The player's own text."""
    text = unicodedata.normalize("NFC", _ESCAPE.sub("", cell)).replace("\xa0", " ")
    if len(text) > longest:
        findings.notice(f"Text is cut at {longest:,} characters", line.number)
    return text[:longest]


def _day_above(columns: Columns, line: TitledRow, above: date | None, findings: Findings) -> date:
    """People leave the day out for its second session. A bare row of sums is not one."""
    if written := columns.cell(line, Role.DATE).strip('"〃'):
        raise Unreadable(f"{quoted(written)} is not a date.")
    if above and columns.layout and columns.layout.site:
        return above
    if not (above and columns[Role.DATE] and columns.cells(line, *SIGNS_OF_PLAY, Role.PLAYER)):
        raise Unreadable("It has no date.")
    findings.notice("A row with no date takes the one above it", line.number)
    return above


def _check_width(columns: Columns, line: TitledRow) -> None:
    """An unquoted 1,250 pushes every later cell along. Commas in a last note do no harm."""
    width = len(columns.all)
    if len(line.cells) > width and any(line.cells[width:]):
        split = any(re.fullmatch(r"\d{3}(?:\.\d+)?\)?|\d\d", cell) for cell in line.cells[1:])
        if columns.all[-1].role in MONEY or (split and figure(line.cells[width - 1])):
            raise Unreadable("It has more cells than there are headings. Is a comma unquoted?")


def _notes(columns: Columns, line: TitledRow) -> str:
    spilled = line.cells[len(columns.all) :] if columns.all[-1].role is Role.NOTES else []
    return ", ".join(filter(None, ["\n".join(columns.cells(line, Role.NOTES)), *spilled]))


def _stakes_and_game(
    columns: Columns, line: TitledRow, findings: Findings
) -> tuple[Stakes | None, str]:
    stakes, beside = split_stakes(columns.cell(line, Role.STAKES))
    named = " ".join(columns.cells(line, Role.LIMIT, Role.GAME))
    if stakes is None and not columns.verbatim:
        stakes, named = split_stakes(named)
    blinds = columns.cells(line, Role.SMALL_BLIND, Role.BIG_BLIND, Role.STRADDLE)
    label = " ".join(cell for cell in columns.cells(line, Role.KIND) if not kind_of(cell))
    stakes = stakes or stakes_of(*blinds)
    alone = columns.cell(line, Role.BIG_BLIND) or columns.cell(line, Role.STAKES)
    if stakes is None and (stakes := from_big_blind(alone)):
        findings.notice("A big blind alone is given its usual small blind")
        beside = ""
    return stakes, named or beside or label


def _earlier(cell: str) -> tuple[Stint, ...]:
    return tuple(
        Stint(stakes=split_stakes(stakes)[0], hours=float(hours), net=to_cents(amount.value * 100))
        for stakes, hours, net in _STINT.findall(cell[:LONGEST_TEXT])
        if (amount := figure(net))
    )


def _sales(cell: str) -> tuple[Sale, ...]:
    sales = tuple(
        Sale(percent=float(percent), markup=float(markup), buyer=buyer.strip())
        for percent, markup, buyer in _SALE.findall(cell[:LONGEST_TEXT])
    )
    if round(sum(sale.percent for sale in sales), 6) > 100:
        raise Unreadable("It sells more than all of your action.")
    return sales
