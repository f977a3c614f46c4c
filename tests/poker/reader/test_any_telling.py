"""What holds for every legal hand, and for every text."""

import cProfile
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lyra_poker.reader import hand_evidence, is_correction, read_hand
from lyra_poker.stakes import Stakes
from tests.poker.reader.tellers import POSITIONS, TELLERS, play_hand
from tests.poker.reader.told import OPENED, phrases, read

LONGEST_MESSAGE = 8000
MOST_CALLS = 8_000_000
"""Calls of Python functions for one message. The worst text below takes 5.7 million."""

LINES = (Path(__file__).parents[2] / "cases" / "hands.jsonl").read_text().splitlines()
STORIES = [json.loads(line)["text"].split(" ") for line in LINES]
PHRASES = sorted({" ".join(words) for words, _ in phrases()})
words = st.sampled_from(PHRASES) | st.sampled_from([word for story in STORIES for word in story])


@st.composite
def garbled(draw):
    """A real telling with some stretches lost, and other words in their place."""
    story = list(draw(st.sampled_from(STORIES)))
    for _ in range(draw(st.integers(1, 6))):
        start = draw(st.integers(0, len(story)))
        story[start : start + draw(st.integers(0, 3))] = draw(st.lists(words, max_size=3))
    return " ".join(story)


texts = garbled() | st.lists(words, max_size=40).map(" ".join) | st.text()


@pytest.mark.parametrize("tell", TELLERS)
def test_a_legal_hand_is_read_back_to_pokerkits_result(tell):
    for played in map(play_hand, range(60)):
        text = tell(played)
        hand = read_hand(text, Stakes.parse("/".join(map(str, played.blinds))))

        assert (hand.unread, hand.problems) == ((), ()), text
        assert hand.hero.position == POSITIONS[played.hero], text
        assert list(hand.board) == played.board, text
        assert (hand.pot, hand.hero.net) == (100 * played.pot, 100 * played.nets[played.hero]), text
        assert sum(player.net for player in hand.players) == 0, text


@settings(max_examples=150)
@given(texts)
def test_chips_are_conserved_whatever_the_text(text):
    hand = read(text)
    amounts = [pot.amount for pot in hand.pots]
    if hand.pot is not None and amounts and None not in amounts:
        assert sum(amounts) == hand.pot
    nets = [player.net for player in hand.players]
    if None not in [hand.pot, *nets] and not any(
        "told exactly" in words for words in hand.assumptions
    ):
        assert sum(nets) == 0


@settings(max_examples=150)
@given(texts, texts)
def test_no_text_makes_the_reader_raise(text, follow_up):
    hand_evidence(text)
    is_correction(follow_up, read(text))
    hand = read(text, follow_up)
    assert {action.player for action in hand.actions} <= {player.id for player in hand.players}


@pytest.mark.parametrize("ending", ["sorry", "no wait", "sorry,"])
def test_a_repair_with_nothing_after_it_changes_nothing(ending):
    assert read(f"{OPENED} {ending}").actions == read(OPENED).actions


@pytest.mark.parametrize(
    "refrain",
    [
        "I raise he raises ",
        "x ",
        "7 ",
        "Bob calls, Al folds, two callers, ",
        "the old guy in the hat and ",
        "I call (50) ",
        "one hundred and ",
    ],
)
def test_the_work_on_the_longest_message_is_bounded(refrain):
    read(OPENED)  # The vocabulary loads once.
    with cProfile.Profile(subcalls=False, builtins=False) as profile:
        read(f"{OPENED} {refrain * LONGEST_MESSAGE}"[:LONGEST_MESSAGE])
    assert sum(function.callcount for function in profile.getstats()) < MOST_CALLS
