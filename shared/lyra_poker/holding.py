"""What two cards make on a board, as a player would name it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import Final, NamedTuple

from lyra_poker.cards import RANKS, Card
from lyra_poker.hand import Made

_ACE: Final = RANKS.index("A")
_GOOD_KICKER: Final = RANKS.index("T")
_STRAIGHTS: Final = (0b1111 | 1 << _ACE, *(0b11111 << low for low in range(9)))
"""Each straight as a set of rank bits, from the wheel up."""
_ORDER: Final = {made: place for place, made in enumerate(Made)}
_NAMES: Final = {
    Made.NOTHING: "no pair",
    Made.DRAW: "a draw",
    Made.WEAK_PAIR: "a weak pair",
    Made.TOP_PAIR: "top pair",
    Made.OVERPAIR: "an overpair",
    Made.TWO_PAIR: "two pair",
    Made.TRIPS: "trips",
    Made.SET: "a set",
    Made.STRAIGHT: "a straight",
    Made.FLUSH: "a flush",
    Made.FULL_HOUSE: "a full house",
    Made.QUADS: "quads",
    Made.STRAIGHT_FLUSH: "a straight flush",
    Made.NUTS: "the nuts",
}
_HIGH_CARDS: Final = {"A": "ace high", "K": "king high", "Q": "queen high", "J": "jack high"}


class Draw(StrEnum):
    GUTSHOT = "a gutshot"
    STRAIGHT = "a straight draw"
    FLUSH = "a flush draw"
    COMBO = "a straight and flush draw"


class Holding(NamedTuple):
    """`made` counts only what the hole cards add: ace-king on 7-7-2 has nothing."""

    made: Made
    name: str
    high: bool = False
    """The better sort of its kind: a good kicker, second pair, an ace or two overcards."""
    draw: Draw | None = None

    @classmethod
    def told(cls, made: Made) -> "Holding":
        return cls(made, _NAMES[made], high=made == Made.TOP_PAIR)

    def at_least(self, made: Made) -> bool:
        return _ORDER[self.made] >= _ORDER[made]

    def __str__(self) -> str:
        if self.draw is None:
            return self.name
        return self.draw.value if self.made == Made.NOTHING else f"{self.name} and {self.draw}"


def holding(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """Name two cards on three to five. Every suit must be known.

    >>> str(holding("7s 7d".split(), "4h 5c 3c".split()))
    'an overpair and a gutshot'
    >>> str(holding("3s 3d".split(), "Kh Kc 8c 8d 5s".split()))
    'no pair'
    """
    ranks = holding_by_rank(hole, board)
    suit, on_board = _commonest_suit(tuple(board))
    suited = [card for card in (*hole, *board) if card[1] == suit]
    if len(board) == 4 and on_board == 2 and hole[0][1] == hole[1][1]:
        suited = [card for card in (*hole, *board) if card[1] == hole[0][1]]
    if len(suited) >= 5 and _improves_flush(suited, hole):
        straight = _straight(_bits(card[0] for card in suited))
        flush = Holding.told(Made.FLUSH if straight is None else Made.STRAIGHT_FLUSH)
        return flush if flush.at_least(ranks.made) else ranks
    if len(suited) == 4 > on_board and len(board) < 5 and not ranks.at_least(Made.FLUSH):
        return ranks._replace(draw=Draw.COMBO if ranks.draw else Draw.FLUSH)
    return ranks


def holding_by_rank(hole: Sequence[Card], board: Sequence[Card]) -> Holding:
    """As `holding`, blind to suits."""
    return _by_rank(hole[0][0] + hole[1][0], "".join(card[0] for card in board))


@lru_cache(maxsize=8)
def _commonest_suit(board: tuple[Card, ...]) -> tuple[str, int]:
    """Kept, since hundreds of hands are named on each board."""
    return Counter(card[1] for card in board).most_common(1)[0]


def _improves_flush(suited: list[Card], hole: Sequence[Card]) -> bool:
    best = sorted(suited, key=lambda card: RANKS.index(card[0]))[-5:]
    return any(card in hole for card in best)


def _bits(ranks: Iterable[str]) -> int:
    return sum(1 << RANKS.index(rank) for rank in set(ranks))


@cache
def _straight(bits: int) -> int | None:
    """The height of the best straight among some ranks."""
    return max((at for at, run in enumerate(_STRAIGHTS) if run & bits == run), default=None)


def _makes_straight(hole: int, board: int) -> bool:
    return _straight(hole | board) != _straight(board)


@lru_cache(maxsize=2048)
def _by_rank(hole: str, board: str) -> Holding:
    paired, mine, table = _by_pairs(hole, board), _bits(hole), _bits(board)
    if paired.at_least(Made.FULL_HOUSE):
        return paired
    if _makes_straight(mine, table):
        return Holding.told(Made.STRAIGHT)
    if len(board) == 5:
        return paired if _straight(table) is None else Holding(Made.NOTHING, "the board")
    outs = sum(_makes_straight(mine, table | 1 << rank) for rank in range(len(RANKS)))
    return paired._replace(draw=(None, Draw.GUTSHOT, Draw.STRAIGHT)[min(outs, 2)])


def _by_pairs(hole: str, board: str) -> Holding:
    counts = Counter(hole + board)
    groups = sorted(counts, key=lambda rank: (counts[rank], RANKS.index(rank)), reverse=True)
    first, second = groups[:2]
    playing = [rank for rank in (first, second) if rank in hole and counts[rank] > 1]
    if not playing or (counts[first] == 4 and first not in hole):
        return _unpaired(hole, board)
    if counts[first] == 4:
        return Holding.told(Made.QUADS)
    if counts[first] == 3 and counts[second] > 1:
        return Holding.told(Made.FULL_HOUSE)
    if counts[first] == 3:
        return Holding.told(Made.SET if hole[0] == hole[1] else Made.TRIPS)
    if len(playing) == 2:
        return Holding.told(Made.TWO_PAIR)
    return _one_pair(playing[0], hole, board)


def _one_pair(pair: str, hole: str, board: str) -> Holding:
    over = len({rank for rank in board if RANKS.index(rank) > RANKS.index(pair)})
    if hole[0] == hole[1]:
        if not over:
            return Holding(Made.OVERPAIR, "an overpair", high=True)
        return Holding(Made.WEAK_PAIR, "an underpair", high=over <= 1)
    if not over:
        kicker = RANKS.index(hole.replace(pair, ""))
        return Holding(Made.TOP_PAIR, "top pair", high=kicker >= _GOOD_KICKER)
    return Holding(Made.WEAK_PAIR, "second pair" if over == 1 else "a weak pair", high=over == 1)


def _unpaired(hole: str, board: str) -> Holding:
    low, top = sorted(hole, key=RANKS.index)
    overcards = all(RANKS.index(low) > RANKS.index(rank) for rank in board)
    return Holding(Made.NOTHING, _HIGH_CARDS.get(top, "no pair"), high=top == "A" or overcards)
