import datetime
import random
import tomllib

import pokerkit
import pytest

from lyra_poker.hand import HERO, Position
from lyra_poker.line import Line
from lyra_poker.phh import is_phh, read_phh, write_phhs
from tests.poker.dealt import dealt_history
from tests.poker.review.told import TOP_PAIR_INTO_A_SET, read

SIDE_POT = """
variant = 'NT'
antes = [0, 0, 0]
blinds_or_straddles = [1, 2, 0]
min_bet = 2
starting_stacks = [45, 260, 180]
actions = ['d dh p1 Ah3h', 'd dh p2 9s9c', 'd dh p3 7c7d', 'p3 cbr 10', 'p1 cc', 'p2 cc',
  'd db 9h7h2d', 'p1 cbr 35', 'p2 cbr 250', 'p3 cc', 'p1 sm -', 'p2 sm -', 'p3 sm -',
  'd db 4h', 'd db Kc']
players = ['Ann', 'Hero', "O'Neil"]
year = 2024
month = 2
day = 29
"""
UNKNOWN_STACKS = SIDE_POT.replace("[45, 260, 180]", "[inf, inf, inf]").split("'p3 cc'")[0] + "]"


def only_hand(text):
    [history] = read_phh(text).histories
    return history.hand


def test_reads_side_pots_results_and_the_hero():
    [history] = read_phh(SIDE_POT).histories
    hand = history.hand
    assert [(pot.amount, pot.winners) for pot in hand.pots] == [(13500, ("Ann",)), (27000, (HERO,))]
    assert (hand.pot, hand.hero.net, hand.hero.position) == (40500, 9000, Position.BB)
    assert history.played_on == datetime.date(2024, 2, 29)
    assert only_hand(history.text) == hand


def test_imported_players_open_no_files():
    assert {player.reference for player in only_hand(SIDE_POT).players} == {None}


def test_recorded_finishing_stacks_outrank_the_replay():
    hand = only_hand(SIDE_POT + "finishing_stacks = [134.5, 346, 0]")
    written = tomllib.loads(write_phhs({7: hand}).text)
    assert written["7"]["finishing_stacks"] == [134.5, 346, 0]


def test_one_bad_hand_does_not_cost_the_rest():
    omaha = SIDE_POT.replace("'NT'", "'PO'")
    found = read_phh(f"[1]{omaha}[2]{SIDE_POT}")
    assert [history.row for history in found.histories] == [2]
    assert [(one.row, "no-limit hold'em" in one.reason) for one in found.skipped] == [(1, True)]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("date,buy in\n1,2", "not a valid PHH"),
        ("", "no hands"),
        ("title = 'notes'", "no variant"),
        ("variant = 'NT'", "no antes"),
        (SIDE_POT.replace("'p3 cbr 10'", "'p3 dance'"), "does not replay"),
        (SIDE_POT.replace("[45, 260, 180]", "'deep'"), "does not replay"),
        (SIDE_POT.replace("[45, 260, 180]", "[nan, 260, 180]"), "does not replay"),
        (SIDE_POT.replace("[45, 260, 180]", "[1e999999, 260, 180]"), "does not replay"),
        (UNKNOWN_STACKS.replace("cbr 250", "cbr 9e4297"), "too large"),
        (UNKNOWN_STACKS.replace("[1, 2, 0]", "[1, 2, 9e4297]"), "too large|does not replay"),
        (SIDE_POT.replace("'p1 cc'", "7"), "does not replay"),
        (SIDE_POT.replace("'p1 cc'", "'', " * 600 + "'p1 cc'"), "500 actions"),
        (SIDE_POT + "finishing_stacks = [1]", "each player"),
    ],
    ids=lambda value: value[:12],
)
def test_says_why_a_file_cannot_be_read(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_phh(text)


def test_tells_phh_from_a_spreadsheet():
    assert is_phh(SIDE_POT)
    assert not is_phh("date,variant,net\n2024-01-01,NT,5")


def test_a_name_cannot_write_into_the_file():
    hand = only_hand(SIDE_POT.replace("'Ann'", '''"A''\\u0027\\nvariant = 'PO'"'''))
    assert tomllib.loads(write_phhs({1: hand}).text)["1"]["variant"] == "NT"


@pytest.mark.parametrize("seed", range(150))
def test_any_legal_hand_keeps_its_chips_through_a_round_trip(seed):
    text = dealt_history(random.Random(seed))
    *_, played = pokerkit.HandHistory.loads(text)
    hand = only_hand(text)
    assert [player.net for player in hand.players] == [100 * won for won in played.payoffs]
    pushed = [op for op in played.operations if isinstance(op, pokerkit.ChipsPushing)]
    if len(hand.pots[0].contenders) > 1:
        assert hand.pot == 100 * sum(push.total_amount for push in pushed)

    export = write_phhs({1: hand})
    assert not export.left_out
    *_, replayed = next(pokerkit.HandHistory.loads_all(export.text))
    assert replayed.payoffs == played.payoffs
    assert only_hand(export.text) == hand
    for player in hand.players:
        won = sum(pot.amount / len(pot.winners) for pot in hand.pots if player.id in pot.winners)
        assert won - Line(hand).invested(player.id) == pytest.approx(player.net, abs=100)


def test_a_told_hand_is_exported_and_a_fragment_is_said_to_be_too_partial():
    export = write_phhs(
        {38: read(TOP_PAIR_INTO_A_SET), 39: read("I had AK, bet 40 on the river, he folded.")}
    )
    [history] = read_phh(export.text).histories
    assert (history.hand.pot, history.hand.hero.net) == (31400, -15500)
    assert [one.id for one in export.left_out] == [39]
    assert export.text.startswith("# Hand 39 is left out: the preflop action was not told.")
