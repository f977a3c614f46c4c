"""The smallest service there could be: a total that may not go below zero."""

from lyra_poker.value import Value
from lyra_shared.log.messages import Answer, Event, Query, Request, Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.log.store import Store, Table
from lyra_shared.refusals import conflict


class Total(Answer):
    total: int
    padding: str = ""


class Add(Request[Total], owner="tally"):
    number: int
    padding: int = 0


class Added(Event, owner="tally"):
    number: int
    padding: str = ""


class GetTotal(Query[Total], owner="tally"):
    padding: int = 0


class Count(Value):
    total: int = 0


class Tally(Store):
    def __init__(self):
        super().__init__()
        self.counts = Table(self, "counts", Count, key=lambda _: 0)

    @property
    def total(self):
        return (self.counts.get(0) or Count()).total


UNLUCKY = 13
rules, folding = Rules(), Rules()


@rules.decides
def add(tally: Tally, request: Add, _stamp: Stamp):
    if request.number == UNLUCKY:
        raise RuntimeError("a fault in a rule")
    if tally.total + request.number < 0:
        raise conflict("below_zero", "That would go below zero.")
    return Added(number=request.number, padding="x" * request.padding)


@folding.folds
def added(tally: Tally, event: Added):
    tally.counts.put(Count(total=tally.total + event.number))


@rules.presents
def total_after(tally: Tally, _event: Added):
    return Total(total=tally.total)


@rules.answers
def get_total(tally: Tally, query: GetTotal):
    return Total(total=tally.total, padding="x" * query.padding)


def build(settings):
    return Service("tally", Tally(), Rules(rules, folding), settings)


def build_onlooker(settings):
    return Service("onlooker", Tally(), folding, settings, follows=["tally"])
