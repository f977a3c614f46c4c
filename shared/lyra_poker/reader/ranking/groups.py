"""Whom "both", "the blinds", "two callers" or "everyone else" may take in."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import Final

from lyra_poker.hand import BLINDS
from lyra_poker.reader.costs import LIKELY, POSSIBLE, RARE, SLIGHT, UNUSUAL, Cost
from lyra_poker.reader.facts import CALLS, FOLDS, PREFLOP, Act, Verb
from lyra_poker.reader.ranking.cast import place, seat_at, seats, stranger
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.turn_order import MIDDLE
from lyra_poker.reader.who import Group, Who

Choice = tuple[Reading, list[int]]
"""Some seats, and the reading that has them."""
_MOST_AT_A_TABLE: Final = 11
_MOST_CHOICES: Final = 6
"""Of which players "two call" may mean."""


def in_turn(reading: Reading) -> list[int]:
    def turn(seat: int) -> tuple[float, int]:
        at = place(reading, seat)
        return MIDDLE if at is None else at, seat

    return sorted(reading.table.waiting, key=turn)


def members(reading: Reading, who: Who, act: Act) -> Iterator[Choice]:
    others = [seat for seat in in_turn(reading) if seat != reading.hero]
    if who.group is Group.BLINDS:
        yield _blinds(reading)
    elif act.until:
        yield from _up_to(reading, act.until)
    elif who.group in (Group.COUNTED, Group.SOME):
        yield from _counted(reading, who, act, others)
    elif act.verb in (Verb.CHECK, Verb.CHECK_DOWN):
        yield from _checking(reading, who, others)
    else:
        yield from _answering(reading, who, act, others)


def _up_to(reading: Reading, until: Who) -> Iterator[Choice]:
    table = reading.table
    for taken, target in seats(reading, until):
        own = place(taken, target)
        others = (seat for seat in in_turn(reading) if seat != target)
        before = [seat for seat in others if own is None or (place(taken, seat) or 0) < own]
        yield taken.pay(UNUSUAL * (target not in table.live and not table.open_field)), before


def _checking(reading: Reading, who: Who, others: list[int]) -> Iterator[Choice]:
    table, hero, waiting = reading.table, reading.hero, in_turn(reading)
    if table.street == PREFLOP or table.wager:
        return
    if hero is not None and hero not in table.live | table.folded:
        waiting.append(hero)
    yield (
        reading.pay(UNUSUAL * (not waiting and not table.open_field)),
        waiting if who.hero else others,
    )
    if who.hero and len(waiting) > 2:  # "We both check", and then the raiser bets.
        yield reading.pay(POSSIBLE), waiting[:-1]


def _answering(reading: Reading, who: Who, act: Act, others: list[int]) -> Iterator[Choice]:
    table, hero = reading.table, reading.hero
    nearest = (
        min(seats(reading, one), key=lambda pair: pair[0].cost, default=None) for one in who.members
    )
    left_out = {found[1] for found in nearest if found}
    chosen = [seat for seat in others if seat not in left_out]
    lacking = 2 - len(chosen) if who.group is Group.BOTH and not who.hero else not chosen
    may_grow = table.open_field or (table.street == PREFLOP and act.verb not in FOLDS)
    if may_grow and lacking > 0:
        reading, added = _strangers(reading, lacking)
        chosen += added
        if who.group is not Group.BOTH and act.verb in CALLS:
            reading = reading._replace(untold=reading.untold | {table.street})
    cost = UNUSUAL * (not chosen and table.street > PREFLOP)
    cost += UNUSUAL * (who.group is Group.BOTH and len(chosen) < 2 and hero not in table.waiting)
    if who.hero and hero is not None and hero in table.waiting:
        is_named = who.group is Group.BOTH
        yield reading.pay(cost + POSSIBLE * (not is_named)), [*chosen, hero]
        cost += UNUSUAL * is_named
    yield reading.pay(cost), chosen


def _blinds(reading: Reading) -> Choice:
    chosen = []
    for position in BLINDS:
        seat = seat_at(reading, position)
        if seat is None and (reading.table.street == PREFLOP or reading.table.open_field):
            reading, seat = stranger(reading, position)
        if seat is not None and seat != reading.hero and seat not in reading.table.folded:
            chosen.append(seat)
    return reading.pay(UNUSUAL * (not chosen)), chosen


def _counted(reading: Reading, who: Who, act: Act, others: list[int]) -> Iterator[Choice]:
    table = reading.table
    count = max(who.count, 2) if who.group is Group.SOME else who.count
    if who.group is Group.SOME and act.verb not in FOLDS and table.street == PREFLOP:
        reading = reading._replace(untold=reading.untold | {PREFLOP})
    if table.street == PREFLOP and act.verb in FOLDS and count > len(others):
        yield reading, []  # Players who were never in the pot need no seat.
        return
    if table.wager or table.street > PREFLOP:
        for chosen in islice(combinations(others, count), _MOST_CHOICES):
            yield reading, list(chosen)
    if table.street == PREFLOP and act.verb in FOLDS:
        yield reading.pay(LIKELY), []
    elif len(reading.actors) + count <= _MOST_AT_A_TABLE:
        is_open = table.street == PREFLOP or table.open_field
        is_the_raiser = table.wager is not None and table.wager.seat == reading.hero
        for known in dict.fromkeys(
            (min(len(others), count - 1) * bool(table.wager or table.street), 0)
        ):
            cost: Cost = RARE * (not is_open) + LIKELY * (known < len(others) and is_the_raiser)
            ready, added = _strangers(reading.pay(cost + SLIGHT * bool(others)), count - known)
            yield ready, [*others[:known], *added]


def _strangers(reading: Reading, count: int) -> Choice:
    added = []
    for _ in range(count):
        reading, seat = stranger(reading)
        added.append(seat)
    return reading, added
