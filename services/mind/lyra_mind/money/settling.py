"""Sets claims against the live session, to get the writes that they come to."""

from collections.abc import Iterable
from typing import Final

from lyra_mind.money.claims import (
    LARGEST,
    BuyIn,
    BuyInTotal,
    CashOut,
    CashOutByNet,
    Claim,
    Correction,
    EntryKind,
    Net,
    SessionStart,
    Stack,
    StakesChange,
    Undo,
    Write,
)
from lyra_poker.money import Cents, spell
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value

_NO_SESSION: Final = (
    "No session is live. Where are you playing? Say it like “At the Meadows, 1/3, in for 300”."
)


class Entry(Value):
    id: str
    kind: EntryKind
    amount: Cents


class Standing(Value):
    """As much of the live session as settling needs."""

    buy_in_total: Cents
    stack: Cents
    stakes: Stakes
    entries: tuple[Entry, ...] = ()
    """The last few that still stand, oldest first, without the buy-in that opened the session."""
    symbol: str = "$"

    def money(self, cents: Cents) -> str:
        return spell(cents, self.symbol)


class Settlement(Value):
    writes: tuple[Write, ...] = ()
    question: str | None = None
    """Why a claim could not be written. The claims after it were left too."""


class _Impossible(Exception):
    """Carries the question to ask."""


def settle(claims: Iterable[Claim], table: Standing | None) -> Settlement:
    """The writes that claims come to, in order. `table` is None while no session is live.

    >>> table = Standing(buy_in_total=300_00, stack=300_00, stakes=Stakes.parse("1/3"))
    >>> settle([BuyInTotal(amount=300_00), CashOutByNet(amount=220_00)], table).writes
    (CashOut(kind='cash_out', amount=52000),)
    """
    writes: list[Write] = []
    for claim in claims:
        try:
            if isinstance(claim, Undo) and claim.picks:
                claim = _as_the_last(claim, table)
            made = _at_table(claim, table) if table else _away(claim)
        except _Impossible as impossible:
            return Settlement(writes=tuple(writes), question=str(impossible))
        writes += made
        for write in made:
            table = table and _after(write, table)
    return Settlement(writes=tuple(writes))


def _as_the_last(undo: Undo, table: Standing | None) -> Undo:
    """An undo that shares its message reaches no further back than the last entry."""
    if not (table and any(undo.fits(last.kind, last.amount) for last in table.entries[-1:])):
        raise _Impossible("Nothing changed. Send the undo on its own, and then the rest.")
    return Undo()


def _away(claim: Claim) -> list[Write]:
    match claim:
        case SessionStart() | Undo():  # Undoing a cash-out reopens its session.
            return [claim]
        case Correction():
            raise _Impossible("No session is live. To fix a cash-out, say “undo”, then the amount.")
        case _ if claim.kind in ("break_start", "break_end"):
            return []
    raise _Impossible(_NO_SESSION)


def _at_table(claim: Claim, table: Standing) -> list[Write]:
    match claim:
        case Net():
            return [Stack(amount=_chips(claim.amount, table))]
        case CashOutByNet():
            return [CashOut(amount=_chips(claim.amount, table))]
        case BuyInTotal():
            return _up_to_total(claim, table)
        case BuyIn(maybe_first=True) if claim.amount == table.buy_in_total:
            return []
        case Correction():
            return _corrected(claim, table)
        case StakesChange() if claim.stakes == table.stakes:
            return []
        case SessionStart():
            raise _Impossible("A session is already live. What did you cash out of it for?")
    return [claim]


def _after(write: Write, table: Standing) -> Standing:
    """Later claims in a message are relative to the buy-in total, and to nothing else."""
    match write:
        case BuyIn():
            return table.but(buy_in_total=table.buy_in_total + write.amount)
        case Undo():
            undone = [entry for entry in table.entries if write.entry_id in (None, entry.id)]
            if undone and undone[-1].kind == "buyin":
                return table.but(buy_in_total=table.buy_in_total - undone[-1].amount)
    return table


def _chips(net: Cents, table: Standing) -> Cents:
    chips = table.buy_in_total + net
    if chips < 0:
        raise _Impossible(
            f"I have you in for {table.money(table.buy_in_total)},"
            f" so you can't be down {table.money(-net)}."
            " Did you rebuy?"
        )
    if chips > LARGEST:
        raise _Impossible(f"That comes to over {table.money(LARGEST)}. What is your stack?")
    return chips


def _up_to_total(claim: BuyInTotal, table: Standing) -> list[Write]:
    added = claim.amount - table.buy_in_total
    if added > 0:
        return [BuyIn(amount=added, stack_before=claim.stack_before)]
    if added == 0 and claim.stack_before is None:
        return []
    raise _Impossible(
        f"I have you in for {table.money(table.buy_in_total)} already."
        f" If that is more, say “rebought {table.money(claim.amount)}”."
    )


def _corrected(claim: Correction, table: Standing) -> list[Write]:
    wrong = [
        entry
        for entry in table.entries
        if claim.of in (None, entry.kind) and claim.old in (None, entry.amount)
    ]
    undo: list[Write] = [Undo(entry_id=entry.id) for entry in wrong[-1:]]
    kind = wrong[-1].kind if wrong else claim.of
    if kind == "cash_out":
        return [*undo, CashOut(amount=claim.amount)]
    later = table.entries[table.entries.index(wrong[-1]) + 1 :] if wrong else ()
    if kind != "buyin":
        # A later entry has overtaken the wrong stack, and must stay the current one.
        return undo if later else [*undo, Stack(amount=claim.amount)]
    if not wrong:
        raise _Impossible(
            f"I have no such rebuy. To add one, say “rebought {table.money(claim.amount)}”."
        )
    if later and later[-1].kind == "stack":
        return [*undo, BuyIn(amount=claim.amount), Stack(amount=table.stack)]
    # Whatever the wrong buy-in was added to, zero after a bust included, the right one is too.
    before = max(table.stack - wrong[-1].amount, 0)
    return [*undo, BuyIn(amount=claim.amount, stack_before=before)]
