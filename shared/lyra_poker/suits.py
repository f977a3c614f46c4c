"""Suits for cards that were told without them, chosen to fit the rest of the story."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from typing import Final

from lyra_poker.cards import SUITS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Hand, Made, Player, Street
from lyra_poker.holding import holding_by_rank
from lyra_poker.line import BOARD_SIZE

_FLUSHES: Final = Made.FLUSH, Made.STRAIGHT_FLUSH


def is_dealable(hand: Hand) -> bool:
    """Whether one deck holds all the cards."""
    cards = [*hand.board, *(card for player in hand.players for card in player.cards)]
    named = [card for card in cards if card[1] != UNKNOWN_SUIT]
    most_of_a_rank = max(Counter(card[0] for card in cards).values(), default=0)
    fits = len(hand.board) <= 5 and all(len(player.cards) <= 2 for player in hand.players)
    return fits and len(set(named)) == len(named) and most_of_a_rank <= len(SUITS)


def suited_board(hand: Hand) -> tuple[Card, ...]:
    """The board with as few cards of one suit as the story allows: no flush that nobody told."""
    if all(card[1] != UNKNOWN_SUIT for card in hand.board):
        return hand.board
    suit, wanted = _flush_suit(hand)

    def misfit(board: tuple[Card, ...]) -> tuple[int, bool, int]:
        suits = [card[1] for card in board]
        short = sum(max(count - suits[:size].count(suit), 0) for size, count in wanted)
        wrong_flop = hand.flop_suits not in (None, len(set(suits[:3])))
        return short, wrong_flop, sum(max(Counter(suits[:size]).values()) for size in (3, 4, 5))

    choices = product((False, True), repeat=len(hand.board))
    return min((_fill(hand, suit, choice) for choice in choices), key=misfit)


def _flush_suit(hand: Hand) -> tuple[str, list[tuple[int, int]]]:
    """The suit that may gather on the board, and how many it needs among the first so many."""
    claims = [
        (player, BOARD_SIZE[street], 3 if made in _FLUSHES else 2)
        for player in hand.players
        for street, made in player.made.items()
        if made in _FLUSHES or (made == Made.DRAW and _draws_to_a_flush(player, hand, street))
    ]
    votes = Counter(card[1] for card in hand.board)
    for player in hand.players:
        claimed = any(player is claimant for claimant, *_ in claims)
        for card in player.cards:
            votes[card[1]] += 5 * claimed - (not claimed and not votes[card[1]])
    return max(SUITS, key=lambda suit: votes[suit]), [claim[1:] for claim in claims]


def _draws_to_a_flush(player: Player, hand: Hand, street: Street) -> bool:
    """A draw that is no straight draw."""
    board = hand.board[: BOARD_SIZE[street]]
    if len(player.cards) != 2 or len(board) < 3 or player.suited is False:
        return False
    return holding_by_rank(player.cards, board).draw is None


def _fill(hand: Hand, flush_suit: str, in_suit: Sequence[bool]) -> tuple[Card, ...]:
    board = list(hand.board)
    held = {card for player in hand.players for card in player.cards}
    for at, (card, wants_suit) in enumerate(zip(hand.board, in_suit, strict=True)):
        if card[1] == UNKNOWN_SUIT:
            free = [suit for suit in SUITS if card[0] + suit not in {*board, *held}]
            shown = [other[1] for other in board]
            suit = min(free, key=lambda s: ((s == flush_suit) != wants_suit, shown.count(s)))
            board[at] = Card(card[0] + suit)
    return tuple(board)


def ways_to_hold(player: Player, taken: Sequence[Card]) -> list[tuple[Card, Card]]:
    """Every pair of real cards that his two told cards could be."""
    options = [
        [Card(card[0] + suit) for suit in SUITS if card[1] in (suit, UNKNOWN_SUIT)]
        for card in player.cards
    ]
    ways = {
        frozenset((first, second)): (first, second)
        for first, second in product(*options)
        if first != second and first not in taken and second not in taken
    }.values()
    as_told = [way for way in ways if player.suited in (None, way[0][1] == way[1][1])]
    return as_told or list(ways)
