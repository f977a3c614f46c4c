"""Whether a message takes up an earlier exchange or session. Nearly all poker talk is somewhat
alike, so the nearest is seldom near enough.

Thresholds are cosines, measured on follow-ups and on other questions about the same things.
"""

from collections.abc import Sequence
from typing import Final

from lyra_scouting.memories import Memory
from lyra_scouting.recall.wording import LOOKING_BACK, QUESTION, Glossary

# No mere neighbour in subject came this close: "limping aces" is 0.57 from "limping small pairs".
SAME_SUBJECT: Final = 0.72
# Where he says that he is going back to something, less will do. Most follow-ups reach this.
REMEMBERED: Final = 0.55
# Asking after a room by name reaches 0.65; a royal flush is 0.61 from a night with a plain one.
THAT_NIGHT: Final = 0.63

Nearest = Sequence[tuple[Memory, float]]


def relevant(text: str, recaps: Nearest, exchanges: Nearest, glossary: Glossary) -> list[Memory]:
    """The nearest recap and the nearest exchange, if near enough. A recap must be asked for."""
    if LOOKING_BACK in glossary.read(text).terms:
        return _within(recaps, THAT_NIGHT) + _within(exchanges, REMEMBERED)
    return [one for one in _within(exchanges, SAME_SUBJECT) if not _bare_question(one, glossary)]


def _bare_question(exchange: Memory, glossary: Glossary) -> bool:
    """No reply was kept, and he needs no telling that he has asked for his hourly before."""
    asks = exchange.words.endswith("?") or QUESTION in glossary.read(exchange.words).terms
    return asks and not exchange.reply


def _within(nearest: Nearest, threshold: float) -> list[Memory]:
    return [memory for memory, cosine in nearest[:1] if cosine >= threshold]
