import math
from datetime import timedelta

import pytest

from lyra_poker.stakes import Stakes
from lyra_shared.contracts.bankroll import CorrectRollEntry, RemoveRollEntry
from lyra_shared.contracts.sessions import AmendSession, DeleteSession
from tests.support.refusals import refused

NETS = [410, -300, 95, -600, 780, 150, -45, 260] * 3


def test_every_kind_of_money_is_in_the_balance_and_only_play_in_the_results(he):
    for kind, amount in ("deposit", 2000), ("withdrawal", 500), ("expense", 47.5), ("bonus", 300):
        he.enter(kind, amount)
    he.played(200, expenses=10_00)
    assert he.roll().balance == 1942_50
    assert (he.results().net, he.results().hourly) == (200_00, 40_00)


def test_a_stated_balance_holds_whatever_is_added_before_it(he):
    stated = he.enter("balance", 12_000)
    he.played(600)
    he.enter("deposit", 500, at=stated.at - timedelta(days=1))
    he.enter("bonus", 50, at=stated.at)
    assert he.roll().balance == 12_000_00
    he.enter("expense", 40)
    assert he.roll().balance == 11_960_00
    assert he.roll(at=stated.at - timedelta(hours=1)).balance == 1100_00


def test_of_two_balances_stated_at_once_the_curve_ends_on_the_one_that_holds(he):
    first = he.enter("balance", 900)
    he.enter("balance", 1100, at=first.at)
    assert he.roll().balance == he.roll().curve[-1].balance


def test_a_session_counts_once_it_has_ended(he):
    he.sit()
    he.enter("balance", 5000)
    assert he.roll().balance == 5000_00
    he.write(AmendSession(cash_out=1200_00))
    assert he.roll().balance == 5200_00


def test_an_entry_is_corrected_and_taken_back(he):
    entry = he.enter("expense", 400, category="travel")
    he.write(CorrectRollEntry(entry_id=entry.id, amount=40_00))
    assert he.roll().balance == -40_00
    assert he.write(CorrectRollEntry(entry_id=entry.id, kind="bonus")).entry.category is None
    he.write(RemoveRollEntry(entry_id=entry.id))
    assert he.roll().entries == ()
    with refused("not_found"):
        he.write(RemoveRollEntry(entry_id=entry.id))


def test_only_a_balance_may_be_nothing(he):
    with refused("empty_entry"):
        he.enter("deposit", 0)
    assert he.enter("balance", 0).amount == 0


def test_an_expense_joins_the_live_session_and_outlives_it(he):
    id = he.sit().session.id
    assert (he.enter("expense", 5).session_id, he.enter("deposit", 50).session_id) == (id, None)
    he.write(DeleteSession(session_id=id))
    he.enter("expense", 1, session_id=id)
    assert (he.roll().balance, {one.session_id for one in he.roll().entries}) == (44_00, {None})


def test_no_risk_is_quoted_until_the_sample_is_large_enough(he):
    he.enter("deposit", 2000)
    for net in NETS[:19]:
        he.played(net)
    assert (he.roll().risk_of_ruin, he.roll().stakes[0].risk_of_ruin) == (None, None)
    he.played(300)
    roll, results = he.roll(), he.results()
    risk = math.exp(-2 * results.hourly * roll.balance / results.deviation**2)
    assert roll.risk_of_ruin == pytest.approx(risk, abs=1e-4)
    assert roll.risk_range.low < roll.risk_of_ruin < roll.risk_range.high == 1
    at = {cover.stakes: cover.risk_of_ruin for cover in roll.stakes}
    assert at["1/3"] == pytest.approx(risk, abs=1e-4)
    assert at["5/10"] == pytest.approx(risk**0.3, abs=1e-3)


def test_a_losing_player_is_sure_to_be_ruined(he):
    he.enter("balance", 50_000)
    for net in NETS:
        he.played(-net, buy_in=1000_00)
    assert he.roll().risk_of_ruin == 1


@pytest.mark.parametrize(
    ("balance", "standing", "shot", "move_down_at"),
    [
        (6900, "short", 0, 6900),
        (7000, "shot", 2, 6000),
        (12_000, "shot", 4, 10_000),
        (12_500, "rolled", 5, 10_000),
    ],
)
def test_a_shot_never_touches_the_roll_for_his_own_game(he, balance, standing, shot, move_down_at):
    for buy_in in 300_00, 300_00, 900_00:
        he.played(0, buy_in=buy_in)
    he.enter("balance", balance)
    cover = next(one for one in he.roll().stakes if one.stakes == "2/5")
    assert (cover.standing, cover.shot, cover.move_down_at) == (standing, shot, move_down_at * 100)
    assert (cover.below, cover.buy_in, cover.shot_from) == ("1/3", 500_00, 7000_00)


def test_any_stakes_can_be_asked_about(he):
    he.enter("balance", 12_000)
    top = he.roll(stakes=Stakes.parse("10/20/40")).stakes[-1]
    assert (top.stakes, top.buy_ins) == ("10/20/40", 3)
