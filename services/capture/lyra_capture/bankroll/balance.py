"""The balance and what it can bear, from narrow rows, so that no session is parsed."""

import math
from typing import Final

from lyra_capture.bankroll.stakes import RECENT, Seat, covers
from lyra_capture.logbook import SHOWN, Logbook
from lyra_capture.results.rates import ENOUGH_SESSIONS, Rate, judge, risk_of_ruin
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import Balance, GetBalance, RiskRange, RollKind
from lyra_shared.log.store import Cell

_BY_THEN: Final = f"WHERE at <= ?1 AND {SHOWN}"
_FINISHED: Final = f"settlements {_BY_THEN} AND net NOTNULL"


def balance_of(book: Logbook, query: GetBalance, symbol: str) -> Balance:
    then = query.at or math.inf
    balance = query.supposing or _added_up(book, then)
    timed = book.rows(f"SELECT net, hours, big FROM {_FINISHED} AND hours", then)
    rate = Rate.of([(net, hours) for net, hours, _ in timed])
    in_blinds = Rate.of([(round(net * 100 / big), hours) for net, hours, big in timed if big])
    confidence, verdict = judge(rate, symbol)
    trusted = _trusted(rate)
    return Balance(
        balance=balance,
        funded=_is_funded(book, then),
        risk_of_ruin=risk_of_ruin(trusted.hourly, trusted.deviation, balance) if trusted else None,
        risk_range=_risk_range(trusted, balance) if trusted else None,
        confidence=confidence,
        verdict=verdict,
        stakes=covers(balance, _recent(book, then), _trusted(in_blinds), query.stakes),
    )


def _added_up(book: Logbook, then: Cell) -> Cents:
    """What he last stated, and all that came later. Money of that same moment is in it already."""
    last = f"transfers {_BY_THEN} AND kind = ?2 ORDER BY at DESC, key DESC LIMIT 1"
    stated = book.rows(f"SELECT at, change FROM {last}", then, RollKind.BALANCE)
    since, balance = stated[0] if stated else (-math.inf, 0)
    for column, table in ("change", "transfers"), ("share", "settlements"):
        later = f"SELECT ifnull(sum({column}), 0) FROM {table} {_BY_THEN} AND at > ?2"
        ((amount,),) = book.rows(later, then, since)
        balance += amount
    return int(balance)


def _is_funded(book: Logbook, then: Cell) -> bool:
    funding = f"SELECT 1 FROM transfers {_BY_THEN} AND kind IN (?2, ?3) LIMIT 1"
    return bool(book.rows(funding, then, RollKind.DEPOSIT, RollKind.BALANCE))


def _recent(book: Logbook, then: Cell) -> list[Seat]:
    newest_first = "ORDER BY started_at DESC, told_afterwards DESC, key DESC LIMIT ?2"
    found = book.rows(
        f"SELECT small, big, straddle, buy_in FROM {_FINISHED} {newest_first}", then, RECENT
    )
    return [
        Seat(Stakes(small=small, big=big, straddle=straddle), buy_in)
        for small, big, straddle, buy_in in reversed(found)
        if big
    ]


def _trusted(rate: Rate | None) -> Rate | None:
    return rate if rate and rate.sessions >= ENOUGH_SESSIONS else None


def _risk_range(rate: Rate, balance: Cents) -> RiskRange:
    return RiskRange(
        low=risk_of_ruin(rate.hourly + rate.margin, rate.deviation, balance),
        high=risk_of_ruin(rate.hourly - rate.margin, rate.deviation, balance),
    )
