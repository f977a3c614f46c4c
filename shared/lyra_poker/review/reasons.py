"""The reads, tallies and hands that moved an answer."""

from typing import Final

from lyra_poker.coach import preflop
from lyra_poker.coach.betting import Betting
from lyra_poker.coach.judge import Appraisal
from lyra_poker.coach.style import Style
from lyra_poker.hand import AGGRESSIVE, Street
from lyra_poker.profile import Trait

_MOVED: Final = 0.04
"""In pots: how much further ahead the best move must be than it is against a stranger."""
_MOST: Final = 3


def reasons_for(appraisal: Appraisal, betting: Betting) -> tuple[str, ...]:
    """About the opponent who matters most. None, unless knowing him changed the values."""
    point, best = appraisal.point, appraisal.best
    values, unread = appraisal.values, appraisal.unread
    others = [
        move
        for move in values
        if (move > point.level) != (best > point.level) or best <= point.level
    ]
    moved = max(
        (values[best] - values[move]) - (unread[best] - unread[move]) for move in (best, *others)
    )
    if moved < _MOVED * point.pot:
        return ()
    rival = next(iter(appraisal.table.ranges))
    style = appraisal.table.live.style(rival)
    nearest: dict[Trait, Street | None] = {}
    for trait, street in _in_play(appraisal, betting, rival):
        nearest.setdefault(trait, street)
    found = [str(one) for trait in nearest for one in style.behind(trait, nearest[trait])]
    if not found and nearest:  # It was what his other habits suggest.
        found = _suggesting(style, *next(iter(nearest.items())))
    return tuple(sorted(list(dict.fromkeys(found))[:_MOST], key=lambda words: "#" in words))


def _in_play(
    appraisal: Appraisal, betting: Betting, rival: str
) -> list[tuple[Trait, Street | None]]:
    """The traits that this decision turns on, the nearest first."""
    point = appraisal.point
    street = None if point.street == Street.PREFLOP else point.street
    traits: list[tuple[Trait, Street | None]] = []
    calling, betting_is_best = Trait.CALLS if street else Trait.PLAYS, appraisal.best > point.level
    # That he calls is a reason to bet a good hand, or not to bet a bad one.
    wants_calls = betting_is_best == (appraisal.table.equity() > 0.5)
    calls = appraisal.table.live.style(rival).lean(calling, street) > 0
    if (betting_is_best or not point.to_call) and calls == wants_calls:
        traits.append((calling, street))
    for his in reversed(betting.points[: betting.points.index(point)]):
        if his.player != rival or his.move not in AGGRESSIVE:
            continue
        if his.street == Street.PREFLOP:
            trait = preflop.raising_as(betting, his)[0]
            lesser = preflop.RAISING[: preflop.RAISING.index(trait)]
            limited = [one for one in lesser if appraisal.table.live.style(rival).limits(one)]
            traits += [(one, None) for one in (*limited, trait)]
        else:
            traits += (
                (Trait.BLUFFS, his.street),
                (Trait.RAISES if his.raises else Trait.BETS, his.street),
            )
    return sorted(traits, key=lambda one: not appraisal.table.live.style(rival).limits(*one))


def _suggesting(style: Style, trait: Trait, street: Street | None) -> list[str]:
    pulls = {one: one.bearing_on(trait, street) for one in style.evidence}
    lean = style.lean(trait, street)
    agreeing = [one for one, (pull, weight) in pulls.items() if pull * weight * lean > 0]
    return [str(one) for one in agreeing[:1]]
