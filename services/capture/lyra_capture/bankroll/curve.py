"""The balance step by step, in the order that things happened and not as they were told."""

from collections.abc import Iterator
from datetime import datetime

from lyra_capture.bankroll.books import Books
from lyra_capture.logbook.roll import settled_at, share_of
from lyra_poker.money import Cents
from lyra_shared.contracts.bankroll import (
    Balance,
    BalancePoint,
    Bankroll,
    RollEntry,
    RollKind,
    StandingLimits,
)


def bankroll(books: Books, balance: Balance, limits: StandingLimits) -> Bankroll:
    entries = books.entries()
    points = tuple(_curve(books, entries))
    return Bankroll(**dict(balance), entries=tuple(reversed(entries)), curve=points, limits=limits)


def _curve(books: Books, entries: list[RollEntry]) -> Iterator[BalancePoint]:
    """A balance stated in the same breath as other money has that money in it already."""
    steps: list[tuple[datetime, bool, Cents, str | None]] = [
        (entry.at, entry.kind is RollKind.BALANCE, entry.change, None) for entry in entries
    ]
    for one in books.history.standing():
        if one.session.net is not None or one.session.expenses:
            steps.append((settled_at(one.session), False, share_of(one.session), one.id))
    balance = 0
    for at, stated, amount, session_id in sorted(steps, key=lambda step: step[:2]):
        balance = amount if stated else balance + amount
        played = amount if session_id else None
        yield BalancePoint(at=at, balance=balance, played=played, session_id=session_id)
