"""The arithmetic of a price. A `pot` includes any bet being faced."""

from lyra_poker.money import Cents
from lyra_poker.rake import Rake


def prize(pot: Cents, rake: Rake | None) -> Cents:
    """What the winner of a pot is paid."""
    return pot - rake.taken_from(pot) if rake else pot


def equity_needed(pot: Cents, to_call: Cents, rake: Rake | None = None) -> float:
    """The equity at which a call breaks even.

    >>> equity_needed(150, 50), equity_needed(150, 50, Rake(drop=40))
    (0.25, 0.3125)
    """
    return round(to_call / max(prize(pot + to_call, rake), to_call, 1), 6)


def call_ev(equity: float, pot: Cents, to_call: Cents, rake: Rake | None = None) -> Cents:
    """What a call gains over a fold, were there no more betting."""
    return round(equity * prize(pot + to_call, rake)) - to_call


def folds_needed(pot: Cents, bet: Cents, rake: Rake | None = None) -> float:
    """How often a bluff that cannot win a showdown must work.

    >>> folds_needed(100, 100)
    0.5
    """
    return round(bet / max(prize(pot, rake) + bet, 1), 6)
