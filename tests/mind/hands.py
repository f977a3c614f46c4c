"""Hands that several tests tell."""

FULL_HOUSE = "Flopped bottom set with 22, turned a full house, bet $40 on the river, he folded 88."
TOP_PAIR = (
    "Folds to me in the CO with AhKh, I open to 15. BTN calls, blinds fold. Flop Kd 8s 3c, I bet "
    "20, he calls. Turn 2d, I bet 45, he raises to 120, I call. River 9h, checks through. He shows "
    "8d8c."
)
LOOSE_CALL = (
    "UTG opens 15, I call on the BTN with 9h8h, blinds fold. Flop Kc 7d 6s, he bets 20, I call. "
    "Turn 2c, he bets 110, I call. River Qd, he bets 150, I fold."
)
PAID_OFF = (
    "{who} opens to 15 in the CO, I call in the BB with KsJd. Flop Jh 6h 3c, I check, he bets 20, "
    "I call. Turn 2d, I check, he bets 55, I call. River 8s, I check, he bets 180, I call. "
    "He shows AhAd."
)
