"""A home game's ledger holds everyone's results. Only he can say which are his."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import timedelta
from typing import Final

from lyra_capture.imports.findings import Findings, quoted
from lyra_capture.imports.sheets.amounts import figure
from lyra_capture.imports.sheets.columns import Column, Columns
from lyra_capture.imports.sheets.kinds import is_total
from lyra_capture.imports.sheets.rows import SessionRow
from lyra_capture.imports.sheets.tables import TitledRow
from lyra_capture.imports.sheets.times import HOUR
from lyra_capture.imports.sheets.words import WORDS, key, tokens
from lyra_shared.contracts.import_choices import EVERYONE, Role
from lyra_shared.contracts.imports import Doubt, Option
from lyra_shared.limits import LONGEST_NAME

_SEVERAL: Final = "This file has the results of several people."
_MOST_OFFERED: Final = 60
_SAME_GAME: Final = timedelta(hours=3)
"""The longest that he may be away between two seats at one online table."""


def his_rows(
    columns: Columns, player: str | None, findings: Findings
) -> Callable[[TitledRow], bool]:
    """Asks which player he is, where the table has several and he has not named one of them."""
    names = _column_of_names(columns, player)
    if player == EVERYONE or (names is None and not _sums_to_nothing(columns)):
        return lambda _line: True
    if names is None:
        _ask((), None, findings)
        return lambda _line: False
    his = [line for line in columns.lines if player and _same(names.of(line), player)]
    if not his:
        _ask(filter(None, map(names.of, _people(columns))), player, findings)
        return lambda _line: False
    # A site's account keeps its id through changes of nickname.
    accounts = next((c for c in columns.all if key(c.heading) == "playerid"), names)
    ids = {accounts.of(line) for line in his} - {""}
    findings.notice(f"Only the rows of {quoted(names.of(his[0]))} are taken")
    return lambda line: accounts.of(line) in ids or _same(names.of(line), player or "")


def his_column(columns: Columns, player: str | None, findings: Findings) -> str | None:
    """The heading over his results, where each player has a column of wins and losses."""
    people = [c for c in columns.all if c.role is None and c.sample and c.mostly(figure)]
    if columns.has_results or not columns.has_days or sum(not c.never_negative for c in people) < 2:
        return None
    his = next((c.heading for c in people if player and _same(c.heading, player)), None)
    if his is None:
        _ask((column.heading for column in people), player, findings, or_everyone=False)
    return his


def _column_of_names(columns: Columns, player: str | None) -> Column | None:
    for column in columns[Role.PLAYER]:
        names = {_spelled(column.of(line)) for line in _people(columns)} - {""}
        # "Name" may as well be the name of a game.
        surely = WORDS["people"].intersection(tokens(column.heading))
        if player or (len(names) > 1 and (surely or _crowded(columns, column))):
            return column
    if not _sums_to_nothing(columns):
        return None
    loose = (c for c in columns.all if c.role in (None, Role.OPPONENT) and c.sample)
    return next((c for c in loose if not c.mostly(figure) and _crowded(columns, c)), None)


def _people(columns: Columns) -> list[TitledRow]:
    return [line for line in columns.lines if not is_total(columns, line)]


def _day(columns: Columns, line: TitledRow) -> str:
    return (columns.cell(line, Role.DATE) or columns.cell(line, Role.START))[:10]


def _nights(columns: Columns) -> Iterable[list[TitledRow]]:
    """People write the day once, on a night's first row."""
    nights, day = defaultdict(list), ""
    for line in columns.lines:
        nights[day := _day(columns, line) or day].append(line)
    return nights.values()


def _crowded(columns: Columns, names: Column) -> bool:
    """Whether most rows share their night with other names."""
    shared = (night for night in _nights(columns) if len({*map(names.of, night)} - {""}) > 1)
    return 2 * sum(map(len, shared)) > len(columns.lines)


def _sums_to_nothing(columns: Columns) -> bool:
    """As a table's results do, and one player's never would."""

    def result(line: TitledRow) -> float:
        won, out, bought = (
            float(found.value) if (found := figure(columns.cell(line, role))) else 0
            for role in (Role.PROFIT, Role.CASH_OUT, Role.BUY_IN)
        )
        return won or out - bought

    if columns.layout and not columns.layout.site:
        return False
    nights = [list(map(result, night)) for night in _nights(columns) if len(night) > 2]
    even = [night for night in nights if abs(sum(night)) < 0.05 * sum(map(abs, night))]
    return 2 * sum(map(len, even)) > len(columns.lines)


def _same(one: str, other: str) -> bool:
    return _spelled(one) == _spelled(other)


def _spelled(name: str) -> str:
    """Whatever its case, accents and punctuation, unless it has nothing else."""
    return key(name) or name[:LONGEST_NAME]


def _ask(
    names: Iterable[str], named: str | None, findings: Findings, *, or_everyone: bool = True
) -> None:
    spellings: dict[str, str] = {}
    seen = Counter(spellings.setdefault(_spelled(name), name[:LONGEST_NAME]) for name in names)
    offered = sorted((name for name, _ in seen.most_common(_MOST_OFFERED)), key=str.casefold)
    options = [Option(value=name, label=name) for name in offered]
    options += [Option(value=EVERYONE, label="Every row is mine")] * or_everyone
    opening = f"No player here is called {quoted(named)}." if named else _SEVERAL
    question = f"{opening} Which player are you?"
    findings.doubts.append(Doubt(choice="player", question=question, options=tuple(options)))


def join_seatings(rows: Sequence[SessionRow]) -> list[SessionRow]:
    """An online table starts a new row each time that he sits down again."""
    games: list[SessionRow] = []
    for row in sorted(rows, key=lambda row: row.session.started_at):
        game = games[-1].session if games else None
        if game is None or row.session.started_at - (game.ended_at or game.started_at) > _SAME_GAME:
            games.append(row)
            continue
        seat = row.session
        end = seat.ended_at and max(seat.ended_at, game.ended_at or seat.ended_at)
        hours = min(
            (game.hours or 0) + (seat.hours or 0), (end - game.started_at) / HOUR if end else 0
        )
        net = (game.net or 0) + (seat.net or 0)
        buy_in = (game.buy_in or 0) + (seat.buy_in or 0)
        joined = game.but(
            ended_at=end,
            hours=round(hours, 4) or None,
            buy_in=buy_in if buy_in >= max(-net, 1) else None,
            net=net,
        )
        games[-1] = games[-1]._replace(session=joined, claimed=net)
    return games
