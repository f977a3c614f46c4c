"""What the house takes from a pot."""

from pydantic import Field

from lyra_poker.money import Cents
from lyra_poker.value import Value


class Rake(Value):
    percent: float = Field(default=0, ge=0, le=100)
    cap: Cents | None = Field(default=None, ge=0)
    """The most that the percentage takes from one pot."""
    drop: Cents = Field(default=0, ge=0)
    """A flat sum on top, such as a jackpot drop."""

    def taken_from(self, pot: Cents) -> Cents:
        """The house's share of a pot.

        >>> rake = Rake(percent=10, cap=500, drop=200)
        >>> rake.taken_from(3000), rake.taken_from(30000), rake.taken_from(100)
        (500, 700, 100)
        """
        share = round(pot * self.percent / 100)
        return min(pot, self.drop + (share if self.cap is None else min(share, self.cap)))
