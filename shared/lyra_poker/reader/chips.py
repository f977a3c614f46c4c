"""Counts the chips: each size in cents, the pot before each action, and what each player put in."""

from dataclasses import dataclass, field
from typing import Final

from lyra_poker.hand import Move, Street
from lyra_poker.money import Cents, spell
from lyra_poker.reader.facts import Size, Unit
from lyra_poker.reader.story import WAGER_MOVES, Notes, Seat, Step, Story
from lyra_poker.reader.table import when

_RAKE_AND_ROUNDING: Final = 0.15
_RAKE_IN_BLINDS: Final = 3
"""A told pot may be off by this share, or by this many big blinds, before it is impossible."""
_LOOSE_STACK: Final = 0.1
"""Stacks are told in round figures, so a bet may exceed one by this share."""


@dataclass(frozen=True, slots=True)
class Counted:
    """A step with its money."""

    step: Step
    move: Move
    amount: Cents | None
    to_call: Cents | None
    pot: Cents | None
    behind: Cents | None
    all_in: bool


@dataclass(slots=True)
class Chips:
    counted: list[Counted] = field(default_factory=list)
    put: dict[Seat, dict[Street, Cents | None]] = field(default_factory=dict)
    stacks: dict[Seat, Cents] = field(default_factory=dict)
    all_in: set[Seat] = field(default_factory=set)
    pot: Cents | None = 0
    """With uncalled bets returned."""
    whole: bool = True
    """Whether every chip in the pot can be traced to a player."""
    exact: bool = True
    agreed: set[Street] = field(default_factory=set)

    def confirmed(self, street: Street) -> bool:
        return street in self.agreed

    def total(self, seat: Seat) -> Cents | None:
        amounts = self.put.get(seat, {}).values()
        return None if None in amounts else sum(amount or 0 for amount in amounts)


def in_cents(size: Size | None, story: Story) -> Cents | None:
    """A size that does not depend on the pot or the bet faced."""
    if size and size.unit is Unit.CASH:
        return round(size.count * 100)
    if size and size.unit is Unit.BLINDS and story.stakes:
        return round(size.count * story.stakes.big)
    return None


def count_chips(story: Story, notes: Notes) -> Chips:
    counter = _Counter(story, notes)
    for street in Street:
        counter.count(street)
    return counter.chips


class _Counter:
    def __init__(self, story: Story, notes: Notes) -> None:
        self.story, self.notes, self.chips = story, notes, Chips()
        self.effective = in_cents(story.effective, story)
        self.left: dict[Seat, Cents | None] = {}
        self.folded: set[Seat] = set()
        for seat in story.seats:
            stack = in_cents(seat.stack, story) or (None if seat.covers else self.effective)
            self.left[seat] = in_cents(seat.behind, story) or stack
            if stack:
                self.chips.stacks[seat] = stack
        self.street = Street.PREFLOP
        self.bets: dict[Seat, Cents | None] = {}
        self.level: Cents | None = 0
        self.last_raise: Cents | None = 0

    @property
    def pot(self) -> Cents | None:
        if self.chips.pot is None or None in self.bets.values():
            return None
        return self.chips.pot + sum(bet or 0 for bet in self.bets.values())

    def count(self, street: Street) -> None:
        self.street, self.bets, self.level, self.last_raise = street, {}, 0, 0
        self._compare_with_told_pot()
        steps = self.story.on(street)
        for index, step in enumerate(steps):
            self._count(step, steps[index + 1 :])
        self._collect()
        if street in self.story.untold and not self._nothing_can_have_gone_in():
            self.chips.pot, self.chips.whole = None, False
            for seat in self.story.seats:
                if (
                    seat not in self.folded
                    and seat not in self.chips.all_in
                    and self.bets.get(seat) is None
                ):
                    self.chips.put.setdefault(seat, {})[street] = None
                    self.left[seat] = self.left[seat] if seat.behind else None

    def _nothing_can_have_gone_in(self) -> bool:
        if self.street is Street.PREFLOP or self.bets:
            return False
        live = [seat for seat in self.story.seats if seat.entered and seat not in self.folded]
        later = [
            size
            for street, size in self.story.pots.items()
            if list(Street).index(street) > list(Street).index(self.street)
        ]
        same_pot = bool(later) and in_cents(later[0], self.story) == self.chips.pot
        return same_pot or (
            len(live) > 1 and sum(seat not in self.chips.all_in for seat in live) <= 1
        )

    def _compare_with_told_pot(self) -> None:
        size, chips = self.story.pots.get(self.street), self.chips
        told = in_cents(size, self.story)
        if size is None or told is None:
            return
        if chips.pot is None:
            chips.pot, chips.exact = told, not size.rough
        elif told == chips.pot:
            chips.agreed.add(self.street)
        elif is_far_from(told, chips.pot, self.story, rough=size.rough or not chips.exact):
            self.notes.impossible(
                f"the pot {when(self.street)} is told as {spell(told)}, "
                f"but the action makes it {spell(chips.pot)}"
            )

    def _collect(self) -> None:
        """Return the uncalled part of the last bet, and sweep the rest into the pot."""
        bets = self.bets
        unknown = [seat for seat, bet in bets.items() if bet is None]
        ranked = sorted(
            (seat for seat in bets if seat not in unknown), key=lambda seat: -(bets[seat] or 0)
        )
        if (
            len(unknown) == 1
            and unknown[0] not in self.folded
            and all(seat in self.folded for seat in ranked)
        ):
            bets[unknown[0]] = bets[ranked[0]] if ranked else 0
        elif (
            ranked
            and not unknown
            and (self.story.finished or self.story.steps[-1].street is not self.street)
        ):
            top, matched = ranked[0], bets[ranked[1]] if len(ranked) > 1 else 0
            if (left := self.left[top]) is not None:
                self.left[top] = left + (bets[top] or 0) - (matched or 0)
            bets[top] = matched
        self.chips.pot = self.pot
        for seat, bet in bets.items():
            self.chips.put.setdefault(seat, {})[self.street] = bet

    def _count(self, step: Step, rest: list[Step]) -> None:
        seat, move = step.seat, step.move
        mine, left, pot = self.bets.get(seat, 0), self.left[seat], self.pot
        if seat in self.chips.all_in:
            if not step.assumed and move in WAGER_MOVES and seat.stack:
                self.notes.impossible(f"{seat.name} had no chips left to bet {when(self.street)}")
            if step.assumed or seat.stack or not step.size:
                return
        owed = None if self.level is None or mine is None else max(self.level - mine, 0)
        amount = self._amount(step, rest) if move not in (Move.FOLD, Move.CHECK) else mine
        if (
            move is Move.RAISE
            and step.all_in
            and amount is not None
            and self.level
            and amount <= self.level
        ):
            move = Move.CALL
        if move is Move.CALL and owed == 0:
            if step.assumed and self.street is not Street.PREFLOP:
                return
            move = Move.CHECK
        all_in = self._pay(step, amount, mine) or step.all_in
        if move is Move.CALL and amount is not None and mine is not None:
            owed = amount - mine
        elif owed is not None and left is not None:
            owed = min(owed, max(left, 0))
        owed = 0 if move in (Move.BLIND, Move.STRADDLE, Move.ANTE) else owed
        if move in (*WAGER_MOVES, Move.BLIND, Move.STRADDLE):
            self._lift(step, move, amount, all_in)
        shown = None if move in (Move.FOLD, Move.CHECK) else amount
        behind = (
            left
            if left is not None or not step.all_in or amount is None or mine is None
            else amount - mine
        )
        self.chips.counted.append(Counted(step, move, shown, owed, pot, behind, all_in))
        self.folded |= {seat} if move is Move.FOLD else set()
        self._learn_stack(step, all_in)

    def _pay(self, step: Step, amount: Cents | None, mine: Cents | None) -> bool:
        """Move a player's chips, and say whether they were his last."""
        seat, left = step.seat, self.left[step.seat]
        if step.move in (Move.FOLD, Move.CHECK):
            return False
        self.bets[seat] = amount
        if left is None or amount is None or mine is None:
            self.left[seat] = self._left_from_stack(seat)
            return False
        self.left[seat] = left - (amount - mine)
        return self.left[seat] == 0

    def _left_from_stack(self, seat: Seat) -> Cents | None:
        stack, earlier, bet = (
            self.chips.stacks.get(seat),
            self.chips.total(seat),
            self.bets.get(seat, 0),
        )
        return None if stack is None or earlier is None or bet is None else stack - earlier - bet

    def _learn_stack(self, step: Step, all_in: bool) -> None:
        seat = step.seat
        left = 0 if all_in else in_cents(step.left_after, self.story)
        if all_in:
            self.chips.all_in.add(seat)
        if left is None:
            return
        self.left[seat] = left
        earlier, bet = self.chips.total(seat), self.bets.get(seat, 0)
        if earlier is not None and bet is not None:
            self.chips.stacks[seat] = earlier + bet + left

    def _lift(self, step: Step, move: Move, amount: Cents | None, all_in: bool) -> None:
        level, stakes = self.level, self.story.stakes
        if (
            move in WAGER_MOVES
            and amount is not None
            and level is not None
            and not all_in
            and not step.puts_all_in
        ):
            if move is Move.RAISE and amount <= level:
                self.notes.impossible(
                    f"a raise to {spell(amount)} {when(self.street)} is "
                    f"not more than the {spell(level)} it raises"
                )
            elif (
                move is Move.RAISE
                and self.last_raise
                and amount < level + self.last_raise
                and not (step.size and step.size.rough)
            ):
                self.notes.impossible(
                    f"a raise to {spell(amount)} {when(self.street)} is under "
                    f"the minimum of {spell(level + self.last_raise)}"
                )
            elif move is Move.BET and stakes and amount < stakes.big:
                self.notes.impossible(
                    f"a bet of {spell(amount)} {when(self.street)} is less than the big blind"
                )
        if move not in WAGER_MOVES:
            self.last_raise = None
        elif not all_in:
            self.last_raise = None if amount is None or level is None else amount - level
        self.level = amount if amount is None or level is None else max(amount, level)

    def _reach(self, seat: Seat) -> Cents | None:
        """The most that a player can have in on this street."""
        left, mine = self.left[seat], self.bets.get(seat, 0)
        return None if left is None or mine is None else left + mine

    def _amount(self, step: Step, rest: list[Step]) -> Cents | None:
        if step.move is Move.CALL:
            return self._call(step)
        amount = self._sized(step)
        if amount is None and step.size is None and step.move in WAGER_MOVES:
            amount = self._inferred(step, rest)
        return amount if amount is None else self._within_stack(step, amount)

    def _sized(self, step: Step) -> Cents | None:
        size, level, mine, pot = step.size, self.level, self.bets.get(step.seat, 0), self.pot
        if size is None:
            return None
        if size.rough:
            self.notes.assume(f"that the rough size {when(self.street)} was exact")
        if size.unit is Unit.TIMES and level:
            return round(size.count * level)
        if size.unit in (Unit.POT, Unit.TIMES):
            if pot is None or level is None or mine is None:
                return None
            exact = level + size.count * (pot + level - mine)
            chip = 100 if not self.story.stakes or self.story.stakes.small >= 100 else 1
            amount = int(exact / chip + 0.5) * chip
            if amount != exact:
                self.notes.assume(
                    f"that the bet {when(self.street)}, "
                    f"told as a share of the pot, was {spell(amount)}"
                )
            return amount
        told, base = in_cents(size, self.story), level if size.on_top else mine if size.last else 0
        return None if told is None or base is None else told + base

    def _inferred(self, step: Step, rest: list[Step]) -> Cents | None:
        """An untold size, from the stacks or from what it cost to call."""
        rivals = [
            s for s in self.story.seats if s.entered and s is not step.seat and s not in self.folded
        ]
        answering = [s.seat for s in rest if s.move is not Move.FOLD] or rivals
        reaches = [reach for seat in answering if (reach := self._reach(seat)) is not None]
        own = self._reach(step.seat)
        if step.all_in and own is not None:
            return own
        for later in rest:
            if later.move in WAGER_MOVES:
                break
            if later.move is Move.CALL and later.size and (not later.all_in or len(answering) == 1):
                return in_cents(later.size, self.story)
        if not (step.all_in or step.puts_all_in):
            return None
        if step.puts_all_in and own is not None and not reaches:
            return None
        if reaches and step.all_in and not step.seat.covers:
            self.notes.assume(f"that {step.seat.name} had the bigger stack")
        return min(max(reaches), own or max(reaches)) if reaches else None

    def _within_stack(self, step: Step, amount: Cents) -> Cents:
        seat, reach = step.seat, self._reach(step.seat)
        if reach is None or amount <= reach:
            return amount
        stack = self.chips.stacks.get(seat, reach)
        if step.all_in and amount == stack:
            self.notes.assume(
                f"that the {spell(amount)} all in includes the chips already in the pot"
            )
            return reach
        deepest = (
            not seat.stack and step.all_in and any(s.seat is not seat for s in self.story.steps)
        )
        if amount > reach + _LOOSE_STACK * stack and not deepest:
            self.notes.impossible(
                f"{seat.name} had only {spell(max(reach, 0))} {when(self.street)}, "
                f"not {spell(amount)}"
            )
        return amount

    def _call(self, step: Step) -> Cents | None:
        seat, level = step.seat, self.level
        told, mine, reach = (
            in_cents(step.size, self.story),
            self.bets.get(seat, 0),
            self._reach(seat),
        )
        if told is None or level is None:
            if level is None:
                return reach if step.all_in else None
            if step.all_in and reach is None and step.act and "less" in step.act.text:
                return None
            near = (
                reach is not None
                and not seat.stack
                and not step.all_in
                and level - reach <= _LOOSE_STACK * (self.effective or 0)
            )
            return level if reach is None or near else min(level, max(reach, 0))
        assert step.size
        if step.size.on_top or told in (level, level - (mine or 0)) or step.size.rough:
            return level if reach is None or not seat.stack else min(level, reach)
        if told < level and (step.all_in or step.size.last or reach in (told, told + (mine or 0))):
            step.all_in = True
            added = step.size.last or reach == told + (mine or 0) or told <= (mine or 0)
            return min(told + (mine or 0), level) if added else told
        if not step.all_in:
            self.notes.impossible(
                f"{seat.name} cannot call {spell(told)} {when(self.street)}, "
                f"where the bet is {spell(level)}"
            )
        return level


def is_far_from(told: Cents, counted: Cents, story: Story, *, rough: bool) -> bool:
    """Whether two figures for a pot differ by more than rake and rounding explain."""
    slack = max(
        _RAKE_AND_ROUNDING * counted, _RAKE_IN_BLINDS * (story.stakes.big if story.stakes else 0)
    )
    return abs(told - counted) > slack * (2 if rough else 1)
