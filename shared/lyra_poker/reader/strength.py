"""Ranks hands at showdown when some suits were never told."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Final, cast

from pokerkit import Label, StandardHighHand

from lyra_poker.cards import SUITS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Made
from lyra_poker.reader.story import Seat

CLASSES: Final = tuple(Label)
"""From high card up to straight flush."""
CLASS_OF: Final = {
    Made.NOTHING: Label.HIGH_CARD,
    Made.WEAK_PAIR: Label.ONE_PAIR,
    Made.TOP_PAIR: Label.ONE_PAIR,
    Made.OVERPAIR: Label.ONE_PAIR,
    Made.TWO_PAIR: Label.TWO_PAIR,
    Made.TRIPS: Label.THREE_OF_A_KIND,
    Made.SET: Label.THREE_OF_A_KIND,
    Made.STRAIGHT: Label.STRAIGHT,
    Made.FLUSH: Label.FLUSH,
    Made.FULL_HOUSE: Label.FULL_HOUSE,
    Made.QUADS: Label.FOUR_OF_A_KIND,
    Made.STRAIGHT_FLUSH: Label.STRAIGHT_FLUSH,
}
_FLUSH: Final = 5


def plainest(hole: Sequence[Card], board: Sequence[Card]) -> StandardHighHand:
    """The hand if no untold suit makes a flush.

    >>> plainest(["A?", "K?"], ["Qh", "7h", "2h", "K?", "3?"]).entry.label.value
    'One pair'
    """
    cards = [*hole, *board]
    suits = [card[1] for card in cards]
    for index, suit in enumerate(suits):
        if suit == UNKNOWN_SUIT:
            suits[index] = min(SUITS, key=suits.count)
    return _rank([card[0] + suit for card, suit in zip(cards, suits, strict=True)])


def _rank(cards: Sequence[str]) -> StandardHighHand:
    return cast(StandardHighHand, StandardHighHand.from_game("".join(cards)))


def flushes(
    seat: Seat, board: Sequence[Card], flop_suits: int | None, seen: Sequence[Card]
) -> Iterator[Mapping[int, str]]:
    """Each way that untold suits could give a player a flush: suits by place in hole + board."""
    cards = [*seat.cards, *board]
    for suit in SUITS:
        certain = [i for i, card in enumerate(cards) if card[1] == suit]
        open_places = [
            i
            for i, card in enumerate(cards)
            if card[1] == UNKNOWN_SUIT and card[0] + suit not in seen
        ]
        if len(certain) >= _FLUSH:
            continue
        for extra in combinations(open_places, _FLUSH - len(certain)):
            places = [*certain, *extra]
            in_hole, on_flop = sum(i < 2 for i in places), sum(2 <= i < 5 for i in places)
            distinct = len({cards[i][0] for i in places}) == _FLUSH
            fits_hole = seat.suited is None or in_hole == 0 or (in_hole == 2) == seat.suited
            if distinct and fits_hole and on_flop <= 4 - (flop_suits or 1):
                yield dict.fromkeys(extra, suit)


def with_suits(cards: Sequence[Card], suits: Mapping[int, str]) -> list[Card]:
    return [Card(card[0] + suits.get(index, card[1])) for index, card in enumerate(cards)]
