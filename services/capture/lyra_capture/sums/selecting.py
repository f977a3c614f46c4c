"""Turns filters into SQL. Whatever a player typed is a parameter, and never part of the text."""

import json
from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Final, NamedTuple

from lyra_capture.logbook import SHOWN, Logbook
from lyra_shared.contracts.sums import Bounds, Filters, Order, Outcome
from lyra_shared.log.store import Cell
from lyra_shared.venues import venue_key

_OUTCOMES: Final = {None: "true", Outcome.WON: "result > 0", Outcome.LOST: "result < 0"}
HAND_ORDERS: Final = {
    Order.NEWEST: "key DESC",
    Order.WON: "result DESC NULLS LAST, key DESC",
    Order.LOST: "result NULLS LAST, key DESC",
    Order.COST: "cost DESC, key DESC",
    Order.SIZE: "pot DESC NULLS LAST, key DESC",
    Order.UNLUCKY: "luck NULLS LAST, key DESC",
}
WEEKDAY: Final = "local(at, '%u')"
_ANY_OF: Final = "IN (SELECT value FROM json_each(?))"


class Sql(NamedTuple):
    text: str
    parameters: tuple[Cell, ...] = ()


def with_clock(book: Logbook, filters: Filters) -> Logbook:
    """Teaches its SQL `local(time, format)`. Nothing is stored by day: the zone may change."""

    def local(at: float, format: str) -> str:
        return datetime.fromtimestamp(at, filters.zone).strftime(format)

    book.db.create_function("local", 2, local)
    return book


def all_of(tests: Iterable[Sql]) -> Sql:
    return _joined(" AND ", tests)


def any_of(tests: Iterable[Sql]) -> Sql:
    return _joined(" OR ", tests)


def _joined(word: str, tests: Iterable[Sql]) -> Sql:
    texts, parameters = zip(*tests, strict=True)
    return Sql(f"({word.join(texts)})", sum(parameters, ()))


def stints_that_pass(filters: Filters) -> Sql:
    return all_of([*_when(filters), *_where(filters), *_in_sessions("key", filters)])


def results_that_pass(filters: Filters) -> Sql:
    """Of a whole session or hand, as `result`."""
    return all_of([Sql(_OUTCOMES[filters.outcome]), *_within("result", filters.result)])


def spending_that_passes(filters: Filters) -> Sql:
    tests = [*_when(filters), *_in_sessions("session_id", filters)]
    if there := list(_where(filters)):
        text, parameters = all_of(there)
        tests.append(Sql(f"session_id IN (SELECT key FROM stints WHERE {text})", parameters))
    return all_of(tests)


def hands_that_pass(filters: Filters) -> Sql:
    """A table with the columns of a `HandRow`, and `result`."""
    text, parameters = all_of(
        [
            *_when(filters),
            *_where(filters),
            *_in_sessions("session_id", filters),
            *_of_hands(filters),
            results_that_pass(filters),
        ]
    )
    source = "h.net AS result FROM hand_rows h"
    if filters.against is not None:
        # The plus drops the type, for which SQLite would scan every hand and use no index.
        source = (
            "his.value AS result FROM json_each(?) his"
            " CROSS JOIN hand_rows h ON h.key = +CAST(his.key AS INTEGER)"
        )
        parameters = json.dumps(filters.against), *parameters
    return Sql(f"(SELECT h.*, {source} WHERE {text})", parameters)


def holding_in(holdings: Iterable[str]) -> Sql:
    classes = [one + suits for one in holdings for suits in ("", "s", "o")]
    return Sql(f"holding {_ANY_OF}", (json.dumps(classes),))


def _within(column: str, bounds: Bounds) -> Iterator[Sql]:
    for test, amount in (">=", bounds.least), ("<=", bounds.most):
        if amount is not None:
            yield Sql(f"{column} {test} ?", (amount,))


def _when(filters: Filters) -> Iterator[Sql]:
    yield Sql(SHOWN)
    if filters.since:
        yield Sql("at >= ?", (filters.since,))
    if filters.until:
        yield Sql("at < ?", (filters.until,))
    if filters.weekdays:
        yield Sql(f"{WEEKDAY} - 1 {_ANY_OF}", (json.dumps(filters.weekdays),))


def _where(filters: Filters) -> Iterator[Sql]:
    if filters.venue:
        yield Sql("venue = ?", (venue_key(filters.venue),))
    if filters.stakes:  # A straddle leaves it the same game: 2/5/10 is among the 2/5.
        yield Sql("instr(stakes || '/', ? || '/') = 1", (filters.stakes,))


def _in_sessions(column: str, filters: Filters) -> Iterator[Sql]:
    yield from _of_length(column, filters)
    if filters.last_sessions:
        text, parameters = all_of([*_when(filters), *_where(filters), *_of_length("key", filters)])
        latest = f"SELECT DISTINCT key FROM stints WHERE {text} ORDER BY at DESC LIMIT ?"
        yield Sql(f"{column} IN ({latest})", (*parameters, filters.last_sessions))


def _of_length(column: str, filters: Filters) -> Iterator[Sql]:
    for test, hours in (">=", filters.least_hours), ("<", filters.under_hours):
        if hours is not None:
            lasted = f"SELECT key FROM stints GROUP BY key HAVING round(sum(hours), 4) {test} ?"
            yield Sql(f"{column} IN ({lasted})", (hours,))


def _of_hands(filters: Filters) -> Iterator[Sql]:
    if filters.session_id:
        yield Sql("session_id = ?", (filters.session_id,))
    if filters.positions:
        yield Sql(f"position {_ANY_OF}", (json.dumps(filters.positions),))
    if filters.holdings:
        yield holding_in(filters.holdings)
    yield from _within("pot", filters.pot_size)
    wanted = [f" pot={kind} " for kind in filters.pots]
    if filters.made:
        wanted.append(f" held={filters.made} ")
    if filters.street or filters.action:
        street = f" {filters.street}" if filters.street else ""
        wanted.append(f"{street}:{filters.action} " if filters.action else f"{street}:")
    yield from (Sql("instr(features, ?)", (feature,)) for feature in wanted)
