"""Money in prose: what a message claims, and what those claims come to in the ledger.

    text ─ tokens ─ phrases ─ statements ─▶ claims ─ settle ─▶ writes

Each step may decline. A wrong amount is worse than none.
"""

from lyra_mind.money.claims import (
    BreakEnd,
    BreakStart,
    BuyIn,
    BuyInTotal,
    CashOut,
    CashOutByNet,
    Claim,
    Correction,
    EntryKind,
    MoneyTalk,
    Net,
    SessionStart,
    Stack,
    StakesChange,
    Undo,
    Write,
)
from lyra_mind.money.leftovers import unexplained_amounts
from lyra_mind.money.reading import read_money
from lyra_mind.money.settling import Entry, Settlement, Standing, settle
from lyra_mind.money.tokens import amounts_in

__all__ = [
    "BreakEnd",
    "BreakStart",
    "BuyIn",
    "BuyInTotal",
    "CashOut",
    "CashOutByNet",
    "Claim",
    "Correction",
    "Entry",
    "EntryKind",
    "MoneyTalk",
    "Net",
    "SessionStart",
    "Settlement",
    "Stack",
    "StakesChange",
    "Standing",
    "Undo",
    "Write",
    "amounts_in",
    "read_money",
    "settle",
    "unexplained_amounts",
]
