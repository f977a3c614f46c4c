"""Each hand's leaks as narrow rows, with running sums, so that no answer reads all his hands."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Final, NamedTuple

from lyra_poker.money import Cents
from lyra_poker.review.drills import Exercise, exercise
from lyra_poker.value import Value
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.study import Memory
from lyra_shared.log.digest import Digest
from lyra_shared.log.messages import Moment
from lyra_shared.log.store import Store, Table

TOLD: Final = ""
"""In place of a leak, on the row that counts the hand itself."""
_FURTHEST_ZONE: Final = timedelta(hours=14)

_SUMS: Final = """
CREATE INDEX faults_latest ON faults (leak, at);
CREATE INDEX faults_worst ON faults (leak, cost) WHERE leak != '';
CREATE INDEX faults_costliest ON faults (cost) WHERE cost > 0;
CREATE INDEX faults_drill ON faults (drill) WHERE drill NOTNULL;
CREATE INDEX faults_newest_drill ON faults (at) WHERE drill NOTNULL;

CREATE TABLE faults_summed (stretch, leak, import_id, times, cost);
CREATE UNIQUE INDEX faults_sum ON faults_summed (stretch, leak, ifnull(import_id, ''));
CREATE TRIGGER fault_added AFTER INSERT ON faults BEGIN
    INSERT INTO faults_summed VALUES (new.stretch, new.leak, new.import_id, 1, new.cost)
    ON CONFLICT (stretch, leak, ifnull(import_id, ''))
    DO UPDATE SET times = times + 1, cost = cost + new.cost;
END;
CREATE TRIGGER fault_removed AFTER DELETE ON faults BEGIN
    UPDATE faults_summed SET times = times - 1, cost = cost - old.cost
    WHERE stretch = old.stretch AND leak = old.leak AND import_id IS old.import_id;
END;
"""


class Fault(NamedTuple):
    at: datetime
    stretch: datetime
    session_id: str | None
    import_id: str | None
    leak: str
    cost: Cents
    drill: str | None


class Faults(Digest[Fault]):
    def definition(self) -> str:
        return super().definition() + _SUMS

    layout = definition


class Mark(Value):
    hand_id: int
    at: Moment


class StudyIndex:
    def __init__(self, store: Store, hands: Table[RecordedHand]) -> None:
        Faults(store, "faults", Fault, "session_id").follow(hands, _faults_in)
        self.marks = Table(store, "marked", Mark, key=lambda one: one.hand_id, at=lambda m: m.at)
        self.memories = Table(
            store, "memories", Memory, key=lambda one: one.drill_id, due=lambda one: one.due
        )


def stretch_of(at: datetime) -> datetime:
    """A moment that is in the same month as `at` in every zone, and that many hands share.

    Sums are kept by these, since his zone follows his phone and a fold cannot know it.
    """
    if (at - _FURTHEST_ZONE).month == (at + _FURTHEST_ZONE).month:
        return datetime(at.year, at.month, 15, tzinfo=at.tzinfo)
    return at.replace(minute=at.minute // 15 * 15, second=0, microsecond=0)


def drill_id(hand: RecordedHand, drilled: Exercise) -> str:
    return f"{hand.id}-{drilled.name}"


def _faults_in(recorded: RecordedHand) -> Iterator[Fault]:
    hand, review = recorded.study.hand, recorded.study.review
    if not (hand.own and hand.hero and review.summary):
        return
    place = recorded.at, stretch_of(recorded.at), recorded.session_id, recorded.import_id
    yield Fault(*place, TOLD, 0, None)
    for leak in review.leaks:
        drilled = exercise(hand, review, leak)
        yield Fault(
            *place, leak.value, review.cost_of(leak), drilled and drill_id(recorded, drilled)
        )
