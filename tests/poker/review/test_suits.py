"""What is told of suits is used, and what is left in doubt is asked about."""

import pytest

from lyra_poker.reader import is_correction
from lyra_poker.review import review_hand
from lyra_poker.spot import analyze_spot
from tests.poker.reader.told import money, read
from tests.poker.review.told import on_the_button, review


def all_in(cards, flop, shown):
    return f"{cards} co r15 btn calls. flop {flop} i bet 20 he jams 150 i call he has {shown}"


def equity(hands, board):
    return pytest.approx(analyze_spot(hands, board).equities[0], abs=0.015)


@pytest.mark.parametrize(
    ("cards", "flop"),
    [
        ("AhKh", "8 6 2 two hearts"),
        ("AhKh", "862hh"),
        ("AhKh", "862 with two hearts"),
        ("AhKh", "862 and there are two hearts,"),
        ("AhKh", "862 fd"),
        ("AK hh", "862 hh"),
        ("AKs", "862 nfd"),
        ("AK", "862, I have the flush draw,"),
        ("AKs", "862 two-tone, I have the nut flush draw,"),
    ],
)
def test_a_flush_draw_counts_however_it_is_told(cards, flop):
    found = review_hand(read(all_in(cards, flop, "99")))
    assert (found.decisions[0].holding, found.leaks) == ("a flush draw", ())
    assert found.all_in.equity == equity(["AhKh", "99"], "8h6h2c")


@pytest.mark.parametrize("flop", ["862 two spades", "862 rainbow", "862"])
def test_hearts_draw_to_nothing_on_another_flop(flop):
    assert review_hand(read(all_in("AhKh", flop, "99"))).decisions[0].holding == "ace high"


def test_the_opponents_draw_counts_against_a_set():
    found = review_hand(read(all_in("99", "9 6 2 ss", "AKss")))
    assert found.all_in.equity == equity(["99", "AsKs"], "9s6s2c")


@pytest.mark.parametrize(
    ("flop", "ending", "net"),
    [
        ("862 two hearts", "KhQh, turn 3h river 4c", -165),
        ("862hh", "KhQh, turn 3, third heart, river 4", -165),
        ("862", "KQ for a flush draw. turn 3 river 4 completes the flush", -165),
        ("862hh", "KhQh, turn 3, a heart, river 4", -165),
        ("862 three hearts", "KhQh, turn 3 river 4", -165),
        ("862 two hearts", "KhQh, turn 3 river 4", 169),
        ("862 two spades", "KhQh, turn 3h river 4h", 169),
        ("862hh", "KhQh. turn 3 river 4 doesnt complete the flush", 169),
    ],
)
def test_a_flush_takes_the_showdown_only_if_it_came(flop, ending, net):
    assert money(read(all_in("AA", flop, ending))) == (334, net)


def test_a_win_that_only_a_flush_explains_was_no_bluff():
    line = "i bet 20 he calls. turn 3 i bet 50 he calls. river 9 i bet 100 he calls with 88, i win"
    found = review_hand(read(f"AhKh co r15 btn calls. flop 862 {line}"))
    assert (found.bets[-1].holding, found.bets[-1].verdict) == ("a flush", "got_value")


@pytest.mark.parametrize(
    ("cards", "flop", "shown"),
    [
        ("AKs", "862 two hearts", "99"),
        ("AhKh", "862 two-tone", "99"),
        ("AK", "862 monotone", "99"),
        ("99", "962 two-tone", "AKs"),
    ],
)
def test_a_draw_in_doubt_gets_a_question_and_no_figure(cards, flop, shown):
    found = review_hand(read(all_in(cards, flop, shown)))
    assert (found.all_in, found.decisions[0].shown, found.leaks) == (None, None, ())
    assert found.summary.endswith("have the flush draw?")


@pytest.mark.parametrize(
    ("answer", "holding"),
    [
        ("I had the flush draw", "a flush draw"),
        ("i didnt have the flush draw", "ace high"),
        ("I had AhKh", "a flush draw"),
    ],
)
def test_the_answer_settles_it(answer, holding):
    text = all_in("AKs", "862 two hearts", "99")
    assert is_correction(answer, read(text))
    found = review_hand(read(text, answer))
    assert found.decisions[0].holding == holding
    assert found.all_in


def test_a_rainbow_flop_has_no_flush_by_the_turn():
    hand = read("AK co r15 btn calls. 862r i bet 20 he calls. turn 3 brings the flush, x x")
    assert hand.problems


def test_suits_that_were_not_told_make_only_the_flush_that_was():
    line = "Flop K 7 2, he checks, I bet 20, he calls. Turn 9, {}he checks, I bet 45, he calls."
    plain, flush = (
        review(on_the_button("AhQh", line.format(told))) for told in ("", "I make the flush, ")
    )
    assert (plain.bets[-1].holding, flush.bets[-1].holding) == ("ace high", "a flush")
