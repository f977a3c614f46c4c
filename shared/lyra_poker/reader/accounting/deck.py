"""Checks that the cards of a story can come from one deck, and make the hands that it names."""

from collections import Counter
from typing import Final

from lyra_poker.cards import SUITS, UNKNOWN_SUIT
from lyra_poker.hand import Made
from lyra_poker.reader.accounting.strength import CLASS_OF, CLASSES, class_of, flushes, plainest
from lyra_poker.reader.story import Seat, Story

_RAINBOW: Final = 3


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
    if story.flop_suits == _RAINBOW and len(set(flop)) < len(flop):
        notes.impossible("the flop is called rainbow, but two of its cards share a suit")
    for seat in story.seats:
        if seat.suited and seat.cards[0][0] == seat.cards[1][0]:
            notes.impossible("a pocket pair cannot be suited")
        if not notes.problems:
            _check_claims(story, seat)


def _check_claims(story: Story, seat: Seat) -> None:
    """Only on a board told as far as the hand went, since an untold card could make anything."""
    board = story.first_run()
    dealt = {step.street for step in story.steps} | set(seat.made)
    if (
        not (seat.cards and seat.claims)
        or story.twice
        or len(board) < 3
        or any(story.lacks_cards_for(street) for street in dealt)
    ):
        return
    best = class_of(plainest([*seat.cards, *board]))
    for made in seat.claims:
        suits_allow = made in (Made.FLUSH, Made.STRAIGHT_FLUSH) and any(flushes(story, seat, board))
        if made in CLASS_OF and CLASSES.index(CLASS_OF[made]) > best and not suits_allow:
            held = "".join(seat.cards).replace(UNKNOWN_SUIT, "")
            story.notes.impossible(f"{held} makes no {made.replace('_', ' ')} on this board")
