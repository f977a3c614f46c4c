"""Settles what a statement means from the company it keeps, and drops those that mean nothing.

"250" is a stack alone, a buy-in after "second bullet", and a price after "grabbing a burger".
"I have 250" is a stack, unless it sets the scene for a hand.
"""

from collections.abc import Sequence
from typing import Final

from lyra_mind.money.phrases import Phrase, Role
from lyra_mind.money.statements import (
    BUSTS,
    ENDS,
    FIGURES,
    NETS,
    PADDING,
    SELF,
    STACKS,
    Statement,
)

_POCKET_PAIRS: Final = frozenset(100 * int(f"{rank}{rank}") for rank in range(2, 11))
_SENSE_AFTER: Final = {
    Role.REBUYING: Role.BUY_IN,
    Role.CASHING: Role.CASH_OUT,
    Role.COUNTING: Role.STACK,
}
_TELLS_OF_CHIPS: Final = STACKS | NETS | BUSTS | {Role.SWING, Role.FORMER}
_GLUE: Final = ENDS | PADDING | SELF


def tells_a_hand(phrases: Sequence[Phrase]) -> bool:
    return len(_actions(phrases)) > 1


def in_their_senses(
    stated: Sequence[Statement], phrases: Sequence[Phrase], *, alone: bool
) -> list[Statement]:
    """`alone` says that the message is these statements and nothing else."""
    actions = _actions(phrases)
    asks = [at for at, one in enumerate(phrases) if one.role in (Role.QUESTION, Role.PLANNING)]
    mends = any(one.role in (Role.APOLOGY, Role.OLD) for one in stated)
    kept: list[Statement] = []
    for one in stated:
        role: Role | None = one.role
        if role in FIGURES:
            previous = kept[-1] if kept and _adjoin(kept[-1], one, phrases) else None
            role = _sense_of_figure(one, previous, alone=alone, mends=mends)
        if role is None or _is_cards(one):
            continue
        one = one._replace(phrase=one.phrase._replace(role=role))
        if len(actions) < 2 or _outlasts_hand(
            one, actions[-1], asked=one.at < max(asks[-1:] or [0])
        ):
            kept.append(one)
    return kept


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


def _adjoin(first: Statement, second: Statement, phrases: Sequence[Phrase]) -> bool:
    return all(phrases[at].role in _GLUE for at in range(first.at + 1, second.at))


def _sense_of_figure(
    figure: Statement, previous: Statement | None, *, alone: bool, mends: bool
) -> Role | None:
    cue = previous.role if previous else None
    if cue in _SENSE_AFTER:
        return _SENSE_AFTER[cue]
    if figure.role is Role.LOOSE_FIGURE:
        if cue is Role.MOVED and figure.phrase.says("with"):
            return Role.STACK
        return Role.FIGURE if alone and mends else None
    if alone:
        return Role.FIGURE
    return Role.HOLDING if figure.now or figure.of_chips or cue is Role.FORMER else None


def _is_cards(statement: Statement) -> bool:
    """ "I have 99" is a pair of nines until something says otherwise."""
    figure = statement.phrase.figure
    if figure is None or not statement.phrase.says("have", "got", "holding"):
        return False
    chips = figure.plainly_money or statement.now or statement.of_chips
    return statement.role is Role.HOLDING and figure.cents in _POCKET_PAIRS and not chips


def _outlasts_hand(statement: Statement, last_action: int, *, asked: bool) -> bool:
    """Chips counted before or during a hand are part of its story, and already out of date."""
    if statement.role in (Role.ADDED, Role.TOTAL, Role.LEAVING, Role.FIRST_BUY_IN):
        return statement.at > last_action
    if statement.role not in _TELLS_OF_CHIPS:
        return True
    if statement.at < last_action:
        return False
    if statement.now or statement.role not in (Role.STACK, Role.HOLDING):
        return True
    # "I have 250 behind. Call?" is a decision that is still open.
    settled = not asked and not statement.phrase.says("behind")
    return settled and (statement.role is Role.STACK or not statement.phrase.says("have", "got"))
