"""The betting state: the street, who is still in, and who has yet to answer the bet."""

from collections.abc import Callable

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.facts import Size
from lyra_poker.reader.narration.cast import Cast
from lyra_poker.reader.story import (
    FORCED_MOVES,
    STREETS,
    WAGER_MOVES,
    Seat,
    Step,
    Story,
    after,
    is_before,
    when,
)
from lyra_poker.reader.turn_order import SEATS_AT_TABLE, in_order, place_after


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
        return [step for step in self.story.on(self.street) if step.move not in FORCED_MOVES]

    @property
    def raises(self) -> int:
        return sum(step.move is Move.RAISE for step in self.chosen)

    @property
    def next_wager(self) -> Move:
        return Move.RAISE if self.wager or self.preflop else Move.BET

    @property
    def last_aggressor(self) -> Seat | None:
        return next((s.seat for s in reversed(self.story.steps) if s.move in WAGER_MOVES), None)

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

    def play(self, step: Step) -> None:
        seat = step.seat
        self.enter(seat)
        self.story.steps.append(step)
        if step.move in WAGER_MOVES:
            self.wager, self.acted, self.rest_fold = step, [], False
        if step.move not in FORCED_MOVES and seat not in self.acted:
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
            if street is Street.PREFLOP or any(s.move in WAGER_MOVES for s in story.on(street)):
                story.steps.append(Step(street, seat, Move.CALL, assumed=True))
        story.notes.assume(f"{seat.name} called before the flop")

    def newcomer(self) -> Seat:
        """The one opponent who was introduced and has not acted, or else a stranger."""
        idle = [
            s
            for s in self.cast.opponents()
            if not s.entered and (s.label or s.reference or s.cards)
        ]
        return idle[0] if len(idle) == 1 else self.cast.add()

    def _fill(self, ways: int | None) -> None:
        while len(self.story.live) < min(ways or 0, SEATS_AT_TABLE):
            self.enter(self.cast.add())

    def advance(self, street: Street) -> None:
        """Go on to a later street, with whatever must have happened on the way."""
        while is_before(self.street, street):
            self._close()
            self.street = after(self.street) or street
            self.wager, self.acted, self.rest_fold = None, [], False

    def _close(self) -> None:
        if self.preflop:
            self._close_preflop()
        elif self.wager:
            self._answer_the_wager()
        elif self.is_over:
            return
        elif self.chosen:
            for seat in self.waiting():
                self.supply(seat, Move.CHECK)
        else:
            self.story.untold.add(self.street)

    def _close_preflop(self) -> None:
        story = self.story
        told = any(step.move is not Move.FOLD for step in self.chosen)
        if story.bomb or not (told or self.limped):
            self._seat_the_field()
            return
        for seat in story.seats:
            if seat.hero or not told or (seat.position and self.is_heard_of_again(seat)):
                self.enter(seat)
        if self.wager:
            self._fill(self.ways)
            self._answer_the_wager()
        else:
            self._see_a_limped_flop(told)

    def _seat_the_field(self) -> None:
        """With no betting told, whoever has been named is in the hand."""
        story = self.story
        for seat in story.seats:
            seat.entered = True
        self._fill(self.ways)
        if story.bomb:
            for seat in story.live:
                self.play(Step(self.street, seat, Move.ANTE, story.bomb.ante))
        if not (story.bomb and self.ways):
            story.untold.add(Street.PREFLOP)

    def _see_a_limped_flop(self, told: bool) -> None:
        story = self.story
        straddled = any(step.move is Move.STRADDLE for step in story.steps)
        room = self.ways is None or len(story.live) < self.ways
        if room and not straddled:
            self.enter(story.at(Position.BB) or self.cast.add(position=Position.BB))
        if self.ways and len(story.live) < self.ways and not told and not story.at(Position.SB):
            self.enter(self.cast.add(position=Position.SB))
        self._fill(self.ways)
        if not told and not self.ways and len(story.live) < 3:
            story.untold.add(Street.PREFLOP)
        for seat in self.waiting():
            self.supply(seat, Move.CALL)

    def _answer_the_wager(self) -> None:
        """The hand went on, so those who are heard of again called, and the rest folded."""
        story = self.story
        if len(story.live) < 2 and not (self.rest_fold or self.is_won):
            self.enter(self.newcomer())
        waiting = self.waiting()
        staying = [seat for seat in waiting if seat.hero or self.is_heard_of_again(seat)]
        wanted = (self.preflop and self.ways) or 2
        missing = 0 if self.rest_fold else wanted - len(story.live) + len(waiting) - len(staying)
        staying += [s for s in self.cast.opponents() if s in waiting and s not in staying][
            : max(missing, 0)
        ]
        for seat in waiting:
            self.supply(seat, Move.CALL if seat in staying else Move.FOLD)
            if seat in staying:
                story.notes.assume(f"{seat.name} called {when(self.street)}")
            elif not (self.rest_fold or seat.is_anonymous):
                story.notes.assume(f"{seat.name} folded {when(self.street)}")

    def fold_those_passed_over(self, seat: Seat) -> None:
        """If the action has come round to a bettor again, whoever said nothing has folded."""
        steps = self.chosen
        own = [
            index
            for index, step in enumerate(steps)
            if step.seat is seat and step.move is not Move.CHECK
        ]
        if not own or seat in self.acted:
            return
        heard = {step.seat for step in steps[own[-1] :]}
        for other in self.waiting():
            if other not in heard and not (other.hero or self.is_heard_of_again(other)):
                self.supply(other, Move.FOLD)

    def get_it_in(self, size: Size | None) -> None:
        """ "We get it in": whoever is left puts in his stack."""
        story = self.story
        if self.is_over:
            return
        self.enter(self.cast.hero())
        for seat in story.seats if self.preflop else ():
            if seat.cards or seat.stack or len(story.live) < 2:
                self.enter(seat)
        self._fill((self.preflop and self.ways) or 2)
        if not (self.wager and self.wager.all_in) and self.waiting():
            self.supply(self.waiting()[0], self.next_wager, size, all_in=True)
        # With three or more, each stack that was told makes its own side pot.
        for seat in self.waiting() if len(story.live) > 2 else ():
            if seat.stack:
                self.supply(seat, Move.RAISE, all_in=True)
        for seat in self.waiting():
            self.supply(seat, Move.CALL)

    def finish(self, *, shown: bool, winner: Seat | None) -> None:
        """Settle the last bet as the end of the story implies, and say whether the hand is over."""
        story, wager = self.story, self.wager
        if wager and (self.rest_fold or (winner is wager.seat and not shown and not wager.all_in)):
            self.rest_fold = True
            for seat in self.waiting():
                if winner or not seat.hero:
                    self.supply(seat, Move.FOLD)
        elif wager and self._went_to_showdown(wager, told=shown or winner is not None):
            self._answer_the_wager()
        story.finished = self.is_over or self._is_won_before_the_flop()
        if (
            self.street is Street.RIVER
            and not wager
            and not story.finished
            and (shown or story.endings)
        ):
            story.finished = True
            if not self.chosen:
                story.untold.add(Street.RIVER)

    def _went_to_showdown(self, wager: Step, *, told: bool) -> bool:
        called = any(not seat.folded for seat in self.acted[1:])
        if told:
            return called or wager.all_in or (self.street is Street.RIVER and bool(self.waiting()))
        return called and self.street is Street.RIVER and self.story.hero not in self.waiting()

    def _is_won_before_the_flop(self) -> bool:
        story = self.story
        if not self.wager or len(story.live) != 1:
            return False
        folded = [seat for seat in story.seats if seat.folded]
        big_blind = story.at(Position.BB)
        all_have_spoken = self.raises > 1 or (big_blind is not None and big_blind.entered)
        return self.rest_fold or story.hero in folded or (all_have_spoken and bool(folded))
