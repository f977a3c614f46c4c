"""Adds the bankroll up, in the order that things happened and not the order that they were told."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from lyra_capture.bankroll.books import Books
from lyra_capture.bankroll.stakes import covers
from lyra_capture.results.rates import ENOUGH_SESSIONS, Rate, judge, risk_of_ruin
from lyra_poker.money import Cents
from lyra_shared.contracts.bankroll import (
    BalancePoint,
    Bankroll,
    GetBankroll,
    RiskRange,
    RollEntry,
    RollKind,
    StandingLimits,
)
from lyra_shared.contracts.sessions import PastSession


def bankroll(books: Books, query: GetBankroll, limits: StandingLimits, symbol: str) -> Bankroll:
    def by_then(moment: datetime) -> bool:
        return query.at is None or moment <= query.at

    standing = {one.id: one.session for one in books.history.standing()}
    sessions = {id: one for id, one in standing.items() if by_then(_settled_at(one))}
    entries = [entry for entry in books.entries() if by_then(entry.at)]
    points = tuple(curve(sessions, entries))
    balance = query.supposing or (points[-1].balance if points else 0)
    finished = [session for session in sessions.values() if session.net is not None]
    rate = Rate.of([(one.net or 0, one.hours) for one in finished if one.hours])
    confidence, verdict = judge(rate, symbol)
    trusted = rate if rate and rate.sessions >= ENOUGH_SESSIONS else None
    return Bankroll(
        balance=balance,
        funded=any(entry.kind in (RollKind.DEPOSIT, RollKind.BALANCE) for entry in entries),
        risk_of_ruin=risk_of_ruin(trusted.hourly, trusted.deviation, balance) if trusted else None,
        risk_range=_risk_range(trusted, balance) if trusted else None,
        confidence=confidence,
        verdict=verdict,
        stakes=covers(balance, finished, query.stakes),
        entries=tuple(reversed(entries)),
        curve=points,
        limits=limits,
    )


def curve(
    sessions: Mapping[str, PastSession], entries: Sequence[RollEntry]
) -> Iterator[BalancePoint]:
    """A balance stated in the same breath as other money has that money in it already."""
    steps: list[tuple[datetime, bool, Cents, str | None]] = [
        (entry.at, entry.kind is RollKind.BALANCE, entry.change, None) for entry in entries
    ]
    for id, session in sessions.items():
        if session.net is not None or session.expenses:
            share = (session.own_net or 0) - session.expenses
            steps.append((_settled_at(session), False, share, id))
    balance = 0
    for at, stated, amount, session_id in sorted(steps, key=lambda step: step[:2]):
        balance = amount if stated else balance + amount
        played = amount if session_id else None
        yield BalancePoint(at=at, balance=balance, played=played, session_id=session_id)


def _settled_at(session: PastSession) -> datetime:
    return session.ended_at or session.started_at


def _risk_range(rate: Rate, balance: Cents) -> RiskRange:
    return RiskRange(
        low=risk_of_ruin(rate.hourly + rate.margin, rate.deviation, balance),
        high=risk_of_ruin(rate.hourly - rate.margin, rate.deviation, balance),
    )
