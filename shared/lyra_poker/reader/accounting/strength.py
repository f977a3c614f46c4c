"""Ranks hands when some suits were never told."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Final, cast

from pokerkit import Label, StandardHighHand

from lyra_poker.cards import RANKS, SUITS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Hand, Made, Player, Street
from lyra_poker.reader.story import Seat, Story
from lyra_poker.suits import FLUSH, is_dealable, most_of_a_suit, suited_board, ways_to_hold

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


def is_ahead(cards: Sequence[Card], others: Sequence[Card], board: Sequence[Card]) -> bool:
    """Before the flop only a pair counts, and only where it is no coin flip.

    >>> [is_ahead(["K?", "K?"], other, []) for other in (["Q?", "Q?"], ["A?", "K?"], ["A?", "A?"])]
    [True, True, False]
    >>> is_ahead(["Q?", "Q?"], ["A?", "K?"], [])
    False
    """
    if board:
        return plainest([*cards, *board]) > plainest([*others, *board])
    own, other = ([RANKS.index(card[0]) for card in held] for held in (cards, others))
    return len(own) == 2 and own[0] == own[1] >= min(other) and own != other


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
        for extra in combinations(untold, FLUSH - len(certain)) if len(certain) < FLUSH else ():
            places = (*certain, *extra)
            distinct = len({cards[index][0] for index in places}) == FLUSH
            if distinct and places not in tried and _fits_what_was_told(story, seat, places, suit):
                tried.add(places)
                yield [Card(card[0] + suit) if i in extra else card for i, card in enumerate(cards)]


def _fits_what_was_told(story: Story, seat: Seat, places: Sequence[int], suit: str) -> bool:
    """Whether cards in these places can share a suit, given "offsuit" or "rainbow"."""
    in_hole, on_flop = (sum(index in part for index in places) for part in (_HOLE, _FLOP))
    fits_hole = seat.suited is None or in_hole == 0 or (in_hole == len(_HOLE)) == seat.suited
    named = story.gatherings.get(Street.FLOP)
    most = 1 if named and named.suit != suit else story.most_suited_on_flop
    return fits_hole and on_flop <= most


def cards_of(story: Story, board: Sequence[Card]) -> Hand:
    """All that is known of the cards, with a player for each seat."""
    players = tuple(
        Player(id=str(at), cards=s.cards, suited=s.suited, made=s.made, flush_draw=s.flush_draw)
        for at, s in enumerate(story.seats)
    )
    told = tuple(story.gatherings.values())
    return Hand(players=players, board=tuple(board), flop_suits=story.flop_suits, gatherings=told)


def forced_flushes(story: Story, board: Sequence[Card]) -> dict[Seat, list[Card]]:
    """Each player's cards and the board, where what was told of suits leaves him only a flush."""
    hand = cards_of(story, board)
    if not is_dealable(hand):
        return {}
    suited, forced = suited_board(hand), {}
    for seat, player in zip(story.seats, hand.players, strict=True):
        ways = ways_to_hold(hand, player, suited) if len(player.cards) == 2 else []
        if ways and all(most_of_a_suit(way, suited) >= FLUSH for way in ways):
            forced[seat] = [*ways[0], *suited]
    return forced
