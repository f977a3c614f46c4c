import pytest

from lyra_poker.spot import analyze_spot
from tests.poker.review.told import review


def test_an_all_in_is_valued_pot_by_pot():
    found = review(
        "SB has $45, CO has $180, I have $260 in MP with 9s9c. I raise to 10, CO calls, "
        "SB calls, BB folds. "
        "Flop 9h 7h 2d, SB shoves 35, I raise all in, CO calls. Turn 4h, river Kc. SB "
        "shows Ah3h, CO shows 7c7d."
    )
    main = analyze_spot(["9s9c", "Ah3h", "7c7d"], "9h7h2d").equities[0]
    side = analyze_spot(["9s9c", "7c7d"], "9h7h2d", dead="Ah3h").equities[0]
    assert found.all_in.expected_net == pytest.approx(13800 * main + 27000 * side - 18000, abs=1)


def test_a_lost_all_in_with_the_best_of_it_is_put_down_to_luck():
    found = review(
        "AhAd on the button, I open 15, BB shoves 200 with 7s7c, I call. Board 7h 2c 9d Js 3s"
    )
    assert "losing $200 was just bad luck" in found.summary


def test_kings_into_aces_is_a_cooler():
    found = review("KK utg r15, btn 3b 50, i 4b 130, he jams 300, i call he has AA")
    assert (found.decisions[0].verdict, found.all_in.cooler) == ("good_call", True)
    assert "cooler" in found.summary
    assert "costs" not in found.summary
