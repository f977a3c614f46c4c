"""What is known of how an opponent plays. Scouting gathers it, and the coach weighs it."""

from lyra_poker.profile.model import (
    REAL_SAMPLE,
    Often,
    Profile,
    Read,
    Showdown,
    Tally,
    Tendency,
    Trait,
)
from lyra_poker.profile.reads import tendencies_in
from lyra_poker.profile.showdowns import showdown_of

__all__ = [
    "REAL_SAMPLE",
    "Often",
    "Profile",
    "Read",
    "Showdown",
    "Tally",
    "Tendency",
    "Trait",
    "showdown_of",
    "tendencies_in",
]
