"""A bankroll entry as it is kept, and the digests from which the balance is added up."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from lyra_capture.logbook.past import Past
from lyra_capture.logbook.session import Session
from lyra_poker.money import Cents
from lyra_poker.value import Value
from lyra_shared.contracts.bankroll import RollEntry, RollKind
from lyra_shared.contracts.sessions import PastSession


class RollRow(Value):
    entry: RollEntry
    import_id: str | None = None
    as_imported: RollEntry | None = None
    """Kept, with `deleted`, so that importing its file again undoes no correction."""
    deleted: bool = False


class TransferRow(NamedTuple):
    import_id: str | None
    at: datetime
    kind: RollKind
    change: Cents


class SettlementRow(NamedTuple):
    """What a session did to the bankroll, and what it says of his game."""

    import_id: str | None
    at: datetime
    share: Cents
    started_at: datetime
    told_afterwards: bool
    net: Cents | None
    hours: float | None
    buy_in: Cents | None
    small: Cents | None
    big: Cents | None
    straddle: Cents | None


def settled_at(session: PastSession) -> datetime:
    return session.ended_at or session.started_at


def share_of(session: PastSession) -> Cents:
    """His part of its net, less its own expenses."""
    return (session.own_net or 0) - session.expenses


def transfer(row: RollRow) -> Iterator[TransferRow]:
    if not row.deleted:
        yield TransferRow(row.import_id, row.entry.at, row.entry.kind, row.entry.change)


def settled_playing(session: Session) -> Iterator[SettlementRow]:
    if session.expenses or not session.live:
        yield _settlement(session.in_brief(), None, told_afterwards=False)


def settled_as_told(past: Past) -> Iterator[SettlementRow]:
    if not past.deleted:
        yield _settlement(past.session, past.import_id, told_afterwards=True)


def _settlement(
    session: PastSession, import_id: str | None, *, told_afterwards: bool
) -> SettlementRow:
    stakes = session.stakes
    return SettlementRow(
        import_id=import_id,
        at=settled_at(session),
        share=share_of(session),
        started_at=session.started_at,
        told_afterwards=told_afterwards,
        net=session.net,
        hours=session.hours,
        buy_in=session.buy_in,
        small=stakes.small if stakes else None,
        big=stakes.big if stakes else None,
        straddle=stakes.straddle if stakes else None,
    )
