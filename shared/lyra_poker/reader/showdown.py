"""Decides who takes a pot, from the cards where they are known and from the story where not."""

from collections.abc import Sequence
from dataclasses import dataclass

from pokerkit import Label, StandardHighHand

from lyra_poker.cards import Card
from lyra_poker.hand import Made, Street
from lyra_poker.reader.facts import Result
from lyra_poker.reader.story import Ending, Seat, Story
from lyra_poker.reader.strength import CLASS_OF, CLASSES, flushes, plainest, with_suits


@dataclass(frozen=True, slots=True)
class Verdict:
    winners: tuple[Seat, ...] = ()
    """Empty where the story does not say."""
    losers: tuple[Seat, ...] = ()


class Showdown:
    """One run of the board."""

    def __init__(self, story: Story, board: Sequence[Card]) -> None:
        self.story, self.board = story, board
        self.seen = [*board, *(card for seat in story.seats for card in seat.cards)]
        complete = len(board) == 5 and len(story.live) > 1
        self.hands = {s: self._hand(s) for s in story.live if complete and len(s.cards) == 2}

    def _hand(self, seat: Seat) -> StandardHighHand:
        hand = plainest(seat.cards, self.board)
        if Made.FLUSH in seat.made.values() and (suits := next(self._flushes(seat), None)):
            cards = with_suits([*seat.cards, *self.board], suits)
            return max(hand, plainest(cards[:2], cards[2:]))
        return hand

    def _flushes(self, seat: Seat):  # type: ignore[no-untyped-def]
        return flushes(seat, self.board, self.story.flop_suits, self.seen)

    def decide(self, contenders: Sequence[Seat], endings: Sequence[Ending]) -> Verdict:
        if len(contenders) == 1:
            return Verdict(tuple(contenders))
        told = _as_told(contenders, endings)
        beaten = [
            seat for seat in contenders if any(self._beats(rival, seat) for rival in contenders)
        ]
        standing = [seat for seat in contenders if seat not in beaten]
        by_cards = len(standing) == 1 or all(seat in self.hands for seat in standing)
        upsets = [seat for seat in told.winners if seat in beaten]
        if not upsets and by_cards and not told.winners and all(s in told.losers for s in standing):
            upsets = beaten[:1]
        if (
            upsets
            and all(seat in self.hands for seat in upsets)
            and not self._could_win(upsets[0], contenders)
        ):
            best, verb = standing[0], "tie" if len(told.winners) > 1 else "beat"
            self.story.notes.impossible(
                f"{self._holding(upsets[0])} cannot {verb} {self._holding(best)}"
            )
            return Verdict()
        if (
            by_cards
            and len(standing) > 1
            and len(told.winners) == 1
            and not upsets
            and not self._could_win(told.winners[0], contenders)
        ):
            self.story.notes.impossible("the hands tie, so the pot is split")
            return Verdict()
        if told.winners:
            return told
        if by_cards:
            if (
                any(seat in self.hands and self._could_win(seat, contenders) for seat in beaten)
                and not told.losers
            ):
                self.story.notes.assume("no flush, as the suits were not all told")
            return Verdict(tuple(standing), tuple(beaten))
        losers = [seat for seat in contenders if seat in beaten or seat in told.losers]
        rest = [seat for seat in contenders if seat not in losers]
        return Verdict(tuple(rest) if len(rest) == 1 else (), tuple(losers))

    def _class(self, seat: Seat) -> Label | None:
        if seat in self.hands:
            return self.hands[seat].entry.label
        named = [seat.made[street] for street in Street if street in seat.made]
        if (seat.cards and len(self.board) < 5) or not named:
            return None
        return CLASS_OF.get(named[-1]) if Street.RIVER in seat.made or not seat.hero else None

    def _beats(self, seat: Seat, rival: Seat) -> bool:
        if seat in self.hands and rival in self.hands:
            return self.hands[seat] > self.hands[rival]
        mine, theirs = self._class(seat), self._class(rival)
        if mine is None or theirs is None:
            return False
        # On a paired board "top pair" is really two pair, so a name ranks one class higher.
        paired = len({card[0] for card in self.board}) < len(self.board)
        margin = (
            int(paired and rival not in self.hands and CLASSES.index(theirs) < 2)
            + 2 * (paired and rival not in self.hands and Made.SET in rival.made.values()) * 2
        )
        return CLASSES.index(mine) > CLASSES.index(theirs) + margin

    def _could_win(self, seat: Seat, contenders: Sequence[Seat]) -> bool:
        """Whether some choice of the untold suits puts a player ahead."""
        rivals = [rival for rival in contenders if rival is not seat]
        tried = set()
        for suits in self._flushes(seat):
            cards = with_suits([*seat.cards, *self.board], suits)
            if (shape := frozenset(suits)) in tried:
                continue
            tried.add(shape)
            hand = plainest(cards[:2], cards[2:])
            if all(
                hand > plainest(rival.cards, cards[2:])
                if rival in self.hands
                else CLASSES.index(self._class(rival) or Label.HIGH_CARD)
                <= CLASSES.index(hand.entry.label)
                for rival in rivals
            ):
                return True
        return any(
            rival not in self.hands
            and self._beats(rival, seat)
            and self._class(rival) is Label.ONE_PAIR
            for rival in rivals
        )

    def _holding(self, seat: Seat) -> str:
        label = self._class(seat)
        owner = "your" if seat.hero else f"{seat.name}'s"
        return f"{owner} {label.value.lower() if label else 'hand'}"


def _as_told(contenders: Sequence[Seat], endings: Sequence[Ending]) -> Verdict:
    """The last word on each player stands."""
    results = {ending.seat: ending.result for ending in endings if ending.seat in contenders}
    losers = tuple(seat for seat, result in results.items() if result is Result.LOSE)
    rest = tuple(seat for seat in contenders if seat not in losers)
    if any(ending.result is Result.CHOP for ending in endings):
        named = tuple(seat for seat, result in results.items() if result is Result.CHOP)
        return Verdict(rest if len(rest) == 2 else named if len(named) > 1 else (), losers)
    winner = next((e.seat for e in reversed(endings) if results.get(e.seat) is Result.WIN), None)
    if winner is None and len(rest) == 1:
        winner = rest[0]
    if winner:
        return Verdict((winner,), tuple(seat for seat in contenders if seat is not winner))
    return Verdict((), losers)
