"""Posts the blinds and straddles, which stories take for granted."""

from itertools import combinations

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.chips import count_chips
from lyra_poker.reader.facts import Size, Unit
from lyra_poker.reader.story import BLINDS, Notes, Seat, Step, Story
from lyra_poker.reader.turn_order import place


def post_blinds(story: Story) -> None:
    if story.bomb or not any(step.street is Street.PREFLOP for step in story.steps):
        return
    _post_straddles(story)
    vacant = [position for position in BLINDS if not story.at(position)]
    unplaced = _could_be_blinds(story)
    told = story.steps
    seating = _seating_that_fits(story, vacant, unplaced)
    if seating is None:
        seating = _likeliest_seating(story, vacant, unplaced)
    for seat, position in seating:
        seat.position = position
    story.steps = told
    _post(story, story.notes if not unplaced else Notes())


def _post_straddles(story: Story) -> None:
    stakes = story.stakes
    straddles = [step for step in story.steps if step.move is Move.STRADDLE]
    if stakes and stakes.straddle and not straddles:
        seat = story.at(Position.UTG) or _join(story, Position.UTG)
        straddles = [Step(Street.PREFLOP, seat, Move.STRADDLE, assumed=True)]
        story.steps = straddles + story.steps
        story.notes.assume("that the straddle is under the gun")
    for index, step in enumerate(straddles):
        if step.size is None and stakes and stakes.straddle and not index:
            step.size = Size(stakes.straddle / 100)
        elif step.size is None:
            step.size = Size(2, Unit.TIMES)
            story.notes.assume("a straddle of twice the blind")


def _join(story: Story, position: Position) -> Seat:
    story.seats.append(Seat(position=position))
    return story.seats[-1]


def _could_be_blinds(story: Story) -> list[Seat]:
    straddlers = {step.seat for step in story.steps if step.move is Move.STRADDLE}
    played = dict.fromkeys(step.seat for step in story.on(Street.PREFLOP))
    return [
        seat for seat in played if not (seat.position or seat.outside_blinds or seat in straddlers)
    ]


def _seating_that_fits(
    story: Story, vacant: list[Position], unplaced: list[Seat]
) -> list[tuple[Seat, Position]] | None:
    """A pot that was told exactly shows whether the unplaced callers were the blinds."""
    if not (vacant and unplaced and story.pots):
        return None
    street = next(street for street in Street if street in story.pots)
    seats, steps = story.seats, story.steps
    for count in range(min(len(vacant), len(unplaced)) + 1):
        for positions in combinations(vacant, count):
            seating = list(zip(unplaced[len(unplaced) - count :], positions, strict=True))
            for seat, position in seating:
                seat.position = position
            story.seats, story.steps = list(seats), list(steps)
            _post(story, Notes(), trial=True)
            fits = count_chips(story, Notes()).confirmed(street)
            story.seats, story.steps = seats, steps
            for seat, _ in seating:
                seat.position = None
            if fits:
                return seating
    return None


def _likeliest_seating(
    story: Story, vacant: list[Position], unplaced: list[Seat]
) -> list[tuple[Seat, Position]]:
    """Whoever calls after the button is a blind; anyone else is taken not to be."""
    if not (vacant and unplaced):
        return []
    late = [seat for seat in unplaced if place(seat) < len(BLINDS) and not seat.hero][
        -len(vacant) :
    ]
    if len(late) < len(vacant) and Street.PREFLOP not in story.untold:
        who = (
            "you were"
            if [seat.hero for seat in unplaced] == [True]
            else "the players with no position told were"
        )
        story.notes.assume(
            "that the caller was the big blind" if late else f"that {who} not in the blinds"
        )
    return list(zip(late, vacant[len(vacant) - len(late) :], strict=True))


def _post(story: Story, notes: Notes, *, trial: bool = False) -> None:
    stakes = story.stakes
    sizes = (Size(stakes.small / 100), Size(stakes.big / 100)) if stakes else (None, None)
    posts = [
        Step(Street.PREFLOP, story.at(position) or _join(story, position), Move.BLIND, size)
        for position, size in zip(BLINDS, sizes, strict=True)
    ]
    story.steps = posts + story.steps
    went_on = (
        story.finished
        or any(step.street is not Street.PREFLOP for step in story.steps)
        or story.board
    )
    if trial or not went_on:
        return
    silent = [
        step.seat
        for step in story.steps
        if step.move in (Move.BLIND, Move.STRADDLE) and not step.seat.entered
    ]
    for seat in dict.fromkeys(silent):
        seat.entered, seat.folded = True, Step(Street.PREFLOP, seat, Move.FOLD, assumed=True)
        story.steps.append(seat.folded)
    if silent and not story.rest_folded:
        notes.assume(" and ".join(seat.name for seat in dict.fromkeys(silent)) + " folded")
