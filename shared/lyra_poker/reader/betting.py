"""Plays one told act at the table, with the bets and raises that it takes for granted."""

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.facts import ALL_INS, CALLS, FOLDS, Act, Result, Size, Unit, Verb, Who
from lyra_poker.reader.story import Ending, Seat, Step
from lyra_poker.reader.table import Table, when


def play(table: Table, seat: Seat, act: Act) -> None:
    if not _may_act(table, seat, act):
        return
    if act.verb is Verb.STRADDLE:
        _straddle(table, seat, act)
    elif act.verb in (Verb.CHECK, Verb.CHECK_DOWN):
        _check(table, seat, act)
    elif act.verb is Verb.GIVE_UP:
        table.play(Step(table.street, seat, Move.FOLD if table.wager else Move.CHECK, act=act))
    elif act.verb in FOLDS:
        _fold(table, seat, act)
    elif act.verb in CALLS or _only_matches(table, act):
        _call(table, seat, act)
    else:
        _wager(table, seat, act)


def _may_act(table: Table, seat: Seat, act: Act) -> bool:
    story, fold = table.story, seat.folded
    if fold and fold.assumed and act.verb not in FOLDS:
        fold.move, seat.folded = Move.CALL, None
        story.notes.assumptions.pop(f"Assumed {seat.name} folded {when(fold.street)}.", None)
        story.notes.assume(f"{seat.name} called {when(fold.street)}")
    elif fold:
        if act.verb not in FOLDS and (act.size or act.who or fold.street is not table.street):
            story.notes.impossible(
                f"{seat.name} folded {when(fold.street)}, so “{act.text}” cannot follow"
            )
        elif (
            act.verb is Verb.FOLD
            and fold.street is not table.street
            and table.wager
            and not fold.assumed
            and act.who
        ):
            story.notes.impossible(f"{seat.name} folded twice, first {when(fold.street)}")
        return False
    if seat.all_in and act.verb is not Verb.MUCK:
        shove = next(step for step in reversed(story.steps) if step.seat is seat)
        if shove.street is table.street and act.verb in ALL_INS | CALLS:
            shove.size = shove.size or act.size
        elif act.verb not in (Verb.CHECK, Verb.CHECK_DOWN):
            story.notes.impossible(
                f"{seat.name} went all in {when(shove.street)}, so “{act.text}” cannot follow"
            )
        return False
    if table.is_won and table.field_is_known and act.verb not in FOLDS:
        if act.size and not table.wager:
            story.notes.impossible(f"everyone else had folded, so “{act.text}” cannot follow")
        return False
    return True


def _straddle(table: Table, seat: Seat, act: Act) -> None:
    story = table.story
    earlier = [step for step in story.steps if step.move is Move.STRADDLE]
    same = next(
        (
            step
            for step in earlier
            if step.seat is seat or step.seat.is_anonymous or seat.is_anonymous
        ),
        None,
    )
    if same and (act.size is None or same.size in (None, act.size)):
        same.size = same.size or act.size
        if same.seat is not seat and not seat.is_anonymous:
            story.seats.remove(same.seat)
            same.seat, seat.entered = seat, True
    elif table.preflop:
        table.play(Step(Street.PREFLOP, seat, Move.STRADDLE, act.size, act=act))


def _check(table: Table, seat: Seat, act: Act) -> None:
    if table.wager is None:
        if seat not in table.acted:
            table.play(Step(table.street, seat, Move.CHECK, act=act))
    elif seat is not table.wager.seat and act.who and not act.who.group:
        table.story.notes.impossible(
            f"{seat.name} faced a bet {when(table.street)} and could not check"
        )


def _fold(table: Table, seat: Seat, act: Act) -> None:
    facing = table.wager is not None and seat not in table.acted
    at_showdown = table.street is Street.RIVER or table.nobody_can_bet or seat.all_in
    if act.verb is Verb.MUCK and not facing and at_showdown:
        table.story.endings.append(Ending(seat, Result.LOSE))
        return
    if not facing and not (table.preflop and seat not in table.acted):
        if table.is_closed and table.street is Street.RIVER:
            table.story.endings.append(Ending(seat, Result.LOSE))
            return
        _imply_wager(table, seat, act.size)
    table.play(Step(table.street, seat, Move.FOLD, act=act))


def _call(table: Table, seat: Seat, act: Act) -> None:
    size = act.size
    if table.wager and seat in table.acted and not act.same_player:
        if seat is table.wager.seat and act.who and not table.is_closed:
            table.story.notes.impossible(
                f"nobody had raised {seat.name}, so “{act.text}” cannot follow"
            )
        elif size and not table.is_closed:
            table.story.notes.skip(act.text)
        return
    if seat in table.acted or (
        table.wager is None and (not table.preflop or _is_more_than_a_limp(table, act))
    ):
        _imply_wager(table, seat, size)
    all_in = act.all_in or act.verb in ALL_INS or act.verb is Verb.CALL_ALL_IN
    table.play(Step(table.street, seat, Move.CALL, size, all_in, act=act))


def _is_more_than_a_limp(table: Table, act: Act) -> bool:
    stakes, size = table.story.stakes, act.size
    if act.verb is Verb.LIMP or stakes is None:
        return False
    if size is None:
        return act.text.lower().count("defend") + act.text.lower().count("flat") > 0
    straddled = stakes.straddle or any(step.move is Move.STRADDLE for step in table.story.steps)
    return not straddled and size.count > (1 if size.unit is Unit.BLINDS else stakes.big / 100)


def _only_matches(table: Table, act: Act) -> bool:
    """A shove for no more than the bet is a call, and so is "puts in" the same amount."""
    faced = table.wager.size if table.wager else None
    size = act.size
    if (
        not faced
        or not size
        or faced.unit is not size.unit
        or size.on_top
        or size.unit in (Unit.POT, Unit.TIMES)
    ):
        return False
    if act.verb in ALL_INS or act.all_in:
        return size.count <= faced.count and not size.last
    return act.verb is Verb.PUT and size.count == faced.count


def _wager(table: Table, seat: Seat, act: Act) -> None:
    standing = table.wager
    all_in = act.all_in or act.verb is Verb.SHOVE
    if standing and standing.seat is seat:
        if standing.size is None or act.size in (None, standing.size):
            standing.size = standing.size or act.size
            standing.all_in = seat.all_in = all_in
            return
        if act.verb is not Verb.RERAISE and not all_in:
            table.story.notes.skip(act.text)
            return
        _imply_wager(table, seat, None)
    elif standing is None and _answers_a_wager(table, seat, act):
        _imply_wager(table, seat, None)
    move = Move.RAISE if table.wager or table.preflop else Move.BET
    if act.guessed:
        table.story.notes.assume(f"that “{act.text}” is a {move}")
    table.play(
        Step(table.street, seat, move, act.size, all_in, act.verb is Verb.PUT_ALL_IN, act=act)
    )


def _answers_a_wager(table: Table, seat: Seat, act: Act) -> bool:
    if table.preflop:
        return act.verb is Verb.RERAISE or (seat in table.acted and act.same_player)
    if seat in table.acted:
        return True
    everyone_checked = bool(table.acted) and not [s for s in table.waiting() if s is not seat]
    return (
        act.verb in (Verb.RAISE, Verb.RERAISE)
        and not everyone_checked
        and "it" not in act.text.split()
    )


def _imply_wager(table: Table, answerer: Seat, size: Size | None) -> None:
    """Supply the bet or raise that a player is said to answer."""
    story = table.story
    others = [seat for seat in story.live if seat is not answerer and not seat.all_in]
    if (
        not answerer.hero
        and story.hero
        and not story.hero.folded
        and (story.hero in others or not table.preflop)
    ):
        bettor = story.hero
    elif table.preflop and not table.wager:
        bettor = table.cast.find(
            Who(),
            [
                seat
                for seat in table.cast.opponents()
                if not seat.entered and seat is not answerer and seat.position is not Position.BB
            ],
        )
    else:
        bettor = (
            max(others, key=lambda seat: seat is table.last_aggressor, default=None)
            or table.cast.add()
        )
    if len(others) > 1 and not table.preflop:
        story.notes.assume(f"that {bettor.name} made the bet {when(table.street)}")
    move = Move.RAISE if table.wager or table.preflop else Move.BET
    table.play(Step(table.street, bettor, move, size, assumed=True))
