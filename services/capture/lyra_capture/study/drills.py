"""Drills from his own mistakes. Each answer is an event, with the schedule that it led to."""

from datetime import datetime
from typing import Final

from fsrs import Card, Rating, Scheduler, State

from lyra_capture.logbook import SHOWN, Logbook
from lyra_poker.review import Leak
from lyra_poker.review.drills import Exercise, Grade, exercise, grade, option_meant
from lyra_poker.review.prose.choices import figures
from lyra_poker.review.prose.figures import Figures
from lyra_shared.contracts.study import AnswerDrill, Drill, DrillAnswered, Graded, Memory
from lyra_shared.log.messages import Stamp, happened_at
from lyra_shared.log.rules import Rules
from lyra_shared.refusals import Reason, Refused, invalid

# No repeats within the day: he has just seen the values, and would answer from the picture.
_SCHEDULER: Final = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS: Final = {Grade.RIGHT: Rating.Good, Grade.CLOSE: Rating.Hard, Grade.WRONG: Rating.Again}

rules = Rules[Logbook]()


@rules.decides
def answer(book: Logbook, request: AnswerDrill, stamp: Stamp) -> DrillAnswered:
    id = request.drill_id
    choice = _find(book, id)[1].choice
    if not (option := option_meant(choice, request.action, request.amount)):
        raise invalid("no_such_option", f"You can’t {request.action} there.")
    earned, at = grade(choice, option), happened_at(request.at, stamp)
    memory = _scheduled(id, book.study.memories.get(id), earned, at)
    return DrillAnswered(action=option.action, amount=option.amount, grade=earned, memory=memory)


@rules.folds
def answered(book: Logbook, event: DrillAnswered) -> None:
    book.study.memories.put(event.memory)


@rules.presents
def graded(_book: Logbook, event: DrillAnswered) -> Graded:
    return Graded(grade=event.grade, due=event.memory.due)


def drill(book: Logbook, id: str, symbol: str) -> Drill:
    hand_id, found = _find(book, id)
    choice, memory = found.choice, book.study.memories.get(id)
    return Drill(
        id=id,
        spot=found.spot(symbol),
        hand_id=hand_id,
        choice=choice,
        grades=tuple(grade(choice, option) for option in choice.options),
        why=figures(choice, Figures(symbol)),
        due=memory.due if memory else None,
    )


def _find(book: Logbook, id: str) -> tuple[int, Exercise]:
    for number, leak in book.rows(f"SELECT key, leak FROM faults WHERE drill = ? AND {SHOWN}", id):
        hand = book.hands.get(number)
        if hand and (found := exercise(hand.study.hand, hand.study.review, Leak(leak))):
            return number, found
    gone = "There is no such drill. Its hand may have been corrected or deleted."
    raise Refused(Reason.NOT_FOUND, "not_found", gone)


def _scheduled(id: str, before: Memory | None, earned: Grade, at: datetime) -> Memory:
    """A `Card` left without an id or a due time would read the clock."""
    card = Card(card_id=0, due=at)
    if before:
        at = max(at, before.answered_at)  # An answer given with no signal may arrive after a later.
        known = before.stability, before.difficulty
        card = Card(0, State.Review, None, *known, before.due, before.answered_at)
    card, _ = _SCHEDULER.review_card(card, _RATINGS[earned], at)
    assert card.stability
    assert card.difficulty
    return Memory(
        drill_id=id,
        stability=card.stability,
        difficulty=card.difficulty,
        answered_at=at,
        due=card.due,
    )
