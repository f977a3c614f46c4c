"""The betting state: the street, who is still in, and who has yet to answer the bet."""

from collections.abc import Callable

from lyra_poker.hand import AGGRESSIVE, FORCED, STREETS, Move, Street
from lyra_poker.money import Cents
from lyra_poker.reader.narration.cast import Cast
from lyra_poker.reader.size import Size
from lyra_poker.reader.story import BLINDS, Seat, Step, Story
from lyra_poker.reader.turn_order import in_order, place_after


class Table:
    def __init__(self, story: Story, cast: Cast, is_heard_of_again: Callable[[Seat], bool]) -> None:
        self.story, self.cast, self.is_heard_of_again = story, cast, is_heard_of_again
        self.street = Street.PREFLOP
        self.wager: Step | None = None
        """The bet or raise that stands on this street."""
        self.acted: list[Seat] = []
        """Since that wager, or since the street began."""
        self.rest_fold = False
        """Whether "everyone else" was said to fold to it."""
        self.ways: int | None = None
        self.limped = False

    @property
    def preflop(self) -> bool:
        return self.street is Street.PREFLOP

    @property
    def chosen(self) -> list[Step]:
        """This street's steps, without the forced bets."""
        return [step for step in self.story.on(self.street) if step.move not in FORCED]

    @property
    def raises(self) -> int:
        return sum(step.move is Move.RAISE for step in self.chosen)

    @property
    def next_wager(self) -> Move:
        return Move.RAISE if self.wager or self.preflop else Move.BET

    @property
    def last_aggressor(self) -> Seat | None:
        return next((s.seat for s in reversed(self.story.steps) if s.move in AGGRESSIVE), None)

    @property
    def field_is_known(self) -> bool:
        """Whether everyone in the pot has been accounted for."""
        return not self.preflop and Street.PREFLOP not in self.story.untold

    @property
    def is_closed(self) -> bool:
        """Whether this street's betting is over, with players left for the next."""
        live = self.story.live
        answered = len(self.acted) > 1 or (self.wager is not None and any(s.all_in for s in live))
        return answered and len(live) > 1 and not self.waiting()

    @property
    def is_won(self) -> bool:
        """Whether all but one have folded. Before the flop there may be more to come."""
        alone = len(self.story.live) == 1 and any(seat.folded for seat in self.story.seats)
        return alone and not self.preflop and (self.field_is_known or self.wager is not None)

    @property
    def nobody_can_bet(self) -> bool:
        live = self.story.live
        return len(live) > 1 and sum(not seat.all_in for seat in live) <= 1

    @property
    def is_over(self) -> bool:
        """Whether no more chips can go in."""
        if self.nobody_can_bet:
            return not (self.wager and self.waiting())
        return self.is_won or (self.is_closed and self.street is Street.RIVER)

    def waiting(self) -> list[Seat]:
        """Those in the pot who have yet to act, in turn."""
        seats = [seat for seat in self.story.live if not seat.all_in and seat not in self.acted]
        return in_order(seats, self.wager.seat if self.wager else None)

    def owed(self, seat: Seat) -> Cents | None:
        """What a call costs him, where the sizes were told plainly."""
        story, stakes = self.story, self.story.stakes
        level: Cents | None = stakes.big if stakes and self.preflop else 0
        blinds = dict(zip(BLINDS, (stakes.small, stakes.big), strict=True)) if stakes else {}
        own: Cents | None = blinds.get(seat.position, 0) if seat.position and self.preflop else 0
        for step in story.on(self.street):
            if step.move in AGGRESSIVE or step.move is Move.STRADDLE:
                level = story.cents(step.size) if step.size and step.size.is_absolute else None
            if step.seat is seat and step.move is not Move.CHECK:
                own = level
        return None if level is None or own is None else level - own

    def play(self, step: Step) -> None:
        seat = step.seat
        self.enter(seat)
        self.story.steps.append(step)
        if step.move in AGGRESSIVE:
            self.wager, self.acted, self.rest_fold = step, [], False
        if step.move not in FORCED and seat not in self.acted:
            self.acted.append(seat)
        if step.move is Move.FOLD:
            seat.folded = step
        elif step.move is Move.CALL and self.wager and self.wager.puts_all_in:
            step.all_in = True
        seat.all_in |= step.all_in

    def supply(
        self, seat: Seat, move: Move, size: Size | None = None, *, all_in: bool = False
    ) -> None:
        self.play(Step(self.street, seat, move, size, all_in, assumed=True))

    def enter(self, seat: Seat) -> None:
        if seat.entered:
            return
        seat.entered = True
        if seat.rough_place is None:
            last = self.chosen[-1].seat if self.chosen else None
            seat.rough_place = place_after(last, preflop=self.preflop)
        if self.field_is_known:
            self._backfill(seat)

    def _backfill(self, seat: Seat) -> None:
        """Someone who turns up after the flop has called every bet so far."""
        story = self.story
        for street in STREETS[: STREETS.index(self.street)]:
            if street is Street.PREFLOP or any(s.move in AGGRESSIVE for s in story.on(street)):
                story.steps.append(Step(street, seat, Move.CALL, assumed=True))
        story.notes.assume(f"{seat.name} called before the flop")

    def newcomer(self) -> Seat:
        """The one opponent who was introduced and has not acted, or else a stranger."""
        idle = [
            s
            for s in self.cast.opponents()
            if not s.entered and (s.label or s.reference or s.cards or s.position)
        ]
        return idle[0] if len(idle) == 1 else self.cast.add()
