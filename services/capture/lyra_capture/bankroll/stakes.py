"""What the bankroll comes to at each stakes, and what a shot at it may cost."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import median_low
from typing import Final, NamedTuple

from lyra_capture.results.rates import Rate, risk_of_ruin
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import Cover, Standing

ROLLED: Final = 25
"""Buy-ins for a regular game. For a winner of 8 big blinds an hour who swings 80, 25 buy-ins of
100 are a 0.2% risk of ruin, and at half that rate 4%."""
KEPT: Final = 20
"""Buy-ins for the game below, which a shot never touches."""
SHOT: Final = range(2, 6)
"""With one buy-in he plays scared, and past five it is no longer a shot."""
RECENT: Final = 100
"""The sessions that show which games he plays now, and for how much."""

_SHARES: Final = 5
"""A shot costs a fifth of the bankroll at most."""
_COMMON: Final = tuple(map(Stakes.parse, ("1/2", "1/3", "2/5", "5/10")))
_BIG_BLINDS: Final = 100
_HABIT: Final = 3
"""Sessions. In fewer, one night of rebuys would pass for his usual buy-in."""


class Seat(NamedTuple):
    """The game that one session ended in, and all that he bought in for."""

    stakes: Stakes
    buy_in: Cents | None


def covers(
    balance: Cents, recent: Sequence[Seat], rate: Rate | None, asked: Stakes | None
) -> tuple[Cover, ...]:
    """`recent` is oldest first, and `rate` is in hundredths of a big blind."""
    played = [seat.stakes for seat in recent]
    ladder = sorted({*_COMMON, *played, *filter(None, [asked])}, key=_size)
    return tuple(
        _cover(balance, stakes, _below(stakes, played, ladder), recent, rate) for stakes in ladder
    )


def _cover(
    balance: Cents, stakes: Stakes, below: Stakes | None, recent: Sequence[Seat], rate: Rate | None
) -> Cover:
    buy_in, usual = _buy_in(stakes, recent)
    rolled_from = ROLLED * buy_in
    floor = KEPT * _buy_in(below, recent)[0] if below else rolled_from
    spare = min((balance - floor) // buy_in, balance // _SHARES // buy_in, SHOT[-1])
    shot = spare if spare in SHOT else 0
    standing = Standing.SHOT if shot else Standing.SHORT
    if balance >= rolled_from:
        standing = Standing.ROLLED
    in_blinds = round(balance * 100 / stakes.big)
    return Cover(
        stakes=str(stakes),
        buy_in=buy_in,
        usual=usual,
        buy_ins=math.floor(max(balance, 0) / buy_in * 10) / 10,
        standing=standing,
        risk_of_ruin=risk_of_ruin(rate.hourly, rate.deviation, in_blinds) if rate else None,
        below=str(below) if below else None,
        shot=shot,
        move_down_at=KEPT * buy_in if standing is Standing.ROLLED else balance - shot * buy_in,
        shot_from=min(max(floor + SHOT[0] * buy_in, _SHARES * SHOT[0] * buy_in), rolled_from),
        rolled_from=rolled_from,
    )


def _below(stakes: Stakes, played: Sequence[Stakes], ladder: Sequence[Stakes]) -> Stakes | None:
    """The smaller game that he plays most, the latest of equals, or else the next one down."""
    his = Counter(one for one in reversed(played) if _size(one) < _size(stakes))
    smaller = [one for one in ladder if _size(one) < _size(stakes)]
    return his.most_common(1)[0][0] if his else smaller[-1] if smaller else None


def _buy_in(stakes: Stakes, recent: Sequence[Seat]) -> tuple[Cents, bool]:
    """Most nights have no rebuy, so the middle night's total is one buy-in."""
    totals = [one.buy_in for one in recent if one.stakes == stakes and one.buy_in]
    if len(totals) >= _HABIT:
        return median_low(totals), True
    return _BIG_BLINDS * _size(stakes)[0], False


def _size(stakes: Stakes) -> tuple[Cents, Cents, Cents]:
    return stakes.straddle or stakes.big, stakes.big, stakes.small
