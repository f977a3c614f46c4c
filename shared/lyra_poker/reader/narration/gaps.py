"""Supplies the calls, checks and folds that must have happened for the hand to go on."""

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.narration.table import Table
from lyra_poker.reader.story import Seat, Step, after, is_before, when
from lyra_poker.reader.turn_order import SEATS_AT_TABLE


def fill(table: Table, ways: int | None) -> None:
    """Bring in strangers until so many are in the pot."""
    while len(table.story.live) < min(ways or 0, SEATS_AT_TABLE):
        table.enter(table.cast.add())


def advance(table: Table, street: Street) -> None:
    """Go on to a later street, with whatever must have happened on the way."""
    while is_before(table.street, street):
        _close(table)
        table.street = after(table.street) or street
        table.wager, table.acted, table.rest_fold = None, [], False


def _close(table: Table) -> None:
    if table.preflop:
        _close_preflop(table)
    elif table.wager:
        answer_the_wager(table)
    elif table.is_over:
        return
    elif table.chosen:
        for seat in table.waiting():
            table.supply(seat, Move.CHECK)
    else:
        table.story.untold.add(table.street)


def _close_preflop(table: Table) -> None:
    story = table.story
    told = any(step.move is not Move.FOLD for step in table.chosen)
    if story.bomb or not (told or table.limped):
        _seat_the_field(table)
        return
    for seat in story.seats:
        if seat.hero or not told or (seat.position and table.is_heard_of_again(seat)):
            table.enter(seat)
    if table.wager and table.rest_fold and len(story.live) < 2 and not table.ways:
        story.notes.impossible("everyone folded before the flop, so there was no flop")
    if table.wager:
        fill(table, table.ways)
        answer_the_wager(table)
    else:
        _see_a_limped_flop(table, told)


def _seat_the_field(table: Table) -> None:
    """With no betting told, whoever has been named is in the hand."""
    story = table.story
    for seat in story.seats:
        seat.entered = True
    fill(table, table.ways)
    if story.bomb:
        for seat in story.live:
            table.play(Step(table.street, seat, Move.ANTE, story.bomb.ante))
    if not (story.bomb and table.ways):
        story.untold.add(Street.PREFLOP)


def _see_a_limped_flop(table: Table, told: bool) -> None:
    story = table.story
    straddled = any(step.move is Move.STRADDLE for step in story.steps)
    room = table.ways is None or len(story.live) < table.ways
    if room and not straddled:
        table.enter(story.at(Position.BB) or table.cast.add(position=Position.BB))
    if table.ways and len(story.live) < table.ways and not told and not story.at(Position.SB):
        table.enter(table.cast.add(position=Position.SB))
    fill(table, table.ways)
    if not told and not table.ways and len(story.live) < 3:
        story.untold.add(Street.PREFLOP)
    for seat in table.waiting():
        table.supply(seat, Move.CALL)


def answer_the_wager(table: Table) -> None:
    """The hand went on, so those who are heard of again called, and the rest folded."""
    story = table.story
    if len(story.live) < 2 and not (table.rest_fold or table.is_won):
        table.enter(table.newcomer())
    waiting = table.waiting()
    staying = [seat for seat in waiting if seat.hero or table.is_heard_of_again(seat)]
    wanted = (table.preflop and table.ways) or 2
    missing = 0 if table.rest_fold else wanted - len(story.live) + len(waiting) - len(staying)
    silent = [seat for seat in table.cast.opponents() if seat in waiting and seat not in staying]
    staying += silent[: max(missing, 0)]
    for seat in waiting:
        table.supply(seat, Move.CALL if seat in staying else Move.FOLD)
        if seat in staying:
            story.notes.assume(f"{seat.name} called {when(table.street)}")
        elif not (table.rest_fold or seat.is_anonymous):
            story.notes.assume(f"{seat.name} folded {when(table.street)}")


def fold_those_passed_over(table: Table, seat: Seat) -> None:
    """If the action has come round to a bettor again, whoever said nothing has folded."""
    steps = table.chosen
    own = [
        index
        for index, step in enumerate(steps)
        if step.seat is seat and step.move is not Move.CHECK
    ]
    if not own or seat in table.acted:
        return
    heard = {step.seat for step in steps[own[-1] :]}
    for other in table.waiting():
        if other not in heard and not (other.hero or table.is_heard_of_again(other)):
            table.supply(other, Move.FOLD)
