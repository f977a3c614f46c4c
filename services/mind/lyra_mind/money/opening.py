"""The line that starts a session: "At the Meadows, 1/3, in for 300"."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from lyra_mind.money.claims import LARGEST, MoneyTalk, SessionStart
from lyra_mind.money.phrases import Phrase
from lyra_mind.money.roles import ENDS, FIGURES, PADDING, SELF, Role

_OPENING_AMOUNTS: Final = FIGURES | {Role.FIRST_BUY_IN, Role.TOTAL}
_AROUND_A_VENUE: Final = ENDS | PADDING | SELF | _OPENING_AMOUNTS | {Role.SITTING_DOWN, Role.SCENE}
_IN_A_VENUE: Final = frozenset({Role.UNKNOWN, Role.PREPOSITION, Role.ELSEWHERE, Role.ACTION})
_LONGEST_VENUE: Final = 60


def session_start(text: str, phrases: Sequence[Phrase]) -> MoneyTalk | None:
    """Stakes, one amount and a place. The place is whatever Lyra has no other meaning for."""
    stakes = [token.stakes for phrase in phrases for token in phrase.tokens if token.stakes]
    amounts = [phrase for phrase in phrases if phrase.role in _OPENING_AMOUNTS]
    if (
        len(stakes) != 1
        or len(amounts) != 1
        or not 20 * stakes[0].big <= amounts[0].cents <= LARGEST
    ):
        return None
    if any(phrase.role not in _AROUND_A_VENUE | _IN_A_VENUE for phrase in phrases):
        return None
    runs = [list(run) for named, run in groupby(phrases, lambda p: p.role in _IN_A_VENUE) if named]
    introduced = [run for run in runs if run[0].says("at") and len(run) > 1]
    bought = amounts[0].role not in FIGURES
    if introduced and (bought or len(runs) == 1):
        name = introduced[0][1:]
    elif len(runs) == 1 and (bought or text[runs[0][0].tokens[0].start].isupper()):
        name = runs[0]
    else:
        return None
    venue = _venue(text, name)
    if venue is None:
        return None
    start = SessionStart(venue=venue, stakes=stakes[0], buy_in=amounts[0].cents)
    return MoneyTalk(claims=(start,), only_money=len(runs) == 1)


def _venue(text: str, name: Sequence[Phrase]) -> str | None:
    tokens = [token for phrase in name for token in phrase.tokens]
    if tokens[0].word == "the":
        tokens = tokens[1:]
    while tokens and tokens[-1].word in ("for", "at", "in", "on", "the", "a"):
        tokens.pop()
    venue = text[tokens[0].start : tokens[-1].end] if tokens else ""
    if not venue or len(venue) > _LONGEST_VENUE or len(tokens) > 5:
        return None
    return " ".join(word.capitalize() for word in venue.split()) if venue.islower() else venue
