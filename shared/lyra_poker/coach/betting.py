"""A hand's betting with every gap filled in, since values need numbers. Guesses are marked."""

from collections import Counter
from dataclasses import replace
from typing import Final

from lyra_poker.coach.points import Gap, Point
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
    Position,
    Street,
)
from lyra_poker.line import BOARD_SIZE, Line
from lyra_poker.money import Cents

STRANGER: Final = ""
"""The opponent in a story that names none."""
USUAL_DEPTH: Final = 100
"""In big blinds, where no stack was told."""
_USUAL_BET: Final = 0.7
_USUAL_POT: Final = dict(zip(STREETS, (1.5, 11, 22, 40), strict=True))
"""In big blinds, where nothing says how the pot grew."""
_ANSWERS: Final = Move.CALL, Move.RAISE


class Betting:
    """`stack` is the hero's as last logged, for a story that does not tell it."""

    def __init__(self, hand: Hand, stack: Cents | None = None) -> None:
        self.hand, self._line = hand, Line(hand)
        amounts = [action.amount for action in hand.actions if action.amount]
        blind = hand.stakes.big if hand.stakes else max(min(amounts, default=1500) // 5, 1)
        straddles = [a.amount or 2 * blind for a in hand.actions if a.move == Move.STRADDLE]
        self.blind = max([blind, *straddles])
        self._usual_stack, self._logged = USUAL_DEPTH * blind, stack
        self._points: list[Point] = []
        self._street, self._pot, self._raises, self._callers = Street.PREFLOP, 0, 0, 0
        self._aggressor: str | None = None
        self._bets: dict[str, Cents] = {}
        self._spent: Counter[str] = Counter()
        self._told = {player.id: player.stack for player in hand.players if player.stack}
        self._gaps: set[Gap] = set()
        self._walk()
        self.told = set(self._told)
        """The players whose stacks the story gives."""
        self.stacks = self._stacks()
        self.points = [self._seated(point) for point in self._points]

    def acts_first(self, player: str, other: str) -> bool:
        """After the flop: by their seats, or else by who checked or bet first."""
        seats = {one.id: one.position for one in self.hand.players}
        if (his := seats.get(player)) and (theirs := seats.get(other)):
            return POSTFLOP_ORDER.index(his) < POSTFLOP_ORDER.index(theirs)
        later = (
            p for p in self.points if p.street != Street.PREFLOP and p.player in (player, other)
        )
        if first := next(later, None):
            return first.player == player
        return his in BLINDS or seats.get(other) == Position.BTN

    def _walk(self) -> None:
        actions = self.hand.actions
        for index, action in enumerate(actions):
            if index == 0 or action.street != self._street:
                self._deal(action.street, index)
            if action.street != Street.PREFLOP and not self._bets and action.move in _ANSWERS:
                self._untold_bet(index, action)
            self._act(index, action)
        if street := self._waiting_on():
            if street != self._street or not actions:
                self._deal(street, len(actions))
            self._note(len(actions), HERO, None, 0, self._gaps)

    def _deal(self, street: Street, index: int) -> None:
        skipped = STREETS.index(street) - STREETS.index(self._street) > (index > 0)
        self._aggressor = self._aggressor if self._raises and not skipped else None
        self._street, self._bets, self._raises, self._callers = street, {}, 0, 0
        self._gaps = {Gap.POT} if self._gaps else set()
        actions = [action for action in self.hand.actions[index:] if action.street == street]
        if street == Street.PREFLOP and not any(action.move in FORCED for action in actions):
            self._bets, self._pot = {STRANGER: self.blind}, self.blind * 3 // 2
        elif skipped and not (actions and actions[0].pot):
            bet = next((one.amount for one in actions if one.move == Move.BET and one.amount), 0)
            usual = round(bet / _USUAL_BET if bet else _USUAL_POT[street] * self.blind)
            self._pot, self._gaps = max(self._pot, usual), {Gap.POT}

    def _untold_bet(self, index: int, action: Action) -> None:
        others = self._line.opponents(index, action.street) if action.player == HERO else [HERO]
        raised_to = action.amount if action.move == Move.RAISE else None
        amount = action.to_call or (raised_to and raised_to // 3)
        bet = Action(street=action.street, player=next(iter(others), STRANGER), move=Move.BET)
        pot = action.pot - amount if action.pot and amount else None
        self._act(index, bet.but(amount=amount, pot=pot))
        self._points[-1] = replace(self._points[-1], untold=True)

    def _act(self, index: int, action: Action) -> None:
        player, had = action.player, self._bets.get(action.player, 0)
        if action.pot is not None and action.pot >= sum(self._bets.values()):
            self._pot, self._gaps = action.pot, self._gaps - {Gap.POT}
        elif action.move not in FORCED and not self._gaps:
            self._gaps = {Gap.POT}
        if action.move == Move.ANTE:
            self._pot += action.amount or 0
            self._spent[player] += action.amount or 0
            return
        if action.behind is not None:
            self._told[player] = self._spent[player] + action.behind
        total, told = self._total(action, had)
        if action.move not in FORCED:
            self._note(
                index, player, action.move, total, self._gaps if told else self._gaps | {Gap.BET}
            )
            raised = action.move in AGGRESSIVE
            if raised:
                earlier = {Gap.POT} if self._gaps else set()
                self._gaps = earlier if told else earlier | {Gap.PRICE}
            self._raises += raised
            self._callers = 0 if raised else self._callers + (action.move == Move.CALL)
            self._aggressor = player if raised else self._aggressor
        if total > had:
            self._bets = self._bets | {player: total}
            self._pot += total - had
            self._spent[player] += total - had
        if action.all_in:
            self._told[player] = self._spent[player]

    def _total(self, action: Action, had: Cents) -> tuple[Cents, bool]:
        """His chips on this street afterwards, and whether the story gives them."""
        level = max(self._bets.values(), default=0)
        if action.move in (Move.FOLD, Move.CHECK):
            return had, True
        if action.move == Move.CALL:
            return min(had + action.to_call, level) if action.to_call else level, True
        if action.move in FORCED:
            return action.amount or self.blind, True
        if action.amount and action.amount > level:
            return action.amount, True
        usual = level + max(round(_USUAL_BET * (self._pot + level - had)), self.blind)
        stack = self._told.get(action.player) or self._logged or self._usual_stack
        return max(
            usual, stack - self._spent[action.player] + had
        ) if action.all_in else usual, False

    def _note(self, index: int, player: str, move: Move | None, total: int, gaps: set[Gap]) -> None:
        table = self._pot, self._bets, dict(self._spent), self._raises, self._callers
        self._points.append(
            Point(
                index, self._street, player, move, total, *table, self._aggressor, frozenset(gaps)
            )
        )

    def _waiting_on(self) -> Street | None:
        """The street on which the story stops with the hero to act, if it does."""
        hand, line, end = self.hand, self._line, len(self.hand.actions)
        if line.pending:
            return line.pending.street
        his = [point for point in self._points if point.player == HERO]
        over = line.is_finished or any(p.cards for p in hand.players if p.id != HERO)
        out = line.is_all_in(HERO, end) or any(point.move == Move.FOLD for point in his)
        street = next((s for s, size in BOARD_SIZE.items() if size == len(hand.board)), None)
        if not hand.hero or hand.hero.net is not None or over or out or street is None:
            return None
        if street == self._street:
            return None if self._raises or (his and his[-1].street == street) else street
        others = line.opponents(end, street)
        all_in = others and all(line.is_all_in(other, end) for other in others)
        next_up = not end or STREETS.index(street) == STREETS.index(self._street) + 1
        return street if next_up and not all_in else None

    def _stacks(self) -> dict[str, Cents]:
        spent, told = self._spent, dict(self._told)
        if HERO not in told and self._logged and self._logged > spent[HERO]:
            told[HERO] = self._logged
        # One who is not said to be all in has something left, however much went in.
        buy_ins = 1 + max(spent.values(), default=0) // self._usual_stack
        usual = max([buy_ins * self._usual_stack, *told.values()])
        ids = {STRANGER, *(player.id for player in self.hand.players), *spent}
        return {
            id: max(told.get(id, usual), spent[id], self.blind * (id == STRANGER)) for id in ids
        }

    def _seated(self, point: Point) -> Point:
        live = self._line.opponents(point.index, point.street)
        earlier = [p for p in self._points[: self._points.index(point)] if p.street == point.street]
        acted = {p.player for p in earlier}
        if point.street == Street.PREFLOP and HERO not in acted:
            mine = self.hand.hero and self.hand.hero.position
            behind = [id for id in point.bets if id not in acted and id not in (HERO, STRANGER)]
            live += behind if mine != Position.BB else []
        live += [p.player for p in earlier if p.untold and p.player not in (HERO, *live)]
        rivals = tuple(id for id in (HERO, *live) if id != point.player) or (STRANGER,)
        return replace(point, rivals=rivals, stacks=self.stacks)
