"""The betting state: the street, who is still in, and who has yet to answer the bet."""

from collections.abc import Callable

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader.cast import Cast
from lyra_poker.reader.story import (
    BLINDS,
    FORCED_MOVES,
    STREETS,
    WAGER_MOVES,
    Seat,
    Step,
    Story,
    is_before,
)
from lyra_poker.reader.turn_order import SEATS_AT_TABLE, in_order, place


class Table:
    def __init__(self, story: Story, cast: Cast, acts_later: Callable[[Seat], bool]) -> None:
        self.story, self.cast, self.acts_later = story, cast, acts_later
        self.street = Street.PREFLOP
        self.wager: Step | None = None
        """The bet or raise that stands on this street."""
        self.acted: list[Seat] = []
        """Since that wager, or since the street began."""
        self.rest_fold = False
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
    def field_is_known(self) -> bool:
        """Whether everyone in the pot has been accounted for."""
        return not self.preflop and Street.PREFLOP not in self.story.untold

    @property
    def last_aggressor(self) -> Seat | None:
        return next((s.seat for s in reversed(self.story.steps) if s.move in WAGER_MOVES), None)

    def waiting(self) -> list[Seat]:
        """Those in the pot who have yet to act, in turn."""
        seats = [seat for seat in self.story.live if not seat.all_in and seat not in self.acted]
        return in_order(seats, self.wager.seat if self.wager else None)

    @property
    def is_closed(self) -> bool:
        """Whether this street's betting is over."""
        if self.wager:
            answered = len(self.acted) > 1 or any(seat.all_in for seat in self.story.live)
            return answered and not self.waiting() and len(self.story.live) > 1
        return len(self.acted) > 1 and not self.waiting()

    @property
    def is_won(self) -> bool:
        """Whether all but one have folded."""
        if len(self.story.live) != 1 or not any(seat.folded for seat in self.story.seats):
            return False
        return not self.preflop and (self.field_is_known or self.wager is not None)

    @property
    def nobody_can_bet(self) -> bool:
        live = self.story.live
        return len(live) > 1 and sum(not seat.all_in for seat in live) <= 1

    def play(self, step: Step) -> Step:
        seat = step.seat
        self.enter(seat)
        self.story.steps.append(step)
        if step.move in WAGER_MOVES:
            self.wager, self.acted, self.rest_fold = step, [], False
        if step.move not in FORCED_MOVES and seat not in self.acted:
            self.acted.append(seat)
        seat.all_in |= step.all_in
        if step.move is Move.FOLD:
            seat.folded = step
        elif step.move is Move.CALL and self.wager and self.wager.puts_all_in:
            seat.all_in = step.all_in = True
        return step

    def supply(self, seat: Seat, move: Move) -> Step:
        return self.play(Step(self.street, seat, move, assumed=True))

    def enter(self, seat: Seat) -> None:
        if seat.entered:
            return
        seat.entered = True
        if seat.rough_place is None:
            seat.rough_place = self._place_of_newcomer()
        if self.field_is_known:
            self._backfill(seat)

    def _place_of_newcomer(self) -> float:
        last = self.chosen[-1].seat if self.chosen else None
        if last is None:
            return 2.5 if self.preflop else 0.5
        return 0.5 if last.position is Position.BTN and self.preflop else place(last) + 0.01

    def _backfill(self, seat: Seat) -> None:
        """Someone who turns up after the flop has called every bet so far."""
        for street in STREETS[: STREETS.index(self.street)]:
            if street is Street.PREFLOP or any(
                s.move in WAGER_MOVES for s in self.story.on(street)
            ):
                self.story.steps.append(Step(street, seat, Move.CALL, assumed=True))
        self.story.notes.assume(f"{seat.name} called before the flop")

    def newcomer(self) -> Seat:
        """Someone who was introduced and has not acted yet, or else a stranger."""
        waiting = [s for s in self.cast.opponents() if not s.entered and (s.label or s.reference)]
        return (
            waiting[0] if len(waiting) == 1 and not self.acts_now(waiting[0]) else self.cast.add()
        )

    def acts_now(self, seat: Seat) -> bool:
        return self.preflop and self.acts_later(seat) and seat.position is not None

    def advance(self, street: Street) -> None:
        """Go on to a later street, with whatever must have happened on the way."""
        while is_before(self.street, street):
            self._close()
            self.street = STREETS[STREETS.index(self.street) + 1]
            self.wager, self.acted, self.rest_fold = None, [], False

    def _close(self) -> None:
        if self.preflop:
            self._close_preflop()
        elif self.wager:
            self.answer_wager()
        elif not self.chosen and not self.nobody_can_bet and not self.is_won:
            self.story.untold.add(self.street)
        elif not self.nobody_can_bet and not self.is_won:
            for seat in self.waiting():
                self.supply(seat, Move.CHECK)

    def _close_preflop(self) -> None:
        story = self.story
        told = any(step.move is not Move.FOLD for step in self.chosen)
        if story.bomb or not (told or self.limped):
            self._seat_the_field()
            return
        if story.hero and not story.hero.entered:
            self.enter(story.hero)
        for seat in story.seats:
            if (self.limped and not told) or (seat.position and self.acts_later(seat)):
                self.enter(seat)
        if self.wager:
            self.answer_wager()
        else:
            self._see_a_limped_flop()

    def _seat_the_field(self) -> None:
        """With no betting told, whoever has been named is in the hand."""
        for seat in self.story.seats:
            seat.entered = True
        while len(self.story.live) < (self.ways or 0):
            self.cast.add().entered = True
        if self.story.bomb:
            self.story.steps += [Step(self.street, seat, Move.ANTE) for seat in self.story.live]
        if not (self.story.bomb and self.ways):
            self.story.untold.add(Street.PREFLOP)

    def _see_a_limped_flop(self) -> None:
        story = self.story
        straddled = any(step.move is Move.STRADDLE for step in story.steps)
        for position in BLINDS[::-1]:
            short = len(story.live) < (self.ways or 0)
            free = position is Position.BB and not straddled and (short or not self.ways)
            if not story.at(position) and (free or (short and not self.chosen)):
                self.cast.add().position = position
                story.seats[-1].entered = True
            elif free and (seat := story.at(position)):
                self.enter(seat)
        self._fill_to_ways()
        if not self.chosen and not self.ways and len(story.live) < 3:
            story.untold.add(Street.PREFLOP)
        for seat in self.waiting():
            self.supply(seat, Move.CALL)

    def _fill_to_ways(self) -> None:
        while len(self.story.live) < min(self.ways or 0, SEATS_AT_TABLE):
            self.enter(self.cast.add())

    def answer_wager(self) -> None:
        """The hand went on, so those who are heard of again called, and the rest folded."""
        assert self.wager
        story = self.story
        if self.preflop and self.wager and not self.nobody_can_bet:
            self._fill_to_ways()
        if (
            len(story.live) < 2
            and not self.rest_fold
            and not self.is_won
            and not self._won_preflop()
        ):
            self.enter(self.newcomer())
            if self.preflop:
                story.notes.assume("one caller before the flop")
        waiting = self.waiting()
        staying = [
            seat for seat in waiting if self.acts_later(seat) or (seat.hero and not self.rest_fold)
        ]
        needed = (self.ways if self.preflop and self.ways else 2) - (len(story.live) - len(waiting))
        spare = [seat for seat in self.cast.opponents() if seat in waiting and seat not in staying]
        if not self.rest_fold:
            staying += spare[: max(needed - len(staying), 0)]
        for seat in waiting:
            self.supply(seat, Move.CALL if seat in staying else Move.FOLD)
            if seat in staying or not (self.rest_fold or seat.is_anonymous):
                did = "called" if seat in staying else "folded"
                story.notes.assume(f"{seat.name} {did} {when(self.street)}")

    def _won_preflop(self) -> bool:
        big_blind = self.story.at(Position.BB)
        raises = sum(step.move is Move.RAISE for step in self.chosen)
        someone_folded = any(seat.folded for seat in self.story.seats)
        closed = big_blind is not None and (
            big_blind.entered and (big_blind.folded is not None or someone_folded)
        )
        return (
            self.preflop
            and not self.ways
            and self.over
            and (closed or (raises > 1 and someone_folded))
        )

    over = False

    def finish(self, *, shown: bool, taken_by: Seat | None) -> None:
        """Settle what the end of the story implies, and whether the hand is over."""
        self.over = True
        story = self.story
        if self.wager and (
            self.rest_fold or (taken_by is self.wager.seat and not shown and not self.wager.all_in)
        ):
            self.rest_fold = True
            self.answer_wager()
        elif (
            self.wager
            and self.waiting()
            and (self._was_called() or (self.wager.all_in and (shown or taken_by)))
        ) and (
            shown
            or taken_by
            or (
                len(self.story.live) - len(self.waiting()) > 1
                and not any(s.hero for s in self.waiting())
                and self.street is Street.RIVER
            )
        ):
            self.answer_wager()
        if len(story.live) == 1 and self.wager:
            story.finished = (
                not self.preflop
                or self.rest_fold
                or self._won_preflop()
                or bool(story.hero and story.hero.folded)
            )
        elif self.nobody_can_bet:
            story.finished = not (self.wager and self.waiting())
        elif self.street is Street.RIVER:
            story.finished = self.is_closed or (not self.wager and (shown or bool(story.endings)))
            if not self.chosen:
                story.untold.add(Street.RIVER)
        else:
            story.finished = self.is_won

    def _was_called(self) -> bool:
        return any(not seat.folded for seat in self.acted[1:])


def when(street: Street) -> str:
    return "before the flop" if street is Street.PREFLOP else f"on the {street}"
