"""A telling at 1/3 that has nothing impossible in it, and its review."""

from lyra_poker.reader import read_hand
from lyra_poker.review import review_hand
from lyra_poker.stakes import Stakes

TOP_PAIR_INTO_A_SET = (
    "Folds to me in the CO with AhKh, I open to 15. Guy with the neck tattoo calls on the BTN, "
    "blinds fold. Flop Kd 8s 3c, I bet 20, he calls. Turn 2d, I bet 45, he raises to 120, I call. "
    "River 9h, checks through. He shows 8d8c."
)


def read(text):
    hand = read_hand(text, Stakes.parse("1/3"))
    assert not hand.problems
    return hand


def review(text, **options):
    return review_hand(read(text), **options)


def on_the_button(cards, rest):
    return f"I raise to 15 on the BTN with {cards}, SB folds, BB calls. {rest}"
