"""What cannot have happened, and what was not understood, is said and never guessed at."""

import pytest

from tests.poker.reader.told import OPENED, money, read


@pytest.mark.parametrize(
    ("story", "problem"),
    [
        ("Flop Kh 7h Kh", "Kh appears twice"),
        ("KKK, turn K", "a deck has four"),
        ("Flop 9 7, he checks", "2 cards, not 3"),
        ("K72, I bet 20, he folds. Turn 5, he bets 50", "folded on the flop"),
        ("K72, he checks, I call 20", "Nobody had bet"),
        ("K72, I bet 50, he raises to 40", "not more than"),
        ("K72, I bet 50, he raises to 60", "under the minimum"),
        ("K72, he bets 20, I call 50", "cannot call $50"),
        ("I had 50 behind. K72, I bet 200", "had only $50"),
        ("Flop (240) K72, I bet 20, he folds", "action makes it $31"),
        ("K72r, x x. 4, x x. 9, x x. He shows 77. I win", "cannot beat"),
        ("K72r, x x. 4, x x. 9, x x. He shows KQ, we chop", "cannot tie"),
        ("K72r, I bet 20, he folds. I win 900.", "Nobody can win $900"),
        ("Kh7d2c, x x. 4s, x x. 9s, I bet 20 with a flush", "makes no flush"),
    ],
)
def test_an_impossible_hand_says_what_is_impossible(story, problem):
    hand = read(f"{OPENED} {story}")
    assert problem in " ".join(hand.problems)
    assert money(hand) == (None, None)


def test_there_is_no_flop_after_everyone_has_folded():
    assert read("AK in the CO, I open 15, everyone folds. Flop K72, I bet 20, he calls").problems


@pytest.mark.parametrize(
    ("story", "words"),
    [
        ("The button tags in. K72, I bet 20, both fold", "The button tags in"),
        ("K72, I bet 20, he obliterates me. Turn 4, I bet 50, he folds", "he obliterates me"),
        ("K72, I bet 20, he yeets 60, I fold", "he yeets 60"),
        ("K72, he bets 20, he folds", "he folds"),
        ("K72, I bet 20, he folds. Next hand I have QQ and open 15", "Next hand I have QQ"),
    ],
)
def test_words_that_may_have_moved_chips_are_reported(story, words):
    assert words in " ".join(read(f"{OPENED} {story}").unread)


def test_colour_beside_an_action_that_was_told_is_not_reported():
    hand = read(f"{OPENED} K72, I bet 20, he grimaces, he fiddles with his chips, he folds")
    assert (money(hand), hand.unread) == ((31, 16), ())


def test_a_call_that_he_cannot_make_is_a_fold():
    hand = read(f"{OPENED} K72 x x. 4 x x. 9, he bets 50, I can't call. He shows 44")
    assert money(hand) == (31, -15)


def test_a_street_left_out_leaves_the_pot_unknown():
    assert money(read(f"{OPENED} Board K7249. On the river I bet 100, he folds")) == (None, None)


@pytest.mark.parametrize(
    "text",
    [
        "PLO, I have AAKQ double suited and pot it, flop A72",
        "AhAdKs9s on the button, I raise 15, BB calls. Flop Kh 7c 2d",
        "Double board bomb pot, I have AK, top board K72, bottom board 994",
        "Short deck, I have JT and shove",
    ],
)
def test_another_game_is_kept_unread(text):
    hand = read(text)
    assert (hand.holdem, hand.players, hand.unread) == (False, (), (text,))


def test_holdem_played_while_waiting_for_omaha_is_holdem():
    assert read(f"Waiting for the PLO game. {OPENED}").holdem


@pytest.mark.parametrize("chips", ["$5 ante", "MP posts 3", "There is a dead small blind"])
def test_chips_that_are_not_counted_are_reported(chips):
    assert read(f"{chips}. {OPENED}").unread == (chips,)


def test_the_blinds_posting_is_nothing_to_report():
    assert read(f"SB posts 1, BB posts 3. {OPENED}").unread == ()


@pytest.mark.parametrize(
    "aside",
    [
        "Since it had checked around",
        "By betting the flop I was happy",
        "That call of his told me little",
    ],
)
def test_words_that_only_go_over_a_play_again_are_not_reported(aside):
    hand = read(
        f"{OPENED} Flop K72, he checks, I bet 20, he calls. {aside}. Turn 5, I bet 50, he folds"
    )
    assert (money(hand), hand.unread) == ((71, 36), ())
