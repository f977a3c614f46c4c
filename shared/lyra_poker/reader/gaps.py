"""Supplies the calls, checks and folds that must have happened for the hand to go as it did."""

from dataclasses import dataclass, field

from lyra_poker.hand import AGGRESSIVE, BLINDS, FORCED, STREETS, Move, Position
from lyra_poker.reader.facts import PREFLOP, RIVER, Outcome, Result, Stack
from lyra_poker.reader.ranking.cast import seat_at, stranger
from lyra_poker.reader.ranking.reading import Reading
from lyra_poker.reader.ranking.table import Play, Table
from lyra_poker.reader.story import when
from lyra_poker.reader.turn_order import SEATS_AT_TABLE


@dataclass(slots=True)
class Completed:
    """A reading with nothing left out."""

    reading: Reading
    assumed: list[tuple[int, str]] = field(default_factory=list)
    """Players, and what each is taken to have done."""
    untold: set[int] = field(default_factory=set)
    """Streets on which chips may have gone in that the story leaves out."""
    finished: bool = False


def complete(told: Reading) -> Completed:
    return _Gaps(told).fill()


class _Gaps:
    def __init__(self, told: Reading) -> None:
        self.told = told
        self.done = Completed(told._replace(plays=(), table=Table()), untold=set(told.untold))
        outcomes = [(d.fact, d.seat) for d in told.details if isinstance(d.fact, Outcome)]
        self.winner = next((s for fact, s in reversed(outcomes) if fact.result is Result.WIN), None)
        self.at_the_end = {seat for _, seat in outcomes if seat is not None} | {
            seat for seat, actor in enumerate(told.actors) if actor.shown
        }
        self.is_shown = any(actor.shown for actor in told.actors) or any(
            fact.result is not Result.WIN for fact, _ in outcomes
        )
        self.has_a_result = self.is_shown or bool(outcomes)

    @property
    def table(self) -> Table:
        return self.done.reading.table

    def fill(self) -> Completed:
        told = self.told
        is_won = told.table.is_won or (told.table.rest_fold and len(told.table.live) < 2)
        last = told.table.street if is_won else max(told.table.street, told.dealt)
        for street in range(last + 1):
            self.done.reading = self.done.reading._replace(table=self.table.on(street))
            for play in told.on(street):
                self._play(play)
            if told.stacks_in and told.stacks_in.street == street:
                self._get_it_in(told.stacks_in)
            if street < last:
                self._close(street)
        self._finish()
        return self.done

    def _play(self, play: Play) -> None:
        self.done.reading = self.done.reading.play(play)

    def _supply(self, seat: int, move: Move, *, note: bool = True, all_in: bool = False) -> None:
        street = self.table.street
        self._play(Play(seat, street, move, all_in=all_in))
        if note:
            self.done.assumed.append((seat, f"{move}ed {when(STREETS[street])}"))

    def _enter(self, seat: int) -> None:
        reading = self.done.reading
        if seat not in self.table.folded:
            self.done.reading = reading._replace(
                table=self.table._replace(live=self.table.live | {seat})
            )

    def _newcomer(self, position: Position | None = None) -> int:
        """An opponent who was introduced and has not acted, or else a stranger."""
        actors, known = self.done.reading.actors, self.table.live | self.table.folded
        idle = [
            s
            for s, a in enumerate(actors)
            if s not in known and not a.hero and (a.label or a.cards)
        ]
        seat = seat_at(self.done.reading, position) if position else next(iter(idle), None)
        if seat is None:
            self.done.reading, seat = stranger(self.done.reading, position)
        return seat

    def _fill(self, ways: int | None) -> None:
        for _ in range(min(ways or 0, SEATS_AT_TABLE) - len(self.table.live)):
            self._enter(self._newcomer())

    def _heard_of_after(self, street: int) -> set[int]:
        later = {play.seat for play in self.told.plays if play.street > street}
        return {seat for seat in (*later, *self.at_the_end, self.told.hero) if seat is not None}

    def _close(self, street: int) -> None:
        if street == PREFLOP:
            self._close_preflop()
        elif self.table.wager:
            self._answer()
        elif self.table.acted:
            for seat in sorted(self.table.waiting):
                self._supply(seat, Move.CHECK, note=False)
        elif not self.table.is_over:
            self.done.untold.add(street)

    def _close_preflop(self) -> None:
        setting = self.told.setting
        is_told = any(play.move not in (*FORCED, Move.FOLD) for play in self.done.reading.plays)
        for seat in sorted(self._heard_of_after(PREFLOP)):
            self._enter(seat)
        if self.table.wager:
            raiser = self.done.reading.actors[self.table.wager.seat].position
            for position in (Position.BB, Position.SB) if raiser is Position.BTN else ():
                if len(self.table.live) < (setting.ways or 0):
                    self._enter(self._newcomer(position))
            self._fill(setting.ways or 2)
            self._answer(setting.ways)
        elif setting.bomb or not (is_told or setting.limped):
            self._fill(setting.ways)
            for seat in sorted(self.table.live) if setting.bomb else ():
                self._play(Play(seat, PREFLOP, Move.ANTE, setting.ante))
            if not (setting.bomb and setting.ways):
                self.done.untold.add(PREFLOP)
        else:
            self._see_a_limped_flop(setting.ways, is_told=is_told)

    def _see_a_limped_flop(self, ways: int | None, *, is_told: bool) -> None:
        is_straddled = any(play.move is Move.STRADDLE for play in self.told.plays)
        for position in (Position.BB, Position.SB)[: 1 + bool(ways and not is_told)]:
            if (ways is None or len(self.table.live) < ways) and not is_straddled:
                self._enter(self._newcomer(position))
        self._fill(ways)
        if not is_told and not ways and len(self.table.live) < 3:
            self.done.untold.add(PREFLOP)
        for seat in sorted(self.table.waiting):
            self._supply(seat, Move.CALL, note=False)

    def _answer(self, ways: int | None = None) -> None:
        """The hand went on, so those who are heard of again called, and the rest folded."""
        self._fill(2 if not self.table.is_won else 0)
        waiting, heard = sorted(self.table.waiting), self._heard_of_after(self.table.street)
        silent = [seat for seat in waiting if seat not in heard]
        lacking = (ways or 2) - len(self.table.live) + len(silent)
        staying = heard | set(silent[: max(lacking, 0)])
        for seat in waiting:
            actor = self.done.reading.actors[seat]
            is_known = bool(actor.hero or actor.position or actor.reference or actor.label)
            self._supply(
                seat, Move.CALL if seat in staying else Move.FOLD, note=is_known or seat in staying
            )

    def _get_it_in(self, told: Play) -> None:
        """Whoever is left puts in his stack, but for a limper who is never heard of again."""
        reading, ways = self.told, self.told.setting.ways if told.street == PREFLOP else None
        if self.table.is_over:
            return
        stacked = {d.seat for d in reading.details if isinstance(d.fact, Stack)}
        named = {
            s for s, actor in enumerate(reading.actors) if actor.hero or actor.cards or s in stacked
        }
        for seat in sorted(named) if told.street == PREFLOP else ():
            self._enter(seat)
        self._fill(ways or 2)
        raisers = [
            p.seat
            for p in reading.on(told.street)
            if p.move in AGGRESSIVE and p.seat != reading.hero
        ]
        playing = (
            named | set(raisers[-1:]) | self.table.all_in | self._heard_of_after(told.street)
        ) & self.table.live
        if told.all_in or ways or len(playing) < 2:
            playing = set(self.table.live)
        shovers = [seat for seat in sorted(self.table.waiting) if seat in playing]
        if shovers and not (self.table.wager and self.table.wager.all_in):
            move = Move.RAISE if self.table.wager or told.street == PREFLOP else Move.BET
            self._play(Play(shovers[0], told.street, move, told.size, all_in=True))
        for seat in sorted(self.table.waiting - playing):
            self._supply(seat, Move.FOLD)
        # With three or more, each stack that was told makes its own side pot.
        for seat in sorted(self.table.waiting & stacked) if len(playing) > 2 else ():
            self._supply(seat, Move.RAISE, note=False, all_in=True)
        # All but the last to call are all in too, or they would have gone on betting.
        for seat in sorted(self.table.waiting):
            self._supply(seat, Move.CALL, note=False, all_in=len(self.table.waiting) > 1)

    def _finish(self) -> None:
        """Settle the last bet as the end of the story implies, and say whether the hand is over."""
        told, wager = self.told, self.table.wager
        is_taken_down = (
            wager
            and self.winner == wager.seat
            and not (self.is_shown or wager.all_in or self.table.is_called)
        )
        rest_fold = told.table.rest_fold and told.table.street == self.table.street
        if wager and (rest_fold or is_taken_down):
            for seat in sorted(self.table.waiting - ({told.hero} if not is_taken_down else set())):
                self._supply(seat, Move.FOLD, note=not rest_fold)
        elif wager and self._went_to_a_showdown(wager):
            for seat in sorted(self.at_the_end) if self.table.street == PREFLOP else ():
                self._enter(seat)
            self._answer()
        is_unbet = self.table.street == RIVER and not wager and not self.table.is_over
        if is_unbet and self.has_a_result and len(self.table.live) > 1:
            for seat in sorted(self.table.waiting):
                self._supply(seat, Move.CHECK, note=not self.table.acted)
        self.done.finished = self.table.is_over or self._is_won_before_the_flop(
            rest_fold or bool(is_taken_down)
        )

    def _went_to_a_showdown(self, wager: Play) -> bool:
        table, hero = self.table, self.told.hero
        if hero in table.folded and len(table.live) == 1:
            return False
        if self.has_a_result:
            return (
                table.is_called or wager.all_in or (table.street == RIVER and bool(table.waiting))
            )
        return table.is_called and table.street == RIVER and hero not in table.waiting

    def _is_won_before_the_flop(self, rest_fold: bool) -> bool:
        table, reading = self.table, self.done.reading
        small, big = (seat_at(reading, position) for position in BLINDS)
        if table.street == PREFLOP and not table.live and big is not None:
            if rest_fold or small in table.folded:  # A walk.
                self._enter(big)
            return bool(self.table.live)
        if not table.wager or len(table.live) != 1:
            return False
        all_have_spoken = table.raised is not None or big in table.folded | table.live
        return rest_fold or reading.hero in table.folded or (all_have_spoken and bool(table.folded))
