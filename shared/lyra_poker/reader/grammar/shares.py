"""Which of the main and side pots a result is about."""

from dataclasses import replace
from typing import Final

from lyra_poker.reader.facts import Outcome, Result, Share
from lyra_poker.reader.grammar.reading import Reading
from lyra_poker.reader.tokens import PADDING, Kind, Token
from lyra_poker.reader.who import Group, Who

_SUMS: Final = frozenset({Kind.AMOUNT, Kind.NUMBER})
_BEFORE_ITS_WINNER: Final = (
    PADDING | _SUMS | {Kind.TO, Kind.BY, Kind.BE, Kind.OF, Kind.MOVE, Kind.RESULT}
)
_TAKING: Final = "take", "took", "get", "got"
_ABOUT_A_RESULT: Final = (
    PADDING
    | _SUMS
    | {Kind.PLAYER, Kind.BE, Kind.CARDS, Kind.MADE, Kind.POCKET, Kind.PLAIN}
    | {Kind.FOR, Kind.AT, Kind.TO, Kind.VERSUS}
)


def share(reading: Reading, token: Token) -> None:
    """ "I get the side", "I beat jacks for the side", or "main to UTG"."""
    which: Share | None = Share(token.value)
    place = reading.index
    if reading.peek(1).kind is Kind.AND and reading.next(start=2).kind is Kind.SHARE:
        reading.index += reading.offset(start=2)
        which = None
    reading.share_first = None
    if token.word.startswith(_TAKING):
        _award(reading, reading.take_subject() or reading.topic or Who(hero=True), which)
    elif not (_narrows_a_result(reading, place, which) or _goes_to_someone(reading, which)):
        is_for = reading.previous(PADDING | _SUMS).kind is Kind.FOR  # "UTG has 99 for the main"
        if winner := reading.take_subject() or (reading.topic if is_for else None):
            _award(reading, winner, which)
        else:
            reading.share_first = which


def _award(reading: Reading, winner: Who, which: Share | None) -> None:
    reading.conclude(Outcome(winner, Result.WIN, which))
    reading.topic = winner


def _narrows_a_result(reading: Reading, place: int, which: Share | None) -> bool:
    """The result was told first. In "I beat JJ for the side and AQ for the main" it serves both."""
    outcome, gap = reading.outcome, reading.kinds_since(reading.outcome_at)
    if outcome is None:
        return False
    is_for = reading.previous(PADDING | _SUMS).kind is Kind.FOR
    if outcome.share is None and gap <= _ABOUT_A_RESULT | {Kind.HAS, Kind.SHARE, Kind.AND}:
        between = reading.tokens[reading.outcome_at + 1 : place]
        if any(t.kind is Kind.AND or (t.kind is Kind.HAS and t.value != "with") for t in between):
            return False
        outcome.share, reading.outcome_at = which, reading.index
    elif outcome.rival and is_for and Kind.AND in gap and gap <= _ABOUT_A_RESULT | {Kind.AND}:
        reading.conclude(replace(outcome, share=which, rival=reading.topic))
    else:
        return False
    reading.subjects = [who for who in reading.subjects if who.group is not Group.BOTH]
    reading.release_subjects()
    reading.topic = outcome.who
    return True


def _goes_to_someone(reading: Reading, which: Share | None) -> bool:
    """ "The side pot goes to me", "the main was won by UTG"."""
    offset = reading.offset(_BEFORE_ITS_WINNER)
    winner, after = reading.peek(offset).who, reading.peek(offset + 1)
    between = [reading.peek(at) for at in range(1, offset)]
    if winner is None or any(t.kind is Kind.RESULT and t.value != "win" for t in between):
        return False
    is_led_to = any(t.kind in (Kind.TO, Kind.BY) for t in between)
    acts = after.kind in (Kind.MOVE, Kind.RESULT, Kind.SHARE) or after.value in ("have", "show")
    if acts and not is_led_to:
        return False
    reading.index += offset
    reading.release_subjects()
    _award(reading, winner, which)
    return True
