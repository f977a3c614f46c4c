"""What money told in a message does to the books, and that its receipt foresaw it."""

import pytest

from lyra_shared.contracts.sessions import BuyIn, GetSession, LogStack
from tests.mind.planning import planned, seated

REBOUGHT = BuyIn(amount=200_00)


def stack(amount):
    return LogStack(amount=amount * 100)


@pytest.mark.parametrize(
    ("before", "told", "in_for", "chips"),
    [
        ([REBOUGHT], "up 100", 500, 600),
        ([], "rebought 200, down 150", 500, 350),
        ([], "in for 500 total", 500, 500),
        ([], "bought in for 300", 300, 300),
        ([], "bought in for 200", 500, 500),
        ([], "lost it all with KK, rebought 300", 600, 300),
        ([], "got stacked by the old guy, reload 200", 500, 200),
        ([stack(140)], "lost a pot, topped up 160", 460, 300),
        ([stack(356)], "sorry 365 not 356", 300, 365),
        ([stack(356), REBOUGHT], "sorry 365 not 356", 500, 565),
        ([stack(356), stack(400)], "sorry 365 not 356", 300, 400),
        ([stack(120), REBOUGHT], "the rebuy was 100 not 200", 400, 220),
        ([BuyIn(amount=200_00, stack_before=0)], "sorry 250", 550, 250),
        ([REBOUGHT, stack(410)], "the rebuy was 100 not 200", 400, 410),
        ([], "was at 140 so I added on 100", 400, 240),
        ([], "I was down to 65, so I topped up 200", 500, 265),
        ([], "had 120 and added 150", 450, 270),
        ([], "was at 90 so I topped up to 300", 510, 300),
        ([], "was stuck 200 so I added on 100", 400, 200),
        ([], "started with 250, added on 100", 400, 400),
        ([], "down to 80, was at 400, added on 100", 400, 180),
        ([stack(90)], "handed the cashier 200 for more chips", 500, 290),
        ([stack(90)], "gave 60 to the dealer to add to my stack", 360, 150),
        ([stack(100), REBOUGHT], "nope, scratch that, the top up was 150", 450, 250),
        ([stack(356)], "Excuse me, I got that wrong. It was 365.", 300, 365),
        ([stack(756)], "576 i mean. fat thumb", 300, 576),
        ([stack(350)], "oops thats 380 missed some greens", 300, 380),
        ([stack(350)], "make that 375 had a green chip in my coat", 300, 375),
        ([stack(410)], "sorry the buy in was 400 not 300", 400, 410),
        ([REBOUGHT], "my bad the rebuy was 250, wasnt looking", 550, 550),
        ([REBOUGHT], "scratch that it was 250", 550, 550),
        ([REBOUGHT], "undo that, up 50", 300, 350),
        ([REBOUGHT, stack(410)], "undo rebuy, stack 250", 300, 250),
    ],
)
def test_claims_are_set_against_the_books(before, told, in_for, chips):
    night = seated(*before)
    for write in planned(told, night).writes:
        night.write(write.request)
    session = night.ask(GetSession()).session
    assert (session.buy_in_total / 100, session.stack.current / 100) == (in_for, chips)


@pytest.mark.parametrize(
    ("told", "said"),
    [
        ("down 500", "Did you rebuy?"),
        ("in for 200 total", "in for $300 already"),
        ("the rebuy was 100 not 200", "no such rebuy"),
        ("undo", "Nothing undone"),
        ("up 10,000,000", "over $10,000,000"),
        ("at the Rivers, 2/5, in for 500", "already live"),
    ],
)
def test_what_cannot_be_so_is_not_written(told, said):
    plan = planned(told, seated())
    assert plan.writes == ()
    assert said in str([plan.notices, plan.asked])


def test_a_rebuy_after_a_loss_of_unknown_size_is_logged_and_asked_about():
    plan = planned("got coolered, rebought 300", seated())
    assert [write.receipt for write in plan.writes] == [
        "$300 buy-in logged: in for $600, stack $300."
    ]
    assert "what is your stack now?" in plan.asked["text"]
