"""Works out who took an action: "he", "two callers", or nobody named at all."""

from collections.abc import Sequence
from dataclasses import dataclass

from lyra_poker.hand import Move, Position
from lyra_poker.reader.facts import CALLS, FOLDS, WAGERS, Act, Group, Role, Verb, Voice, Who
from lyra_poker.reader.story import BLINDS, Seat
from lyra_poker.reader.table import Table, when
from lyra_poker.reader.turn_order import SEATS_AT_TABLE


@dataclass(frozen=True, slots=True)
class Context:
    """What the rest of the story says, for an act that does not name its subject."""

    rest_of_street: Sequence[Act]
    previous: Seat | None
    tells_checks: bool


def actors(table: Table, act: Act, context: Context) -> list[Seat]:
    who = act.who
    if who and who.group:
        return _group(table, act, who)
    if who:
        return [_named(table, act, who)]
    if act.same_player and context.previous:
        return [context.previous]
    seat = _unnamed(table, act, context)
    return [seat] if seat else []


def _likely(table: Table, act: Act) -> list[Seat]:
    """The opponents who could be taking this action, likeliest first."""
    opponents = table.cast.opponents()
    waiting = table.waiting()
    likely = [seat for seat in opponents if seat in waiting]
    if act.verb in (Verb.CHECK, Verb.BET) and not table.wager:
        likely.sort(key=lambda seat: not seat.reference and seat.is_anonymous)
    if table.preflop:
        return likely + [seat for seat in opponents if not seat.entered]
    live = [seat for seat in opponents if seat in table.story.live]
    return likely or live or (opponents if table.field_is_known or table.is_won else [])


def _named(table: Table, act: Act, who: Who) -> Seat:
    cast, likely = table.cast, _likely(table, act)
    known = cast.known(who)
    if known and not known.entered and not known.hero and table.field_is_known:
        # He was introduced before the hand, and then played it under another name.
        alias = next(
            (
                s
                for s in likely
                if not (s.position and known.position) and not (s.label and known.label)
            ),
            None,
        )
        if alias:
            cast.merge(known, alias)
    if (
        table.preflop
        and not who.pronoun
        and (who.position or who.reference or who.label not in (None, "v") or who.outside_blinds)
    ):
        # Before the flop a new name is a new player, unless a raise has come back round to him.
        hero = table.story.hero
        reraised = sum(step.move is Move.RAISE for step in table.chosen) > 1
        back_round = [
            s
            for s in likely
            if s.entered
            and reraised
            and act.verb not in FOLDS
            and (s.is_anonymous or not who.position)
            and not (s.reference and who.reference)
            and hero
        ]
        unplaced = [
            s
            for s in likely
            if not s.entered
            and who.position
            and s.label == "v"
            and not s.position
            and not table.acts_later(s)
            and act.verb not in FOLDS
        ]
        likely = back_round or unplaced
    if not table.preflop and not table.field_is_known and (who.position or who.reference):
        likely = [
            seat
            for seat in likely
            if seat not in table.acted
            and (seat.is_anonymous or not (seat.reference and who.reference))
        ]
    seat = cast.find(who, likely)
    rivals = [
        other for other in likely if other is not seat and other.entered and not other.is_anonymous
    ]
    if known is None and rivals and not (who.position or who.role) and seat in likely:
        table.story.notes.assume(f"that “{act.text}” is about {seat.name}")
    return seat


def _group(table: Table, act: Act, who: Who) -> list[Seat]:
    if who.group is Group.BLINDS:
        blinds = [
            table.cast.find(Who(position=p), _likely(table, act) if not table.preflop else [])
            for p in BLINDS
        ]
        return [
            seat for seat in blinds if not seat.folded and not (seat.hero and act.verb in FOLDS)
        ]
    waiting = table.waiting()
    if act.verb in (Verb.CHECK, Verb.CHECK_DOWN) and who.group in (Group.ALL, Group.BOTH):
        return waiting
    others = [seat for seat in waiting if not seat.hero]
    if who.group in (Group.ALL, Group.REST) or (who.group is Group.BOTH and others):
        if act.verb in FOLDS and who.group is not Group.BOTH and who.role is None:
            table.rest_fold = True
            table.story.rest_folded |= table.preflop
            return []
        if act.verb in CALLS and not others and not table.field_is_known and not table.ways:
            table.story.untold.add(table.street)
            return [table.cast.add(), table.cast.add()]
        return waiting if who.group is Group.BOTH and len(others) == 1 else others
    if who.position or who.reference:
        return [_named(table, act, who)]
    if who.group is Group.SOME and act.verb not in FOLDS:
        table.story.untold.add(table.street)
    return _some_of(table, act, who, others)


def _some_of(table: Table, act: Act, who: Who, waiting: list[Seat]) -> list[Seat]:
    count = 2 if who.group is Group.BOTH else who.count
    folding = act.verb in FOLDS
    if table.preflop and (folding or not _comes_back_round(table)):
        waiting = [
            seat for seat in waiting if folding and seat.is_anonymous and not table.acts_later(seat)
        ]
    chosen = sorted(waiting, key=lambda seat: table.acts_later(seat) == folding)[:count]
    if (
        len(chosen) < len(waiting)
        and not folding
        and not all(s.is_anonymous or table.acts_later(s) for s in chosen)
    ):
        names = " and ".join(seat.name for seat in chosen)
        table.story.notes.assume(f"that “{act.text}” means {names}")
    if folding and table.preflop:
        return chosen
    if table.field_is_known and len(chosen) < count and not folding:
        table.story.notes.impossible(
            f"“{act.text}” needs more players than were left {when(table.street)}"
        )
        return chosen
    while (
        len(chosen) < count and len(table.story.seats) < SEATS_AT_TABLE and not table.field_is_known
    ):
        chosen.append(table.cast.add())
        chosen[-1].outside_blinds = (
            who.outside_blinds
            or (act.verb is Verb.LIMP and not _blinds_are_next(table))
            or (table.preflop and act.verb is Verb.OPEN)
        )
    return chosen


def _comes_back_round(table: Table) -> bool:
    """Whether an unnamed caller before the flop is someone who already has chips in."""
    return table.wager is not None


def _blinds_are_next(table: Table) -> bool:
    return any(step.seat.position in (Position.BTN, *BLINDS) for step in table.chosen)


def _unnamed(table: Table, act: Act, context: Context) -> Seat | None:
    if act.verb is Verb.CBET and (aggressor := table.last_aggressor) and not aggressor.folded:
        return aggressor
    if act.verb is Verb.STRADDLE:
        return table.cast.add()
    if _is_the_teller(table, act, context):
        return table.cast.hero()
    waiting = table.waiting()
    if act.voice is Voice.OTHER or act.recalled:
        if act.verb in FOLDS and table.preflop and not [s for s in waiting if not s.hero]:
            table.rest_fold = True
            return None
        return table.cast.find(Who(), _likely(table, act))
    if (
        act.verb in WAGERS
        and not table.chosen
        and not context.tells_checks
        and table.last_aggressor in waiting
    ):
        return table.last_aggressor
    if table.preflop:
        waiting = [seat for seat in waiting if not seat.hero]
        if act.verb in FOLDS and not waiting:
            table.rest_fold = not context.rest_of_street
            return None
    elif act.verb in WAGERS and not table.wager and waiting:
        following = next(
            (a.who for a in context.rest_of_street[:1] if a.who and not a.who.group), None
        )
        waiting = [
            seat for seat in waiting if not following or seat is not table.cast.known(following)
        ] or waiting
    return next(iter(waiting), None) or (
        table.cast.find(Who(), _likely(table, act)) if not table.preflop else table.newcomer()
    )


def _is_the_teller(table: Table, act: Act, context: Context) -> bool:
    """A teller leaves out "I" far more often than "he", but shorthand just goes round the table."""
    hero = table.story.hero
    if act.voice is Voice.OTHER or act.recalled:
        return bool(
            act.recalled
            and context.rest_of_street
            and _is_someone_else(table, context.rest_of_street[0].who)
        )
    if (
        hero
        and (hero.folded or hero.all_in or hero in table.acted)
        and (table.wager or act.verb not in CALLS | FOLDS or hero.folded)
    ):
        return (
            hero.folded is not None
            and act.voice is Voice.PLAIN
            and act.size is not None
            and table.is_won
        )
    named_next = next((a for a in context.rest_of_street if a.who and a.who.hero), None)
    if table.preflop:
        between = (
            context.rest_of_street[: context.rest_of_street.index(named_next)] if named_next else ()
        )
        raised_between = any(a.verb in WAGERS for a in between)
        return (
            named_next is None
            or raised_between
            or (act.verb in WAGERS and act.voice is Voice.PLAIN and bool(between))
        )
    if (not table.field_is_known and not all(seat.position for seat in table.story.live)) or len(
        table.story.live
    ) < 2:
        return not (
            named_next and context.rest_of_street[0] is named_next and not named_next.same_player
        )
    chained = bool(context.rest_of_street) and context.rest_of_street[0].who is None
    if act.voice is Voice.TERSE or (act.verb is Verb.CHECK and chained):
        others_unplaced = any(not seat.position for seat in table.story.live)
        pair = chained and context.rest_of_street[0].same_player
        return (
            others_unplaced
            and not table.chosen
            and (pair or (act.verb in WAGERS and table.last_aggressor is hero))
        )
    if named_next and context.rest_of_street[0] is named_next:
        return act.verb in CALLS | FOLDS and False
    return not (chained and act.verb in CALLS | FOLDS and table.waiting()[:1] != [hero])


def _is_someone_else(table: Table, who: Who | None) -> bool:
    return (
        who is not None
        and not who.hero
        and who.role is not Role.OTHER
        and table.story.hero is not None
    )
