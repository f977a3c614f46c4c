"""Which plays are leaks. The values rest on a model of him, so a leak has to be clear."""

from typing import Final

from lyra_poker.coach import preflop
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.judge import Appraisal
from lyra_poker.coach.points import Point
from lyra_poker.coach.sizes import played_move
from lyra_poker.hand import Move, Street
from lyra_poker.review.choice import Choice, Leak

_COSTLY: Final = 0.06
_COSTLY_EARLY: Final = 0.05
_COSTLY_SIZE: Final = 0.18
"""In pots: what a wrong kind of move must lose, after the flop and before it, and a wrong size."""
_BLINDS: Final = 1.5
"""And either must lose so many big blinds."""
_SOUND: Final = 0.03
_RUINOUS: Final = 0.25
"""A play that loses less than the first to a balanced opponent is a leak only where a read says so,
or where it loses more than the second to the pool."""
_PLAIN_VALUE: Final = 0.62
"""With this much equity when called, money left behind is a leak, sound or not."""
_LEEWAY: Final = 1.5
_PLAYABLE: Final = 0.27, 0.25, 0.09, 0.04
"""By the raises faced. So many of the best hands are never junk, nor half again the chart's."""


def leak_in(choice: Choice, appraisal: Appraisal, betting: Betting) -> Leak | None:
    if choice.played is None or not choice.cost:
        return None
    if choice.by_chart and _is_junk(choice, appraisal, betting):
        return Leak.LOOSE_PREFLOP
    leak = _kind(choice)
    sized = choice.played.action == choice.best.action
    costly = _COSTLY_EARLY if choice.street == Street.PREFLOP else _COSTLY
    enough = (_COSTLY_SIZE if sized else costly) * (choice.pot + choice.to_call)
    if leak is None or choice.cost < max(enough, _BLINDS * betting.blind):
        return None
    if leak.misses_value:
        return leak if _is_plain_value(choice, appraisal.point) else None
    chasing = leak == Leak.LOOSE_CALL and not choice.for_value and choice.street != Street.RIVER
    if choice.because or chasing:
        return leak
    move, sound = played_move(appraisal.point), appraisal.sound
    if move in appraisal.charted:
        return None
    is_sound = sound and max(sound.values()) - sound[move] < _SOUND * choice.pot
    return None if is_sound and choice.cost < _RUINOUS * choice.pot else leak


def _kind(choice: Choice) -> Leak | None:
    """A bluff that he passed up has no name: it rests too much on the model."""
    played, best = choice.option_played, choice.option(choice.best)
    assert played
    early = choice.by_chart and not (played.is_aggressive and choice.for_value)
    if played.action == Move.FOLD:
        worth_a_call = (choice.best_of(Move.CALL) or best).ev > 0
        return Leak.TIGHT_FOLD if worth_a_call else None
    passive = choice.best_of(Move.FOLD, Move.CHECK, Move.CALL) or best
    if played.action == Move.CALL and played.ev < -choice.cost / 2:
        return Leak.LOOSE_PREFLOP if early else Leak.LOOSE_CALL
    if not played.is_aggressive:
        missed = Leak.MISSED_RAISE if choice.to_call else Leak.MISSED_STREET
        return missed if choice.for_value else None
    if passive.ev - played.ev > choice.cost / 2:
        if choice.for_value and (played.when_called or 0) > _PLAIN_VALUE:
            return None  # A trap might have won more, but it was a good bet.
        return (
            Leak.LOOSE_PREFLOP if early else Leak.THIN_VALUE if choice.for_value else Leak.BAD_BLUFF
        )
    if not choice.for_value or not best.is_aggressive:
        return None
    if (played.amount or 0) > (best.amount or 0):
        return Leak.MISSED_VALUE
    return Leak.SMALL_VALUE_BET if 2 * (played.amount or 0) < (best.amount or 0) else None


def _is_plain_value(choice: Choice, point: Point) -> bool:
    """Heads-up, taking the flop slowly leaves two streets to get the money in."""
    if choice.street == Street.PREFLOP:
        return choice.balanced is not None and choice.balanced.is_aggressive and choice.equity > 0.6
    urgent = choice.street != Street.FLOP or len(point.rivals) > 1
    ahead = (choice.option(choice.best).when_called or 0) > _PLAIN_VALUE ** len(point.rivals[:2])
    return urgent and ahead and not choice.to_the_raiser


def _is_junk(choice: Choice, appraisal: Appraisal, betting: Betting) -> bool:
    point = appraisal.point
    if choice.best.action != Move.FOLD or point.to_call < betting.blind:
        return False
    plays = preflop.charted(betting, point)
    playable = _PLAYABLE[min(point.raises, 3)] / (1 + preflop.lacks_implied_odds(point))
    width = max(_LEEWAY * float((plays.raises + plays.calls).mean()), playable)
    return bool(preflop.standing()[appraisal.table.odds.hero] > width)
