from lyra_mind.money import (
    BuyIn,
    CashOut,
    Entry,
    Settlement,
    Stack,
    Standing,
    Undo,
    read_money,
    settle,
)
from lyra_poker.stakes import Stakes


def table(*entries, in_for=300, stack=300):
    made = (Entry(id=f"e{n}", kind=k, amount=a * 100) for n, (k, a) in enumerate(entries, 1))
    return Standing(
        buy_in_total=in_for * 100,
        stack=stack * 100,
        stakes=Stakes.parse("1/3"),
        entries=tuple(made),
    )


def said(text, standing):
    return settle(read_money(text).claims, standing)


def test_a_net_counts_from_all_that_was_bought():
    assert said("down 100", table(in_for=600)).writes == (Stack(amount=500_00),)


def test_a_net_counts_a_rebuy_in_the_same_message():
    writes = said("rebought 200, down 150 now", table()).writes
    assert writes == (BuyIn(amount=200_00), Stack(amount=350_00))


def test_a_net_does_not_count_a_rebuy_undone_in_the_same_message():
    writes = said("undo, up 50", table(("buyin", 200), in_for=500)).writes
    assert writes == (Undo(), Stack(amount=350_00))


def test_what_changes_nothing_is_dropped():
    assert said("in for 300 out for 820", table()).writes == (CashOut(amount=820_00),)
    assert said("bought in for 300", table()) == Settlement()
    assert said("moved to 1/3", table()) == Settlement()


def test_losing_more_than_was_bought_is_a_question():
    settled = said("down 500", table())
    assert settled.writes == ()
    assert "Did you rebuy?" in settled.question


def test_a_total_below_what_is_logged_is_a_question_that_holds_back_the_rest():
    settled = said("in for 200, up 50", table())
    assert settled.writes == ()
    assert "in for $300 already" in settled.question


def test_a_correction_replaces_the_stack_that_it_names():
    writes = said("sorry 365 not 356", table(("stack", 356), stack=356)).writes
    assert writes == (Undo(entry_id="e1"), Stack(amount=365_00))


def test_a_correction_with_nothing_to_correct_is_a_plain_stack():
    assert said("sorry 365 not 356", table(("stack", 410))).writes == (Stack(amount=365_00),)


def test_correcting_an_old_stack_does_not_make_it_the_current_one():
    writes = said("365 not 356", table(("stack", 356), ("stack", 500), stack=500)).writes
    assert writes == (Undo(entry_id="e1"),)


def test_a_corrected_rebuy_after_busting_is_the_whole_stack():
    writes = said("oops 200", table(("stack", 150), ("buyin", 300), in_for=600, stack=300)).writes
    assert writes == (Undo(entry_id="e2"), BuyIn(amount=200_00, stack_before=0))


def test_a_corrected_rebuy_leaves_a_later_count_standing():
    night = table(("buyin", 300), ("stack", 410), in_for=600, stack=410)
    writes = said("the rebuy was 200 not 300", night).writes
    assert writes == (Undo(entry_id="e1"), BuyIn(amount=200_00), Stack(amount=410_00))


def test_correcting_a_rebuy_that_was_never_logged_is_a_question():
    assert "no such rebuy" in said("the rebuy was 200 not 300", table()).question


def test_with_no_session_a_stack_asks_where_the_player_is():
    assert "Where are you playing?" in said("stack 400", None).question


def test_with_no_session_a_cash_out_can_still_be_undone():
    assert said("undo", None).writes == (Undo(),)


def test_a_session_starts_only_when_none_is_live():
    start = "At the Meadows, 1/3, in for 300"
    assert [write.kind for write in said(start, None).writes] == ["session_start"]
    assert "already live" in said(start, table()).question


def test_a_question_is_in_the_players_currency():
    asked = said("down 500", table().but(symbol="€")).question
    assert asked.startswith("I have you in for €300, so you can't be down €500.")
