"""What a player can say about their own money, before it is set against the ledger."""

from typing import Annotated, Final, Literal, Self

from pydantic import Field

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.limits import LARGEST_AMOUNT

LARGEST: Final[Cents] = LARGEST_AMOUNT * 100
"""The most that the ledger takes in one entry."""

EntryKind = Literal["stack", "buyin", "cash_out"]


class Stack(Value):
    kind: Literal["stack"] = "stack"
    amount: Cents


class Net(Value):
    """The stack, told as its distance from the buy-in total: "up 150", "dead even"."""

    kind: Literal["net"] = "net"
    amount: Cents


class BuyIn(Value):
    kind: Literal["buyin"] = "buyin"
    amount: Cents
    stack_before: Cents | None = None
    maybe_first: bool = False
    """Worded as "bought in for 300", which may only repeat how the session began."""


class BuyInTotal(Value):
    """All that has been bought so far: "in for 500 total"."""

    kind: Literal["buyin_total"] = "buyin_total"
    amount: Cents
    stack_before: Cents | None = None


class CashOut(Value):
    kind: Literal["cash_out"] = "cash_out"
    amount: Cents


class CashOutByNet(Value):
    """A cash-out told as the session's result: "left up 220"."""

    kind: Literal["cash_out_by_net"] = "cash_out_by_net"
    amount: Cents


class Correction(Value):
    """A new amount for a recent entry, which is known by its old amount or kind, if told."""

    kind: Literal["correction"] = "correction"
    amount: Cents
    old: Cents | None = None
    of: EntryKind | None = None


class Undo(Value):
    kind: Literal["undo"] = "undo"
    entry_id: str | None = None
    """None means the money entry last recorded, or the last that fits `of` and `amount`."""
    of: EntryKind | None = None
    amount: Cents | None = None

    @property
    def picks(self) -> bool:
        """Whether it describes an entry, which has yet to be found."""
        return self.of is not None or self.amount is not None

    def fits(self, kind: str, amount: Cents) -> bool:
        return self.of in (None, kind) and self.amount in (None, amount)


class StakesChange(Value):
    kind: Literal["stakes"] = "stakes"
    stakes: Stakes


class SessionStart(Value):
    kind: Literal["session_start"] = "session_start"
    venue: str
    stakes: Stakes
    buy_in: Cents


class BreakStart(Value):
    kind: Literal["break_start"] = "break_start"


class BreakEnd(Value):
    kind: Literal["break_end"] = "break_end"


_Absolute = Stack | BuyIn | CashOut | Undo | StakesChange | SessionStart | BreakStart | BreakEnd

Write = Annotated[_Absolute, Field(discriminator="kind")]
"""A claim that the ledger can take as it stands."""

Claim = Annotated[
    _Absolute | Net | BuyInTotal | CashOutByNet | Correction, Field(discriminator="kind")
]


class MoneyTalk(Value):
    claims: tuple[Claim, ...] = ()
    """In the order in which they should be written."""
    doubt: str | None = None
    """A one-line question, where money was meant but not clearly enough to write."""
    only_money: bool = False
    """The message says nothing else."""

    @classmethod
    def logging(cls, *claims: Claim) -> Self:
        """For a message that comes to these claims and nothing else."""
        return cls(claims=claims, only_money=True)

    @classmethod
    def asking(cls, question: str) -> Self:
        """For a message that needs no reply but this."""
        return cls(doubt=question, only_money=True)
