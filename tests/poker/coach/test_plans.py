"""A plan says what the judge does, and cites only what is on file."""

import pytest

from lyra_poker.coach.plans import game_plan
from lyra_poker.hand import Move
from lyra_poker.profile import Profile, Tally, showdown_of
from lyra_poker.reader import read_hand
from lyra_poker.stakes import Stakes
from tests.poker.coach.told import RIVER_BET, against, described

CALLED_TWICE = (
    "400 effective. I open to 15 on the button with {cards}, John calls in the BB. Flop Kh 9h 4c, "
    "he checks, I bet 20, he calls. Turn 2s, he checks, I bet 45, he calls. River 7d, he checks"
)
THIN_VALUE, MISSED_DRAW = (CALLED_TWICE.format(cards=cards) for cards in ("KsTd", "QhJh"))
RAISED = (
    "400 effective. I open to 15 on the button with AsKd, John calls in the BB. Flop Kh 9d 4c, "
    "he checks, I bet 20, he calls. Turn 2s, he checks, I bet 45, he raises to 130"
)
THREE_BET = "400 effective. I open to 15 in the CO with AsQd, John 3-bets to 55 on the button"
SHOVED = (
    "300 effective. John opens to 15 in the CO, I 3-bet to 50 on the button with {cards}, "
    "he shoves 300"
)
OPENED = "400 effective. John opens to 15 in the CO, I'm on the button with {cards}"


def shown(hand_id, cards, ending="I call"):
    hand = read_hand(f"{RIVER_BET}, {ending}. He shows {cards}", Stakes.parse("1/3"))
    return showdown_of(hand_id, hand, next(one for one in hand.players if one.reference))


@pytest.mark.parametrize(
    ("read", "advice", "spot", "moves"),
    [
        ("never bluffs", "Don’t pay off", RIVER_BET, {Move.FOLD}),
        ("bluffs way too much", "Call down lighter", RIVER_BET, {Move.CALL}),
        ("calls too much", "Bet thinner and bigger", THIN_VALUE, {Move.BET}),
        ("calls too much", "Don’t bluff", MISSED_DRAW, {Move.CHECK}),
        ("overfolds rivers", "Bluff more on the river", MISSED_DRAW, {Move.BET}),
        ("only raises with two pair or better", "Fold one pair to a raise", RAISED, {Move.FOLD}),
        ("raises light on the turn", "Don’t fold top pair", RAISED, {Move.CALL, Move.RAISE}),
        ("only 3bets QQ+", "Fold to a 3-bet", THREE_BET, {Move.FOLD}),
        ("3bets constantly", "Call or 4-bet lighter", THREE_BET, {Move.CALL, Move.RAISE}),
        ("only 4bets KK+", "Fold to a 4-bet", SHOVED.format(cards="QsQd"), {Move.FOLD}),
        ("4bets any two", "Get it in preflop", SHOVED.format(cards="TsTd"), {Move.CALL}),
        ("only opens QQ+", "Fold most hands", OPENED.format(cards="AsJd"), {Move.FOLD}),
        ("opens every hand", "3-bet wider", OPENED.format(cards="AsJd"), {Move.RAISE}),
    ],
)
def test_the_review_plays_as_the_plan_advises_and_for_its_reasons(read, advice, spot, moves):
    profile = described(read)
    (advised,) = (one for one in game_plan(profile).adjustments if one.advice.startswith(advice))
    choice = against(profile, spot).choices[-1]
    assert (choice.played, choice.best.action in moves) == (None, True)
    if advised.grounds[0].words not in choice.because:  # Then the read changed nothing.
        unread = against(None, spot).choices[-1]
        assert (choice.because, choice.best.action) == ((), unread.best.action)


def test_hands_are_cited_for_what_they_showed_and_one_that_disagrees_is_owned():
    hands = shown(4, "AhAd"), shown(7, "Qc9d"), shown(19, "JcJs"), shown(21, "9c9d")
    first = game_plan(described("never bluffs the river", showdowns=hands)).adjustments[0]
    assert (
        first.evidence
        == "never bluffs on the river; had it in #4 and #19; but showed a bluff in #7"
    )
    assert [ground.hands for ground in first.grounds] == [(), (4, 19), (7,)]


def test_a_hand_is_no_evidence_for_another_street():
    plan = game_plan(described("never bluffs the turn", showdowns=(shown(4, "AhAd"),)))
    assert {(one.streets, one.evidence) for one in plan.adjustments} == {
        (("turn",), "never bluffs on the turn")
    }


def test_streets_on_which_he_differs_get_advice_of_their_own():
    plan = game_plan(described("bluffs the flop a lot, never bluffs the river"))
    assert {(one.more, one.streets) for one in plan.adjustments} == {
        (True, ("flop",)),
        (False, ("river",)),
    }


def test_the_newer_read_decides():
    assert {
        one.more for one in game_plan(described("bluffs way too much", "never bluffs")).adjustments
    } == {True}


def test_a_tally_is_cited_by_its_counts():
    plan = game_plan(Profile(tally=Tally(dealt=60, played=40, raised=6)))
    assert [(one.trait, one.evidence) for one in plan.adjustments] == [
        ("plays", "played 40 of 60 hands")
    ]


def test_there_are_three_adjustments_at_most_and_then_nothing_to_watch_for():
    plan = game_plan(described("a maniac"))
    assert (len(plan.adjustments), plan.caveat, plan.watch_for) == (3, None, ())


def test_little_on_file_is_said_with_what_to_watch_for():
    nothing, little = (
        game_plan(described("nice guy")),
        game_plan(Profile(showdowns=(shown(7, "Qc9d"),))),
    )
    assert (nothing.adjustments, little.adjustments[0].evidence) == ((), "showed a bluff in #7")
    assert str(nothing).startswith("Nothing on file")
    assert "rests on little" in str(little)
    assert len(nothing.watch_for) == len(little.watch_for) == 2


@pytest.mark.parametrize(
    ("read", "evidence"),
    [
        ("super tight", {"is very tight"}),
        ("total maniac", {"is a maniac"}),
        ("nit, never bluffs", {"never bluffs", "is a nit"}),
        ("calling station", {"calls far too much", "often plays a hand"}),
    ],
)
def test_a_habit_that_his_type_only_suggests_is_not_cited_as_if_it_was_seen(read, evidence):
    assert {one.evidence for one in game_plan(described(read)).adjustments} == evidence
