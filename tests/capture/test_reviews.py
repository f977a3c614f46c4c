from lyra_shared.contracts.hands import DeleteHand, ListDueHands, ReviewAllAgain, ReviseHand
from tests.capture.night import study, tell
from tests.support.refusals import refused


def due(night):
    return [hand.id for hand in night.ask(ListDueHands(limit=9)).hands]


def test_hands_are_due_from_his_asking_until_they_are_reviewed_or_deleted(night):
    for _ in range(3):
        tell(night)
    assert due(night) == []
    night.write(ReviewAllAgain())
    tell(night)
    assert due(night) == [3, 2, 1]
    night.write(ReviseHand(hand_id=3, study=study("again"), if_due=True))
    night.write(DeleteHand(hand_id=1))
    assert due(night) == [2]


def test_a_late_review_overwrites_no_correction(night):
    tell(night)
    night.write(ReviewAllAgain())
    night.write(ReviseHand(hand_id=1, study=study("corrected")))
    with refused("hand_changed"):
        night.write(ReviseHand(hand_id=1, study=study("as it was"), if_due=True))
