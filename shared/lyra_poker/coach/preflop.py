"""Who plays what before the flop: by the charts, or by a live player's habits."""

from functools import cache
from typing import Any, Final, NamedTuple

import numpy as np

from lyra_poker.coach.betting import Betting
from lyra_poker.coach.points import Point
from lyra_poker.coach.style import POOL, Style
from lyra_poker.hand import AGGRESSIVE, Move, Position
from lyra_poker.money import Cents
from lyra_poker.profile import Trait
from lyra_poker.ranges.combos import COMBOS, named
from lyra_poker.words import load_words

CHARTS: Final = load_words("lyra_poker.ranges", "balanced.toml")

_SHORT: Final = 30
"""In big blinds: up to here, an all-in is wider than a re-raise."""
_DEEP: Final = 150
"""And past here it is narrower still."""
_IMPLIED_ODDS: Final = 12
"""A speculative hand needs a stack of so many times the call."""
_BLUR: Final = 0.13
_TRAPS: Final = 0.12
_SLIPS: Final = 0.01
SEATS: Final = (
    dict.fromkeys((Position.UTG, Position.UTG1, Position.UTG2), "early")
    | dict.fromkeys((Position.MP, Position.LJ, Position.HJ), "middle")
    | {Position.CO: "cutoff", Position.BTN: "button"}
    | {Position.SB: "small_blind", Position.BB: "big_blind"}
)
RAISING: Final = Trait.OPENS, Trait.THREE_BETS, Trait.FOUR_BETS


class Plays(NamedTuple):
    """How often each combo does each. The rest fold, or check where that is free."""

    raises: np.ndarray
    calls: np.ndarray

    def of(self, move: Move | None) -> np.ndarray:
        if move in AGGRESSIVE:
            return self.raises
        return self.calls if move == Move.CALL else 1 - self.raises


@cache
def standing() -> np.ndarray:
    """For each combo, the share of all hands that are better, and half of its own kind."""
    found, better = np.zeros(len(COMBOS)), 0
    for members in map(named, POOL["order"].split()):
        found[members] = (better + members.sum() / 2) / len(COMBOS)
        better += members.sum()
    return found


def untold() -> np.ndarray:
    """The range of one whose play before the flop is not in the story."""
    return named(CHARTS["untold"]["call"]).astype(float)


def charted(betting: Betting, point: Point) -> Plays:
    """What a sound player does at this point."""
    chart = _chart(betting, point)
    raises, calls = (named(chart.get(move, "")).astype(float) for move in ("raise", "call"))
    mixed = raises * calls / 2
    raises, calls = raises - mixed, calls - mixed
    if point.raises and calls.any():
        price = point.to_call / betting.blind
        kept = (chart["price"] / max(price, 0.1)) ** 0.5
        if lacks_implied_odds(point):
            kept /= 2
        order = np.argsort(standing(), kind="stable")
        last = np.searchsorted(np.cumsum(calls[order]), min(kept, 0.9999) * calls.sum())
        calls = calls * (standing() <= standing()[order[last]])
    return Plays(raises, calls)


def lacks_implied_odds(point: Point) -> bool:
    return point.raises == 1 and point.most < _IMPLIED_ODDS * point.to_call


def habitual(betting: Betting, point: Point, style: Style) -> Plays:
    """What a live player of this style does."""
    trait, kind = raising_as(betting, point)
    width = style.figure(POOL["preflop"]["raises"][kind], trait)
    if point.move in AGGRESSIVE:  # A bigger raise than usual is a better hand.
        usual = max(point.level, betting.blind) * ((4 if point.raises else 6) + point.callers)
        width *= min((_DEEP * betting.blind if point.is_all_in else usual) / point.total, 1) ** 0.7
    raises = _best(width)
    for lesser in RAISING[: RAISING.index(trait) + 1]:
        for limit in style.limits(lesser)[:1]:
            listed = named(limit.hands or "**")
            raises = np.where(listed, 1 if lesser == trait else raises, raises * _SLIPS)
    goes_on = goes_on_for(betting, point, point.player, point.level, style)
    return Plays(raises + 1e-6, goes_on * (1 - (1 - _TRAPS) * raises * (point.most > point.level)))


def goes_on_for(
    betting: Betting, point: Point, player: str, total: Cents, style: Style
) -> np.ndarray:
    """How often a live player does not fold when it is `total` to go."""
    figures, had = POOL["preflop"]["calls"], point.bets.get(player, 0)
    to_call = min(total, point.reach(player)) - had
    if total <= betting.blind:
        width = style.figure(figures["limp"], Trait.PLAYS) * (1.5 if had else 1)
    else:
        width = style.figure(figures["five_blinds"], Trait.PLAYS)
        width *= (5 * betting.blind / max(to_call, 1)) ** figures["steepness"]
        width *= figures["invested"] if had else 1
        # Nobody folds for a small part of what he has put in.
        width *= max(1.0, 0.6 * had / max(to_call, 1)) ** 2
    often = _best(max(width, 0.012))
    for limit in style.limits(Trait.PLAYS)[:1]:
        often = np.where(named(limit.hands or "**"), often, often * _SLIPS)
    return often


def raising_as(betting: Betting, point: Point) -> tuple[Trait, str]:
    """What a raise at this point shows of a player, and its row in `pool.toml`."""
    shoved = point.move in AGGRESSIVE and point.is_all_in
    if shoved and point.raises < 2 and point.total <= _SHORT * betting.blind:
        return RAISING[point.raises], "short_shove"
    called_first = any(p.move == Move.CALL for p in _his_earlier(betting, point))
    if point.raises > 2:
        return Trait.FOUR_BETS, "five_bet"
    if shoved or called_first or point.raises == 2:
        return Trait.FOUR_BETS, "four_bet"
    if point.raises:
        return Trait.THREE_BETS, "three_bet"
    seat = _seat(betting, point.player)
    return Trait.OPENS, "middle" if "blind" in seat else seat


def _chart(betting: Betting, point: Point) -> dict[str, Any]:
    seat, earlier = _seat(betting, point.player), _his_earlier(betting, point)
    raised = any(one.move in AGGRESSIVE for one in earlier)
    name: tuple[str, ...]
    if point.move in AGGRESSIVE and point.is_all_in and point.raises < 3:
        name = ("short_shove" if point.total <= _SHORT * betting.blind else "deep_shove",)
    elif point.raises > 3:
        name = ("five_bet",)
    elif point.raises == 3:
        name = "four_bet", "raised" if raised else "cold"
    elif point.raises == 2:
        cold = "three_bet", "called" if earlier else "cold"
        name = facing_a_three_bet(seat) if raised else cold
    elif point.raises:
        # One who has limped is getting the big blind's price.
        priced = "big_blind" if point.had == betting.blind else seat
        raiser = _seat(betting, point.aggressor or "")
        name = facing_a_raise(priced, raiser, callers=bool(point.callers))
    else:
        alone = [_seat(betting, rival) for rival in point.rivals] == ["small_blind"]
        name = unraised(seat, limpers=bool(point.callers), blinds_alone=alone)
    chart = CHARTS
    for part in name:
        chart = chart[part]
    return chart


def facing_a_raise(seat: str, raiser: str, *, callers: bool) -> tuple[str, ...]:
    """The name of the chart. Seats are as `SEATS` gives them."""
    if callers:
        return "squeeze", seat if "blind" in seat else "in_position"
    if (seat, raiser) == ("big_blind", "small_blind"):
        return "raised", seat, raiser
    mine = seat if seat in CHARTS["raised"] else "middle"
    return "raised", mine, "early" if raiser in ("early", "middle") else "late"


def facing_a_three_bet(seat: str) -> tuple[str, ...]:
    """For the one who opened."""
    return "three_bet", "opened_early" if seat in ("early", "middle") else "opened_late"


def unraised(seat: str, *, limpers: bool, blinds_alone: bool) -> tuple[str, ...]:
    if seat == "big_blind":
        return "limped", "blind_war" if blinds_alone else seat
    if not limpers:
        return "open", seat
    return "limped", {"middle": "early", "cutoff": "late", "button": "late"}.get(seat, seat)


def _seat(betting: Betting, id: str) -> str:
    hand = betting.hand
    position = next((player.position for player in hand.players if player.id == id), None)
    straddlers = [action.player for action in hand.actions if action.move == Move.STRADDLE]
    if straddlers and (id == straddlers[-1] or position == Position.BB):
        return "big_blind" if id == straddlers[-1] else "small_blind"
    return SEATS[position] if position else "cutoff"


def _his_earlier(betting: Betting, point: Point) -> list[Point]:
    return [p for p in betting.points if p.player == point.player and p.index < point.index]


def _best(share: float) -> np.ndarray:
    """About so much of all hands, from the top."""
    return np.asarray(1 / (1 + (standing() / min(share, 2)) ** (1 / _BLUR)))
