"""The sizes past which input is refused, and the text types that enforce them."""

from typing import Annotated, Final

from pydantic import StringConstraints

LONGEST_TEXT: Final = 8_000
LONGEST_NAME: Final = 200
LARGEST_BODY: Final = 64 * 1024
LARGEST_UPLOAD: Final = 20 * 1024 * 1024
LARGEST_AMOUNT: Final = 10_000_000
LONGEST_SESSION_HOURS: Final = 100

Text = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_TEXT)
]
"""A message or a note."""

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME)
]
"""A name, a venue or a descriptor."""
