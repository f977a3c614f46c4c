import pytest

from lyra_dream.recap_text import recap_of
from lyra_poker.money import spell
from lyra_poker.stakes import Stakes
from lyra_scouting.leaks import vocabulary
from lyra_shared.contracts.sessions import BuyIn, ChangeStakes, GetSession, LogStack
from tests.support.leaky_hands import CHECKED_THE_RIVER, CHECKED_THE_TURN, UNLUCKY_ALL_IN


def recap(season, session_id=None):
    session = season.ask(GetSession(session_id=session_id or season.session_id)).session
    episodes = season.dream.state.episodes_of(session.id)
    return recap_of(
        session, episodes, season.leaks.count(episodes, vocabulary().catalogue), season.settings
    )


def test_a_night_is_told_from_its_ledger_hands_and_notes(season):
    season.sit()
    season.write(LogStack(amount=480_00))
    season.write(BuyIn(amount=200_00, stack_before=0))
    season.tell(CHECKED_THE_RIVER)
    season.note("Bet the river with top pair.", "checking_winners")
    season.wait(hours=4)
    season.cash_out(410_00)
    assert recap(season).text == (
        "Friday, May 1, 2026 at Meadows, 1/3 NLH, 4h 05m. "
        "In for $500 over 2 buy-ins, out for $410: lost $90. "
        "You were up $180 at best and down $300 at worst. You logged 1 hand: #1 AJ won, +$114. "
        "The leak to work on: “Checking strong hands down” (twice). "
        "You noted: “Bet the river with top pair.”"
    )


@pytest.mark.parametrize(("amount", "result"), [(685_50, "won $385.50"), (300_00, "even")])
def test_a_quiet_night_is_only_its_result(season, amount, result):
    season.sit()
    season.cash_out(amount)
    assert recap(season).text.endswith(f"0h 01m. In for $300, out for {spell(amount)}: {result}.")


def test_a_forgotten_cash_out_gives_no_result_and_no_hours(season):
    season.sit(id="forgotten")
    season.wait(days=3)
    season.sit(close_previous=True)
    assert recap(season, "forgotten").text.endswith(
        "1/3 NLH. In for $300; the cash-out was never logged, so the result is unknown."
    )


def test_a_late_start_is_dated_on_the_players_clock_and_a_move_of_stakes_is_told(season):
    season.wait(hours=7)
    season.sit()
    season.write(ChangeStakes(stakes=Stakes.parse("2/5")))
    season.cash_out(0)
    assert recap(season).text.startswith("Friday, May 1, 2026 at Meadows, ending at 2/5 NLH,")


def test_only_the_three_biggest_hands_are_told_but_luck_is_over_all(season):
    season.sit()
    texts = UNLUCKY_ALL_IN, CHECKED_THE_TURN, CHECKED_THE_RIVER, CHECKED_THE_TURN
    unlucky, *_ = [season.tell(text) for text in texts]
    season.cash_out(400_00)
    told = recap(season)
    assert [hand.id for hand in told.hands] == [3, 2, 4]
    assert "The biggest of your 4 hands: #3 " in told.text
    short = round((unlucky.all_in.expected_net + 47_00) / 100)
    assert f"You ran bad all in, taking about ${short} less than your share" in told.text


def test_several_leaks_and_notes_are_one_sentence_each(season):
    season.sit()
    season.note("Stop limping.", "limping")
    season.note("Bet the river.", "checking_winners")
    season.cash_out(300_00)
    text = recap(season).text
    assert (text.count("leaks to work on"), text.count("You noted"), text.count("” and “")) == (
        1,
        1,
        2,
    )


def test_another_nights_hands_and_notes_stay_out(season):
    season.sit()
    season.tell(CHECKED_THE_RIVER)
    season.note("Stop limping.", "limping")
    season.cash_out(300_00)
    season.wait(days=1)
    season.sit()
    season.cash_out(300_00)
    assert recap(season).text.endswith("out for $300: even.")


def test_a_long_note_is_quoted_by_its_beginning(season):
    note = "so " * 2000
    season.sit()
    season.note(note)
    season.cash_out(300_00)
    quote = recap(season).text.partition("You noted: ")[2]
    assert quote.startswith(f"“{note[:100]}")
    assert len(quote) < 200


def test_a_long_note_with_no_spaces_is_still_quoted(season):
    season.sit()
    season.note("リバーで降りるべきだった。" * 20)
    season.cash_out(0)
    assert "You noted: “リバーで降りるべきだった。" in recap(season).text
