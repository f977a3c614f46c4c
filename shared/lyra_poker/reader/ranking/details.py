"""Hears what does not move chips: seats, stacks, pots, made hands and results."""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Final

from lyra_poker.hand import Move
from lyra_poker.reader.costs import FAR_FETCHED, FIRM, LIKELY, POSSIBLE, RARE, UNUSUAL, USUAL
from lyra_poker.reader.facts import (
    FLOP,
    PREFLOP,
    RIVER,
    Claim,
    Depth,
    Fact,
    Makes,
    Outcome,
    Present,
    Result,
    Setting,
    Stack,
)
from lyra_poker.reader.ranking.cast import described, is_idle, merged, seat_at, seats
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play
from lyra_poker.reader.who import THE_HERO

_SHORTEST_STACK: Final = 12
"""In big blinds. Less is more likely a raise."""


def note(reading: Reading, fact: Fact, claim: Claim) -> Iterator[Reading]:
    yield reading.noting(fact, claim)


def present(reading: Reading, fact: Present, _: Claim) -> Iterator[Reading]:
    who, detail = fact.who, fact.detail
    holder = seat_at(reading, detail.position) if detail else None
    for taken, seat in seats(reading, who):
        actor = taken.actors[seat]
        is_an_outsider = taken.street > PREFLOP and seat not in taken.table.live and not actor.hero
        taken = taken.pay(
            UNUSUAL * (is_an_outsider and not taken.table.open_field and bool(taken.plays))
        )
        if fact.acts_last is not None:
            yield taken.with_actor(seat, acts_last=fact.acts_last)
        elif detail and detail.hero and (hero := taken.hero) not in (None, seat):
            if is_idle(taken, hero or 0) and not is_idle(taken, seat):
                yield merged(taken, hero or 0, seat)
        elif detail is None or holder == seat:
            yield taken
        elif (
            holder is not None
            and is_idle(taken, seat)
            and not (actor.position or taken.actors[holder].hero)
        ):
            yield merged(taken.pay(RARE * actor.hero * (not is_idle(taken, holder))), seat, holder)
        elif holder is not None and (not is_idle(taken, holder) or taken.actors[holder].hero):
            continue
        elif detail.position and actor.position and taken.manner.amending:
            yield described(taken.with_actor(seat, position=None), seat, detail)
        elif not (detail.position and actor.position):
            yield described(taken, seat, detail)


def stack(reading: Reading, fact: Stack, claim: Claim) -> Iterator[Reading]:
    if reading.ended or (
        reading.table.is_over and not reading.table.all_in and not reading.manner.amending
    ):
        return  # What he has now does not size the hand.
    told = reading.cents(fact.size)
    if told == 0:
        return
    if told and reading.stakes and fact.depth is not Depth.BEHIND:
        reading = reading.pay(UNUSUAL * (told < _SHORTEST_STACK * reading.stakes.big))
    if fact.who is None or fact.depth is Depth.EFFECTIVE:
        is_his_own = fact.depth is Depth.START
        yield from (
            stack(reading, replace(fact, who=THE_HERO), claim)
            if is_his_own
            else note(reading, fact, claim)
        )
        return
    for taken, seat in seats(reading, fact.who):
        has_played = not is_idle(taken, seat) and taken.street > PREFLOP
        is_an_outsider = (
            taken.street > PREFLOP and bool(taken.plays) and seat not in taken.table.live
        )
        cost = POSSIBLE * (has_played and fact.depth is Depth.START) + UNUSUAL * is_an_outsider
        yield taken.pay(cost).noting(fact, claim, seat)


def makes(reading: Reading, fact: Makes, claim: Claim) -> Iterator[Reading]:
    table = reading.table
    for taken, seat in seats(reading, fact.who):
        if taken.actors[seat].hero:
            yield taken.noting(fact, claim, seat)
            continue
        is_seen = (
            reading.is_over
            or bool(table.all_in)
            or reading.hero in table.folded
            or not reading.plays
        )
        cost = (
            USUAL
            if is_seen or reading.manner.amending
            else RARE
            if reading.is_deciding or reading.dealt < RIVER
            else POSSIBLE
        )
        cost += UNUSUAL * (seat not in table.live | table.folded and len(table.live) > 1)
        taken = taken.with_actor(seat, shown=bool(reading.plays) and seat not in table.folded)
        yield taken.pay(cost).noting(fact, claim, seat)


def outcome(reading: Reading, fact: Outcome, claim: Claim) -> Iterator[Reading]:
    table = reading.table
    if not reading.plays and reading.dealt == PREFLOP and not reading.stacks_in:
        yield reading  # A headline may be about anything, and the cards will tell.
        return
    if fact.mucks and not (reading.is_over or (table.street == RIVER and not table.wager)):
        return
    for taken, seat in seats(reading, fact.who):
        if seat not in table.live and not (
            table.open_field or reading.stacks_in or len(table.live) < 2
        ):
            taken = taken.pay(
                POSSIBLE if seat in table.folded and fact.result is Result.LOSE else RARE
            )
        rivals = seats(taken, fact.rival) if fact.rival else ()
        ready, rival = min(rivals, key=lambda pair: pair[0].cost, default=(taken, None))
        if fact.conceded and rival is not None and table.wager and rival in table.waiting:
            ready = ready.play(Play(rival, table.street, Move.FOLD))
        is_done = (
            ready.is_over or table.street == RIVER or ready.dealt == RIVER or bool(table.all_in)
        )
        is_taken_down = table.wager is not None and table.wager.seat == seat and not table.is_called
        cost = USUAL if is_done or (is_taken_down and fact.result is Result.WIN) else UNUSUAL
        has_to_act = (
            ready.hero in ready.table.waiting
            and bool(table.acted)
            and ready.dealt <= table.street
            and not ready.is_over
        )
        cost += (RARE if fact.is_past else FIRM if ready.is_deciding else FAR_FETCHED) * has_to_act
        yield ready.pay(cost, ended=True).noting(
            fact, claim, seat, rival if rival != seat else None
        )


def setting(reading: Reading, fact: Setting, _: Claim) -> Iterator[Reading]:
    table, cost = reading.table, USUAL
    if fact.stakes and reading.has_its_stakes and not reading.manner.amending:
        cost = USUAL if fact.stakes == reading.stakes else FIRM
    if fact.ways:
        is_for_the_flop = table.street == PREFLOP and reading.street <= FLOP
        has_begun = (
            bool(reading.plays) or reading.setting.bomb or reading.setting.limped or reading.dealt
        )
        if not is_for_the_flop or (reading.setting.ways and not reading.manner.amending):
            yield reading.pay(LIKELY)
            return
        cost = (USUAL if has_begun else POSSIBLE) + RARE * (
            fact.ways < len(table.acted & table.live)
        )
    told = {part.name: value for part in fields(fact) if (value := getattr(fact, part.name))}
    yield reading.pay(
        cost,
        setting=replace(reading.setting, **told),
        has_its_stakes=reading.has_its_stakes or fact.stakes is not None,
    )
