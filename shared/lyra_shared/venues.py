"""When two spellings mean the same card room."""

import unicodedata
from typing import Final

UNKNOWN_VENUE: Final = "Unknown venue"
"""What is shown where an import names none."""


def venue_key(name: str) -> str:
    r"""The same for every spelling of a venue.

    >>> venue_key("The  MEADOWS ") == venue_key("meadows")
    True
    >>> venue_key("Dolan\u2019s") == venue_key("Dolan's")  # A phone curls its apostrophes.
    True
    """
    plain = unicodedata.normalize("NFKC", name).casefold().replace("’", "'")
    return " ".join(plain.split()).removeprefix("the ")
