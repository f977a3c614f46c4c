"""Counts the chips: the pot before each action, and what each player put in."""

from dataclasses import dataclass, field, replace
from typing import Final

from lyra_poker.hand import AGGRESSIVE, FORCED, Move, Street
from lyra_poker.money import Cents, plus
from lyra_poker.reader.accounting.round import Round
from lyra_poker.reader.accounting.sizes import amount_of
from lyra_poker.reader.story import Notes, Seat, Step, Story, is_before, when

_RAKE_AND_ROUNDING: Final = 0.15
_RAKE_IN_BLINDS: Final = 3
"""A told pot may be off by this share, or by this many big blinds, before it is impossible."""


@dataclass(frozen=True, slots=True)
class Counted:
    """A step with its money. Its move may differ from the one told: a short shove is a call."""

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
    put: dict[Seat, Cents | None] = field(default_factory=dict)
    """With uncalled bets returned."""
    dead: dict[Seat, Cents] = field(default_factory=dict)
    """Antes beside the blinds, which go to the main pot and count towards no bet."""
    stacks: dict[Seat, Cents] = field(default_factory=dict)
    all_in: set[Seat] = field(default_factory=set)
    pot: Cents | None = 0
    traced: bool = True
    """Whether every chip in the pot can be traced to a player."""
    exact: bool = True
    confirmed: set[Street] = field(default_factory=set)
    """Streets whose told pot is exactly what the action makes it."""


def count_chips(story: Story, notes: Notes) -> Chips:
    counter = _Counter(story, notes)
    for street in Street:
        counter.count(street)
    return counter.chips


def is_far_from(told: Cents, counted: Cents, story: Story, *, rough: bool) -> bool:
    """Whether two figures differ by more than rake and rounding explain."""
    blind = story.stakes.big if story.stakes else 0
    slack = max(_RAKE_AND_ROUNDING * counted, _RAKE_IN_BLINDS * blind)
    return abs(told - counted) > slack * (2 if rough else 1)


class _Counter:
    def __init__(self, story: Story, notes: Notes) -> None:
        self.story, self.notes, self.chips = story, notes, Chips()
        self.left: dict[Seat, Cents | None] = {}
        self.folded: set[Seat] = set()
        for seat in story.seats:
            stack = story.cents(seat.stack or (None if seat.covers else story.effective))
            self.left[seat] = story.cents(seat.behind) or stack
            self.chips.put[seat] = 0
            if stack:
                self.chips.stacks[seat] = stack

    def count(self, street: Street) -> None:
        self._compare_with_told_pot(street)
        live = [seat for seat in self.story.seats if seat.entered and seat not in self.folded]
        round = Round(
            self.story, self.notes, street, self.chips.pot, dict(self.left), self.chips.stacks, live
        )
        steps = self.story.on(street)
        for index, step in enumerate(steps):
            if step.move is Move.ANTE and not self.story.bomb:
                self._count_ante(round, step)
            elif self._can_take(step):
                self._count(round, step, steps[index + 1 :])
        if self.story.finished or any(is_before(street, step.street) for step in self.story.steps):
            round.return_uncalled_bet()
        self.chips.pot = round.pot
        for seat, bet in round.bets.items():
            self.chips.put[seat] = plus(self.chips.put[seat], bet)
            self.left[seat] = round.left(seat)
        if street in self.story.untold and self._may_have_grown(round):
            self._lose_track(round)
        if street is Street.PREFLOP and self.story.starts_late and self.story.hero in self.folded:
            self._forget_the_amounts()

    def _compare_with_told_pot(self, street: Street) -> None:
        size, chips = self.story.pots.get(street), self.chips
        told = self.story.cents(size)
        if size is None or told is None:
            return
        if chips.pot is None:
            chips.pot, chips.exact, chips.traced = told, not size.rough, False
        elif told == chips.pot:
            chips.confirmed.add(street)
        elif is_far_from(told, chips.pot, self.story, rough=size.rough or not chips.exact):
            self.notes.impossible(
                f"the pot {when(street)} is told as {self.notes.money(told)}, "
                f"but the action makes it {self.notes.money(chips.pot)}"
            )

    def _may_have_grown(self, round: Round) -> bool:
        """An untold street was checked if the next pot told is the same, or all were all in."""
        if round.street is Street.PREFLOP or round.bets:
            return True
        later = [
            size for street, size in self.story.pots.items() if is_before(round.street, street)
        ]
        if later and self.story.cents(later[0]) == self.chips.pot:
            return False
        return len(round.live) < 2 or len(set(round.live) - self.chips.all_in) > 1

    def _lose_track(self, round: Round) -> None:
        self.chips.pot, self.chips.traced = None, False
        for seat in set(self.story.seats) - self.folded - self.chips.all_in:
            if round.bets.get(seat) is None:
                self.chips.put[seat] = None
                self.left[seat] = self.left[seat] if seat.behind else None

    def _forget_the_amounts(self) -> None:
        chips = self.chips
        chips.pot, chips.traced, chips.put = None, False, dict.fromkeys(chips.put)
        chips.counted = [replace(counted, pot=None, to_call=None) for counted in chips.counted]

    def _can_take(self, step: Step) -> bool:
        """Turn order goes on supplying steps for a player whose stack has in fact run out."""
        seat = step.seat
        if seat not in self.chips.all_in:
            return True
        if step.move in AGGRESSIVE and seat.stack and not step.assumed:
            self.notes.impossible(f"{seat.name} had no chips left to bet {when(step.street)}")
        return bool(step.size) and not (step.assumed or seat.stack)

    def _count_ante(self, round: Round, step: Step) -> None:
        seat, ante = step.seat, self.story.cents(step.size) or 0
        counted = Counted(step, step.move, ante, 0, round.pot, round.left(seat), step.all_in)
        self.chips.counted.append(counted)
        self.chips.dead[seat] = self.chips.dead.get(seat, 0) + ante
        round.carried = plus(round.carried, ante)
        self.left[seat] = round.reach[seat] = plus(round.reach[seat], -ante)
        self._learn_stack(round, step, all_in=step.all_in)

    def _count(self, round: Round, step: Step, rest: list[Step]) -> None:
        seat, pot, behind, owed = step.seat, round.pot, round.left(step.seat), round.owed(step.seat)
        if (
            step.move is Move.CALL
            and owed == 0
            and step.assumed
            and round.street is not Street.PREFLOP
        ):
            return
        if step.move in (Move.FOLD, Move.CHECK) or (step.move is Move.CALL and owed == 0):
            move = Move.FOLD if step.move is Move.FOLD else Move.CHECK
            self.chips.counted.append(Counted(step, move, None, owed, pot, behind, all_in=False))
            if move is Move.FOLD:
                self.folded.add(seat)
                round.live.remove(seat)
            self._learn_stack(round, step, all_in=False)
            return
        amount, before = amount_of(round, step, rest), round.bets.get(seat, 0)
        amount = amount and max(amount, before or 0)
        move = round.put_in(step, amount)
        added = None if amount is None or before is None else amount - before
        all_in = step.all_in or round.left(seat) == 0
        if all_in and behind is None:
            behind = added
        to_call = 0 if move in FORCED else added if move is Move.CALL else owed
        self.chips.counted.append(Counted(step, move, amount, to_call, pot, behind, all_in))
        self._learn_stack(round, step, all_in=all_in)

    def _learn_stack(self, round: Round, step: Step, *, all_in: bool) -> None:
        """An all-in, or "150 behind", shows what a player started with."""
        seat = step.seat
        left = 0 if all_in else self.story.cents(step.left_after)
        if all_in:
            self.chips.all_in.add(seat)
        if left is None:
            return
        round.reach[seat] = plus(left, round.bets.get(seat, 0))
        self.left[seat] = left
        stack = plus(self.chips.put[seat], round.reach[seat])
        if stack is not None and seat not in round.covering:
            self.chips.stacks[seat] = stack + self.chips.dead.get(seat, 0)
