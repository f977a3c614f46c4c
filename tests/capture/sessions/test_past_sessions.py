from lyra_shared.contracts.sessions import (
    AmendSession,
    DeleteSession,
    Details,
    ListSessions,
    LogStack,
    PastSession,
    UndoEntry,
    WritePastSession,
)
from lyra_shared.contracts.venues import ListVenues
from tests.support.refusals import refused
from tests.support.story import later


def add(night, days_ago=1, **told):
    session = PastSession(**{"started_at": later(days=-days_ago), "net": -120_00} | told)
    return night.write(WritePastSession(session=session)).session


def test_a_past_session_needs_only_a_day_and_a_result(night):
    session = add(night, clocked=False)
    assert (session.net, session.hours, session.stakes, session.cash_out) == (
        -120_00,
        None,
        None,
        None,
    )
    with refused("no_live_session"):
        night.session()


def test_a_past_session_is_never_what_undo_takes_back(night):
    night.sit()
    stack = night.write(LogStack(amount=1))
    add(night)
    assert night.write(UndoEntry()).entry_id == stack.entry_id


def test_past_and_played_sessions_are_one_list(night):
    old, live, recent = add(night, 9), night.sit(), add(night, 2)
    assert [s.id for s in night.ask(ListSessions()).sessions] == [live.id, recent.id, old.id]
    assert night.ask(ListSessions(limit=1, offset=1)).sessions == (recent,)
    night.write(DeleteSession(session_id=recent.id))
    assert [s.id for s in night.ask(ListSessions(since=later(days=-5))).sessions] == [live.id]


def test_a_correction_keeps_the_cash_out_and_the_length_of_the_breaks(night):
    id = add(night, buy_in=300_00, hours=4.5, ended_at=later(days=-1, hours=5)).id
    mended = night.write(
        AmendSession(
            session_id=id,
            buy_in_total=400_00,
            ended_at=later(days=-1, hours=7),
            details=Details(notes="ran bad"),
        )
    ).session
    assert (mended.cash_out, mended.net, mended.hours, mended.notes) == (
        180_00,
        -220_00,
        6.5,
        "ran bad",
    )


def test_what_cannot_have_happened_is_refused(night):
    with refused("in_the_future"):
        add(night, -1)
    with refused("loss_too_large"):
        add(night, buy_in=100_00)
    with refused("no_buy_in"):
        night.cash_out(50_00, session_id=add(night).id)


def test_a_venue_keeps_its_first_spelling(night):
    add(night, venue="The Rivers")
    assert night.sit("rivers").venue == "The Rivers"
    assert night.sit("RIVERS", close_previous=True).venue == "The Rivers"
    add(night, venue="Aria")
    assert [venue.name for venue in night.ask(ListVenues()).venues] == ["Aria", "The Rivers"]
