"""Follow-ups that amend the last hand: "he had 150 behind", "sorry, turn was the 9h"."""

from lyra_poker.reader.corrections.amending import amend
from lyra_poker.reader.corrections.recognising import is_correction

__all__ = ["amend", "is_correction"]
