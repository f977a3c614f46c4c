"""Hands into a `.phhs` file. A hand is written only if pokerkit replays it to the same result."""

import re
import warnings
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any, Final

import pokerkit

from lyra_poker.cards import UNKNOWN_SUIT, Card
from lyra_poker.hand import (
    AGGRESSIVE,
    BLINDS,
    FORCED,
    HERO,
    POSTFLOP_ORDER,
    STREETS,
    Action,
    Hand,
    Move,
    Player,
    Position,
    Street,
)
from lyra_poker.histories.amounts import Units, to_cents, to_units
from lyra_poker.line import BOARD_SIZE, Line
from lyra_poker.money import Cents
from lyra_poker.phh.reading import replay
from lyra_poker.scene import Scene
from lyra_poker.value import Value

_UNKNOWN_STACK: Final = Decimal("inf")
_ODD_CHIP: Final = 100
"""pokerkit gives an odd chip to one player, where a record may halve it."""
_SUITS_NOTE: Final = "Suits that were not told are filled in, so as to change no hand."


class LeftOut(Value):
    id: int
    reason: str


class Export(Value):
    text: str
    """The file. It opens with a comment for each hand that was left out."""
    left_out: tuple[LeftOut, ...]


class TooPartial(Exception):
    """Says why a hand cannot be written."""


def write_phhs(hands: Mapping[int, Hand]) -> Export:
    """Write hands under their numbers."""
    tables, left_out = [], []
    for id, hand in hands.items():
        try:
            tables.append(f"[{id}]\n{_record(id, hand).dumps()}\n")
        except TooPartial as why:
            left_out.append(LeftOut(id=id, reason=str(why)))
    notes = "".join(left_out_note(one.id, one.reason) for one in left_out)
    return Export(text="\n".join(filter(None, (notes, *tables))), left_out=tuple(left_out))


def left_out_note(id: int, reason: str) -> str:
    return f"# Hand {id} is left out: {reason}.\n"


def replayed(hand: Hand) -> Hand:
    """A finished hand with all filled in that a story leaves out. Raises `TooPartial`."""
    with warnings.catch_warnings(action="ignore"):
        whole = replay(_record(0, hand), HERO)
    if not whole.pots:
        raise TooPartial("the end of the hand was not told")
    told = zip(whole.players, _seats(hand), strict=True)
    return whole.but(players=tuple(one.but(position=seat.position) for one, seat in told))


def _record(id: int, hand: Hand) -> pokerkit.HandHistory:
    _check_whole(hand)
    scene, seats = Scene(hand), _seats(hand)
    if not scene.dealable:
        raise TooPartial("its cards do not fit one deck")
    blinds, antes = (
        _posted(hand, seats, *moves) for moves in ((Move.BLIND, Move.STRADDLE), (Move.ANTE,))
    )
    heads_up = slice(None, None, -1 if len(seats) == 2 else 1)
    stacks = [_stack(scene.line, player) for player in seats]
    first_blinds = [blind for blind in blinds[:2] if blind] or [1]
    fields: dict[str, Any] = {
        "ante_trimming_status": len(set(antes)) == 1,
        "antes": antes[heads_up],
        "blinds_or_straddles": blinds[heads_up],
        "min_bet": to_units(hand.stakes.big) if hand.stakes else max(first_blinds),
        "starting_stacks": [_UNKNOWN_STACK if s is None else to_units(s) for s in stacks],
        "actions": list(_actions(scene, seats)),
        "players": [re.sub(r"[^\w .+-]", "", player.id) for player in seats],
    }
    if all(player.net is not None for player in seats) and None not in stacks:
        ends = (
            (stack or 0) + (player.net or 0) for stack, player in zip(stacks, seats, strict=True)
        )
        fields["finishing_stacks"] = list(map(to_units, ends))
    record = pokerkit.HandHistory(variant="NT", hand=id, **fields)
    told = (*hand.board, *(card for player in seats for card in player.cards))
    record.user_defined_fields = {
        "_hero": hand.hero and HERO,
        "_note": _SUITS_NOTE if any(card[1] == UNKNOWN_SUIT for card in told) else None,
    }
    _check_replay(record, seats)
    return record


def _check_whole(hand: Hand) -> None:
    streets = {action.street for action in hand.actions}
    faults = {
        "it is not no-limit hold'em": not hand.holdem,
        "it is impossible as told": hand.problems,
        "it was run twice, which cannot be exported": hand.second_board,
        "the preflop action was not told": not any(a.move in FORCED for a in hand.actions),
        "the size of a bet was not told": any(
            a.amount is None for a in hand.actions if a.move in AGGRESSIVE | FORCED
        ),
        "neither anyone's cards nor the end was told": not (
            hand.pots or any(player.cards for player in hand.players)
        ),
        "a board card was not told": any(BOARD_SIZE[s] > len(hand.board) for s in streets),
    }
    if reason := next((reason for reason, found in faults.items() if found), None):
        raise TooPartial(reason)


def _seats(hand: Hand) -> list[Player]:
    """From the small blind round to the button; the unplaced in the order that they first act."""
    acting = [action.player for action in hand.actions if action.move != Move.ANTE]
    seats = sorted(
        (player for player in hand.players if player.id in acting or player.stack is not None),
        key=lambda player: [*acting, player.id].index(player.id),
    )
    placed = iter(
        sorted((p for p in seats if p.position), key=lambda p: POSTFLOP_ORDER.index(p.position))
    )
    seats.sort(key=lambda p: (p.position not in BLINDS, p.position == Position.BTN))
    seats = [next(placed) if player.position else player for player in seats]
    if tuple(player.position for player in seats) == BLINDS:
        # Two players would be heads-up, where the big blind acts first after the flop.
        seats.append(Player(id="button", position=Position.BTN))
    return seats


def _posted(hand: Hand, seats: list[Player], *moves: Move) -> list[Units]:
    posts = {action.player: action.amount or 0 for action in hand.actions if action.move in moves}
    return [to_units(posts.get(player.id, 0)) for player in seats]


def _stack(line: Line, player: Player) -> Cents | None:
    """A player who went all in had what he put in."""
    shove = next((moment for moment in line.of(player.id) if moment.action.all_in), None)
    if shove is None or shove.total is None:
        return player.stack
    return (shove.earlier.get(player.id) or 0) + shove.total


def _actions(scene: Scene, seats: list[Player]) -> Iterator[str]:
    hand, names = scene.hand, {player.id: f"p{seat + 1}" for seat, player in enumerate(seats)}
    holes = _hole_cards(scene, seats)
    yield from (f"d dh {name} {holes.get(id, '????')}" for id, name in names.items())
    played = _in_turn(hand)
    last = played[-1].street if played else Street.PREFLOP
    for street, before in zip(STREETS, (0, 0, 3, 4), strict=True):
        if cards := scene.cards[before : BOARD_SIZE[street]]:
            yield f"d db {''.join(cards)}"
        for action in played:
            if action.street == street and action.player in names:
                yield f"{names[action.player]} {_move(action)}"
        if street == last:
            yield from _showdown(hand, names, holes)


def _in_turn(hand: Hand) -> list[Action]:
    """Where a position is missing, the reader leaves a silent blind's fold until last."""
    played = [action for action in hand.actions if action.move not in FORCED]
    posters = [a.player for a in hand.actions if a.move in (Move.BLIND, Move.STRADDLE)]
    for fold in [a for a in played if a.assumed and a.move == Move.FOLD and a.player in posters]:
        passed = set(posters[posters.index(fold.player) :])
        for at, action in enumerate(played):
            if action.player in passed:
                if action.player != fold.player:
                    played.insert(at, played.pop(played.index(fold)))
                break
            passed.add(action.player)
    return played


def _move(action: Action) -> str:
    if action.move in AGGRESSIVE:
        return f"cbr {to_units(action.amount or 0)}"
    return "f" if action.move == Move.FOLD else "cc"


def _hole_cards(scene: Scene, seats: list[Player]) -> dict[str, str]:
    holes: dict[str, str] = {}
    dealt: set[Card] = set()
    for player in seats:
        ways = scene.ways(player.id) if len(player.cards) == 2 else []
        if way := next((way for way in ways if dealt.isdisjoint(way)), None):
            holes[player.id] = "".join(way)
            dealt.update(way)
    return holes


def _showdown(hand: Hand, names: Mapping[str, str], holes: Mapping[str, str]) -> Iterator[str]:
    contenders = [id for id in hand.pots[0].contenders if id in names] if hand.pots else []
    winners = {id for pot in hand.pots for id in pot.winners}
    if len(contenders) < 2 or not winners:
        return
    if winners <= holes.keys():
        yield from (f"{names[id]} sm {holes[id]}" for id in contenders if id in holes)
        yield from (f"{names[id]} sm" for id in contenders if id not in holes)
    else:
        yield from (f"{names[id]} sm" for id in contenders if id not in winners)


def _check_replay(record: pokerkit.HandHistory, seats: list[Player]) -> None:
    try:
        with warnings.catch_warnings(action="ignore"):
            *_, state = record
    except (ValueError, ArithmeticError, AssertionError) as error:
        unplaced = any(player.position is None for player in seats)
        why = "a player's position was not told" if unplaced else "some of the betting was not told"
        raise TooPartial(f"{why}, so it cannot be replayed in turn") from error
    nets = [(player.net, to_cents(state.payoffs[seat])) for seat, player in enumerate(seats)]
    differs = any(net is not None and abs(net - payoff) > _ODD_CHIP for net, payoff in nets)
    if state.status and any(player.id == HERO and player.net is not None for player in seats):
        raise TooPartial("the end of the hand was not told in full")
    if not state.status and differs and record.finishing_stacks is None:
        raise TooPartial("too little was told to replay it to the same result")
