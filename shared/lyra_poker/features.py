"""What a hand can be looked up by: the kind of pot, what the hero held, and what he did."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import Final

from lyra_poker.cards import RANKS, UNKNOWN_SUIT
from lyra_poker.hand import AGGRESSIVE, FORCED, HERO, STREETS, Action, Hand, Made, Move, Street
from lyra_poker.holding import holding, holding_by_rank
from lyra_poker.line import BOARD_SIZE
from lyra_poker.review.model import Intent, Review


class PotKind(StrEnum):
    LIMPED = auto()
    SINGLE_RAISED = auto()
    THREE_BET = auto()
    FOUR_BET = auto()
    """Or more."""
    STRADDLED = auto()
    MULTIWAY = auto()
    """Three or more saw the flop."""
    HEADS_UP = auto()
    IN_POSITION = auto()
    OUT_OF_POSITION = auto()
    ALL_IN = auto()


BY_RAISES: Final = PotKind.LIMPED, PotKind.SINGLE_RAISED, PotKind.THREE_BET, PotKind.FOUR_BET


class Tactic(StrEnum):
    """One action may be several: a check-raise is a raise, and may be a bluff and a shove."""

    FOLD = auto()
    CHECK = auto()
    CALL = auto()
    BET = auto()
    RAISE = auto()
    LIMP = auto()
    THREE_BET = auto()
    CONTINUATION_BET = auto()
    CHECK_RAISE = auto()
    SHOVE = auto()
    BLUFF = auto()
    VALUE_BET = auto()


def pot_kinds(hand: Hand) -> Iterator[PotKind]:
    """Only those that the story shows: one that opens on the flop was not a limped pot."""
    chosen = [action for action in hand.actions if action.move not in FORCED]
    preflop = [action for action in chosen if action.street is Street.PREFLOP]
    raises = sum(action.move in AGGRESSIVE for action in preflop)
    if raises or any(one.move is not Move.FOLD and not one.assumed for one in preflop):
        yield BY_RAISES[min(raises, 3)]
    if any(action.move is Move.STRADDLE for action in hand.actions):
        yield PotKind.STRADDLED
    folded = any(one.player == HERO and one.move is Move.FOLD for one in chosen)
    if hand.hero and not folded and any(action.all_in for action in chosen):
        yield PotKind.ALL_IN
    on_the_flop = list(dict.fromkeys(one.player for one in chosen if one.street is Street.FLOP))
    if HERO in on_the_flop and on_the_flop[1:]:
        yield PotKind.MULTIWAY if on_the_flop[2:] else PotKind.HEADS_UP
        yield PotKind.IN_POSITION if on_the_flop[-1] == HERO else PotKind.OUT_OF_POSITION


def tactics(hand: Hand, review: Review) -> Iterator[tuple[Street, Tactic]]:
    """The hero's."""
    for at, action in enumerate(hand.actions):
        if action.player == HERO and action.move not in FORCED:
            yield from ((action.street, one) for one in _tactics(action, hand.actions[:at]))
    for bet in review.bets:
        if bet.intent in (Intent.BLUFF, Intent.SEMI_BLUFF):
            yield bet.street, Tactic.BLUFF
        elif bet.intent is Intent.VALUE:
            yield bet.street, Tactic.VALUE_BET


def _tactics(action: Action, earlier: tuple[Action, ...]) -> Iterator[Tactic]:
    yield Tactic(action.move)
    leads = [one for one in earlier if one.move in AGGRESSIVE]
    if action.street is Street.PREFLOP:
        if action.move is Move.CALL and not leads and not action.assumed:
            yield Tactic.LIMP
        if action.move is Move.RAISE and len(leads) == 1:
            yield Tactic.THREE_BET
    elif action.move is Move.RAISE:
        his = (one for one in earlier if one.player == HERO and one.street is action.street)
        if any(one.move is Move.CHECK for one in his):
            yield Tactic.CHECK_RAISE
    elif action.move is Move.BET and leads:
        before = STREETS[STREETS.index(action.street) - 1]
        if (leads[-1].player, leads[-1].street) == (HERO, before):
            yield Tactic.CONTINUATION_BET
    if action.all_in and action.move in AGGRESSIVE:
        yield Tactic.SHOVE


def made_hands(hand: Hand) -> Iterator[Made]:
    """What the hero held on each street that he saw."""
    if not (hero := hand.hero):
        return
    yield from hero.made.values()
    last = next((a.street for a in hand.actions if a.player == HERO and a.move is Move.FOLD), None)
    board = hand.board[: BOARD_SIZE[last] if last else None]
    cards = *hero.cards, *board
    if len(hero.cards) != 2 or any(card[0] not in RANKS for card in cards):
        return
    name = holding_by_rank if any(card[1] == UNKNOWN_SUIT for card in cards) else holding
    for size in range(3, len(board) + 1):
        held = name(hero.cards, board[:size])
        yield from (held.made, Made.DRAW) if held.draw else (held.made,)
