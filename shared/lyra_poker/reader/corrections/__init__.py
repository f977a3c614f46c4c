"""Follow-ups: a short message that amends the last hand, or goes on with it."""

from lyra_poker.reader.corrections.amending import amend
from lyra_poker.reader.corrections.continuations import is_continuation
from lyra_poker.reader.corrections.places import Place, places_for
from lyra_poker.reader.corrections.recognising import is_correction

__all__ = ["Place", "amend", "is_continuation", "is_correction", "places_for"]
