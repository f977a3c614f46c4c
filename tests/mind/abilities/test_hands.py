"""What is saved as a hand, of all that the classifier may take for one."""

import pytest

from lyra_mind.abilities import TABLE
from lyra_mind.abilities.hands import TellHand
from lyra_mind.turn.context import Context, Told
from lyra_shared.contracts.books import GetBooks
from lyra_shared.contracts.mind import MessageType
from tests.mind.planning import SETTINGS, seated

NIGHT = seated()


def is_saved(text):
    told = Told(id="told", at=NIGHT.now, session_id=None, text=text)
    books = NIGHT.ask(GetBooks(at=NIGHT.now, look_back=1))
    heard = TABLE.understand(Context(told, books, SETTINGS, type=MessageType.HAND))
    return any(isinstance(one, TellHand) for one in heard.intents)


@pytest.mark.parametrize(
    "text",
    [
        "wife called. colored up and left with 265",
        "last call canceled so im at jack early. 2/5 bought in for 600",
        "i called the garage and they want 400",
        "rebought 200 my kings got cracked",
    ],
)
def test_an_amount_and_a_word_of_poker_make_no_hand(text):
    assert not is_saved(text)


@pytest.mark.parametrize(
    "text",
    [
        "I raise to 15, he shoves 200, I fold",
        "I called 80 on the river and lost",
        "I had KK, he jams, I call and lose. rebought 200",
    ],
)
def test_play_makes_one_with_or_without_cards(text):
    assert is_saved(text)
