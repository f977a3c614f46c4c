"""Whether somebody has joined the table, left it, or lost his chips and may be about to."""

from enum import Enum, auto
from typing import Final

from lyra_poker.text import Span
from lyra_scouting.hearing.message import Message


class Going(Enum):
    SAT = auto()
    LEFT = auto()
    BUST = auto()
    STAYS = auto()


_MEANINGS: Final = {
    "sits_down": Going.SAT,
    "leaves": Going.LEFT,
    "busts": Going.BUST,
    "stays": Going.STAYS,
}


def going_in(message: Message, clause: Span) -> Going | None:
    start = message.past(clause.start, "he")
    for at in start, message.skip(start, "just"):
        for said in message.starting(at, *_MEANINGS):
            is_whole = (
                said.end >= clause.end
                or message.mark(said.end)
                or message.says(said.end, "after_leaving")
            )
            if is_whole or said.meaning == "stays":
                return _MEANINGS[said.meaning]
    return None
