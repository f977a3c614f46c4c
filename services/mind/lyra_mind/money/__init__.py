"""Money in prose: what a message claims of the player's own, tonight.

    Doc ─ phrases ─ statements ─▶ claims

Each step may decline. A wrong amount is worse than none.
"""

from lyra_mind.money.amounts import amounts_in, amounts_stated, is_the_sessions, without_its_excuse
from lyra_mind.money.reading import read_money

__all__ = ["amounts_in", "amounts_stated", "is_the_sessions", "read_money", "without_its_excuse"]
