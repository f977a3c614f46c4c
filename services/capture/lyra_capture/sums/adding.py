"""Adds up the sessions, hands or spending that pass some filters."""

import calendar
from datetime import UTC, date, datetime
from sqlite3 import Row
from typing import Final

from lyra_capture.logbook import Logbook
from lyra_capture.results.rates import ENOUGH_SESSIONS
from lyra_capture.sums.selecting import (
    HAND_ORDERS,
    WEEKDAY,
    hands_that_pass,
    results_that_pass,
    spending_that_passes,
    stints_that_pass,
    with_clock,
)
from lyra_shared.contracts.sums import (
    HandNumbers,
    Item,
    ListHandNumbers,
    Order,
    Spent,
    Split,
    Sum,
    SumHands,
    Sums,
    SumSessions,
    SumSpending,
)
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import invalid

ENOUGH_HANDS: Final = 100
"""One big pot still swings so many, and he tells the hands that he remembers: a rough floor."""

_SESSION_SPLITS: Final = {
    Split.VENUE: "venue",
    Split.STAKES: "stakes",
    Split.WEEKDAY: WEEKDAY,
    Split.WEEK: "local(at, '%G-W%V')",
    Split.MONTH: "local(at, '%Y-%m')",
    Split.YEAR: "local(at, '%Y')",
}
_HAND_SPLITS: Final = _SESSION_SPLITS | {
    Split.POSITION: "position",
    Split.HOLDING: "substr(holding, 1, 2)",
    Split.POT: "kind",
}
_SESSION_ORDERS: Final = {
    Order.WON: "result DESC",
    Order.LOST: "result",
    Order.SIZE: "hours DESC",
}
_COUNTS: Final = (
    "count(*) AS count, count(result) AS known, total(result > 0) AS won,"
    " total(result < 0) AS lost, total(result) AS net"
)
_OF_SESSIONS: Final = (
    f"{_COUNTS}, total(hours) AS hours, total(result * (hours > 0)) AS timed_net,"
    " total(blinds) AS blinds, total(blind_hours) AS blind_hours"
)
_OF_HANDS: Final = f"{_COUNTS}, count(luck) AS all_ins, total(luck) AS luck"

rules = Rules[Logbook]()


@rules.answers
def sessions(book: Logbook, query: SumSessions) -> Sums:
    passing, results = stints_that_pass(query.filters), results_that_pass(query.filters)

    def rows(columns: str, split: str = "''", then: str = "") -> list[Row]:
        """Over sessions, or over their parts where a split by stakes cuts one."""
        return with_clock(book, query.filters).named_rows(
            f"SELECT {columns} FROM (SELECT key, {split} AS label, at, venue_name,"
            " sum(net) AS result, sum(hours) AS hours,"
            " sum(1.0 * net * (hours NOTNULL) / big_blind) AS blinds,"
            " sum(hours * (big_blind > 0)) AS blind_hours"
            f" FROM stints WHERE {passing.text} GROUP BY key, label)"
            f" WHERE {results.text} {then}",
            *passing.parameters,
            *results.parameters,
        )

    (total,) = rows(_OF_SESSIONS)
    sums = Sums(total=_of_sessions("", total))
    if query.by:
        columns = f"label, min(venue_name) AS venue_name, {_OF_SESSIONS}"
        found = rows(columns, _split(_SESSION_SPLITS, query.by), "GROUP BY label")
        groups = (_of_sessions(_label(query.by, row), row) for row in found)
        sums = sums.but(groups=tuple(groups))
    if query.items:
        order = _SESSION_ORDERS.get(query.order, "at DESC")
        then = f"ORDER BY {order}, at DESC LIMIT {query.items:d}"
        found = rows("key, at, venue_name, result, hours", then=then)
        sums = sums.but(items=tuple(_item(row, "hours") for row in found))
    return sums


@rules.answers
def hands(book: Logbook, query: SumHands) -> Sums:
    passing = hands_that_pass(query.filters)

    def rows(columns: str, then: str = "") -> list[Row]:
        text = f"SELECT {columns} FROM {passing.text} WHERE own {then}"
        return with_clock(book, query.filters).named_rows(text, *passing.parameters)

    (total,) = rows(_OF_HANDS)
    sums = Sums(total=_of_hands("", total))
    if query.by:
        split = _split(_HAND_SPLITS, query.by)
        found = rows(f"{split} AS label, min(venue_name) AS venue_name, {_OF_HANDS}", "GROUP BY 1")
        groups = (_of_hands(_label(query.by, row), row) for row in found)
        sums = sums.but(groups=tuple(groups))
    if query.items:
        then = f"ORDER BY {HAND_ORDERS[query.order]} LIMIT {query.items:d}"
        found = rows("key, at, venue_name, result, holding, pot, luck, cost", then)
        items = (_item(row, "holding", "pot", "luck", "cost") for row in found)
        sums = sums.but(items=tuple(items))
    return sums


@rules.answers
def hand_numbers(book: Logbook, query: ListHandNumbers) -> HandNumbers:
    text, parameters = hands_that_pass(query.filters)
    found = with_clock(book, query.filters).rows(f"SELECT key FROM {text} WHERE own", *parameters)
    return HandNumbers(numbers=tuple(number for (number,) in found))


@rules.answers
def spending(book: Logbook, query: SumSpending) -> Spent:
    text, parameters = spending_that_passes(query.filters)
    totals = f"SELECT category, sum(amount) FROM spending WHERE {text} GROUP BY 1"
    return Spent(
        amounts=dict(with_clock(book, query.filters).rows(f"{totals} ORDER BY 2 DESC", *parameters))
    )


def _split(splits: dict[Split, str], by: Split) -> str:
    if by not in splits:
        raise invalid("no_such_split", f"Those cannot be added up by {by}.")
    return splits[by]


def _label(by: Split, group: Row) -> str:
    label: str | None = group["label"]
    if label is None:
        return ""
    match by:
        case Split.VENUE:
            return str(group["venue_name"])
        case Split.WEEKDAY:
            return calendar.day_name[int(label) - 1]
        case Split.WEEK:
            monday = date.fromisoformat(label)
            return f"the week of {monday:%b} {monday.day}, {monday.year}"
        case Split.MONTH:
            return f"{calendar.month_name[int(label[-2:])]} {label[:4]}"
    return label


def _counted(label: str, row: Row) -> Sum:
    return Sum(
        label=label,
        count=row["count"],
        known=row["known"],
        won=int(row["won"]),
        lost=int(row["lost"]),
        net=round(row["net"]),
    )


def _of_sessions(label: str, row: Row) -> Sum:
    hours, blind_hours = row["hours"], row["blind_hours"]
    return _counted(label, row).but(
        enough=row["count"] >= ENOUGH_SESSIONS,
        hours=round(hours, 4),
        hourly=round(row["timed_net"] / hours) if hours else None,
        big_blinds_hourly=round(row["blinds"] / blind_hours, 2) if blind_hours else None,
    )


def _of_hands(label: str, row: Row) -> Sum:
    return _counted(label, row).but(
        enough=row["known"] >= ENOUGH_HANDS, all_ins=row["all_ins"], luck=round(row["luck"])
    )


def _item(row: Row, *more: str) -> Item:
    """`more` are columns that an `Item` has under the same names."""
    return Item(
        id=row["key"],
        at=datetime.fromtimestamp(row["at"], UTC),
        venue=row["venue_name"],
        net=row["result"],
        **{column: row[column] for column in more},
    )
