"""Who acts after whom, and the checks and folds that a story leaves out."""

from collections import deque
from collections.abc import Iterable
from itertools import cycle
from typing import Final

from lyra_poker.hand import AGGRESSIVE, BLINDS, FORCED, POSTFLOP_ORDER, Move, Position, Street
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.story import Seat, Step, Story, when

SEATS_AT_TABLE: Final = len(POSTFLOP_ORDER)
_IN_THE_BLINDS: Final = 0.5
_EARLY: Final = 2.5
MIDDLE: Final = 5.5
"""The place of one whose seat was never told."""
_LATE: Final = 7.5


def place_of(
    position: Position | None, zone: str | None, *, acts_last: bool | None
) -> float | None:
    """From 0 for the small blind to 9 for the button, where anything was said of it."""
    if position:
        return POSTFLOP_ORDER.index(position)
    if zone:
        return _EARLY if zone == "early" else _LATE
    return None if acts_last is None else SEATS_AT_TABLE - 0.5 if acts_last else -0.5


def preflop_turn(position: Position) -> int:
    """From 0 under the gun to 9 for the big blind."""
    return (POSTFLOP_ORDER.index(position) - len(BLINDS)) % SEATS_AT_TABLE


def place(seat: Seat) -> float:
    """From 0 for the small blind to 9 for the button."""
    if seat.position:
        return POSTFLOP_ORDER.index(seat.position)
    return MIDDLE if seat.rough_place is None else seat.rough_place


def place_after(last: Seat | None, *, preflop: bool) -> float:
    """Where someone with no position told seems to sit, given who acted just before him."""
    if last is None:
        return _EARLY if preflop else _IN_THE_BLINDS
    return _IN_THE_BLINDS if preflop and last.position is Position.BTN else place(last) + 0.01


def in_order(seats: Iterable[Seat], after: Seat | None = None) -> list[Seat]:
    """Clockwise, from the left of a seat or else from the small blind."""
    start = place(after) + 1e-6 if after else -1
    return sorted(seats, key=lambda seat: (place(seat) - start) % (SEATS_AT_TABLE + 1))


def arrange(story: Story) -> None:
    """Put each street's steps in turn order, where everyone's position is known."""
    arranged: list[Step] = []
    for street in Street:
        told = story.on(street)
        forced = [step for step in told if step.move in FORCED]
        chosen = [step for step in told if step.move not in FORCED]
        if chosen and all(step.seat.position for step in told) and street not in story.untold:
            in_turn = _in_turn(chosen, _order(story, forced, chosen))
            if in_turn is None and street is not Street.PREFLOP:
                _note_out_of_turn(story, chosen)
            chosen = in_turn or chosen
        arranged += forced + chosen
    story.steps = arranged


def _order(story: Story, forced: list[Step], chosen: list[Step]) -> list[Seat]:
    seats = dict.fromkeys(step.seat for step in chosen)
    last = forced[-1].seat if forced and forced[-1].move is not Move.ANTE else None
    if last and last.position is Position.BTN and chosen[0].seat.position not in BLINDS:
        # After a button straddle some rooms start under the gun, and come to the button last.
        return sorted(in_order(seats, story.at(Position.BB)), key=lambda seat: seat is last)
    return in_order(seats, last)


def _note_out_of_turn(story: Story, steps: list[Step]) -> None:
    first, second = steps[:2]
    named = first.verb is Verb.CHECK and not second.assumed
    if (
        named
        and (first.move, second.move) == (Move.CHECK, Move.BET)
        and place(first.seat) > place(second.seat)
    ):
        story.notes.impossible(
            f"{first.seat.name} cannot check {when(first.street)} "
            f"before {second.seat.name}, who acts first"
        )


def _in_turn(steps: list[Step], seats: list[Seat]) -> list[Step] | None:
    """The steps in turn order, or None where the order told cannot be squared with it."""
    queues: dict[Seat, deque[tuple[int, Step]]] = {}
    wagers = 0
    for step in steps:
        queues.setdefault(step.seat, deque()).append((wagers, step))
        wagers += step.move in AGGRESSIVE
    arranged: list[Step] = []
    wagers = 0
    for _, seat in zip(range(len(seats) * (len(steps) + 1)), cycle(seats)):
        if not queues[seat]:
            continue
        faced, step = queues[seat][0]
        if faced < wagers:
            return None
        if faced > wagers and not wagers and step.street is not Street.PREFLOP:
            arranged.append(Step(step.street, seat, Move.CHECK))
        elif faced == wagers or step.move is Move.FOLD:
            arranged.append(queues[seat].popleft()[1])
            wagers += step.move in AGGRESSIVE
    return None if any(queues.values()) else arranged
