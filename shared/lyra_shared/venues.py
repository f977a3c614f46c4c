"""When two spellings mean the same card room."""

from typing import Final

UNKNOWN_VENUE: Final = "Unknown venue"
"""What is shown where an import names none."""


def venue_key(name: str) -> str:
    """The same for every spelling of a venue.

    >>> venue_key("The  MEADOWS ") == venue_key("meadows")
    True
    """
    return " ".join(name.casefold().split()).removeprefix("the ")
