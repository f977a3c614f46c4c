"""A site's account of one hand. It is taken only if its bets add up to the site's own pot."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from lyra_poker.cards import RANKS, SUITS, Card
from lyra_poker.hand import Hand, Move
from lyra_poker.histories.builder import HandBuilder, player_ids, positions, settled
from lyra_poker.histories.found import MOST_ACTIONS, MOST_PLAYERS
from lyra_poker.line import Line
from lyra_poker.money import Cents, spell
from lyra_poker.stakes import Stakes


class RecordedSeat(NamedTuple):
    number: int
    stack: Cents


class RecordedMove(NamedTuple):
    name: str
    move: Move
    amount: Cents = 0
    """What he put in; for a raise, what he raised to."""


@dataclass
class Record:
    stakes: Stakes | None = None
    button: int = 0
    seats: dict[str, RecordedSeat] = field(default_factory=dict)
    hero: str | None = None
    small_blind: str | None = None
    big_blind: str | None = None
    antes: Counter[str] = field(default_factory=Counter)
    """With any dead blind."""
    steps: list[RecordedMove | tuple[Card, ...]] = field(default_factory=list)
    """Plays, and the cards of each street between them."""
    second_board: tuple[Card, ...] = ()
    holes: dict[str, tuple[Card, ...]] = field(default_factory=dict)
    winners: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By pot, the main one being 0."""
    takings: Counter[str] = field(default_factory=Counter)
    pot: Cents | None = None
    """Before rake."""
    rake: Cents = 0

    def hand(self) -> Hand:
        """Raises `ValueError` with the reason, for one that is cut short or does not add up."""
        if self.pot is None or not self.winners:
            raise ValueError("The hand is cut short, or was cancelled: nobody wins it.")
        names = self._in_order()
        ids = player_ids(names, len(names), self.hero)
        try:
            table = self._play(names, ids)
        except ValueError as error:
            raise ValueError(f"The hand does not replay: {error}") from error
        unpaid = table.hand(self.stakes, [None] * len(ids))
        line = Line(unpaid)
        paid_in = [line.invested(id) or 0 for id in ids]
        # Some converters take the rake out of the pot, and some leave an uncalled bet in it.
        if sum(paid_in) not in (self.pot, self.pot + self.rake):
            if self.pot != sum(table.spent):
                ours, theirs = (spell(amount, "") for amount in (sum(paid_in), self.pot))
                raise ValueError(f"The hand's bets come to {ours}, and its pot is {theirs}.")
            paid_in = table.spent
        nets = [self.takings[name] - chips for name, chips in zip(names, paid_in, strict=True)]
        id_of = dict(zip(names, ids, strict=True))
        paid = [{id_of[name] for name in self.winners[pot]} for pot in sorted(self.winners)]
        return settled(table.hand(self.stakes, nets), paid).but(second_board=self.second_board)

    def _in_order(self) -> list[str]:
        """Those who were dealt in. The blinds place them, since a button may be dead."""
        dealt = {step.name for step in self.steps if isinstance(step, RecordedMove)}
        dealt |= {*self.antes, *self.holes}.union(*self.winners.values())
        if not dealt <= self.seats.keys():
            raise ValueError("The hand names a player who has no seat.")
        if not 2 <= len(dealt) <= MOST_PLAYERS or len(self.steps) > MOST_ACTIONS:
            raise ValueError(f"A hand has 2 to {MOST_PLAYERS} players and {MOST_ACTIONS} actions.")
        first = self.big_blind if len(dealt) == 2 else self.small_blind or self.big_blind
        start = self.seats[first].number if first else self.button + 1
        return sorted(dealt, key=lambda name: (self.seats[name].number < start, self.seats[name]))

    def _play(self, names: list[str], ids: list[str]) -> HandBuilder:
        table = HandBuilder(ids, [self.seats[name].stack for name in names])
        if self.big_blind and not self.small_blind and 2 < len(ids) < MOST_PLAYERS:
            table.positions = positions(len(ids) + 1)[1:]
        for name, amount in self.antes.items():
            table.act(names.index(name), Move.ANTE, amount)
        for step in self.steps:
            if not isinstance(step, RecordedMove):
                table.deal(step)
            elif step.move is Move.RAISE:
                table.bet_to(names.index(step.name), step.amount)
            else:
                table.act(names.index(step.name), step.move, step.amount)
        for name, cards in self.holes.items():
            table.show(names.index(name), cards)
        seen = [*table.board, *(card for cards in self.holes.values() for card in cards)]
        if len(seen) != len(set(seen)) or len(table.board) > 5:
            raise ValueError("its cards do not fit one deck.")
        if any(len(cards) > 2 for cards in self.holes.values()):
            raise ValueError("a player has more than two cards.")
        return table


def cards_in(written: list[str]) -> tuple[Card, ...]:
    """Those that are face up.

    >>> cards_in(["10h", "as", "??"])
    ('Th', 'As')
    """
    cards = (one.replace("10", "T").capitalize() for one in written)
    return tuple(Card(c) for c in cards if len(c) == 2 and c[0] in RANKS and c[1] in SUITS)
