"""A telling that the reader gets wrong must not pass for one that it understood."""

import pytest

from lyra_poker.reader import read_hand
from lyra_poker.stakes import Stakes


@pytest.mark.parametrize(
    ("text", "left_over"),
    [
        (
            "P: HJ 35, H BB 9c8c call\nF: 7d6h2c x/r 30 > 120, call\nT: 5s H 240, call\n"
            "R: Kd H 1.1k, HJ tank folds",
            "120",
        ),
        (
            "120bb. H CO AJhh 3bb, BB defends. Js7c2d x/2bb/c. 5c x/8bb/c. 3s x/18bb/c. beats JT",
            "AJhh",
        ),
    ],
)
def test_an_amount_or_cards_that_nothing_accounts_for_are_unread(text, left_over):
    assert left_over in " ".join(read_hand(text, Stakes.parse("5/10")).unread)


def test_a_hand_that_adds_up_has_nothing_left_over():
    told = "BTN AhKh, open 15, BB calls. K72r x b20 c. 4 x b50 f"
    assert read_hand(told, Stakes.parse("1/3")).unread == ()
