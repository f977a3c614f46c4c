"""Plays one told act at the table, with the bets and raises that it takes for granted."""

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.facts import ALL_INS, CALLS, FOLDS, Act, Result, Verb
from lyra_poker.reader.narration.gaps import fold_those_passed_over
from lyra_poker.reader.narration.table import Table
from lyra_poker.reader.size import Size, Unit
from lyra_poker.reader.story import BLINDS, Ending, Seat, Step, when
from lyra_poker.reader.turn_order import in_order
from lyra_poker.reader.who import Who


def play(table: Table, seat: Seat, act: Act) -> None:
    if _has_folded(table, seat, act) or _is_all_in(table, seat, act) or _is_alone(table, act):
        return
    if table.preflop:
        seat.likely_blind = act.suggests or seat.likely_blind
    else:
        fold_those_passed_over(table, seat)
    if act.verb is Verb.STRADDLE:
        _straddle(table, seat, act)
    elif act.verb in (Verb.CHECK, Verb.CHECK_DOWN) or (
        act.verb is Verb.GIVE_UP and not table.wager
    ):
        _check(table, seat, act)
    elif act.verb in FOLDS or act.verb is Verb.GIVE_UP:
        _fold(table, seat, act)
    elif act.verb in CALLS or _only_matches(table, seat, act):
        _call(table, seat, act)
    else:
        _wager(table, seat, act)


def _has_folded(table: Table, seat: Seat, act: Act) -> bool:
    notes, fold = table.story.notes, seat.folded
    if fold is None:
        return False
    if act.verb in FOLDS:
        if (
            act.verb is Verb.FOLD
            and act.who
            and table.wager
            and not fold.assumed
            and fold.street is not table.street
        ):
            notes.impossible(f"{seat.name} folded twice, first {when(fold.street)}")
    elif fold.assumed:
        fold.move, seat.folded = Move.CALL, None
        notes.retract(f"{seat.name} folded {when(fold.street)}")
        notes.assume(f"{seat.name} called {when(fold.street)}")
    elif act.size or act.who or fold.street is not table.street:
        notes.impossible(f"{seat.name} folded {when(fold.street)}, so “{act.text}” cannot follow")
    return seat.folded is not None


def _is_all_in(table: Table, seat: Seat, act: Act) -> bool:
    if not seat.all_in or act.verb is Verb.MUCK:
        return False
    shove = next(step for step in reversed(table.story.steps) if step.seat is seat)
    if shove.street is table.street and act.verb in ALL_INS | CALLS:
        shove.size = shove.size or act.size
    elif act.verb not in (Verb.CHECK, Verb.CHECK_DOWN):
        table.story.notes.impossible(
            f"{seat.name} went all in {when(shove.street)}, so “{act.text}” cannot follow"
        )
    return True


def _is_alone(table: Table, act: Act) -> bool:
    """Whether there is nobody left to bet against."""
    if not table.field_is_known or act.verb in FOLDS or not table.is_over:
        return False
    if act.size and not table.wager and act.verb not in CALLS:
        others = "had folded" if table.is_won else "was all in"
        table.story.notes.impossible(f"everyone else {others}, so “{act.text}” cannot follow")
    return table.is_won


def _straddle(table: Table, seat: Seat, act: Act) -> None:
    """A straddle may be told twice: "the straddle is on for 6, and I'm the straddler"."""
    story = table.story
    for step in story.steps:
        same = step.seat is seat or step.seat.is_anonymous or seat.is_anonymous
        agrees = None in (act.size, step.size) or act.size == step.size
        if step.move is Move.STRADDLE and same and agrees:
            step.size = step.size or act.size
            if step.seat is not seat and not seat.is_anonymous:
                step.seat.entered = False
                step.seat, seat.entered = seat, True
            return
    if table.preflop:
        table.play(Step(Street.PREFLOP, seat, Move.STRADDLE, act.size, act=act))


def _check(table: Table, seat: Seat, act: Act) -> None:
    story = table.story
    if table.wager:
        if seat is not table.wager.seat and act.who and not act.who.group:
            story.notes.impossible(
                f"{seat.name} faced a bet {when(table.street)} and could not check"
            )
    elif seat not in table.acted:
        if table.preflop and not (seat.entered or seat.position or story.at(Position.BB)):
            seat.position = Position.BB  # Nobody else can check before the flop.
        table.play(Step(table.street, seat, Move.CHECK, act=act))


def _fold(table: Table, seat: Seat, act: Act) -> None:
    facing = seat not in table.acted and (table.wager is not None or table.preflop)
    at_showdown = table.street is Street.RIVER or table.nobody_can_bet or seat.all_in
    if not facing and at_showdown and (act.verb is Verb.MUCK or table.is_closed):
        table.story.endings.append(Ending(seat, Result.LOSE))
    elif facing or not table.is_won:
        if table.wager and table.wager.seat is seat and not act.same_player:
            table.story.notes.skip(act.text)  # More often a bet misread than a raise left out.
        if not facing:
            _imply_wager(table, seat, act.size)
        table.play(Step(table.street, seat, Move.FOLD, act=act))


def _call(table: Table, seat: Seat, act: Act) -> None:
    notes = table.story.notes
    if table.wager and seat in table.acted and not act.same_player:
        if seat is table.wager.seat and act.who and not table.is_closed:
            notes.impossible(f"nobody had raised {seat.name}, so “{act.text}” cannot follow")
        elif act.size not in (None, table.wager.size):
            notes.skip(act.text)
        return
    if act.who and not (table.preflop or table.wager) and table.field_is_known:
        told_checks = all(step.act and step.act.who for step in table.chosen)
        if table.acted and told_checks and table.waiting() == [seat]:
            notes.impossible(f"nobody had bet {when(table.street)}, so “{act.text}” cannot follow")
    if seat in table.acted or not (table.wager or _is_a_limp(table, act)):
        _imply_wager(table, seat, act.size)
    all_in = act.all_in or act.verb in ALL_INS or act.verb is Verb.CALL_FOR_LESS
    table.play(Step(table.street, seat, Move.CALL, act.size, all_in, act=act))


def _is_a_limp(table: Table, act: Act) -> bool:
    """Whether a call with no raise before it is of the blind, and not of a raise left untold."""
    story, size = table.story, act.size
    if not table.preflop or act.suggests is Position.BB:
        return False
    if act.verb is Verb.LIMP or size is None or story.stakes is None:
        return True
    straddled = any(step.move is Move.STRADDLE for step in story.steps)
    return straddled or size.count <= (1 if size.unit is Unit.BLINDS else story.stakes.big / 100)


def _only_matches(table: Table, seat: Seat, act: Act) -> bool:
    """A shove for no more than the bet is a call, and so is "puts in" the same amount."""
    faced, size = table.wager.size if table.wager else None, act.size
    if act.verb is Verb.PUT and size and size.on_top:
        return table.story.cents(size) == table.owed(seat)
    if not (faced and size and faced.unit is size.unit and size.is_absolute):
        return False
    if act.verb in ALL_INS or act.all_in:
        return size.count <= faced.count
    return act.verb is Verb.PUT and size.count == faced.count


def _wager(table: Table, seat: Seat, act: Act) -> None:
    standing = table.wager
    all_in = act.all_in or act.verb is Verb.SHOVE
    if standing and standing.seat is seat:
        if standing.size is None or (act.size in (None, standing.size) and not act.same_player):
            standing.size = standing.size or act.size
            standing.all_in = seat.all_in = all_in
            return
        if act.verb is not Verb.RERAISE and not all_in:
            table.story.notes.skip(act.text)
            return
        _imply_wager(table, seat, None)
    elif standing is None and table.preflop and act.recalled and _starts_late(table, seat, act):
        _supply_the_earlier_raises(table, seat, act.level)
    elif standing is None and _answers_a_wager(table, seat, act):
        _imply_wager(table, seat, None if table.preflop else act.faced, reraised=True)
    if act.guessed and (table.preflop or table.wager):
        table.story.notes.skip(act.text)  # It may as well be a straddle, a shove or a call.
    elif act.guessed:
        table.story.notes.assume(f"that “{act.text}” is a {table.next_wager}")
    puts_all_in = act.verb is Verb.PUT_ALL_IN
    table.play(Step(table.street, seat, table.next_wager, act.size, all_in, puts_all_in, act=act))


def _starts_late(table: Table, seat: Seat, act: Act) -> bool:
    """A story that starts at "his four-bet" or "a jam" leaves out what the hero had put in."""
    hero = table.story.hero
    if hero is None or hero is seat:
        return False
    return act.level > 3 or (act.verb is Verb.SHOVE and (act.level > 0 or not hero.position))


def _supply_the_earlier_raises(table: Table, seat: Seat, level: int) -> None:
    """The open is the second bet, and the last before this one was the hero's."""
    table.story.starts_late = True
    for earlier in range(2, level):
        table.supply(table.cast.hero() if (level - earlier) % 2 else seat, Move.RAISE)


def _answers_a_wager(table: Table, seat: Seat, act: Act) -> bool:
    """Whether this is a raise of something untold. Some players "raise" when they are first in."""
    if table.preflop:
        return act.verb is Verb.RERAISE or (seat in table.acted and act.same_player)
    everyone_checked = bool(table.acted) and table.waiting() in ([], [seat])
    return seat in table.acted or (act.verb in (Verb.RAISE, Verb.RERAISE) and not everyone_checked)


def _imply_wager(
    table: Table, answerer: Seat, size: Size | None, *, reraised: bool = False
) -> None:
    """Supply the bet or raise that a player is said to answer."""
    story, hero = table.story, table.story.hero
    others = [seat for seat in story.live if seat is not answerer and not seat.all_in]
    # Before the flop, a hero who is three-bet and has not been heard from was the opener.
    could_open = (
        reraised
        and hero is not None
        and not (
            hero.position
            and answerer.position
            and in_order([hero, answerer], story.at(Position.BB))[0] is answerer
        )
        and hero.position not in BLINDS
    )
    if (
        hero
        and hero is not answerer
        and not hero.folded
        and (hero in others or could_open or not table.preflop)
    ):
        bettor = hero
    elif table.preflop and not table.wager:
        idle = [
            s
            for s in table.cast.opponents()
            if not s.entered and s is not answerer and s.position is not Position.BB
        ]
        bettor = table.cast.find(Who(), idle)
    else:
        bettor = (
            max(others, key=lambda seat: seat is table.last_aggressor, default=None)
            or table.cast.add()
        )
    if len(others) > 1 and not table.preflop:
        story.notes.assume(f"that {bettor.name} made the bet {when(table.street)}")
    table.supply(bettor, table.next_wager, size)
