"""What one player's act may amount to at the table as it stands, and how likely that is."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lyra_poker.hand import BLINDS, STREETS, Move, Position
from lyra_poker.money import Cents
from lyra_poker.reader.costs import (
    FAR_FETCHED,
    FIRM,
    LIKELY,
    POSSIBLE,
    RARE,
    SLIGHT,
    UNUSUAL,
    USUAL,
    Cost,
)
from lyra_poker.reader.facts import CALLS, FOLDS, PREFLOP, RAISES, Act, Verb, Voice
from lyra_poker.reader.ranking.cast import place, seat_at, seats
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play
from lyra_poker.reader.ranking.wagers import level, own_bet, sized_wager
from lyra_poker.reader.story import when
from lyra_poker.reader.turn_order import SEATS_AT_TABLE
from lyra_poker.reader.who import THE_HERO, Who

_MOST_PLAYS: Final = 100


def play(reading: Reading, seat: int, act: Act) -> Iterator[Reading]:
    table = reading.table
    if seat in table.folded:
        fold = next(p for p in reading.plays if p.seat == seat and p.move is Move.FOLD)
        if act.who and act.verb not in FOLDS:
            street = when(STREETS[fold.street])
            yield reading.breaking(f"{reading.name(seat)} folded {street}, and so cannot act again")
        return
    if reading.stacks_in and act.verb in FOLDS:  # To the all-in, which comes with the gaps.
        yield reading.play(
            Play(seat, table.street, Move.FOLD, verb=act.verb), FIRM * reading.actors[seat].hero
        )
        return
    if table.nobody_can_bet and table.is_over and act.verb is Verb.CHECK:
        yield reading.pay(POSSIBLE)
    if seat in table.all_in or len(reading.plays) >= _MOST_PLAYS:
        return
    is_settled = table.is_over and (table.street > PREFLOP or seat in table.live)
    if is_settled and not (table.open_field and seat not in table.live):
        return
    reading = reading.pay(_cost_of_entering(reading, seat, act) + RARE * reading.ended, ended=False)
    for ready in _with_the_bet_faced(reading, seat, act):
        yield from _move(ready, seat, act)


def _cost_of_entering(reading: Reading, seat: int, act: Act) -> Cost:
    table, actor = reading.table, reading.actors[seat]
    if seat in table.live:
        return USUAL
    if table.street == PREFLOP:
        return (
            UNUSUAL * (act.joined and not act.leads)
            + UNUSUAL * (table.rest_fold and not actor.hero)
            + _cost_of_sitting_there(reading, seat, act)
        )
    if seat in table.lapsed:
        return POSSIBLE
    if table.open_field:
        return LIKELY * (len(table.live - {reading.hero}) > 0 and not actor.hero)
    if not (actor.hero or actor.position or actor.names):
        return FIRM
    return UNUSUAL if actor.hero else RARE + (POSSIBLE if actor.position not in BLINDS else USUAL)


def _cost_of_sitting_there(reading: Reading, seat: int, act: Act) -> Cost:
    """A player's first turn comes after that of everyone who sits before him."""
    if act.verb in (Verb.STRADDLE, Verb.FOLD) or any(
        p.move is Move.STRADDLE for p in reading.plays
    ):
        return USUAL

    def turn(of: int) -> float | None:
        at = place(reading, of)
        return None if at is None else (at - len(BLINDS)) % SEATS_AT_TABLE

    own, earlier = turn(seat), (turn(other) for other in reading.table.live)
    return POSSIBLE * (own is not None and any(at is not None and at > own for at in earlier))


def passed_over(reading: Reading, seat: int) -> int:
    """How many who are waiting surely act before him."""
    table, own = reading.table, place(reading, seat)
    start = place(reading, table.wager.seat) if table.wager else -1
    if own is None or start is None or (table.street == PREFLOP and not table.wager):
        return _passed_over_last_time(reading, seat)
    others = (place(reading, other) for other in table.waiting - {seat})
    turns = ((at - start) % (SEATS_AT_TABLE + 1) for at in others if at is not None)
    return sum(turn < (own - start) % (SEATS_AT_TABLE + 1) for turn in turns)


def _passed_over_last_time(reading: Reading, seat: int) -> int:
    """With no positions told, whoever spoke first on the last street does so again."""
    table = reading.table
    first = next((p for p in reading.plays if p.street == table.street - 1 > PREFLOP), None)
    return int(
        not table.wager and first is not None and first.seat != seat and first.seat in table.waiting
    )


def _with_the_bet_faced(reading: Reading, seat: int, act: Act) -> Iterator[Reading]:
    """An answer needs a bet to answer. One that was never told is supplied."""
    table, faced = reading.table, act.faced
    wager = table.wager
    if wager and (seat not in table.acted or act.verb is Verb.LIMP):
        yield from _agreeing(reading, faced)
        return
    if wager and wager.seat == seat and act.joined and not wager.size and (faced or act.size):
        # The first size of "b/c 20/60" is the bet's.
        size = faced.size if faced else act.size
        at = len(reading.plays) - 1 - reading.plays[::-1].index(wager)
        reading = reading.replacing(at, wager._replace(size=size))
        faced = Act(Verb.PUT, size=act.size if faced else None)
    needs_one = seat in table.acted or bool(faced) or _is_an_answer(reading, act)
    if not needs_one or (not wager and seat not in table.acted and _may_open(reading, act)):
        yield reading
    if not needs_one or act.verb in (
        Verb.CHECK,
        Verb.CHECK_DOWN,
        Verb.LIMP,
        Verb.STRADDLE,
        Verb.OPEN,
    ):
        return
    is_implied = (
        bool(faced)
        or act.joined
        or (act.verb in CALLS and bool(act.size))
        or (act.verb is Verb.RERAISE and not wager)
    )
    cost = LIKELY if is_implied else RARE if wager or act.verb is Verb.BET else UNUSUAL
    cost += POSSIBLE * (
        not (faced or act.joined) and table.street == PREFLOP and bool(act.size or wager)
    )
    size = faced.size if faced and faced.size else act.size if act.verb in CALLS else None
    told = replace(faced or Act(Verb.PUT), size=None if size and size.total else size)
    supplied = list(_supplied(reading.pay(cost), seat, told))
    yield from supplied
    if not supplied and not wager and act.verb is Verb.CALL and act.who and table.street > PREFLOP:
        yield reading.breaking(
            f"nobody had bet {when(STREETS[table.street])}, so there was nothing to call"
        )


def _is_an_answer(reading: Reading, act: Act) -> bool:
    if reading.table.street > PREFLOP:
        return act.verb in CALLS | FOLDS | RAISES
    if act.verb is Verb.CALL and (told := reading.cents(act.size)) and (blind := level(reading)):
        return told > blind
    return act.verb in (Verb.RERAISE, Verb.DEFEND, Verb.CALL_FOR_LESS)


def _may_open(reading: Reading, act: Act) -> bool:
    """People "raise" when they bet, and a site's "raises 4 to 6" has faced only the blind."""
    if act.faced:
        told, to = reading.cents(act.faced.size), reading.cents(act.size)
        return bool(told and to and level(reading) in (told, to - told))
    return act.verb in (Verb.RAISE, Verb.MAKE_IT)


def _agreeing(reading: Reading, faced: Act | None) -> Iterator[Reading]:
    wager = reading.table.wager
    assert wager is not None
    owners = seats(reading, faced.who) if faced and faced.who else [(reading, wager.seat)]
    for owned, seat in owners:
        if seat != wager.seat:
            continue
        if faced and faced.size and not wager.size:
            at = len(owned.plays) - 1 - owned.plays[::-1].index(wager)
            owned = owned.replacing(at, wager._replace(size=faced.size))
        told = {owned.cents(size) for size in (wager.size, faced.size if faced else None)} - {None}
        yield owned.pay(POSSIBLE * (len(told) > 1 and reading.table.street > PREFLOP))
        return
    yield reading.pay(UNUSUAL)


def _supplied(reading: Reading, answerer: int, bet: Act) -> Iterator[Reading]:
    table = reading.table
    mentions = (
        [bet.who] if bet.who else [Who()] if reading.actors[answerer].hero else [THE_HERO, Who()]
    )
    for who in mentions:
        for taken, seat in seats(reading, who):
            is_there = seat in table.live or table.street == PREFLOP or table.open_field or bet.who
            if (
                is_there
                and seat != answerer
                and seat not in table.acted | table.folded | table.all_in
            ):
                taken = taken.pay(_cost_of_entering(taken, seat, bet))
                move = Move.RAISE if table.wager or table.street == PREFLOP else Move.BET
                verb = bet.verb if bet.who or bet.verb is not Verb.PUT else None
                yield taken.play(Play(seat, table.street, move, bet.size, verb is Verb.SHOVE, verb))


def _move(reading: Reading, seat: int, act: Act) -> Iterator[Reading]:
    table, verb = reading.table, act.verb
    passed = passed_over(reading, seat)
    is_facing = table.wager is not None and seat not in table.acted
    told = Play(seat, table.street, Move.CHECK, verb=verb)
    if reading.problems and seat in table.acted and not is_facing:
        yield reading
    elif verb in FOLDS or (verb is Verb.GIVE_UP and is_facing):
        yield reading.play(told._replace(move=Move.FOLD), LIKELY * min(passed, 1))
    elif verb in (Verb.CHECK, Verb.CHECK_DOWN, Verb.GIVE_UP):
        yield from _check(reading, told, act, passed)
    elif verb is Verb.STRADDLE:
        if table.wager is None:
            yield reading.play(
                told._replace(move=Move.STRADDLE, size=act.size), UNUSUAL * bool(table.acted)
            )
    elif verb in CALLS:
        yield from _call(reading.pay(LIKELY * min(passed, 2)), told, act)
    else:
        is_a_size = verb is Verb.PUT and act.voice is Voice.TERSE
        is_owed = verb is Verb.PUT and _is_what_he_owes(reading, seat, act)
        cost = (LIKELY if is_facing else SLIGHT) * min(passed, 2) + POSSIBLE * is_owed
        # Limpers seldom raise, so in "one limper, I raise, Tony 3-bets" Tony is somebody new.
        cost += POSSIBLE * (is_facing and table.street == PREFLOP and reading.has_limped(seat))
        yield from sized_wager(reading.pay(cost), told, act)
        if is_owed:
            yield from _call(reading.pay(POSSIBLE * (is_a_size and not act.who)), told, act)


def _check(reading: Reading, told: Play, act: Act, passed: int) -> Iterator[Reading]:
    table, actor = reading.table, reading.actors[told.seat]
    if table.wager:
        # "He bets and I check-raise" names the check late.
        if table.street > PREFLOP and table.wager.seat != told.seat and act.verb is Verb.CHECK:
            yield reading.pay(LIKELY if act.leads else UNUSUAL)
    elif table.street > PREFLOP:
        yield reading.play(told, POSSIBLE * min(passed, 2))
    else:
        has_the_option = actor.position is Position.BB or told.seat in table.live
        cost = USUAL if has_the_option else FAR_FETCHED if actor.position else UNUSUAL
        yield reading.play(told._replace(move=Move.CALL), cost)
        if not (has_the_option or actor.position) and seat_at(reading, Position.BB) is None:
            yield from _check(
                reading.with_actor(told.seat, position=Position.BB).pay(LIKELY), told, act, passed
            )


def _is_what_he_owes(reading: Reading, seat: int, act: Act) -> bool:
    if act.size is None:
        return False
    told, due = act.size.cents(reading.stakes), level(reading)
    return bool(due and told in (due, due - (own_bet(reading, seat) or 0))) and (
        not act.size.on_top or told != due
    )


def _call(reading: Reading, told: Play, act: Act) -> Iterator[Reading]:
    table = reading.table
    all_in = act.all_in or act.verb is Verb.CALL_FOR_LESS or bool(act.size and act.size.last)
    call = told._replace(move=Move.CALL, size=act.size, all_in=all_in)
    if table.wager and act.verb in (Verb.LIMP, Verb.COMPLETE):
        if act.verb is Verb.LIMP:  # Told after the raise that it came before.
            first = next(at for at, play in enumerate(reading.plays) if play.move is Move.RAISE)
            plays = (*reading.plays[:first], call._replace(size=None), *reading.plays[first:])
            has_limped = any(play.seat == told.seat for play in reading.plays[:first])
            is_the_raiser = reading.plays[first].seat == told.seat
            yield reading.replayed(
                plays, (LIKELY if act.leads else POSSIBLE) + RARE * (has_limped or is_the_raiser)
            )
            return
        reading = reading.pay(POSSIBLE)
    if table.wager is None and table.street == PREFLOP and act.verb is Verb.CALL:
        reading = reading.pay(SLIGHT)
    size, due = act.size.cents(reading.stakes) if act.size else None, level(reading)
    # Only the accounts know what went in on earlier streets.
    is_free = all_in or (act.size and act.size.total and table.street > PREFLOP)
    if size is None or due is None or is_free or _fits(reading, told.seat, size, due):
        yield reading.play(call)
        return
    is_short = size < due and table.wager is not None and table.wager.all_in
    yield (
        reading.pay(POSSIBLE) if is_short else reading.pay(reading.manner.broken, broke_a_size=True)
    ).play(call)
    is_close = abs(size - due) <= due / 10 or size < due
    yield reading.play(call._replace(size=None), RARE if is_close else FAR_FETCHED + POSSIBLE)


def _fits(reading: Reading, seat: int, size: Cents, due: Cents) -> bool:
    """A call is told as the bet, or as what was added to meet it."""
    own = own_bet(reading, seat)
    return own is None or size in (due, due - own)
