"""Decides who takes a pot, from the cards where they are known and from the story where not."""

from collections.abc import Sequence
from dataclasses import dataclass

from pokerkit import Label, StandardHighHand

from lyra_poker.cards import UNKNOWN_SUIT, Card
from lyra_poker.hand import Made, Street
from lyra_poker.reader.accounting.strength import (
    CLASS_OF,
    CLASSES,
    class_of,
    flushes,
    forced_flushes,
    is_ahead,
    plainest,
)
from lyra_poker.reader.facts import Result
from lyra_poker.reader.story import Ending, Seat, Story


@dataclass(frozen=True, slots=True)
class PotResult:
    winners: tuple[Seat, ...] = ()
    """Empty where the story does not say."""
    losers: tuple[Seat, ...] = ()


class Showdown:
    """One run of the board."""

    def __init__(self, story: Story, board: Sequence[Card]) -> None:
        self.story, self.board = story, board
        shown = (
            [seat for seat in story.live if seat.cards]
            if len(board) == 5 and len(story.live) > 1
            else []
        )
        self.forced = forced_flushes(story, board) if shown else {}
        self.hands = {seat: self._hand(seat) for seat in shown}

    def _hand(self, seat: Seat) -> StandardHighHand:
        hand = plainest([*seat.cards, *self.board])
        suited = self.forced.get(seat) or (
            next(flushes(self.story, seat, self.board), None)
            if Made.FLUSH in seat.made.values()
            else None
        )
        return max(hand, plainest(suited)) if suited else hand

    def decide(self, contenders: Sequence[Seat], endings: Sequence[Ending]) -> PotResult:
        """The told winner stands, unless no choice of the untold suits allows it."""
        if len(contenders) == 1:
            return PotResult(tuple(contenders))
        told, shown = _as_told(contenders, endings), self._by_cards(contenders)
        if problem := self._contradiction(contenders, told, shown):
            self.story.notes.impossible(problem)
            return PotResult()
        for seat in set(told.winners) & set(shown.losers):
            self.story.notes.assume(f"that {seat.name} won with a flush, as nothing else would do")
            if not self.story.twice:
                seat.made[Street.RIVER] = Made.FLUSH
        if told.winners:
            return told
        flushed = {*self.forced, *(seat for seat in contenders if Made.FLUSH in seat.made.values())}
        plainly = shown.winners and flushed.isdisjoint(shown.winners)
        if plainly and any(self._could_win(seat, contenders) for seat in shown.losers):
            self.story.notes.assume("no flush, as the suits were not all told")
        if shown.winners:
            return shown
        losers = tuple(seat for seat in contenders if seat in shown.losers or seat in told.losers)
        if not (losers or endings) and (hero := self._hero_left_behind(contenders)):
            self.story.notes.assume("that the better hand held")
            losers = (hero,)
        rest = tuple(seat for seat in contenders if seat not in losers)
        return PotResult(rest if len(rest) == 1 else (), losers)

    def _hero_left_behind(self, contenders: Sequence[Seat]) -> Seat | None:
        """A story that stops at a better hand is of a loss: nobody forgets to tell a suck-out."""
        story, hero = self.story, self.story.hero
        is_whole = len(story.board) == len(self.board) < 5 and not story.twice
        is_dealt = self.board or all(step.street is Street.PREFLOP for step in story.steps)
        if not (
            hero and hero in contenders and hero.cards and story.finished and is_whole and is_dealt
        ):
            return None
        rivals = (seat.cards for seat in contenders if seat is not hero and seat.cards)
        is_behind = any(is_ahead(cards, hero.cards, self.board) for cards in rivals)
        return hero if is_behind and Made.DRAW not in hero.made.values() else None

    def _by_cards(self, contenders: Sequence[Seat]) -> PotResult:
        beaten = tuple(
            seat for seat in contenders if any(self._beats(rival, seat) for rival in contenders)
        )
        standing = tuple(seat for seat in contenders if seat not in beaten)
        settled = len(standing) == 1 or all(seat in self.hands for seat in standing)
        return PotResult(standing if settled else (), beaten)

    def _contradiction(
        self, contenders: Sequence[Seat], told: PotResult, shown: PotResult
    ) -> str | None:
        claimed = told.winners
        if not claimed and shown.winners and set(shown.winners) <= set(told.losers):
            claimed = shown.losers[:1]
        for seat in claimed:
            by_a_flush = len(claimed) == 1 and self._could_win(seat, contenders)
            if seat in shown.losers and not (by_a_flush and self._hints_at_a_flush(seat)):
                best = next(rival for rival in contenders if self._beats(rival, seat))
                verb = "tie with" if len(claimed) > 1 else "beat"
                clash = f"{self._holding(seat, best)} cannot {verb} {self._holding(best, seat)}"
                return f"{clash}, short of a flush that was not told" if by_a_flush else clash
        if (
            len(shown.winners) > 1
            and len(claimed) == 1
            and not self._could_win(claimed[0], contenders)
        ):
            return "the hands tie, so the pot is split"
        return None

    def _classes(self, seat: Seat) -> tuple[int, int] | None:
        """The lowest and highest class he can have, from his cards or his hand's name."""
        if seat in self.hands:
            return (class_of(self.hands[seat]),) * 2
        made = seat.made.get(Street.RIVER) or (
            None if seat.hero else next(reversed(seat.made.values()), None)
        )
        if made not in CLASS_OF or (seat.cards and seat not in self.hands):
            return None
        # On a paired board "top pair" is really two pair, and "a set" a full house.
        paired = len({card[0] for card in self.board}) < len(self.board)
        low = CLASSES.index(CLASS_OF[made])
        high = (
            CLASSES.index(Label.FULL_HOUSE)
            if made is Made.SET
            else low + (low < CLASSES.index(Label.TWO_PAIR))
        )
        return low, high if paired else low

    def _beats(self, seat: Seat, rival: Seat) -> bool:
        if seat in self.hands and rival in self.hands:
            return self.hands[seat] > self.hands[rival]
        mine, theirs = self._classes(seat), self._classes(rival)
        return mine is not None and theirs is not None and mine[0] > theirs[1]

    def _could_win(self, seat: Seat, contenders: Sequence[Seat]) -> bool:
        """Whether some choice of the untold suits gives a player a winning flush."""
        if seat not in self.hands:
            return False
        return any(
            all(self._flush_beats(cards, rival) for rival in contenders if rival is not seat)
            for cards in flushes(self.story, seat, self.board)
        )

    def _hints_at_a_flush(self, seat: Seat) -> bool:
        """With no word of suits or draws, a slip in the telling is likelier than a flush."""
        suits_told = any(card[1] != UNKNOWN_SUIT for card in (*seat.cards, *self.board))
        drawing = Made.DRAW in seat.made.values() or self.story.flop_suits in (1, 2)
        return suits_told or drawing or bool(seat.suited or self.story.gatherings)

    def _flush_beats(self, cards: list[Card], rival: Seat) -> bool:
        if rival in self.hands:
            return plainest(cards) > plainest([*rival.cards, *cards[2:]])
        return class_of(plainest(cards)) >= (self._classes(rival) or (0,))[0]

    def _holding(self, seat: Seat, rival: Seat) -> str:
        """ "your flush", or "your AQ" where both have the same class of hand."""
        mine, theirs = self._classes(seat), self._classes(rival)
        named = (
            CLASSES[mine[0]].value.lower()
            if mine and mine != theirs
            else "".join(card[0] for card in seat.cards)
        )
        return f"{seat.whose} {named}"


def _among(contenders: Sequence[Seat], ending: Ending) -> list[Ending]:
    """ "I beat the button" names a loser, and only in the pots that both are in."""
    if ending.rival is None:
        return [ending]
    if ending.seat not in contenders or ending.rival not in contenders:
        return []
    return [Ending(ending.rival if ending.result is Result.WIN else ending.seat, Result.LOSE)]


def _as_told(contenders: Sequence[Seat], endings: Sequence[Ending]) -> PotResult:
    """The last word on each player stands."""
    endings = [told for ending in endings for told in _among(contenders, ending)]
    results = {ending.seat: ending.result for ending in endings if ending.seat in contenders}
    losers = tuple(seat for seat, result in results.items() if result is Result.LOSE)
    rest = tuple(seat for seat in contenders if seat not in losers)
    takers = [ending for ending in endings if results.get(ending.seat) is not Result.LOSE]
    if takers and takers[-1].result is Result.CHOP:
        named = tuple(seat for seat, result in results.items() if result is Result.CHOP)
        return PotResult(rest if len(rest) == 2 else named if len(named) > 1 else (), losers)
    winners = [ending.seat for ending in endings if results.get(ending.seat) is Result.WIN]
    if winners or len(rest) == 1:
        winner = (winners or rest)[-1]
        return PotResult((winner,), tuple(seat for seat in contenders if seat is not winner))
    return PotResult((), losers)
