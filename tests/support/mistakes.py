"""Hands with a clear mistake in them, reviewed once for all tests."""

from functools import cache

from lyra_poker.reader import read_hand
from lyra_poker.review import review_hand
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.hands import Study

PAID_OFF = (
    "400 effective. Rick opens to 15 in the CO, I call in the BB with 9s9d. Flop Kh 6h 3c, "
    "I check, he bets 20, I call. Turn 2d, I check, he bets 55, I call. "
    "River As, I check, he bets 180, I call. He shows AcKc."
)
CHECKED_DOWN = (
    "I open to 12 in the CO with As Qs, BB calls, everyone else folds. Flop Qd 8c 3h, he checks, "
    "I bet 15, he calls. Turn 5s, check check. River 2d, check check. He shows Qc 9c."
)
WELL_PLAYED = "I open to 12 on the button with AsAd, blinds fold."


@cache
def reviewed(text):
    hand = read_hand(text, Stakes.parse("1/3"))
    return Study(text=text, hand=hand, review=review_hand(hand))
