from lyra_poker.hand import Street
from lyra_poker.review import Leak, review_hand
from tests.poker.review.told import on_the_button, read, review


def test_a_strong_hand_checked_down_missed_a_street():
    line = (
        "Flop Kd Qs 5c, he checks, I bet 20, he calls. Turn 8h, check check. River 2d, "
        "check check. I win."
    )
    found = review(on_the_button("KsQh", line))
    assert [one.street for one in found.choices if one.leak == Leak.MISSED_STREET] == [
        Street.TURN,
        Street.RIVER,
    ]
    assert "value" in found.summary


def test_just_calling_the_river_with_the_nuts_missed_a_raise():
    line = (
        "Flop Kd 8s 3c, he checks, I bet 20, he calls. Turn 2h, he bets 40, I call. River"
        " 7d, he bets 90, I call."
    )
    assert review(on_the_button("KsKh", line)).leaks == (Leak.MISSED_RAISE,)


def test_junk_is_too_loose_preflop_even_when_it_wins():
    assert review("UTG I raise to 15 with J4o, everyone folds.").leaks == (Leak.LOOSE_PREFLOP,)


def test_somebody_elses_mistake_is_no_leak_of_his():
    found = review_hand(read("UTG I raise to 15 with J4o, everyone folds.").but(own=False))
    assert (found.choices[0].leak, found.leaks) == (Leak.LOOSE_PREFLOP, ())
