"""Tells the rest of an unfinished hand from a new one."""

from collections.abc import Callable

from lyra_poker.hand import AGGRESSIVE, Action, Hand


def is_continuation(hand: Hand, amended: Callable[[], Hand]) -> bool:
    """Whether a story of any length is the rest of an unfinished hand, and not a new one.

    The betting judges: read as a follow-up, it must leave the hand as told and take it further.
    """
    if not (hand.holdem and hand.hero and hand.hero.net is None):
        return False
    new = amended()
    if not new.hero or (hand.hero.cards or new.hero.cards) != new.hero.cards:
        return False
    if hand.hero.position not in (None, new.hero.position):
        return False
    was, now = _bets(hand), _bets(new)
    kept = len(now) >= len(was) and all(map(_is_the_same_bet, was, now))
    kept = kept and new.board[: len(hand.board)] == hand.board
    further = len(new.actions) > len(hand.actions) or len(new.board) > len(hand.board)
    return kept and further and len(new.problems) <= len(hand.problems)


def _bets(hand: Hand) -> list[Action]:
    return [one for one in hand.actions if one.move in AGGRESSIVE]


def _is_the_same_bet(was: Action, now: Action) -> bool:
    """The rest of a hand may give an all-in its size, and changes no other."""
    is_resized = not was.all_in and was.amount not in (None, now.amount)
    return (was.street, was.move) == (now.street, now.move) and not is_resized
