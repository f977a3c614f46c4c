"""Works out who took an action: "he", "two callers", or nobody named at all."""

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.facts import CALLS, FOLDS, WAGERS, Act, Verb, Voice
from lyra_poker.reader.narration.scene import Scene
from lyra_poker.reader.narration.table import Table
from lyra_poker.reader.story import BLINDS, Seat, when
from lyra_poker.reader.turn_order import SEATS_AT_TABLE
from lyra_poker.reader.who import VILLAIN, Group, Who


def actors(scene: Scene, act: Act) -> list[Seat]:
    who = act.who
    if who and who.group and not (who.position or who.reference):
        return _without_the_next_to_speak(scene, act, _group(scene.table, act, who))
    if who:
        return [_named(scene.table, act, who)]
    if act.same_player and scene.previous:
        return [scene.previous]
    seat = _unnamed(scene, act)
    return [seat] if seat else []


def _without_the_next_to_speak(scene: Scene, act: Act, group: list[Seat]) -> list[Seat]:
    """In "both check, I bet 25" the hero is not among those who check."""
    following = next((later for later in scene.rest_of_street() if later.who is not act.who), None)
    if not (act.verb is Verb.CHECK and len(group) > 2 and following and following.who):
        return group
    if following.verb not in WAGERS or following.street:
        return group
    bettor = scene.cast.known(following.who)
    if bettor is None:
        rivals, raiser = [seat for seat in group if not seat.hero], scene.table.last_aggressor
        bettor = raiser if raiser in rivals else rivals[-1]
    return [seat for seat in group if seat is not bettor]


def _likely(table: Table) -> list[Seat]:
    """The opponents who could be taking an action now, the one most lately spoken of first."""
    opponents, waiting = table.cast.opponents(), table.waiting()
    likely = [seat for seat in opponents if seat in waiting]
    if table.preflop:
        return likely + [seat for seat in opponents if not seat.entered]
    live = [seat for seat in opponents if seat in table.story.live]
    return likely or live or (opponents if table.field_is_known or table.is_won else [])


def _named(table: Table, act: Act, who: Who) -> Seat:
    cast, likely = table.cast, _likely(table)
    known = cast.known(who)
    if known and table.field_is_known and not (known.entered or known.hero):
        # He was introduced before the hand, and then played it under another name.
        aliases = [
            s
            for s in likely
            if not (s.position and known.position) and not (s.label and known.label)
        ]
        if aliases:
            cast.merge(known, aliases[0])
    if who.introduces and not table.field_is_known:
        likely = [seat for seat in likely if _may_be_renamed(table, seat, act, who)]
    seat = cast.find(who, likely)
    rivals = [
        other for other in likely if other is not seat and other.entered and not other.is_anonymous
    ]
    if known is None and rivals and seat in likely and not (who.position or who.role):
        table.story.notes.assume(f"that “{act.text}” is about {seat.name}")
    return seat


def _may_be_renamed(table: Table, seat: Seat, act: Act, who: Who) -> bool:
    """While players may still be entering the pot, a new name is usually a new player."""
    if seat.reference and who.reference:
        return False
    if not table.preflop:
        return seat not in table.acted
    if act.verb in FOLDS:
        return False
    if seat.entered:
        return table.raises > 1 and (seat.is_anonymous or not who.position)
    return who.position is not None and seat.label == VILLAIN and not table.is_heard_of_again(seat)


def _group(table: Table, act: Act, who: Who) -> list[Seat]:
    waiting = table.waiting()
    others = [seat for seat in waiting if not seat.hero]
    if who.group is Group.BLINDS:
        likely = [] if table.preflop else _likely(table)
        blinds = [table.cast.find(Who(position=position), likely) for position in BLINDS]
        return [
            seat for seat in blinds if not seat.folded and not (seat.hero and act.verb in FOLDS)
        ]
    if who.group in (Group.ALL, Group.BOTH) and act.verb in (Verb.CHECK, Verb.CHECK_DOWN):
        return waiting
    if who.group in (Group.ALL, Group.BOTH, Group.REST) and act.verb is Verb.MUCK and table.is_over:
        return [seat for seat in table.story.live if not seat.hero]
    if who.group is Group.BOTH and others:
        return waiting if len(others) == 1 else others
    if who.group is Group.BOTH and act.verb in FOLDS and _nobody_was_named(table):
        return _strangers(table, act, who, 2)
    if who.group in (Group.ALL, Group.REST):
        return _everyone(table, act, who, others)
    if who.group is Group.SOME and act.verb not in FOLDS:
        table.story.untold.add(table.street)
    return _some_of(table, act, who, others)


def _nobody_was_named(table: Table) -> bool:
    """The story starts at the hero's bet on a later street."""
    starts_late = not (table.preflop or table.field_is_known) and table.wager is not None
    return starts_late and not table.cast.opponents()


def _everyone(table: Table, act: Act, who: Who, others: list[Seat]) -> list[Seat]:
    story = table.story
    if act.verb in FOLDS and who.role is None:
        # "Everyone else folds" is often told before the one who calls, so the folds can wait.
        table.rest_fold = True
        story.rest_folded |= table.preflop
        includes_hero = who.group is Group.ALL and table.wager is not None
        return [
            s
            for s in table.waiting()
            if s.hero and includes_hero and not table.is_heard_of_again(s)
        ]
    if act.verb in CALLS and not (others or table.field_is_known or table.ways):
        story.untold.add(table.street)
        return [table.cast.add(), table.cast.add()]
    return others


def _some_of(table: Table, act: Act, who: Who, waiting: list[Seat]) -> list[Seat]:
    count = 2 if who.group is Group.BOTH else who.count
    if act.verb in FOLDS:
        # Before the flop, "3 folds" is mostly about players who never put in a chip.
        gone = [
            s
            for s in waiting
            if not table.preflop or (s.is_anonymous and not table.is_heard_of_again(s))
        ]
        return sorted(gone, key=table.is_heard_of_again)[:count]
    if table.preflop and not table.wager:
        waiting = []
    chosen = sorted(waiting, key=lambda seat: not table.is_heard_of_again(seat))[:count]
    if len(chosen) < len(waiting) and not all(
        s.is_anonymous or table.is_heard_of_again(s) for s in chosen
    ):
        table.story.notes.assume(f"that “{act.text}” means {' and '.join(s.name for s in chosen)}")
    return chosen + _strangers(table, act, who, count - len(chosen))


def _strangers(table: Table, act: Act, who: Who, count: int) -> list[Seat]:
    story = table.story
    if count and table.field_is_known and not _callers_went_untold(table):
        if any(step.assumed for step in story.steps):
            story.notes.skip(act.text)
        else:
            story.notes.impossible(
                f"“{act.text}” needs more players than were left {when(table.street)}"
            )
        return []
    blinds_are_next = any(step.seat.position in (Position.BTN, *BLINDS) for step in table.chosen)
    first_in = table.preflop and act.verb in (Verb.LIMP, Verb.OPEN) and not blinds_are_next
    seats = [table.cast.add() for _ in range(min(count, SEATS_AT_TABLE - len(story.seats)))]
    for seat in seats:
        seat.outside_blinds = who.outside_blinds or first_in
    return seats


def _callers_went_untold(table: Table) -> bool:
    """ "I call a raise", with no size and no raiser, does not say who else saw the flop."""
    raises = [step for step in table.story.on(Street.PREFLOP) if step.move is Move.RAISE]
    sketched = len(raises) == 1 and all(
        step.act and step.act.recalled and step.size is None and step.seat.is_anonymous
        for step in raises
    )
    return sketched and table.street is Street.FLOP and not (table.ways or table.story.rest_folded)


def _unnamed(scene: Scene, act: Act) -> Seat | None:
    table, rest = scene.table, scene.rest_of_street()
    aggressor = table.last_aggressor
    if act.verb is Verb.CBET and aggressor and not aggressor.folded:
        return aggressor
    if act.verb is Verb.STRADDLE:
        return table.cast.add()
    if _is_the_teller(scene, act, rest):
        return table.cast.hero()
    waiting = [seat for seat in table.waiting() if not (seat.hero and table.preflop)]
    if act.verb in FOLDS and table.preflop and not waiting:
        table.rest_fold = not rest
        return None
    if act.voice is Voice.OTHER or act.recalled or not (waiting or table.preflop):
        return table.cast.find(Who(), _likely(table))
    # Whoever is named in the answer to a bet did not make it.
    answerer = (
        table.cast.known(rest[0].who) if rest and rest[0].who and act.verb in WAGERS else None
    )
    return min(waiting, key=lambda seat: seat is answerer, default=None) or table.newcomer()


def _is_the_teller(scene: Scene, act: Act, rest: list[Act]) -> bool:
    """A teller leaves out "I" far more often than "he", but shorthand just goes round the table."""
    table, hero = scene.table, scene.story.hero
    following = rest[0] if rest else None
    if act.recalled:
        return hero is not None and bool(following and following.who and not following.who.hero)
    if act.voice is Voice.OTHER:
        return False
    if hero and hero.folded:
        return act.voice is Voice.PLAIN and act.size is not None and table.is_won
    if hero and (hero.all_in or hero in table.acted):
        return table.wager is None and act.verb in CALLS | FOLDS
    if table.preflop:
        return _hero_has_no_other_turn(act, rest)
    if following and following.who and following.who.hero and not following.same_player:
        return False
    return _hero_speaks_first(scene, act, following)


def _hero_has_no_other_turn(act: Act, rest: list[Act]) -> bool:
    """In "limp, limp, I raise" no limp is his; in "open 15, BB 3-bets, I call" the open is."""
    own = next((index for index, later in enumerate(rest) if later.who and later.who.hero), None)
    if own is None or any(later.verb in WAGERS for later in rest[:own]):
        return True
    return own > 0 and act.verb in WAGERS and act.voice is Voice.PLAIN


def _hero_speaks_first(scene: Scene, act: Act, following: Act | None) -> bool:
    table, live = scene.table, scene.story.live
    order_is_known = len(live) > 1 and all(seat.position for seat in live)
    if len(live) < 2 or not (table.field_is_known or order_is_known):
        return True
    chained = following is not None and following.who is None
    in_shorthand = act.voice is Voice.TERSE or (
        following is not None and chained and following.voice is Voice.TERSE and not following.size
    )
    if not (in_shorthand or (chained and act.verb not in WAGERS)):
        return True
    continues = act.verb in WAGERS and table.last_aggressor is scene.story.hero
    if table.chosen:
        # Three ways, the one "x" of "x b20" may be everyone's check to the raiser.
        to_him = continues and len(table.waiting()) > 1 and table.waiting()[-1].hero
        if to_him:
            scene.story.notes.assume(f"that the first bet {when(table.street)} was yours")
        return to_him
    if following and following.same_player and not order_is_known:
        return True
    # A story with no check in it leaves out the checks to the hero, who goes on betting.
    tells_checks = any(told.verb is Verb.CHECK for told in scene.all(Act))
    if continues and order_is_known and not tells_checks and not table.waiting()[0].hero:
        scene.story.notes.assume(f"that the first bet {when(table.street)} was yours")
    return continues and not (order_is_known and tells_checks)
