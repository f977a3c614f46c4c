"""Ranks hands when some suits were never told."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final, cast

from pokerkit import Label, StandardHighHand

from lyra_poker.cards import SUITS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Made
from lyra_poker.reader.story import Seat, Story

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
_HOLE: Final = range(2)
_FLOP: Final = range(2, 5)


def plainest(cards: Sequence[Card]) -> StandardHighHand:
    """The best five of these cards, if no untold suit makes a flush.

    >>> plainest(["A?", "K?", "Qh", "7h", "2h", "K?", "3?"]).entry.label.value
    'One pair'
    """
    suits = [card[1] for card in cards]
    for index, suit in enumerate(suits):
        if suit == UNKNOWN_SUIT:
            suits[index] = min(SUITS, key=suits.count)
    spelt = "".join(card[0] + suit for card, suit in zip(cards, suits, strict=True))
    return cast(StandardHighHand, StandardHighHand.from_game(spelt))


def class_of(hand: StandardHighHand) -> int:
    return CLASSES.index(hand.entry.label)


def flushes(story: Story, seat: Seat, board: Sequence[Card]) -> Iterator[list[Card]]:
    """His cards and the board, with untold suits filled in each way that gives him a flush."""
    cards = [*seat.cards, *board]
    seen = {*board, *(card for other in story.seats for card in other.cards)}
    tried: set[tuple[int, ...]] = set()
    for suit in SUITS:
        certain = [index for index, card in enumerate(cards) if card[1] == suit]
        untold = [
            i
            for i, card in enumerate(cards)
            if card[1] == UNKNOWN_SUIT and card[0] + suit not in seen
        ]
        for extra in combinations(untold, _FLUSH - len(certain)) if len(certain) < _FLUSH else ():
            places = (*certain, *extra)
            distinct = len({cards[index][0] for index in places}) == _FLUSH
            if distinct and places not in tried and _fits_what_was_told(story, seat, places):
                tried.add(places)
                yield [Card(card[0] + suit) if i in extra else card for i, card in enumerate(cards)]


def _fits_what_was_told(story: Story, seat: Seat, places: Sequence[int]) -> bool:
    """Whether cards in these places can share a suit, given "offsuit" or "rainbow"."""
    in_hole, on_flop = (sum(index in part for index in places) for part in (_HOLE, _FLOP))
    fits_hole = seat.suited is None or in_hole == 0 or (in_hole == len(_HOLE)) == seat.suited
    return fits_hole and on_flop <= len(_FLOP) + 1 - (story.flop_suits or 1)
