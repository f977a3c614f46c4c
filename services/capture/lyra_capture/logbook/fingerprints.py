"""What makes two records of a hand the same one."""

import hashlib

from lyra_poker.hand import AGGRESSIVE, Hand


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


def hand_fingerprint(hand: Hand, *, exact: bool) -> str:
    """An export fills in the suits and folds of a told hand, so only `exact` counts those."""
    if exact:
        seats = [(player.cards, player.stack) for player in hand.players]
        return digest(seats, hand.board, [(str(a.move), a.amount) for a in hand.actions])
    cards = *(hand.hero.cards if hand.hero else ()), *hand.board
    bets = [action.amount for action in hand.actions if action.move in AGGRESSIVE]
    return digest([card[0] for card in cards], bets)
