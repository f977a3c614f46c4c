"""Ends the betting as the last words imply: "we get it in", "I take it down", a showdown."""

from lyra_poker.hand import AGGRESSIVE, Move, Position, Street
from lyra_poker.reader.facts import Act
from lyra_poker.reader.narration.gaps import answer_the_wager, fill
from lyra_poker.reader.narration.table import Table
from lyra_poker.reader.story import BLINDS, Seat, Step, when
from lyra_poker.reader.who import Group


def get_it_in(table: Table, act: Act) -> None:
    """ "We get it in": whoever is left puts in his stack."""
    story = table.story
    if table.is_over:
        return
    if table.cast.hero().folded and len(story.live) < 2 + table.preflop:
        story.notes.skip(act.text)  # The fold may as well be somebody else's.
        story.untold.add(table.street)
        story.starts_late = True
    table.enter(table.cast.hero())
    for seat in story.seats if table.preflop else ():
        if seat.cards or seat.stack or len(story.live) < 2:
            table.enter(seat)
    fill(table, (table.preflop and table.ways) or 2)
    _shove_and_call(table, act)


def _shove_and_call(table: Table, act: Act) -> None:
    story = table.story
    everyone = (table.preflop and table.ways) or (act.who and act.who.group is Group.ALL)
    bystanders = [] if everyone else _bystanders(table)
    shovers = [seat for seat in table.waiting() if seat not in bystanders]
    if not (table.wager and table.wager.all_in) and shovers:
        table.supply(shovers[0], table.next_wager, act.size, all_in=True)
    for seat in table.waiting():
        if seat in bystanders:
            table.supply(seat, Move.FOLD)
            story.notes.assume(f"{seat.name} folded {when(table.street)}")
    # With three or more, each stack that was told makes its own side pot.
    for seat in table.waiting() if len(story.live) > 2 else ():
        if seat.stack:
            table.supply(seat, Move.RAISE, all_in=True)
    # All but the last to call are all in too, or they would have gone on betting.
    for seat in table.waiting():
        table.supply(seat, Move.CALL, all_in=len(table.waiting()) > 1)


def _bystanders(table: Table) -> list[Seat]:
    """A limper who is never heard of again is not one of the "we" who get it in."""
    live = table.story.live
    raisers = [s.seat for s in table.chosen if s.move in AGGRESSIVE and not s.seat.hero]
    playing = {seat for seat in live if seat.hero or seat.cards or seat.all_in}
    playing |= {*filter(table.is_heard_of_again, live), *raisers[-1:]}
    return [seat for seat in live if len(playing) > 1 and not (seat in playing or seat.stack)]


def finish(table: Table, *, shown: bool, winner: Seat | None) -> None:
    """Settle the last bet as the end of the story implies, and say whether the hand is over."""
    story, wager = table.story, table.wager
    if wager and (table.rest_fold or (winner is wager.seat and not shown and not wager.all_in)):
        table.rest_fold = True
        for seat in table.waiting():
            if winner or not seat.hero:
                table.supply(seat, Move.FOLD)
    elif wager and _went_to_showdown(table, wager, told=shown or winner is not None):
        answer_the_wager(table)
    story.finished = table.is_over or _is_won_before_the_flop(table)
    if (
        table.street is Street.RIVER
        and not wager
        and not story.finished
        and (shown or story.endings)
    ):
        story.finished = True
        if not table.chosen:
            story.untold.add(Street.RIVER)


def _went_to_showdown(table: Table, wager: Step, *, told: bool) -> bool:
    called = any(not seat.folded for seat in table.acted[1:])
    story = table.story
    if story.hero in table.acted[1:] and not called and len(story.live) == 1:
        # He may show the hero who folded, so only another player's cards prove a call.
        return told and any(s.cards or s.made for s in story.seats if not s.entered)
    if told:
        return called or wager.all_in or (table.street is Street.RIVER and bool(table.waiting()))
    return called and table.street is Street.RIVER and table.story.hero not in table.waiting()


def _is_a_walk(table: Table) -> bool:
    small, big = map(table.story.at, BLINDS)
    if big and not big.folded and (table.rest_fold or (small and small.folded)):
        table.enter(big)
    return bool(table.story.live)


def _is_won_before_the_flop(table: Table) -> bool:
    story = table.story
    if not table.wager and table.preflop and not story.live:
        return _is_a_walk(table)
    if not table.wager or len(story.live) != 1:
        return False
    folded = [seat for seat in story.seats if seat.folded]
    big_blind = story.at(Position.BB)
    all_have_spoken = table.raises > 1 or (big_blind is not None and big_blind.entered)
    return table.rest_fold or story.hero in folded or (all_have_spoken and bool(folded))
