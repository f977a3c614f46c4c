"""What stands in for cards and stacks that were not told."""

import pytest

from lyra_poker.hand import Made
from lyra_poker.holding import holding
from lyra_poker.review.stand_ins import STAND_INS
from tests.poker.review.told import review


def test_a_hand_that_was_only_named_is_judged_on_typical_cards_and_leaves_no_leak():
    found = review("I had a flush draw on the turn, pot was 200, he bet 500, I called")
    [call] = found.decisions
    assert (call.typical, call.verdict, found.leaks) == (True, "loose_call", ())
    assert "typical" in found.summary


@pytest.mark.parametrize("made", sorted(set(Made) - {Made.DRAW, Made.NUTS}))
def test_a_stand_in_is_what_it_stands_for_on_every_street(made):
    hole, board = (STAND_INS[made][part].split() for part in ("hole", "board"))
    assert {holding(hole, board[:size]).made for size in (3, 4, 5)} == {made}


def test_advice_is_capped_by_the_stack_that_was_told_or_else_logged():
    text = "AsKd co r15, bb calls. Kh9s5c x b20 c. 6d x b50 c. 2c x x"
    told, logged = review(f"160 eff. {text}", stack=14000), review(text, stack=14000)
    assert (told.choices[-1].best.amount, logged.choices[-1].best.amount) == (7500, 5500)
    assert "I'd shove $55" in logged.summary
    assert logged.summary.endswith("That assumes stacks of $140.")


def test_a_logged_stack_that_the_story_goes_past_is_not_believed():
    found = review("AsKd co r15, bb calls. Kh9s5c x b20 c. 6d x b50 c. 2c x b100 c", stack=6000)
    assert found.choices[-1].played.amount == 10000
