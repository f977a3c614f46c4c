"""Hands whose review finds something to remember."""

CHECKED_THE_RIVER = (
    "Raised to 15 from the cutoff with AsJs and got two callers. Flop was Jh 6h 2d, I bet 25 and "
    "one of them called. Turn 9c, I bet 55, he called. River 3s went check check and my jacks "
    "were good."
)
CHECKED_THE_TURN = (
    "AQ in the cutoff, raised to 10, bb called. flop q 8 3 he checks i bet 15 he calls, turn 6 "
    "check check, river 2 he bets 25 i call he has qj i win"
)
UNLUCKY_ALL_IN = (
    "dave shoves 47 from the cutoff, sb folds, i call in the bb with 77, he has ak. "
    "board comes 2 9 q 5 k"
)
