"""Finds the script of any hand, so that the editor can open it.

A figure that follows from the plays is left out of it, or mending a bet would contradict the pot,
the stack or the winner that the old bet led to. Each is put in only if the hand needs it.
"""

from collections.abc import Iterator
from itertools import pairwise

from lyra_poker.hand import (
    AGGRESSIVE,
    BLINDS,
    FORCED,
    HERO,
    STREETS,
    Action,
    Hand,
    Move,
    Player,
    Street,
)
from lyra_poker.money import Cents, spell
from lyra_poker.script.model import Finish, Script, ScriptPlay, ScriptRole
from lyra_poker.script.playing import hand_of


def script_of(hand: Hand) -> Script:
    script = Script(
        stakes=str(hand.stakes) if hand.stakes else None,
        players=tuple(_role(player, hand) for player in hand.players),
        plays=tuple(_plays(hand)),
        board=hand.board,
        flop_suits=hand.flop_suits,
        gatherings=hand.gatherings,
        second_board=hand.second_board,
        own=hand.own,
    )
    for step in _with_pots, _with_chips_behind, _with_finishes, _with_totals:
        script = step(script, hand)
    return script


def changes_on_saving(hand: Hand, script: Script, symbol: str) -> Iterator[str]:
    """Where the script, as it stands, does not count to the hand's own figures."""
    again = hand_of(script, symbol)
    if again.problems and not hand.problems:
        yield f"Check the plays, which did not add up as they were read. {again.problems[0]}"

    def said(cents: Cents | None) -> str:
        return "unknown" if cents is None else spell(cents, symbol)

    figures = {"The pot": (hand.pot, again.pot), "Your result": (_net(hand), _net(again))}
    for name, (was, now) in figures.items() if not (hand.problems or again.problems) else ():
        if was != now:
            yield f"{name} is stored as {said(was)}, and these plays make it {said(now)}."


def _net(hand: Hand) -> Cents | None:
    return hand.hero.net if hand.hero else None


def _role(player: Player, hand: Hand) -> ScriptRole:
    is_in = player.id == HERO or any(action.player == player.id for action in hand.actions)
    return ScriptRole(
        **player.model_dump(exclude={"called", "net", "stack"}),
        stack=_told_stack(player.id, hand),
        dealt_in=is_in or any(player.id in pot.contenders for pot in hand.pots),
    )


def _told_stack(id: str, hand: Hand) -> Cents | None:
    """Not one that was unknown until his all-in showed it."""
    his = [action for action in hand.actions if action.player == id]
    was_shown = any(action.all_in for action in his) and his[0].behind is None
    return None if was_shown else hand.player(id).stack


def _plays(hand: Hand) -> Iterator[ScriptPlay]:
    usual = _has_the_usual_blinds(hand)
    for action in hand.actions:
        if not (usual and action.move is Move.BLIND):
            fields = action.model_dump(include={"street", "player", "move", "all_in", "assumed"})
            yield ScriptPlay(**fields, amount=_amount(action, hand))


def _has_the_usual_blinds(hand: Hand) -> bool:
    posted = [action for action in hand.actions if action.move is Move.BLIND]
    sizes = (hand.stakes.small, hand.stakes.big) if hand.stakes else (None, None)
    as_posted = [(hand.player(action.player).position, action.amount) for action in posted]
    moves = {action.move for action in hand.actions if action.street is Street.PREFLOP}
    return (
        bool(moves - FORCED)
        and Move.ANTE not in moves
        and as_posted == list(zip(BLINDS, sizes, strict=True))
    )


def _amount(action: Action, hand: Hand) -> Cents | None:
    is_his_stack = action.all_in and _told_stack(action.player, hand) is not None
    if action.move in FORCED:
        return action.amount
    if is_his_stack and all(one.pot is not None for one in hand.actions):
        return None
    wagers = [a for a in hand.actions if a.street is action.street and a.move in AGGRESSIVE]
    is_plain = not action.all_in and all(wager.amount for wager in wagers)
    return None if action.move is Move.CALL and is_plain else action.amount


def _opening_pots(hand: Hand) -> dict[Street, Cents | None]:
    return {action.street: action.pot for action in reversed(hand.actions)}


def _with_pots(script: Script, hand: Hand) -> Script:
    """A street is untold where the next does not open with the pot that its plays make."""
    pots = _opening_pots(hand)
    for before, street in pairwise(STREETS):
        counted = _opening_pots(hand_of(script)).get(street)
        if street not in pots or pots[street] == counted:
            continue
        if counted is not None:
            script = script.but(untold=(*script.untold, before))
        if (pot := pots[street]) is not None:
            script = script.but(pots=script.pots | {street: pot})
    return script


def _with_chips_behind(script: Script, hand: Hand) -> Script:
    for place, role in enumerate(script.players):
        told, counted = (
            [a.behind for a in one.actions if a.player == role.id and a.move is not Move.BLIND]
            for one in (hand, hand_of(script))
        )
        pairs = enumerate(zip(told, counted, strict=False))
        turn = next((at for at, (was, now) in pairs if was is not None and now is None), None)
        his = [at for at, play in enumerate(script.plays) if play.player == role.id]
        if turn == 0:
            roles = list(script.players)
            roles[place] = role.but(behind=told[0])
            script = script.but(players=tuple(roles))
        elif turn and turn <= len(his):
            plays = list(script.plays)
            plays[his[turn - 1]] = plays[his[turn - 1]].but(left=told[turn])
            script = script.but(plays=tuple(plays))
    return script


def _with_finishes(script: Script, hand: Hand) -> Script:
    def result(of: Hand) -> object:
        return [set(pot.winners) for pot in of.pots if pot.winners], (_net(of) or 0) < 0

    if not hand.pots or result(hand_of(script)) == result(hand):
        return script
    main, *sides = hand.pots
    finishes = dict.fromkeys((id for pot in sides for id in pot.winners), Finish.WON_SIDE)
    finishes |= dict.fromkeys(main.winners, Finish.WON)
    if not finishes and (_net(hand) or 0) < 0 and HERO in main.contenders:
        finishes = {HERO: Finish.LOST}
    script = script.but(players=tuple(r.but(finish=finishes.get(r.id)) for r in script.players))
    # Hands that do not tie can share a pot only by winning a run each.
    return script.but(twice=bool(main.winners[1:] and hand_of(script).problems))


def _with_totals(script: Script, hand: Hand) -> Script:
    if hand.problems:
        return script
    nets = [player.net for player in hand.players]
    if None not in nets and all(player.stack for player in hand.players):
        script = script.but(rake=max(-sum(net or 0 for net in nets), 0))
    counted = hand_of(script)
    if counted.problems:
        return script
    return script.but(
        pot=hand.pot if counted.pot is None else None,
        net=_net(hand) if _net(counted) is None else None,
    )
