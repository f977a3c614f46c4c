"""A message's phrases, as each statement in it looks about for its company."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import Final

from lyra_mind.money.roles import ENDS, PADDING, SELF, Role
from lyra_mind.money.statements import Statement
from lyra_mind.money.terms import Phrase

_GLUE: Final = ENDS | PADDING | SELF
_LONGEST_CAUSE: Final = 12
"""How many phrases back a win or a bill can be the reason for what is added."""


class Phrasing:
    """A message's phrases, and what is known of it as a whole."""

    def __init__(self, phrases: Sequence[Phrase]) -> None:
        self.phrases = phrases
        self._last = {phrase.role: at for at, phrase in enumerate(phrases)}
        self._first = {phrase.role: at for at, phrase in reversed(list(enumerate(phrases)))}
        actions = _actions(phrases)
        self.hand_ends = actions[-1] if len(actions) > 1 else None

    def has(self, *roles: Role, before: int | None = None, after: int = -1) -> bool:
        end = len(self.phrases) if before is None else before
        return any(self._first.get(r, end) < end and self._last[r] > after for r in roles)

    def leading_to(self, statement: Statement) -> Role | None:
        """The role of what stands just before a statement, in its clause."""
        earlier = (self.phrases[at].role for at in range(statement.at - 1, -1, -1))
        return next((role for role in earlier if role not in PADDING), None)

    def follows(self, word: str, statement: Statement) -> bool:
        """Whether that word is all that is said before a statement."""
        before = (one for one in self.phrases[: statement.at] if one.role not in _GLUE)
        return [term.word for one in before for term in one.terms] == [word]

    def is_put_right(self, statement: Statement) -> bool:
        """Whether "I mean" or "not 756" comes straight after a statement."""
        later = [one for one in self.phrases[statement.at + 1 :] if one.role not in PADDING | SELF]
        match list(dropwhile(lambda one: one.role is Role.PAUSE, later)):
            case [cue, *rest] if cue.role is Role.APOLOGY and cue.says("mean", "meant"):
                return cue.says("meant") or not rest or rest[0].role in ENDS | {Role.APOLOGY}
            case [cue, *_]:
                return cue.role is Role.OLD
        return False

    def just_before(self, statement: Statement) -> Sequence[Phrase]:
        return self.phrases[max(0, statement.at - _LONGEST_CAUSE) : statement.at]

    def hand_is_over_by(self, statement: Statement) -> bool:
        since = self.phrases[self.hand_ends : statement.at] if self.hand_ends else ()
        return any(phrase.speaks_of("outcomes") for phrase in since)

    def adjoin(self, first: Statement, second: Statement) -> bool:
        return all(self.phrases[at].role in _GLUE for at in range(first.at + 1, second.at))


def _actions(phrases: Sequence[Phrase]) -> list[int]:
    """Where play is told. Play that is only asked about ("should I have raised?") is left out."""
    told: list[int] = []
    clause: list[int] = []
    asking = False
    for at, phrase in enumerate(phrases):
        asking |= phrase.role is Role.PLANNING
        if phrase.role is Role.ACTION and not asking:
            clause.append(at)
        elif phrase.role in ENDS:
            told += clause if phrase.role is not Role.QUESTION or len(clause) > 2 else []
            clause, asking = [], False
    return told + clause
