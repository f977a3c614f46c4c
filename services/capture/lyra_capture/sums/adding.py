"""Adds up the sessions, hands or spending that pass some filters."""

import calendar
from datetime import UTC, datetime
from typing import Any, Final

from lyra_capture.logbook import Logbook
from lyra_capture.results.rates import ENOUGH_SESSIONS
from lyra_capture.sums.selecting import (
    HAND_ORDERS,
    OUTCOMES,
    WEEKDAY,
    hands_that_pass,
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
_COUNTS: Final = "count(*), count(result), total(result > 0), total(result < 0), total(result)"
_RATES: Final = "total(hours), total(result * (hours > 0)), total(blinds), total(blind_hours)"

rules = Rules[Logbook]()


@rules.answers
def sessions(book: Logbook, query: SumSessions) -> Sums:
    passing = stints_that_pass(query.filters)

    def rows(columns: str, split: str = "''", then: str = "") -> list[Any]:
        """Over sessions, or over their parts where a split by stakes cuts one."""
        return with_clock(book, query.filters).rows(
            f"SELECT {columns} FROM (SELECT key, {split} AS label, at, venue_name,"
            " sum(net) AS result, sum(hours) AS hours,"
            " sum(1.0 * net * (hours NOTNULL) / big_blind) AS blinds,"
            " sum(hours * (big_blind > 0)) AS blind_hours"
            f" FROM stints WHERE {passing.text} GROUP BY key, label)"
            f" WHERE {OUTCOMES[query.filters.outcome]} {then}",
            *passing.parameters,
        )

    (total,) = rows(f"{_COUNTS}, {_RATES}")
    sums = Sums(total=_of_sessions("", *total))
    if query.by:
        columns = f"label, min(venue_name), {_COUNTS}, {_RATES}"
        found = rows(columns, _split(_SESSION_SPLITS, query.by), "GROUP BY label")
        groups = (_of_sessions(_label(query.by, *row[:2]), *row[2:]) for row in found)
        sums = sums.but(groups=tuple(groups))
    if query.items:
        order = _SESSION_ORDERS.get(query.order, "at DESC")
        then = f"ORDER BY {order}, at DESC LIMIT {query.items:d}"
        found = rows("key, at, venue_name, result, hours", then=then)
        sums = sums.but(items=tuple(_item(*row[:4], hours=row[4]) for row in found))
    return sums


@rules.answers
def hands(book: Logbook, query: SumHands) -> Sums:
    passing = hands_that_pass(query.filters)

    def rows(columns: str, then: str = "") -> list[Any]:
        text = f"SELECT {columns} FROM {passing.text} WHERE own {then}"
        return with_clock(book, query.filters).rows(text, *passing.parameters)

    figures = f"{_COUNTS}, count(luck), total(luck)"
    (total,) = rows(figures)
    sums = Sums(total=_of_hands("", *total))
    if query.by:
        split = _split(_HAND_SPLITS, query.by)
        found = rows(f"{split}, min(venue_name), {figures}", "GROUP BY 1")
        groups = (_of_hands(_label(query.by, *row[:2]), *row[2:]) for row in found)
        sums = sums.but(groups=tuple(groups))
    if query.items:
        then = f"ORDER BY {HAND_ORDERS[query.order]} LIMIT {query.items:d}"
        found = rows("key, at, venue_name, result, holding, pot, luck, cost", then)
        items = (
            _item(*row[:4], holding=row[4], pot=row[5], luck=row[6], cost=row[7]) for row in found
        )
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


def _label(by: Split, key: str | None, venue: str) -> str:
    if key is None:
        return ""
    match by:
        case Split.VENUE:
            return venue
        case Split.WEEKDAY:
            return calendar.day_name[int(key) - 1]
        case Split.MONTH:
            return f"{calendar.month_name[int(key[-2:])]} {key[:4]}"
    return key


def _counted(label: str, count: int, known: int, won: float, lost: float, net: float) -> Sum:
    return Sum(label=label, count=count, known=known, won=int(won), lost=int(lost), net=round(net))


def _of_sessions(label: str, *row: Any) -> Sum:
    hours, timed_net, blinds, blind_hours = row[5:]
    return _counted(label, *row[:5]).but(
        enough=row[0] >= ENOUGH_SESSIONS,
        hours=round(hours, 4),
        hourly=round(timed_net / hours) if hours else None,
        big_blinds_hourly=round(blinds / blind_hours, 2) if blind_hours else None,
    )


def _of_hands(label: str, *row: Any) -> Sum:
    return _counted(label, *row[:5]).but(
        enough=row[1] >= ENOUGH_HANDS, all_ins=row[5], luck=round(row[6])
    )


def _item(id: int | str, at: float, venue: str, net: int | None, **more: Any) -> Item:
    return Item(id=id, at=datetime.fromtimestamp(at, UTC), venue=venue, net=net, **more)
