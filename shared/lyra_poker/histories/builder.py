"""Follows the chips through a hand whose every amount is known."""

from collections.abc import Iterator, Sequence
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import HERO, Action, Hand, Move, Player, Position, Pot
from lyra_poker.line import BOARD_SIZE, Line
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes

_STREETS: Final = {size: street for street, size in BOARD_SIZE.items()}
_LATE: Final = Position.MP, Position.LJ, Position.HJ, Position.CO, Position.BTN
_EARLY: Final = Position.UTG, Position.UTG1, Position.UTG2
_LONGEST_NAME: Final = 200


class HandBuilder:
    """Seats count from the small blind round to the button. Heads-up, the big blind is first."""

    def __init__(self, ids: Sequence[str], stacks: Sequence[Cents | None]) -> None:
        self.ids, self.stacks = ids, stacks
        self.positions = positions(len(ids))
        self.holes: dict[int, tuple[Card, ...]] = {}
        self.board: list[Card] = []
        self.actions: list[Action] = []
        self.spent = [0] * len(ids)
        self.bets = [0] * len(ids)

    def show(self, seat: int, cards: tuple[Card, ...]) -> None:
        self.holes[seat] = max(self.holes.get(seat, ()), cards, key=len)

    def deal(self, cards: Sequence[Card]) -> None:
        self.board += cards
        self.bets = [0] * len(self.ids)

    def bet_to(self, seat: int, total: Cents) -> None:
        self.act(seat, Move.RAISE if any(self.bets) else Move.BET, total - self.bets[seat])

    def act(self, seat: int, move: Move, added: Cents) -> None:
        stack, owed = self.stacks[seat], max(self.bets) - self.bets[seat]
        left = None if stack is None else stack - self.spent[seat]
        if move is Move.CALL:
            owed = added  # A full big blind is owed though its player could not post it.
        if len(self.board) not in _STREETS:
            raise ValueError("a board card is unknown.")
        if added < 0 or (left is not None and added > left):
            raise ValueError("a bet does not fit the player's stack.")
        self.actions.append(
            Action(
                street=_STREETS[len(self.board)],
                player=self.ids[seat],
                move=move,
                amount=self.bets[seat] + added if added else None,
                to_call=owed if left is None else min(owed, left),
                pot=sum(self.spent),
                behind=left,
                all_in=added == left,
            )
        )
        self.bets[seat] += 0 if move is Move.ANTE else added
        self.spent[seat] += added

    def hand(self, stakes: Stakes | None, nets: Sequence[Cents | None]) -> Hand:
        players = (
            Player(
                id=id,
                position=self.positions[seat],
                cards=self.holes.get(seat, ()),
                stack=self.stacks[seat],
                net=nets[seat],
            )
            for seat, id in enumerate(self.ids)
        )
        return Hand(
            stakes=stakes,
            players=tuple(players),
            actions=tuple(self.actions),
            board=tuple(self.board[:5]),
        )


def settled(hand: Hand, paid: Sequence[set[str]]) -> Hand:
    """With its pots. `paid` holds the winners of each, the main pot's first."""
    pots = tuple(_pots(hand, paid))
    return hand.but(pots=pots, pot=sum(pot.amount or 0 for pot in pots))


def _pots(hand: Hand, paid: Sequence[set[str]]) -> Iterator[Pot]:
    line, ids = Line(hand), [player.id for player in hand.players]
    antes = {a.player: a.amount or 0 for a in hand.actions if a.move == Move.ANTE}
    put_in = {id: (line.invested(id) or 0) - antes.get(id, 0) for id in ids}
    live = [id for id in ids if all(m.action.move != Move.FOLD for m in line.of(id))]
    floor, dead = 0, sum(antes.values())
    for level in sorted({put_in[id] for id in live}):
        contenders = [id for id in live if put_in[id] >= level]
        winners = next((some for some in paid if some & {*contenders}), {*contenders})
        yield Pot(
            amount=dead + sum(max(min(chips, level) - floor, 0) for chips in put_in.values()),
            contenders=tuple(contenders),
            winners=tuple(id for id in contenders if id in winners),
        )
        floor, dead = level, 0


def player_ids(names: Sequence[object], count: int, hero: object) -> list[str]:
    """The hero is the player named, or else the one who is called Hero."""
    ids = [str(name)[:_LONGEST_NAME] for name in names]
    his = ids.index(hero) if isinstance(hero, str) and hero in ids else None
    if his is None:
        his = next((seat for seat, id in enumerate(ids) if id.lower() == HERO), None)
    others = [id.lower() for seat, id in enumerate(ids) if seat != his]
    if len(ids) != count or len({*others} - {"", HERO}) != len(others):
        ids = [f"p{seat + 1}" for seat in range(count)]
    return [HERO if seat == his or id == hero else id for seat, id in enumerate(ids)]


def positions(count: int) -> list[Position]:
    if count == 2:
        return [Position.BB, Position.BTN]
    early = max(count - 2 - len(_LATE), count > 6)
    return [Position.SB, Position.BB, *_EARLY[:early], *_LATE[early + 2 - count :]]
