"""Checks that the cards of a story can come from one deck, and make the hands that it names."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from lyra_poker.cards import RANKS, SUITS, UNKNOWN_SUIT, Card, as_told
from lyra_poker.hand import Made, Street
from lyra_poker.holding import holding_by_rank
from lyra_poker.reader.accounting.strength import (
    CLASS_OF,
    CLASSES,
    cards_of,
    class_of,
    flushes,
    plainest,
)
from lyra_poker.reader.story import RAINBOW, Seat, Story, when
from lyra_poker.suits import FLUSHES, bears_out, is_dealable, suited_board


def check_cards(story: Story) -> None:
    notes, board = story.notes, list(story.board.values())
    # A second run told in full repeats the cards that both runs share.
    second = (
        story.second_run
        if len(story.second_run) < 5
        else [c for c in story.second_run if c not in board]
    )
    cards = [*board, *second, *(card for seat in story.seats for card in seat.cards)]
    for card, count in Counter(cards).items():
        if count > 1 and card[1] != UNKNOWN_SUIT:
            notes.impossible(f"the {card} appears twice")
    for rank, count in Counter(card[0] for card in cards).items():
        if count > len(SUITS):
            notes.impossible(f"there are {count} cards of rank {rank}, and a deck has four")
    flop = [card[1] for card in story.first_run()[:3] if card[1] != UNKNOWN_SUIT]
    if story.flop_suits == RAINBOW and len(set(flop)) < len(flop):
        notes.impossible("the flop is called rainbow, but two of its cards share a suit")
    _check_gatherings(story)
    for seat in story.seats:
        if seat.suited and seat.cards[0][0] == seat.cards[1][0]:
            notes.impossible("a pocket pair cannot be suited")
        if not notes.problems:
            _check_claims(story, seat)


def _check_gatherings(story: Story) -> None:
    """A second flush draw on the turn is left alone, as only one suit is followed."""
    hand = cards_of(story, story.first_run())
    board = suited_board(hand) if hand.gatherings and is_dealable(hand) else ()
    for told in hand.gatherings:
        if (told.count > 2 or told.street is Street.FLOP) and not bears_out(board, told):
            story.notes.impossible(
                f"the cards told cannot put {told.count} of that suit out {when(told.street)}"
            )


def _check_claims(story: Story, seat: Seat) -> None:
    """Only on a board told as far as the hand went, since an untold card could make anything."""
    board = story.first_run()
    dealt = {step.street for step in story.steps} | set(seat.made)
    if story.finished and len(story.live) > 1:
        dealt.add(Street.RIVER)
    drawn_on = board and not any(map(story.lacks_cards_for, dealt - {Street.RIVER}))
    if seat.claims_a_flush_draw and drawn_on and not _allows(story, board, 2):
        story.notes.impossible("nobody can have a flush draw on this board")
    if story.twice or not board or any(map(story.lacks_cards_for, dealt)):
        return
    for made in seat.claims:
        name = made.replace("_", " ")
        if not seat.cards and not _anyone_can_make(story, board, made):
            story.notes.impossible(f"no two cards make the {name} on this board")
        elif seat.cards and not _can_make(story, seat, board, made):
            story.notes.impossible(f"{as_told(seat.cards)} makes no {name} on this board")


def _can_make(story: Story, seat: Seat, board: Sequence[Card], made: Made) -> bool:
    if made not in CLASS_OF or (made in FLUSHES and any(flushes(story, seat, board))):
        return True
    return CLASSES.index(CLASS_OF[made]) <= class_of(plainest([*seat.cards, *board]))


def _anyone_can_make(story: Story, board: Sequence[Card], made: Made) -> bool:
    if made in FLUSHES:
        return _allows(story, board, 3)
    if made in (Made.FULL_HOUSE, Made.QUADS):
        return len({card[0] for card in board}) < len(board)
    holes = combinations((Card(rank + UNKNOWN_SUIT) for rank in RANKS), 2)
    return made is not Made.STRAIGHT or any(
        holding_by_rank(hole, board).made is made for hole in holes
    )


def _allows(story: Story, board: Sequence[Card], count: int) -> bool:
    """Whether so many of the board can share a suit."""
    fits = ([card[1] in (suit, UNKNOWN_SUIT) for card in board] for suit in SUITS)
    return any(min(sum(fit[:3]), story.most_suited_on_flop) + sum(fit[3:]) >= count for fit in fits)
