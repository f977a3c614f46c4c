"""The deepest fall of his results from a peak."""

from collections.abc import Sequence
from datetime import UTC, datetime
from itertools import accumulate

from lyra_capture.logbook import SHOWN, Logbook
from lyra_poker.money import Cents
from lyra_shared.contracts.results import Downswing, GetDownswing, WorstDownswing
from lyra_shared.log.rules import Rules

rules = Rules[Logbook]()


@rules.answers
def of_all_time(book: Logbook, _query: GetDownswing) -> WorstDownswing:
    finished = book.rows(
        f"SELECT started_at, net FROM settlements WHERE net NOTNULL AND {SHOWN}"
        " ORDER BY started_at, told_afterwards, key"
    )
    results = [(datetime.fromtimestamp(at, UTC), net) for at, net in finished]
    return WorstDownswing(downswing=worst_downswing(results))


def worst_downswing(results: Sequence[tuple[datetime, Cents]]) -> Downswing | None:
    """From each session's start and net, oldest first. A losing start is a downswing too."""
    nets = list(accumulate((net for _, net in results), initial=0))
    peak = top = bottom = 0
    for n, net in enumerate(nets):
        if net >= nets[peak]:
            peak = n
        elif nets[peak] - net > nets[top] - nets[bottom]:
            top, bottom = peak, n
    if top == bottom:
        return None
    starts = [started_at for started_at, _ in results]
    recovered = (starts[n] for n in range(bottom, len(starts)) if nets[n + 1] >= nets[top])
    return Downswing(
        amount=nets[top] - nets[bottom],
        sessions=bottom - top,
        started_at=starts[top],
        ended_at=starts[bottom - 1],
        recovered_at=next(recovered, None),
    )
