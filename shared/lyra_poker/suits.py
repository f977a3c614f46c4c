"""Suits for cards that were told without them, chosen to fit the rest of the story."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import Final, NamedTuple

from lyra_poker.cards import SUITS, UNKNOWN_SUIT, Card
from lyra_poker.hand import Gathering, Hand, Made, Player, Street
from lyra_poker.holding import holding_by_rank
from lyra_poker.line import BOARD_SIZE

FLUSHES: Final = Made.FLUSH, Made.STRAIGHT_FLUSH
FLUSH: Final = 5
FLUSH_DRAW: Final = 4


class _Claim(NamedTuple):
    """A player's cards and the first so many of the board hold `needed` of one suit."""

    player: Player
    size: int
    needed: int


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
    claims = list(_claims(hand))

    def misfit(suit: str, board: tuple[Card, ...]) -> tuple[bool, int, int, int]:
        suits = [card[1] for card in board]
        return (
            hand.flop_suits not in (None, len(set(suits[:3]))),
            sum(not bears_out(board, gathering) for gathering in hand.gatherings),
            sum(_cards_short(claim, suit, board) for claim in claims),
            sum(max(Counter(suits[:size]).values()) for size in (3, 4, 5)),
        )

    suits = _likeliest_suits(hand, claims)[: None if claims or hand.gatherings else 1]
    choices = product(suits, product((False, True), repeat=len(hand.board)))
    boards = ((suit, _fill(hand, suit, choice)) for suit, choice in choices)
    return min(boards, key=lambda tried: misfit(*tried))[1]


def bears_out(board: Sequence[Card], gathering: Gathering) -> bool:
    """A board that stops short of the street contradicts nothing."""
    size = BOARD_SIZE[gathering.street]
    suits = [card[1] for card in board[:size]]
    dealt = suits if gathering.street == Street.FLOP else suits[-1:]
    return len(suits) < size or any(
        suits.count(suit) >= gathering.count and gathering.suit in (None, suit) for suit in dealt
    )


def most_of_a_suit(hole: Sequence[Card], board: Sequence[Card]) -> int:
    """Among the suits that a player holds."""
    suits = [card[1] for card in (*hole, *board)]
    return max(suits.count(card[1]) for card in hole)


def _claims(hand: Hand) -> Iterator[_Claim]:
    for player in hand.players:
        for street, made in player.made.items():
            if made in FLUSHES:
                yield _Claim(player, BOARD_SIZE[street], FLUSH)
            elif made == Made.DRAW and _has_no_other_draw(player, hand, street):
                yield _Claim(player, BOARD_SIZE[street], FLUSH_DRAW)
        for street, had in player.flush_draw.items():
            if had:
                yield _Claim(player, BOARD_SIZE[street], FLUSH_DRAW)


def _has_no_other_draw(player: Player, hand: Hand, street: Street) -> bool:
    board = hand.board[: BOARD_SIZE[street]]
    if len(player.cards) != 2 or len(board) < 3 or player.suited is False or player.flush_draw:
        return False
    return holding_by_rank(player.cards, board).draw is None


def _cards_short(claim: _Claim, suit: str, board: Sequence[Card]) -> int:
    """Cards yet to be told may be of any suit."""
    player, held = claim.player, 2
    if len(player.cards) == 2:
        fitting = (card[0] for card in player.cards if card[1] in (suit, UNKNOWN_SUIT))
        held = len({rank for rank in fitting if rank + suit not in board})
        held = min(held, 1) if player.suited is False else held
    dealt = sum(card[1] == suit for card in board[: claim.size])
    return max(claim.needed - held - dealt - max(claim.size - len(board), 0), 0)


def _likeliest_suits(hand: Hand, claims: Sequence[_Claim]) -> list[str]:
    """To gather on the board: a claimant's, then the board's, and last those of the others."""
    votes = Counter(card[1] for card in hand.board)
    for player in hand.players:
        claimed = any(player is claim.player for claim in claims)
        for card in player.cards:
            votes[card[1]] += 5 * claimed - (not claimed and not votes[card[1]])
    return sorted(SUITS, key=lambda suit: -votes[suit])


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


def ways_to_hold(hand: Hand, player: Player, board: Sequence[Card]) -> list[tuple[Card, Card]]:
    """Every pair of real cards that his two told cards could be, beside a suited board."""
    taken = {*board, *(card for p in hand.players if p is not player for card in p.cards)}
    options = [
        [Card(card[0] + suit) for suit in SUITS if card[1] in (suit, UNKNOWN_SUIT)]
        for card in player.cards
    ]
    ways = {
        frozenset((first, second)): (first, second)
        for first, second in product(*options)
        if first != second and first not in taken and second not in taken
    }.values()
    as_told = [way for way in ways if player.suited in (None, way[0][1] == way[1][1])] or list(ways)
    return [way for way in as_told if draws_as_told(player, way, board)] or as_told


def draws_as_told(player: Player, hole: Sequence[Card], board: Sequence[Card]) -> bool:
    return all(
        most_of_a_suit(hole, board[: BOARD_SIZE[street]]) == FLUSH_DRAW
        if had
        else most_of_a_suit(hole, board[: BOARD_SIZE[street]]) < FLUSH_DRAW
        for street, had in player.flush_draw.items()
        if len(board) >= BOARD_SIZE[street]
    )


def may_hide_a_flush_draw(hand: Hand, player: Player) -> bool:
    """Whether the flop was told to hold a draw, and nothing says if these cards have it.

    Only suited cards are in doubt on two of a suit: "AK" with the draw would have been "AKs".
    """
    told = Counter(card[1] for card in hand.board[:3] if card[1] != UNKNOWN_SUIT)
    told |= Counter(
        {g.suit: g.count for g in hand.gatherings if g.street == Street.FLOP and g.suit}
    )
    suit, count = max(told.items(), key=lambda item: item[1], default=(None, 0))
    on_flop = max(count, FLUSH_DRAW - (hand.flop_suits or 3))
    said = player.flush_draw or any(claim.player is player for claim in _claims(hand))
    if on_flop < 2 or said or len(player.cards) != 2 or len(hand.board) < 3:
        return False
    suit = suit if count > 1 or on_flop == 3 else None
    own = {card[1] for card in player.cards}
    if UNKNOWN_SUIT not in own:
        return suit is None and (len(own) == 1 or on_flop == 3)
    blocked = any(f"{card[0]}{suit}" in hand.board for card in player.cards)
    return on_flop == 3 or (bool(player.suited) and not blocked)
