"""Whom a mention may stand for: a known player, under that name or another, or a new one."""

from collections.abc import Iterator
from typing import Final

from lyra_poker.cards import ranks_of
from lyra_poker.hand import AGGRESSIVE, FORCED, Move, Position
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
from lyra_poker.reader.facts import PREFLOP
from lyra_poker.reader.ranking.pronouns import is_somebody_else
from lyra_poker.reader.ranking.reading import Actor, Reading
from lyra_poker.reader.turn_order import SEATS_AT_TABLE, place_of, preflop_turn
from lyra_poker.reader.who import VILLAIN, Role, Who

_MOST_ACTORS: Final = SEATS_AT_TABLE + 2
_MENTIONS_KEPT: Final = 3
_ZONES: Final = {"early": range(2, 6), "late": range(6, 10)}


def seats(reading: Reading, who: Who) -> Iterator[tuple[Reading, int]]:
    """Each player whom the mention may stand for, and the reading that takes it so."""
    if who.group:
        return
    for mention, seat in reading.bound:
        if mention is who:
            yield reading, seat
            return
    for seat, actor in enumerate(reading.actors):
        if (cost := _fit(reading, who, seat, actor)) is not None:
            yield _taken_for(reading.pay(cost), who, seat), seat
    if (cost := _newness(reading, who)) is not None:
        seat = len(reading.actors)
        actors = (
            *reading.actors,
            Actor(hero=reading.hero is None and _may_be_its_owner(reading, who)),
        )
        yield _taken_for(reading.pay(cost, actors=actors), who, seat), seat


def _may_be_its_owner(reading: Reading, who: Who) -> bool:
    """In a hand that is somebody else's, "he" stands where "I" would."""
    return reading.manner.hearsay and not (who.is_named or who.is_placed or who.stranger)


def stranger(reading: Reading, position: Position | None = None) -> tuple[Reading, int]:
    return reading._replace(actors=(*reading.actors, Actor(position=position))), len(reading.actors)


def has_room(reading: Reading) -> bool:
    return len(reading.actors) < _MOST_ACTORS


def seat_at(reading: Reading, position: Position | None) -> int | None:
    found = (seat for seat, actor in enumerate(reading.actors) if actor.position is position)
    return next(found, None) if position else None


def place(reading: Reading, seat: int) -> float | None:
    """From 0 for the small blind to 9 for the button, where that can be told."""
    actor = reading.actors[seat]
    return place_of(actor.position, actor.zone, acts_last=actor.acts_last)


def _would_have_limped_too_soon(reading: Reading, seat: int, position: Position | None) -> bool:
    """Whoever limped in front of the cutoff cannot turn out to be the button."""
    actor, early = reading.actors[seat], reading.on(PREFLOP)
    if not position or actor.position or actor.hero or not reading.has_limped(seat):
        return False
    if any(play.move is Move.STRADDLE for play in early):
        return False
    entered = list(dict.fromkeys(play.seat for play in early if play.move not in FORCED))
    behind = (reading.actors[other].position for other in entered[entered.index(seat) + 1 :])
    return any(other and preflop_turn(other) < preflop_turn(position) for other in behind)


def _taken_for(reading: Reading, who: Who, seat: int) -> Reading:
    bound = (*reading.bound[1 - _MENTIONS_KEPT :], (who, seat))
    reading = described(reading, seat, who)
    return reading._replace(bound=bound, topic=reading.topic if reading.actors[seat].hero else seat)


def described(reading: Reading, seat: int, who: Who) -> Reading:
    actor = reading.actors[seat]
    if not (who.is_placed or who.label or who.names or who.hero > actor.hero):
        return reading
    holder = seat_at(reading, who.position)
    if holder is not None and holder != seat and is_idle(reading, holder):
        reading = merged(reading, holder, seat)
        actor = reading.actors[seat]
    reading = reading.pay(RARE * _would_have_limped_too_soon(reading, seat, who.position))
    is_known_so = who.names <= actor.names or who.hero or actor.hero
    return reading.with_actor(
        seat,
        hero=actor.hero or who.hero,
        position=actor.position or (who.position if holder is None else None),
        zone=actor.zone or who.zone,
        label=actor.label if who.label in (None, VILLAIN) and actor.label else who.label,
        names=actor.names | who.names,
        reference=actor.reference
        if is_known_so or (actor.reference and who.names & actor.names)
        else ", ".join(filter(None, (actor.reference, who.reference))),
    )


def is_idle(reading: Reading, seat: int) -> bool:
    return all(play.seat != seat for play in reading.plays)


def merged(reading: Reading, idle: int, seat: int) -> Reading:
    """Somebody who has only been spoken of turns out to be another player."""
    pairs = zip(Actor._fields, reading.actors[seat], reading.actors[idle], strict=True)
    reading = reading.with_actor(seat, **{name: own or other for name, own, other in pairs})
    details = (d._replace(seat=seat) if d.seat == idle else d for d in reading.details)
    bound = tuple((who, seat if taken == idle else taken) for who, taken in reading.bound)
    return reading.with_actor(idle, **Actor()._asdict())._replace(
        details=tuple(details), bound=bound
    )


def _fit(reading: Reading, who: Who, seat: int, actor: Actor) -> Cost | None:
    """What it costs to take a mention for a known player. None where it cannot be."""
    holder = seat_at(reading, who.position)
    is_placed_so = holder == seat
    if who.hero or actor.hero:
        return _fit_as_hero(reading, who, seat, actor, holder)
    if actor == Actor() and is_idle(reading, seat):
        return None
    if who.position and actor.position and not is_placed_so:
        # A slip of the pen, which shows only when nobody else can be meant.
        return FAR_FETCHED if seat in reading.table.live and reading.table.street else None
    if holder is not None and not is_placed_so and not is_idle(reading, holder):
        return None
    if (
        who.label
        and actor.label
        and who.label != actor.label
        and VILLAIN not in (who.label, actor.label)
    ):
        return None
    if is_placed_so or who.names & actor.names or (who.label and who.label == actor.label):
        return (
            USUAL
            + LIKELY * (not who.names <= actor.names and bool(actor.names))
            + UNUSUAL * (who.stranger and not is_placed_so)
        )
    if who.holding:
        return (
            USUAL
            if ranks_of(who.holding) == ranks_of(actor.cards)
            else None
            if actor.cards
            else POSSIBLE
        )
    if who.role:
        return USUAL if _has_the_role(reading, who.role, seat) else RARE
    return _as_another_name(reading, who, seat, actor)


def _fit_as_hero(
    reading: Reading, who: Who, seat: int, actor: Actor, holder: int | None
) -> Cost | None:
    is_named_so = holder == seat or bool(who.names & actor.names)
    if not actor.hero:
        return None if reading.hero is not None or not is_named_so else USUAL
    if who.hero:
        is_taken = holder not in (None, seat) and not is_idle(reading, holder or 0)
        return None if is_taken or (who.position and actor.position and not is_named_so) else USUAL
    if is_named_so and not who.label:
        return SLIGHT
    if who.holding:
        return USUAL if ranks_of(who.holding) == ranks_of(actor.cards) else None
    if who.role:
        return (
            POSSIBLE
            if who.role in (Role.OPENER, Role.STRADDLER) and _has_the_role(reading, who.role, seat)
            else None
        )
    return USUAL if _may_be_its_owner(reading, who) else None


def _as_another_name(reading: Reading, who: Who, seat: int, actor: Actor) -> Cost | None:
    table = reading.table
    if who.zone and (at := place(reading, seat)) is not None:
        return (
            (USUAL if who.zone == actor.zone else LIKELY) if int(at) in _ZONES[who.zone] else None
        )
    is_out = seat in table.folded or (reading.street > PREFLOP and seat not in table.live)
    if not (who.is_placed or who.names or who.stranger or who.label not in (None, VILLAIN)):
        cost = (USUAL if seat == reading.topic else LIKELY) + LIKELY * is_out
        return cost + RARE * is_somebody_else(reading, who, seat)
    is_expected = seat in table.live and (
        reading.street > PREFLOP or (seat in table.waiting and table.wager)
    )
    has_other_names = (who.names and actor.names) or (who.label and actor.label)
    cost = LIKELY if is_expected or (actor.label == VILLAIN and seat not in table.live) else UNUSUAL
    return cost + POSSIBLE * (bool(has_other_names) + is_out + who.stranger)


def _has_the_role(reading: Reading, role: Role, seat: int) -> bool:
    early = reading.on(PREFLOP)
    raisers = [play.seat for play in early if play.move in AGGRESSIVE]
    first_raise = next((at for at, play in enumerate(early) if play.move in AGGRESSIVE), len(early))
    match role:
        case Role.STRADDLER:
            return any(play.seat == seat and play.move is Move.STRADDLE for play in early)
        case Role.OPENER:
            bettors = [play.seat for play in reading.plays if play.move in AGGRESSIVE]
            return seat in (*raisers[:1], *raisers[-1:], *bettors[-2:])
        case Role.RERAISER:
            return seat in raisers[1:] or (reading.street > PREFLOP and seat in reading.table.live)
        case Role.LIMPER:
            return any(play.seat == seat and play.move is Move.CALL for play in early[:first_raise])
        case Role.CALLER:
            return any(play.seat == seat and play.move is Move.CALL for play in reading.plays)
        case Role.FIRST:
            return seat == min(reading.table.live - {reading.hero}, default=None)
    return seat != reading.topic


def _newness(reading: Reading, who: Who) -> Cost | None:
    holder = seat_at(reading, who.position)
    if who.hero:
        return USUAL if reading.hero is None and holder is None else None
    if holder is not None or not has_room(reading):
        return None
    opponents = [actor for actor in reading.actors if not actor.hero]
    if any(who.names & a.names or (who.label and who.label == a.label) for a in reading.actors):
        return LIKELY if who.stranger else UNUSUAL
    if who.role:
        return {Role.OTHER: SLIGHT, Role.STRADDLER: UNUSUAL}.get(who.role, POSSIBLE)
    is_new = who.is_placed or who.names or who.stranger or who.label not in (None, VILLAIN)
    is_full = reading.table.street > PREFLOP and not reading.table.open_field
    return USUAL if is_new or not opponents else None if is_full else POSSIBLE + LIKELY
