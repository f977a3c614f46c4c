"""Checks that the cards of a story can come from one deck, and make the hands it names."""

from collections import Counter

from lyra_poker.cards import SUITS, UNKNOWN_SUIT
from lyra_poker.reader.story import Story


def check_cards(story: Story) -> bool:
    """Note what is impossible about the cards, and say whether they are sound."""
    cards = [card for seat in story.seats for card in seat.cards]
    shared = 5 - len(story.second_run)
    cards += [
        *story.board.values(),
        *(
            story.second_run
            if shared > 0
            else [c for c in story.second_run if c not in story.board.values()]
        ),
    ]
    before = len(story.notes.problems)
    for card, count in Counter(cards).items():
        if count > 1 and card[1] != UNKNOWN_SUIT:
            story.notes.impossible(f"the {card} appears twice")
    for rank, count in Counter(card[0] for card in cards).items():
        if count > len(SUITS):
            story.notes.impossible(f"there are {count} cards of rank {rank}, and a deck has four")
    flop = {story.board.get(place, "??")[1] for place in range(3)}
    if story.flop_suits == 3 and UNKNOWN_SUIT not in flop and len(flop) < 3:
        story.notes.impossible("the flop is called rainbow, but two of its cards share a suit")
    for seat in story.seats:
        if seat.suited and seat.cards[0][0] == seat.cards[1][0]:
            story.notes.impossible("a pocket pair cannot be suited")
    return len(story.notes.problems) == before
