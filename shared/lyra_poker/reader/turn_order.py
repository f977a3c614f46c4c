"""Who acts after whom, and the checks and folds that a story leaves out."""

from collections import deque
from collections.abc import Iterable
from itertools import cycle
from typing import Final

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.story import BLINDS, FORCED_MOVES, WAGER_MOVES, Seat, Step, Story

_AFTER_THE_FLOP: Final = (*BLINDS, *(p for p in Position if p not in BLINDS))
SEATS_AT_TABLE: Final = len(_AFTER_THE_FLOP)
_MIDDLE: Final = 5.5


def place(seat: Seat) -> float:
    """From 0 for the small blind to 9 for the button."""
    if seat.position:
        return _AFTER_THE_FLOP.index(seat.position)
    return _MIDDLE if seat.rough_place is None else seat.rough_place


def in_order(seats: Iterable[Seat], after: Seat | None = None) -> list[Seat]:
    """Clockwise, from the left of a seat or else from the small blind."""
    start = place(after) + 1e-6 if after else -1
    return sorted(seats, key=lambda seat: (place(seat) - start) % (SEATS_AT_TABLE + 1))


def arrange(story: Story) -> None:
    """Put each street's steps in turn order, where everyone's position is known."""
    arranged: list[Step] = []
    for street in Street:
        told = story.on(street)
        forced = [step for step in told if step.move in FORCED_MOVES]
        chosen = [step for step in told if step.move not in FORCED_MOVES]
        if chosen and all(step.seat.position for step in told) and street not in story.untold:
            last = forced[-1].seat if forced else None
            if last and last.position is Position.BTN and _blinds_wait(chosen):
                chosen = _in_turn(chosen, story.at(Position.BB), last) or chosen
            else:
                chosen = _in_turn(chosen, last) or chosen
        arranged += forced + chosen
    story.steps = arranged


def _blinds_wait(steps: list[Step]) -> bool:
    """After a button straddle some rooms start with the small blind, and some under the gun."""
    return steps[0].seat.position not in BLINDS


def _in_turn(steps: list[Step], after: Seat | None, last: Seat | None = None) -> list[Step] | None:
    """The steps in turn order, or None where the order told cannot be squared with it."""
    queues: dict[Seat, deque[tuple[int, Step]]] = {}
    wagers = 0
    for step in steps:
        queues.setdefault(step.seat, deque()).append((wagers, step))
        wagers += step.move in WAGER_MOVES
    seats = sorted(in_order(queues, after), key=lambda seat: seat is last)
    arranged: list[Step] = []
    wagers = 0
    for _, seat in zip(range(len(seats) * (len(steps) + 1)), cycle(seats)):
        if not queues[seat]:
            continue
        faced, step = queues[seat][0]
        if faced < wagers:
            return None
        if faced > wagers and not wagers and step.street is not Street.PREFLOP:
            arranged.append(Step(step.street, seat, Move.CHECK, assumed=True))
        elif faced == wagers or step.move is Move.FOLD:
            arranged.append(queues[seat].popleft()[1])
            wagers += step.move in WAGER_MOVES
    return None if any(queues.values()) else arranged
