from lyra_shared.contracts.hands import (
    DeleteHand,
    GetHand,
    ListHands,
    ReviseHand,
)
from lyra_shared.contracts.sessions import AmendSession, DeleteSession, Details, LogStack
from tests.capture.night import study, tell
from tests.support.refusals import refused


def test_a_hands_number_is_never_used_again(night):
    assert [tell(night).id for _ in range(2)] == [1, 2]
    night.write(DeleteHand(hand_id=2))
    assert tell(night).id == 3
    with refused("not_found"):
        night.ask(GetHand(hand_id=2))


def test_a_new_reading_keeps_the_number_the_time_and_the_session(night):
    night.sit()
    told = tell(night)
    night.cash_out(0)
    revised = night.write(ReviseHand(hand_id=told.id, study=study("AQ, lost"))).hand
    assert revised == told.but(text="AQ, lost")


def test_telling_a_hand_shows_that_he_is_still_playing(night):
    session = night.sit()
    night.wait(hours=5)
    tell(night)
    night.wait(hours=5)
    assert night.write(LogStack(amount=1)).session_id == session.id


def test_hands_move_with_their_session_and_outlive_it(night):
    session = night.sit()
    tell(night)
    night.write(AmendSession(details=Details(venue="Rivers")))
    night.write(DeleteSession(session_id=session.id))
    (hand,) = night.ask(ListHands()).hands
    assert (hand.venue, hand.session_id) == ("Rivers", None)


def test_search_finds_accented_capitals_and_nothing_that_was_not_told(night):
    night.sit(venue="Casino Örebro")
    tell(night, 'Émile said "call"\nand I did')
    found = {
        words: bool(night.ask(ListHands(search=words)).hands)
        for words in ("örebro", "émile", '"call"', "nand", "[")
    }
    assert found == {"örebro": True, "émile": True, '"call"': True, "nand": False, "[": False}


def test_search_takes_its_words_as_text(night):
    night.sit()
    tell(night, "Flopped a set, 100% sure")
    tell(night, "Flopped a flush")

    def found(words):
        return [hand.id for hand in night.ask(ListHands(search=words)).hands]

    assert (found("flopped meadows"), found("SET"), found("100%"), found("' OR 1")) == (
        [2, 1],
        [1],
        [1],
        [],
    )
