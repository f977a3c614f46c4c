"""Words about a play that is already in the reading: they repeat it, size it or put it right."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.hand import AGGRESSIVE, Move
from lyra_poker.reader.costs import (
    FAR_FETCHED,
    LIKELY,
    POSSIBLE,
    RARE,
    SLIGHT,
    UNUSUAL,
    USUAL,
    Cost,
)
from lyra_poker.reader.facts import (
    CALLS,
    FOLDS,
    PREFLOP,
    WAGERS,
    Act,
    Claim,
    Deal,
    Sized,
    Verb,
    Voice,
)
from lyra_poker.reader.ranking.betting import play
from lyra_poker.reader.ranking.cast import seats
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play, Table

_LOOK_BACK: Final = 24
"""In plays."""
_SHORTEST_STACK: Final = 5
"""In big blinds. A smaller number after "we get it in" is likelier a card or a count."""


def retold(reading: Reading, act: Act) -> Iterator[Reading]:
    if (act.joined and not act.who) or not reading.plays:
        return
    first = max(len(reading.plays) - _LOOK_BACK, 0)
    alike = [at for at in range(first, len(reading.plays)) if _is_alike(act, reading.plays[at])]
    if act.verb is Verb.LIMP:
        alike = [at for at in alike if all(p.move is not Move.RAISE for p in reading.plays[:at])]
    if not alike:
        return
    is_named = act.who is not None and not act.who.group
    owners = seats(reading, act.who) if act.who and is_named else [(reading, None)]
    for taken, seat in owners:
        own = [at for at in alike if seat in (None, reading.plays[at].seat)]
        rivals = [again for at in own for again in _again(taken, act, at)]
        yield from sorted(rivals, key=lambda rival: rival.cost)[
            : 4 if reading.manner.amending else 1
        ]


def _is_alike(act: Act, play: Play) -> bool:
    if act.verb in WAGERS:
        return play.move in AGGRESSIVE or (play.all_in and act.verb is Verb.SHOVE)
    if act.verb is Verb.STRADDLE:
        return play.move is Move.STRADDLE
    moves = Move.CALL if act.verb in CALLS else Move.FOLD if act.verb in FOLDS else Move.CHECK
    return play.move is moves


def _again(reading: Reading, act: Act, at: int) -> Iterator[Reading]:
    play = reading.plays[at]
    is_sized_so = (
        act.size is not None and reading.cents(act.size) == reading.cents(play.size) is not None
    )
    cost = _cost_of_repeating(reading, act, at, is_sized_so=is_sized_so) - LIKELY * act.joined * (
        act.verb in CALLS and play.street == PREFLOP
    )
    all_in = play.all_in or act.all_in or act.verb is Verb.SHOVE
    if all_in and not play.all_in:
        is_open = at == len(reading.plays) - 1 or reading.manner.amending
        cost += POSSIBLE if is_open else RARE
    if act.size is None or is_sized_so or play.move not in (*AGGRESSIVE, Move.STRADDLE):
        yield (
            reading.pay(cost)
            if all_in == play.all_in
            else reading.replacing(at, play._replace(all_in=True), cost)
        )
    elif (
        reading.manner.amending or play.size is None or play.size.is_absolute < act.size.is_absolute
    ):
        cost += _cost_of_resizing(reading, at) if reading.manner.amending else USUAL
        yield reading.replacing(at, play._replace(size=act.size, all_in=all_in), cost)
    elif not act.size.is_absolute or act.size.rough:
        yield reading.pay(cost)


def _cost_of_repeating(reading: Reading, act: Act, at: int, *, is_sized_so: bool) -> Cost:
    play = reading.plays[at]
    is_its_street = play.street == reading.street
    if reading.manner.amending and act.size:
        is_of_its_kind = act.verb not in (Verb.BET, Verb.RAISE, Verb.OPEN) or (
            (act.verb is Verb.BET) == (play.move is Move.BET)
        )
        is_elsewhere = reading.named is not None and not is_its_street
        return LIKELY + UNUSUAL * (not is_of_its_kind) + 2 * RARE * is_elsewhere
    if act.leads and is_its_street and act.verb in (Verb.CHECK, Verb.LIMP):
        return SLIGHT + LIKELY * (act.who is None)
    if act.recalled:
        return SLIGHT if is_its_street or is_sized_so else LIKELY
    is_looking_back = reading.named is not None and reading.named < reading.table.street
    if is_its_street and (is_looking_back or reading.is_over):
        return LIKELY
    if not is_its_street and reading.table.wager and play.seat in reading.table.waiting:
        return FAR_FETCHED  # It is his turn, so this is his answer.
    says_more = act.size is not None and play.size is None and act.verb in WAGERS
    unnamed = (UNUSUAL if act.voice is Voice.TERSE else POSSIBLE) * (
        act.who is None and not says_more
    )
    if at == len(reading.plays) - 1 and is_its_street:
        return LIKELY + SLIGHT + unnamed
    return (UNUSUAL if is_its_street or is_sized_so or reading.is_over else RARE) + unnamed


def _cost_of_resizing(reading: Reading, at: int) -> Cost:
    """A follow-up sizes what had no size before it changes what had one."""
    return USUAL if reading.plays[at].size is None else POSSIBLE


def told_late(reading: Reading, act: Act) -> Iterator[Reading]:
    """A play on a street that the story has passed: "I had bet 20 on the flop"."""
    street = reading.named
    if street is None or street >= reading.table.street or act.who is None:
        return
    earlier = tuple(p for p in reading.plays if p.street <= street)
    then = reading._replace(plays=earlier, table=Table.after(earlier).on(street))
    for taken, seat in seats(then, act.who):
        for played in play(taken, seat, act):
            plays = (*played.plays, *reading.plays[len(earlier) :])
            if not played.table.folded - then.table.folded:
                yield played._replace(table=reading.table).replayed(plays, POSSIBLE)


def sized(reading: Reading, fact: Sized, claim: Claim) -> Iterator[Reading]:
    """An amount on its own may size a wager that was told without one."""
    amending, plays = reading.manner.amending, reading.plays
    blind = reading.stakes.big if reading.stakes else 0
    least = blind * (_SHORTEST_STACK if reading.stacks_in else 1)
    if (reading.cents(fact.size) or least) < least:
        return
    if reading.is_running_out and claim.may_tell(Deal) and not amending:
        return
    if fact.all_in and plays:
        yield reading.replacing(
            len(plays) - 1, plays[-1]._replace(size=fact.size._replace(last=True), all_in=True)
        )
        return
    for at, wager in enumerate(plays):
        is_open = wager.size is None or (wager.size.is_absolute < fact.size.is_absolute)
        if wager.move not in (*AGGRESSIVE, Move.STRADDLE) or not (is_open or amending):
            continue
        if amending and reading.named in (None, wager.street):
            cost = _cost_of_resizing(reading, at) + RARE * (reading.named is None and not is_open)
        elif wager.street == reading.table.street >= reading.street - (wager.street > PREFLOP):
            since = len(plays) - 1 - at
            cost = LIKELY * min(since, 3) * (wager.verb is None or since > 2) + SLIGHT * bool(since)
        else:
            continue
        yield reading.replacing(at, wager._replace(size=fact.size), cost)
    if reading.stacks_in and not reading.stacks_in.size:
        yield reading._replace(stacks_in=reading.stacks_in._replace(size=fact.size))
    elif reading.table.all_in and plays[-1].move is Move.CALL and plays[-1].size is None:
        yield reading.replacing(
            len(plays) - 1, plays[-1]._replace(size=fact.size, all_in=True), POSSIBLE
        )
