import random
import warnings
from datetime import UTC, datetime

import pokerkit
import pytest

from lyra_poker.hand import FORCED, HERO, Move
from lyra_poker.histories.stars import read_stars
from lyra_poker.histories.stars_export import write_stars
from lyra_poker.phh import read_phh, replayed
from lyra_poker.reader import read_hand
from lyra_poker.stakes import Stakes
from tests.poker.dealt import dealt_history

NOON = datetime(2026, 5, 1, 16, tzinfo=UTC)

BUSY = """\
PokerStars Hand #7:  Hold'em No Limit (€1/€2 EUR) - 2024/03/02 20:15:00 CET
Table 'Vega' 9-max Seat #6 is the button
Seat 1: ann (€41 in chips)
Seat 2: ann: folds (€1,200 in chips)
Seat 3: cy (€101 in chips)
Seat 4: idle (€50 in chips) is sitting out
Seat 5: me (€301 in chips)
Seat 6: eve (€90 in chips)
ann: posts the ante €1
ann: folds: posts the ante €1
cy: posts the ante €1
me: posts the ante €1
eve: posts the ante €1
ann: posts small blind €1
ann: folds: posts big blind €2
cy: posts straddle €4
eve: posts small & big blinds €3
*** HOLE CARDS ***
Dealt to me [Kh Kd]
me: raises €296 to €300 and is all-in
eve said, "cy: calls €5"
eve: folds
ann: calls €39 and is all-in
ann: folds: folds
cy: calls €96 and is all-in
Uncalled bet (€200) returned to me
*** FLOP *** [2c 7d 9s]
*** TURN *** [2c 7d 9s] [3h]
*** RIVER *** [2c 7d 9s 3h] [4s]
*** SHOW DOWN ***
me: shows [Kh Kd] (a pair of Kings)
cy: mucks hand
me collected €119 from side pot
ann: shows [Ah Ad] (a pair of Aces)
ann collected €128.50 from main pot
*** SUMMARY ***
Total pot €250 Main pot €128.50. Side pot €119. | Rake €2.50
Board [2c 7d 9s 3h 4s]
Seat 3: cy mucked [Qh Qd]
"""


def only_hand(text):
    [history] = read_stars(text).histories
    return history.hand


def test_antes_a_straddle_a_dead_blind_side_pots_and_a_returned_bet():
    hand = only_hand(BUSY)
    assert [(pot.amount, pot.winners) for pot in hand.pots] == [(13000, ("ann",)), (12000, (HERO,))]
    assert (hand.pot, hand.hero.net, hand.hero.position) == (250_00, 18_00, "CO")
    assert sum(player.net for player in hand.players) == -2_50
    assert (hand.player("cy").cards, hand.player("ann: folds").stack) == (("Qh", "Qd"), 1200_00)
    assert [a.player for a in hand.actions if a.move is Move.STRADDLE] == ["cy"]


def test_a_hand_that_was_run_twice_keeps_both_boards():
    twice = "*** FIRST RIVER *** [2c 7d 9s 3h] [4s]\n*** SECOND RIVER *** [2c 7d 9s 3h] [5s]"
    hand = only_hand(BUSY.replace("*** RIVER *** [2c 7d 9s 3h] [4s]", twice))
    assert (hand.board[-1], hand.second_board[-1], len(hand.second_board)) == ("4s", "5s", 5)


def test_one_who_cashes_out_gets_what_he_was_paid():
    paid = "me cashed out the hand for €110 | Cash Out Fee €1\nann: shows"
    assert only_hand(BUSY.replace("ann: shows", paid)).hero.net == 9_00


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (("Total pot €250", "Total pot €260"), "bets come to 250, and its pot is 260"),
        (("Hold'em No Limit", "Omaha Pot Limit"), "Only no-limit hold'em"),
        (("*** SUMMARY ***", ""), "cut short"),
        (("[Qh Qd]", "[Kh Qd]"), "one deck"),
        (("calls €39", "calls €390"), "stack"),
        (("calls €39", "calls €" + "9" * 20), "too large"),
    ],
)
def test_a_hand_that_cannot_be_trusted_is_skipped_and_the_rest_come_in(change, reason):
    found = read_stars(BUSY.replace(*change) + "\ufeff" + BUSY)
    [skipped] = found.skipped
    assert (skipped.row, reason in skipped.reason, len(found.histories)) == (1, True, 1)


def read_by_pokerkit(text):
    with warnings.catch_warnings(action="ignore"):
        [history] = pokerkit.HandHistory.from_pokerstars(text, error_status=True)
        *_, state = history
    return dict(zip(history.players, state.payoffs, strict=True))


@pytest.mark.parametrize("seed", range(60))
def test_any_legal_hand_keeps_its_chips_as_pokerstars_text(seed):
    hand = read_phh(dealt_history(random.Random(seed))).histories[0].hand
    text = write_stars(1, replayed(hand), NOON, "Dave's garage")
    back = only_hand(text)
    assert (back.pot, back.board, back.hero) == (hand.pot, hand.board, hand.hero)
    nets = {player.id: player.net for player in hand.players}
    assert {player.id: player.net for player in back.players} == nets
    if {a.move for a in hand.actions} & FORCED == {Move.BLIND}:  # All that pokerkit's parser knows.
        assert {name.lower(): won * 100 for name, won in read_by_pokerkit(text).items()} == nets


def test_a_told_hand_keeps_its_positions_and_is_given_stacks():
    story = "I open 15 in the HJ with AhKh, BB calls. Flop Kd 7c 2s, he checks, I bet 20, he folds"
    text = write_stars(1, replayed(read_hand(story, Stakes.parse("1/3"))), NOON, "Meadows")
    back = only_hand(text)
    assert (back.hero.position, back.hero.stack, back.pot) == ("HJ", 300_00, 31_00)
    assert read_by_pokerkit(text)["Hero"] == 16
