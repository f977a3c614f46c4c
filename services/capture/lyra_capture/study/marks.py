"""Hands that he has marked for later."""

from lyra_capture.hands import find_hand
from lyra_capture.logbook import Logbook
from lyra_capture.logbook.study import Mark
from lyra_shared.contracts.hands import HandDeleted
from lyra_shared.contracts.study import HandMarked, ListMarks, MarkHand, Marks
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules

rules = Rules[Logbook]()


@rules.decides
def mark(book: Logbook, request: MarkHand, stamp: Stamp) -> HandMarked:
    hand = find_hand(book, request.hand_id)
    return HandMarked(hand_id=hand.id, marked=request.marked, at=stamp.at)


@rules.folds
def marked(book: Logbook, event: HandMarked | HandDeleted) -> None:
    if isinstance(event, HandMarked) and event.marked:
        book.study.marks.put(Mark(hand_id=event.hand_id, at=event.at))
    else:
        book.study.marks.delete(event.hand_id)


@rules.answers
def list_marks(book: Logbook, _query: ListMarks) -> Marks:
    return Marks(hand_ids=tuple(book.study.marks.column("key", "ORDER BY key")))
