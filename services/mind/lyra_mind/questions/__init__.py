"""Questions about the player's own records.

A fitted model says what is asked (`topics`), phrases say of what (`terms`), and together they make
one typed query (`query`), which a language model can fill in too.
"""

from typing import Final

from lyra_mind.questions import answering, hearing
from lyra_mind.turn.table import Table

first: Final = Table(hearing.first, answering.table)
last: Final = hearing.last
