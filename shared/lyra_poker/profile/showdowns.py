"""What an opponent's cards, once shown, say about the way that he played them."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.cards import RANKS, UNKNOWN_SUIT
from lyra_poker.hand import AGGRESSIVE, Hand, Made, Move, Player, Street
from lyra_poker.holding import Holding, holding, holding_by_rank
from lyra_poker.line import BOARD_SIZE, Line, Moment
from lyra_poker.naming import ranks
from lyra_poker.profile.model import Often, Showdown, Tendency, Trait

_PREMIUM: Final = {"AA", "KK", "QQ", "AK"}
_SOUND: Final = _PREMIUM | {"JJ", "TT", "99", "AQ", "AJ", "KQ"}
_BIG_BET: Final = 0.5


def showdown_of(hand_id: int, hand: Hand, player: Player) -> Showdown:
    """It has no tendencies where he showed nothing, or nothing of note."""
    telling = (player.cards or player.made) and hand.holdem and not hand.problems
    moments = Line(hand).of(player.id) if telling else []
    found = (tendency for moment in moments for tendency in _shown_by(moment, hand, player))
    return Showdown(hand_id=hand_id, tendencies=tuple(dict.fromkeys(found)))


def _shown_by(moment: Moment, hand: Hand, player: Player) -> Iterator[Tendency]:
    street, move = moment.street, moment.action.move
    if street == Street.PREFLOP:
        if move in AGGRESSIVE and moment.raises and len(player.cards) == 2:
            trait = Trait.THREE_BETS if moment.raises == 1 else Trait.FOUR_BETS
            if ranks(player.cards) in _PREMIUM:
                yield Tendency(trait=trait, often=Often.SELDOM)
            elif ranks(player.cards) not in _SOUND:
                yield Tendency(trait=trait, often=Often.ALWAYS)
        return
    held = _held(hand, player, street)
    if held is None or (street != Street.RIVER and move == Move.BET):
        return
    if move in AGGRESSIVE and not held.at_least(Made.WEAK_PAIR):
        often = Often.OFTEN if held.draw else Often.ALWAYS
        yield Tendency(trait=Trait.BLUFFS, often=often, street=street)
    elif move in AGGRESSIVE and held.at_least(Made.TOP_PAIR):
        yield Tendency(trait=Trait.BLUFFS, often=Often.SELDOM, street=street)
    elif move == Move.CALL and not (held.at_least(Made.TOP_PAIR) or held.draw):
        paid_off = street != Street.FLOP and (moment.size or 0) >= _BIG_BET
        if paid_off:
            yield Tendency(trait=Trait.CALLS, often=Often.OFTEN, street=street)


def _held(hand: Hand, player: Player, street: Street) -> Holding | None:
    if made := player.made.get(street):
        return Holding.told(made)
    board = hand.board[: BOARD_SIZE[street]]
    if len(player.cards) != 2 or len(board) < BOARD_SIZE[street]:
        return None
    if any(card[0] not in RANKS for card in board):
        return None
    suits_told = all(card[1] != UNKNOWN_SUIT for card in (*player.cards, *board))
    return (holding if suits_told else holding_by_rank)(player.cards, board)
