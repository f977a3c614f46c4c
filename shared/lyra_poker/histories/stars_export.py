"""A whole hand as PokerStars text, which is what study tools take in."""

from collections.abc import Iterator
from datetime import datetime
from typing import Final
from zoneinfo import ZoneInfo

import pokerkit

from lyra_poker.hand import FORCED, HERO, STREETS, Action, Hand, Move, Player, Position, Street
from lyra_poker.histories.builder import positions
from lyra_poker.histories.found import MOST_PLAYERS
from lyra_poker.line import BOARD_SIZE, Line, Moment
from lyra_poker.money import Cents, spell
from lyra_poker.stakes import Stakes

_EASTERN: Final = ZoneInfo("America/New_York")
_USUAL_BLINDS: Final = 100
_ROLES: Final = {
    Position.BTN: " (button)",
    Position.SB: " (small blind)",
    Position.BB: " (big blind)",
}


def write_stars(number: int, hand: Hand, at: datetime, table: str) -> str:
    """`hand` has every amount and suit, as one that pokerkit has replayed does."""
    return "\n".join(_Writer(hand).lines(number, at, " ".join(table.replace("'", "").split())))


class _Writer:
    def __init__(self, hand: Hand) -> None:
        self.hand, self.line = hand, Line(hand)
        self.stakes = hand.stakes or Stakes(small=1_00, big=1_00)
        self.seats = _with_empty_seats_filled(hand)
        self.won = {p.id: (p.net or 0) + (self.line.invested(p.id) or 0) for p in hand.players}
        self.showdown = hand.pots[0].contenders if len(hand.pots[0].contenders) > 1 else ()

    def lines(self, number: int, at: datetime, table: str) -> Iterator[str]:
        blinds = f"{_sum(self.stakes.small)}/{_sum(self.stakes.big)} USD"
        when = f"{at.astimezone(_EASTERN):%Y/%m/%d %H:%M:%S} ET"
        yield f"PokerStars Hand #{number}:  Hold'em No Limit ({blinds}) - {when}"
        size = next(size for size in (2, 6, 9, MOST_PLAYERS) if size >= len(self.seats))
        yield f"Table '{table}' {size}-max Seat #{len(self.seats)} is the button"
        for seat, player in enumerate(self.seats, start=1):
            yield f"Seat {seat}: {_name(player.id)} ({_sum(self._stack(player))} in chips)"
        posts = (action for action in self.hand.actions if action.move in FORCED)
        yield from map(self._post, sorted(posts, key=lambda a: (a.move != Move.ANTE, a.amount)))
        yield "*** HOLE CARDS ***"
        if (hero := self.hand.hero) and len(hero.cards) == 2:
            yield f"Dealt to {_name(HERO)} [{' '.join(hero.cards)}]"
        for street in STREETS:
            yield from self._street(street)
        yield from self._ending()
        yield from self._summary()

    def _stack(self, player: Player) -> Cents:
        """One that was not told is enough to cover every bet."""
        most = max(self._spent(one.id) for one in self.hand.players)
        return player.stack or max(_USUAL_BLINDS * self.stakes.big, most + self.stakes.big)

    def _spent(self, id: str) -> Cents:
        return sum(m.added or 0 for m in self.line.moments if m.action.player == id)

    def _post(self, action: Action) -> str:
        what = {Move.ANTE: "the ante", Move.STRADDLE: "straddle"}.get(action.move)
        big = self.hand.player(action.player).position == Position.BB
        big = big or (len(self.seats) > 2 and action.player == self.seats[1].id)
        what = what or ("big blind" if big else "small blind")
        return f"{_name(action.player)}: posts {what} {_sum(action.amount)}{_all_in(action)}"

    def _street(self, street: Street) -> Iterator[str]:
        board, size = self.hand.board, BOARD_SIZE[street]
        if len(board) < size:
            return
        if size:
            parts = [board[:3]] if size == 3 else [board[: size - 1], board[size - 1 : size]]
            yield f"*** {street.upper()} *** " + " ".join(f"[{' '.join(p)}]" for p in parts)
        moments = [m for m in self.line.moments if m.street == street]
        waiting = self._first_round() if street is Street.PREFLOP else []
        for moment in (m for m in moments if m.action.move not in FORCED):
            while waiting and (next_up := waiting.pop(0)) != moment.action.player:
                if next_up not in self.won:
                    yield f"{_name(next_up)}: folds"
            yield f"{_name(moment.action.player)}: {_play(moment)}{_all_in(moment.action)}"
        if moments:
            yield from _returned(moments)

    def _first_round(self) -> list[str]:
        """The order before the flop, which starts after the last blind or straddle."""
        ids = [player.id for player in self.seats]
        posts = [a for a in self.hand.actions if a.move in (Move.BLIND, Move.STRADDLE)]
        last = max(reversed(posts), key=lambda action: action.amount or 0, default=None)
        start = ids.index(last.player) + 1 if last else 0
        return ids[start:] + ids[:start]

    def _ending(self) -> Iterator[str]:
        if self.showdown:
            yield "*** SHOW DOWN ***"
        for player in map(self.hand.player, self.showdown):
            shown = self._shown(player)
            yield f"{_name(player.id)}: " + (
                f"shows {shown[0]} ({shown[1]})" if shown else "mucks hand"
            )
        for id, won in self.won.items():
            if won > 0:
                yield f"{_name(id)} collected {_sum(won)} from pot"

    def _shown(self, player: Player) -> tuple[str, str] | None:
        if player.id not in self.showdown or len(player.cards) < 2 or len(self.hand.board) < 5:
            return None
        best = pokerkit.StandardHighHand.from_game("".join(player.cards), "".join(self.hand.board))
        return f"[{' '.join(player.cards)}]", best.entry.label.lower()

    def _summary(self) -> Iterator[str]:
        yield "*** SUMMARY ***"
        rake = max((self.hand.pot or 0) - sum(self.won.values()), 0)
        yield f"Total pot {_sum(self.hand.pot)} | Rake {_sum(rake)}"
        if self.hand.board:
            yield f"Board [{' '.join(self.hand.board)}]"
        for seat, player in enumerate(self.seats, start=1):
            role = _ROLES.get(player.position, "") if player.position else ""
            yield f"Seat {seat}: {_name(player.id)}{role} {self._fate(player)}"

    def _fate(self, player: Player) -> str:
        won = self.won.get(player.id, 0)
        if shown := self._shown(player):
            result = f"won ({_sum(won)})" if won > 0 else "lost"
            return f"showed {shown[0]} and {result} with {shown[1]}"
        if won > 0:
            return f"collected ({_sum(won)})"
        if player.id in self.showdown:
            return "mucked"
        last = next((m.street for m in reversed(self.line.of(player.id))), Street.PREFLOP)
        return "folded before Flop" if last is Street.PREFLOP else f"folded on the {last.title()}"


def _with_empty_seats_filled(hand: Hand) -> list[Player]:
    """A story leaves out those who folded, and a tool would then move the rest up a position."""
    placed = {player.position: player for player in hand.players}
    if None not in placed and len(placed) == len(hand.players):
        for count in range(len(placed), MOST_PLAYERS + 1):
            if placed.keys() <= {*positions(count)}:
                return [
                    placed.get(p) or Player(id=f"Seat{p}", position=p) for p in positions(count)
                ]
    return list(hand.players)


def _play(moment: Moment) -> str:
    match moment.action.move:
        case Move.CALL:
            return f"calls {_sum(moment.added)}"
        case Move.BET:
            return f"bets {_sum(moment.added)}"
        case Move.RAISE:
            total = moment.total or 0
            return f"raises {_sum(total - (moment.level or 0))} to {_sum(total)}"
        case move:
            return f"{move}s"


def _returned(moments: list[Moment]) -> Iterator[str]:
    totals = {
        m.action.player: m.total or 0 for m in moments if m.added and m.action.move != Move.ANTE
    }
    if totals:
        most = max(totals, key=totals.__getitem__)
        if extra := totals.pop(most) - max(totals.values(), default=0):
            yield f"Uncalled bet ({_sum(extra)}) returned to {_name(most)}"


def _name(id: str) -> str:
    return "Hero" if id == HERO else id


def _all_in(action: Action) -> str:
    return " and is all-in" if action.all_in and action.amount else ""


def _sum(cents: Cents | None) -> str:
    return spell(cents or 0).replace(",", "")
