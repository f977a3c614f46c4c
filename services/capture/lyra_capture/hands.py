"""Hands, numbered in the order recorded. A number is never used again."""

from lyra_capture.logbook import Logbook, Tombstone
from lyra_capture.logbook.fingerprints import hand_fingerprint
from lyra_shared.contracts.hands import (
    DeleteHand,
    GetHand,
    HandDeleted,
    HandView,
    HandWritten,
    OneHand,
    RecordedHand,
    RecordHand,
    ReviseHand,
    WholeHand,
)
from lyra_shared.contracts.sessions import SessionAmended, SessionDeleted
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import conflict, not_found

rules = Rules[Logbook]()


@rules.decides
def record(book: Logbook, request: RecordHand, stamp: Stamp) -> HandWritten:
    at = happened_at(request.at, stamp)
    session = book.session_at(request.session_id, at) if request.study.hand.own else None
    hand = RecordedHand(
        id=book.next_hand_number(),
        at=at,
        session_id=session.id if session else None,
        venue=session.venue if session else None,
        study=request.study,
    )
    return HandWritten(hand=hand)


@rules.decides
def revise(book: Logbook, request: ReviseHand, _stamp: Stamp) -> HandWritten:
    if request.if_due and request.hand_id not in book.due:
        raise conflict("hand_changed", "That hand has changed since.")
    hand = find_hand(book, request.hand_id)
    if hand.import_id and not hand.imported_as:
        hand = hand.but(imported_as=hand_fingerprint(hand.study.hand, exact=True))
    return HandWritten(hand=hand.but(study=request.study))


@rules.decides
def delete(book: Logbook, request: DeleteHand, _stamp: Stamp) -> HandDeleted:
    return HandDeleted(hand_id=find_hand(book, request.hand_id).id, reaches_old_turns=True)


@rules.folds
def written(book: Logbook, event: HandWritten) -> None:
    hand = event.hand
    book.hands.put(hand)
    book.due.delete(hand.id)
    if hand.session_id and (session := book.sessions.get(hand.session_id)):
        book.sessions.put(session.but(last_hand_at=max(hand.at, session.last_hand_at or hand.at)))


@rules.folds
def deleted(book: Logbook, event: HandDeleted) -> None:
    book.hands.delete(event.hand_id)
    book.due.delete(event.hand_id)
    book.deleted_hands.put(Tombstone(number=event.hand_id))


@rules.folds
def follow_session(book: Logbook, event: SessionAmended | SessionDeleted) -> None:
    """Hands move with their session's venue, and outlive the session itself."""
    if isinstance(event, SessionDeleted):
        changes: dict[str, str | None] = {"session_id": None}
    elif event.details.venue:
        changes = {"venue": event.details.venue}
    else:
        return
    for hand in book.hands.where(session_id=event.session_id):
        book.hands.put(hand.but(**changes))


@rules.presents
def one_hand(_book: Logbook, event: HandWritten) -> OneHand:
    return OneHand(hand=HandView.of_recorded(event.hand))


@rules.answers
def get_hand(book: Logbook, query: GetHand) -> WholeHand:
    return WholeHand(recorded=find_hand(book, query.hand_id))


def find_hand(book: Logbook, id: int) -> RecordedHand:
    if (hand := book.hands.get(id)) and book.shows(hand.import_id):
        return hand
    raise not_found("hand")
