"""Posts the blinds and straddles, which stories take for granted."""

from dataclasses import replace
from itertools import combinations

from lyra_poker.hand import BLINDS, Move, Position, Street
from lyra_poker.reader.accounting.chips import count_chips
from lyra_poker.reader.size import Measure, Size
from lyra_poker.reader.story import Notes, Seat, Step, Story
from lyra_poker.reader.turn_order import place

Seating = dict[Position, Seat]


def post_blinds(story: Story) -> None:
    if story.bomb or not story.on(Street.PREFLOP):
        return
    _size_straddles(story)
    if any(step.move is Move.BLIND for step in story.steps):
        return
    vacant = [position for position in BLINDS if not story.at(position)]
    unplaced = _could_be_blinds(story) if vacant else []
    seating = _seating_that_fits_the_pot(story, vacant, unplaced) if unplaced else {}
    if seating is None:
        seating = _likeliest_seating(story, vacant, unplaced)
    for position, seat in seating.items():
        seat.position = position
    _post(story, seating)
    silent = _fold_the_silent(story)
    if silent and not unplaced and not story.rest_folded:
        story.notes.assume(" and ".join(seat.name for seat in silent) + " folded")


def _size_straddles(story: Story) -> None:
    usual = story.stakes.straddle if story.stakes else None
    for index, step in enumerate(step for step in story.steps if step.move is Move.STRADDLE):
        if step.size is None and usual and not index:
            step.size = Size(usual / 100)
        elif step.size is None:
            step.size = Size(2, Measure.TIMES)
            story.notes.assume("a straddle of twice the blind")


def _could_be_blinds(story: Story) -> list[Seat]:
    steps = story.on(Street.PREFLOP)
    straddlers = {step.seat for step in steps if step.move is Move.STRADDLE}
    played = dict.fromkeys(step.seat for step in steps)
    return [
        seat for seat in played if not (seat.position or seat.outside_blinds or seat in straddlers)
    ]


def _seating_that_fits_the_pot(
    story: Story, vacant: list[Position], unplaced: list[Seat]
) -> Seating | None:
    """A pot that was told exactly shows whether the unplaced callers were the blinds."""
    street = next((street for street in Street if street in story.pots), None)
    for count in range(min(len(vacant), len(unplaced)) + 1) if street else ():
        for positions in combinations(vacant, count):
            seating = dict(zip(positions, unplaced[len(unplaced) - count :], strict=True))
            trial = replace(story, seats=list(story.seats))
            _post(trial, seating)
            if street in count_chips(trial, Notes()).confirmed:
                return seating
    return None


def _likeliest_seating(story: Story, vacant: list[Position], unplaced: list[Seat]) -> Seating:
    """Whoever defends, completes or calls after the button is a blind, and anyone else is not."""
    seating = {
        seat.likely_blind: seat
        for seat in unplaced
        if seat.likely_blind and seat.likely_blind in vacant
    }
    late = [seat for seat in unplaced if place(seat) < len(BLINDS) and not seat.hero]
    seating = seating or dict(zip(reversed(vacant), reversed(late), strict=False))
    rest = [seat for seat in unplaced if seat not in seating.values()]
    if len(seating) == 1:
        [(position, seat)] = seating.items()
        story.notes.assume(f"that {seat.name} sat in the {position}")
    if rest and len(seating) < len(vacant) and Street.PREFLOP not in story.untold:
        who = "you" if rest == [story.hero] else "the players with no position told"
        story.notes.assume(f"that {who} were not in the blinds")
    return seating


def _post(story: Story, seating: Seating) -> None:
    stakes = story.stakes
    sizes = (Size(stakes.small / 100), Size(stakes.big / 100)) if stakes else (None, None)
    posts = []
    for position, size in zip(BLINDS, sizes, strict=True):
        seat = seating.get(position) or story.at(position)
        if seat is None:
            story.seats.append(seat := Seat(position=position))
        posts.append(Step(Street.PREFLOP, seat, Move.BLIND, size))
    story.steps = posts + story.steps


def _fold_the_silent(story: Story) -> list[Seat]:
    """A blind who is never mentioned has folded, unless the story stops before his turn."""
    if not (story.finished or story.board or len(story.on(Street.PREFLOP)) < len(story.steps)):
        return []
    silent = [
        step.seat for step in story.steps if step.move is Move.BLIND and not step.seat.entered
    ]
    for seat in silent:
        seat.entered, seat.folded = True, Step(Street.PREFLOP, seat, Move.FOLD)
        story.steps.append(seat.folded)
    return silent
