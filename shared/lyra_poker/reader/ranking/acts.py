"""Hears an act: on which street, by whom, and whether it only repeats what was told before."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from lyra_poker.hand import AGGRESSIVE, Move, Position
from lyra_poker.reader.costs import LIKELY, POSSIBLE, RARE, SLIGHT, UNUSUAL, USUAL, Cost
from lyra_poker.reader.facts import FOLDS, PREFLOP, RIVER, Act, Claim, Verb, Voice
from lyra_poker.reader.ranking.betting import passed_over, play
from lyra_poker.reader.ranking.cast import has_room, seat_at, seats, stranger
from lyra_poker.reader.ranking.groups import in_turn, members
from lyra_poker.reader.ranking.pronouns import is_either
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.repeats import retold, told_late
from lyra_poker.reader.ranking.streets import advance, streets
from lyra_poker.reader.ranking.table import Play
from lyra_poker.reader.who import THE_HERO, Group, Who

_BY_VOICE: Final = {
    Voice.TERSE: (USUAL, SLIGHT + SLIGHT),
    Voice.PLAIN: (USUAL, POSSIBLE + LIKELY),
    Voice.OTHER: (RARE, USUAL),
}
"""What a left-out subject costs as the hero, and as anyone else."""


def hear(reading: Reading, act: Act, claim: Claim) -> Iterator[Reading]:
    if act.who is None and act.verb is Verb.PUT and (reading.stacks_in or reading.is_running_out):
        return  # Nobody is left to bet it.
    yield from retold(reading, act)
    yield from told_late(reading, act)
    if act.recalled:
        reading = reading.pay(POSSIBLE)
    for at_street in streets(reading, act):
        if len(at_street.problems) > len(reading.problems):
            yield at_street
        elif act.verb is Verb.GET_IT_IN:
            yield _get_it_in(at_street, act)
        elif act.verb is Verb.WALK:
            yield from _walk(at_street)
        elif act.who and act.who.group:
            yield from _group(at_street, act.who, act)
        else:
            yield from _alone(at_street, act, claim)


def _alone(reading: Reading, act: Act, claim: Claim | None = None) -> Iterator[Reading]:
    for taken, seat in seats(reading, act.who) if act.who else _unnamed(reading, act):
        is_unsure = act.who and act.who.sex and is_either(reading, act.who, seat)
        told = taken._replace(unsure=(*taken.unsure, claim)) if claim and is_unsure else taken
        for played in play(told, seat, act):
            yield _check_down(played) if act.verb is Verb.CHECK_DOWN else played
    if (
        act.who is None
        and act.verb is Verb.FOLD
        and reading.table.street == PREFLOP
        and not act.faced
    ):
        yield reading.pay(LIKELY)  # Somebody who was never in the pot.
    is_bare = act.who is None and act.voice is Voice.PLAIN and not reading.table.acted
    if is_bare and act.verb is Verb.CHECK and len(reading.table.waiting) > 1:  # "Q83, checked."
        yield from _group(reading.pay(POSSIBLE), Who(group=Group.ALL, hero=True), act)


def _unnamed(reading: Reading, act: Act) -> Iterator[tuple[Reading, int]]:
    """Anyone may be a subject that is left out. The table says who can be."""
    table, (as_hero, as_another) = reading.table, _BY_VOICE[act.voice]
    if act.verb is Verb.STRADDLE:
        yield stranger(reading)
        as_hero = POSSIBLE
    if table.wager and reading.hero in table.acted:
        as_another = USUAL
    if act.verb is Verb.FOLD and table.street == PREFLOP and not (act.faced or table.wager):
        as_hero += UNUSUAL
    leads = act.voice is Voice.TERSE and act.verb in (Verb.BET, Verb.PUT) and not table.wager
    last = reading.plays[-1].seat if reading.plays else None
    known = {seat for seat in (*table.waiting, last, reading.topic) if seat is not None}
    for taken, seat in seats(reading._replace(bound=()), THE_HERO):
        yield taken.pay(_cost_of_leading(taken, seat) if leads else as_hero), seat
    for seat in sorted(known - {reading.hero} - table.folded):
        yield reading.pay(_cost_of_leading(reading, seat) if leads else as_another), seat
    if (table.street == PREFLOP or table.open_field) and has_room(reading):
        is_needed = not table.live - {reading.hero}
        cost = SLIGHT if is_needed else UNUSUAL if table.street or act.joined else POSSIBLE
        yield stranger(reading.pay(as_another + cost))


def _cost_of_leading(reading: Reading, seat: int) -> Cost:
    """A bare bet is the hero's if the last one was, and else it goes by whose turn it is."""
    bettor = next((p.seat for p in reversed(reading.plays) if p.move in AGGRESSIVE), reading.hero)
    if bettor == reading.hero:
        return USUAL if seat == bettor else POSSIBLE + LIKELY
    return POSSIBLE * bool(passed_over(reading, seat)) + LIKELY * (seat != bettor)


def _get_it_in(reading: Reading, act: Act) -> Reading:
    if reading.is_over:
        return reading
    for member in act.who.members if act.who else ():
        reading = min(
            (taken for taken, _ in seats(reading, member)),
            key=lambda rival: rival.cost,
            default=reading,
        )
    everyone = bool(act.who and act.who.group is Group.ALL)
    told = Play(-1, reading.table.street, Move.RAISE, act.size, all_in=everyone)
    return reading.pay(LIKELY + RARE * (reading.hero in reading.table.folded), stacks_in=told)


def _walk(reading: Reading) -> Iterator[Reading]:
    for taken, _ in seats(reading, Who(hero=True, position=Position.BB)):
        if seat_at(taken, Position.SB) in taken.table.folded:
            yield taken
        elif not taken.table.live:
            for folding, small in seats(taken, Who(position=Position.SB)):
                yield from play(folding, small, Act(Verb.FOLD))


def _check_down(reading: Reading) -> Reading:
    for street in range(reading.table.street, RIVER + 1):
        reading = advance(reading, street)
        table = reading.table
        for seat in (
            in_turn(reading) if street > PREFLOP and not (table.wager or table.is_over) else ()
        ):
            reading = reading.play(Play(seat, street, Move.CHECK, verb=Verb.CHECK))
    return reading


def _group(reading: Reading, who: Who, act: Act) -> Iterator[Reading]:
    table = reading.table
    if act.until and (act.verb is not Verb.CHECK or table.street == PREFLOP or table.wager):
        yield from _passed_to(reading, act.until)
        return
    if who.group is Group.LISTED:
        yield from _each(reading, [replace(act, who=member) for member in who.members])
        return
    if (
        who.group in (Group.ALL, Group.REST)
        and act.verb in FOLDS
        and table.waiting - {reading.hero}
    ):
        # "Everyone else" may leave out a player who is about to be named.
        yield reading.pay(POSSIBLE, table=table._replace(rest_fold=True), rest_folded=True)
    single = replace(act, who=None, voice=Voice.OTHER, until=None)
    for ready, chosen in members(reading, who, act):
        for done in _each_seat(ready, chosen, single):
            is_everyone = who.group in (Group.ALL, Group.REST) and act.verb in FOLDS
            if is_everyone:
                done = done._replace(
                    table=done.table._replace(rest_fold=True),
                    rest_folded=done.rest_folded or table.street == PREFLOP,
                )
            for left_out in who.members if act.verb in FOLDS else ():
                done = next(_alone(done, Act(Verb.CALL, left_out)), done)
            done = (
                done._replace(topic=chosen[0])
                if len(chosen) == 1 and chosen[0] != done.hero
                else done
            )
            yield _check_down(done) if act.verb is Verb.CHECK_DOWN else done


def _passed_to(reading: Reading, until: Who) -> Iterator[Reading]:
    """ "Folds to me" needs no plays: whoever is not heard of again has folded."""
    table = reading.table
    if until.hero and table.wager and table.wager.seat == reading.hero:
        yield reading._replace(table=table._replace(rest_fold=True))
    elif until.position:
        yield from (taken for taken, _ in seats(reading, until))
    else:
        yield reading


def _each(reading: Reading, acts: list[Act]) -> Iterator[Reading]:
    readings = [reading]
    for act in acts:
        heard = (after for before in readings for after in _hear_a_member(before, act))
        readings = sorted(heard, key=lambda rival: rival.cost)[:2]
    yield from readings


def _hear_a_member(reading: Reading, act: Act) -> Iterator[Reading]:
    assert act.who is not None
    return _group(reading, act.who, act) if act.who.group else _alone(reading, act)


def _each_seat(reading: Reading, chosen: list[int], act: Act) -> Iterator[Reading]:
    """What they all do is told at once, so none of them is out of turn."""
    cost = reading.cost
    for seat in chosen:
        best = min(play(reading, seat, act), key=lambda rival: rival.cost, default=None)
        if best is None:
            return
        cost += max(best.cost - reading.cost - POSSIBLE, 0) + POSSIBLE * (
            len(best.plays) > len(reading.plays) + 1
        )
        reading = best
    yield reading._replace(cost=cost)
