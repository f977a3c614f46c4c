"""Whose turn it is, and what he may do.

The reader's accounting forgives a telling that leaves plays out or rounds a stack. A script is
exact, so it is held to the rules of betting too. `web/src/editor/betting.ts` offers by the same.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from lyra_poker.hand import AGGRESSIVE, FORCED, HERO, STREETS, Action, Hand, Move, Position, Street
from lyra_poker.money import Cents, plus, spell
from lyra_poker.reader.story import Seat, Story, when
from lyra_poker.reader.turn_order import in_order
from lyra_poker.script.model import Script


def faults_in_the_cast(script: Script) -> Iterator[str]:
    """What would make no sense to count."""
    roles = script.players
    for wording, values in {
        "Two players are both called {}.": (role.id for role in roles),
        "Two players are both in the {}.": (role.position for role in roles),
        "Two players are both in seat {}.": (role.seat for role in roles),
        "Two players are linked to the same file.": (role.player_id for role in roles),
    }.items():
        yield from (wording.format(one) for one, n in Counter(values).items() if one and n > 1)
    for stranger in sorted({play.player for play in script.plays} - {role.id for role in roles}):
        yield f"“{stranger}” acts, and is not one of the players."
    yield from _plays_after_a_fold(script)
    streets = [STREETS.index(play.street) for play in script.plays]
    if streets != sorted(streets):
        yield "The streets are out of order."
    if any(play.move in FORCED and play.street is not Street.PREFLOP for play in script.plays):
        yield "Blinds, antes and straddles go in before the flop."
    if len(script.board) in (1, 2):
        yield "A flop has three cards."
    if script.second_board and (len(script.board), len(script.second_board)) != (5, 5):
        yield "A hand that is run twice needs all five cards of both boards."
    if any(role.suited is not None and len(role.cards) != 2 for role in roles):
        yield "It takes two cards to be suited or offsuit."
    if not (script.plays or script.board or any(role.cards for role in roles)):
        yield "There is nothing in this hand yet."


def _plays_after_a_fold(script: Script) -> Iterator[str]:
    names = {
        role.id: Seat(hero=role.id == HERO, position=role.position).name for role in script.players
    }
    folded: set[str] = set()
    for play in script.plays:
        if play.player in folded & names.keys():
            name = names[play.player]
            yield f"{name[0].upper()}{name[1:]} had folded, and cannot act {when(play.street)}."
            break
        folded |= {play.player} if play.move is Move.FOLD else set()


@dataclass
class _Round:
    least: Cents
    """What a full raise adds."""
    level: Cents | None = 0
    bets: dict[Seat, Cents | None] = field(default_factory=dict)
    met: dict[Seat, Cents | None] = field(default_factory=dict)
    """The level at which each player last acted."""
    answered: set[Seat] = field(default_factory=set)
    last: Seat | None = None


class Turns:
    """Follows a hand that has been counted, and the story that it was counted from."""

    def __init__(self, hand: Hand, story: Story, symbol: str) -> None:
        self._hand, self._story, self._symbol = hand, story, symbol
        # The story has a seat for each of the hand's players, in the same order.
        self._seats = dict(zip((player.id for player in hand.players), story.seats, strict=True))
        acting = {self._seats[action.player] for action in hand.actions}
        self._live = [seat for seat in story.seats if seat.entered or seat in acting]
        self._all_in: set[Seat] = set()
        self.is_over = False
        """Known once `faults` has found none."""

    def faults(self) -> tuple[str, ...]:
        """The first, since the rest follow from it."""
        fault = next(self._follow(), None)
        return (f"{fault[0].upper()}{fault[1:]}.",) if fault else ()

    def _follow(self) -> Iterator[str]:
        hand, story = self._hand, self._story
        streets = STREETS[: STREETS.index(story.steps[-1].street) + 1] if story.steps else ()
        for street in streets:
            round = _Round(least=hand.stakes.big if hand.stakes else 0)
            actions = [action for action in hand.actions if action.street is street]
            for action in actions:
                if action.move not in FORCED:
                    yield from self._out_of_turn(round, action)
                    yield from self._not_allowed(round, action)
                self._take(round, action)
            yield from self._uncounted(street, actions)
            due = [] if story.bomb and street is Street.PREFLOP else self._due(round)
            if due and street is not streets[-1] and street not in story.untold:
                yield f"the betting {when(street)} is not finished: it is {due[0].whose} turn"
            no_more_bets = len(set(self._live) - self._all_in) < 2 or street is Street.RIVER
            is_alone = len(self._live) < 2 and all(
                one.move is not Move.FOLD for one in hand.actions
            )
            self.is_over = not due and no_more_bets and not is_alone

    def _due(self, round: _Round) -> list[Seat]:
        """Those who have yet to act, the next first."""
        able = [seat for seat in self._live if seat not in self._all_in]
        if len(able) == 1 and (len(self._live) == 1 or self._has_matched(round, able[0])):
            return []
        return in_order((seat for seat in able if seat not in round.answered), round.last)

    @staticmethod
    def _has_matched(round: _Round, seat: Seat) -> bool:
        bet = round.bets.get(seat, 0)
        return bet is not None and round.level is not None and bet >= round.level

    def _out_of_turn(self, round: _Round, action: Action) -> Iterator[str]:
        seat, due, street = self._seats[action.player], self._due(round), action.street
        if street in self._story.untold:
            return
        # With nobody left to bet against, a check changes nothing.
        if not due and action.move is not Move.CHECK:
            yield f"the betting {when(street)} was over before {seat.whose} {action.move}"
        is_placed = all(one.position for one in self._live)
        # After a button straddle, rooms differ on who starts.
        is_free = street is Street.PREFLOP and any(
            step.move is Move.STRADDLE and step.seat.position is Position.BTN
            for step in self._story.steps
        )
        if due and seat not in (due[:1] if is_placed and not is_free else due):
            yield f"it is {due[0].whose} turn {when(street)}, before {seat.whose} {action.move}"

    def _not_allowed(self, round: _Round, action: Action) -> Iterator[str]:
        seat, amount, level = self._seats[action.player], action.amount, round.level
        where, had, met = when(action.street), round.bets.get(seat, 0), round.met.get(seat)
        if action.move is Move.CHECK and (
            action.to_call or (level is None and seat not in round.bets)
        ):
            yield f"{seat.name} cannot check {where}, facing a bet"
        if amount and (most := plus(action.behind, had)) is not None and amount > most:
            yield f"{seat.name} had only {self._money(most)} {where}, not {self._money(amount)}"
        if action.move not in AGGRESSIVE or level is None:
            return
        if met and level - met < round.least and action.street not in self._story.untold:
            yield f"{seat.name} cannot raise {where}: the short all-in does not reopen the betting"
        if amount is None:
            return
        if amount < level + round.least and not (action.all_in or self._puts_all_in(action)):
            least = self._money(level + round.least)
            wager = f"a {'bet of' if action.move is Move.BET else 'raise to'} {self._money(amount)}"
            yield f"{wager} {where} is under the minimum of {least}"

    def _puts_all_in(self, wager: Action) -> bool:
        """A bet of what the other player has left may be less than a full one."""
        answers = (one for one in self._hand.actions if one.street is wager.street and one.all_in)
        return any(one.move is Move.CALL and one.amount == wager.amount for one in answers)

    def _take(self, round: _Round, action: Action) -> None:
        seat, amount, level = self._seats[action.player], action.amount, round.level
        if action.all_in:
            self._all_in.add(seat)
        if action.move is Move.ANTE:
            return
        if action.move is Move.FOLD and seat in self._live:
            self._live.remove(seat)
        elif action.move not in (Move.FOLD, Move.CHECK):
            round.bets[seat] = amount
        if action.move in AGGRESSIVE:
            round.answered.clear()
            if amount is not None and level is not None:
                round.least = max(round.least, amount - level)
        if action.move in AGGRESSIVE or action.move in FORCED:
            is_known = amount is not None and (level is not None or action.move in AGGRESSIVE)
            round.level = max(amount or 0, level or 0) if is_known else None
        if action.move not in FORCED:
            round.answered.add(seat)
            round.met[seat] = round.level
        # A late comer's posted blind does not move the first turn.
        if action.move is not Move.BLIND or seat.position is Position.BB:
            round.last = seat

    def _uncounted(self, street: Street, actions: list[Action]) -> Iterator[str]:
        """The accounting passes over the plays of a player whose chips are all in."""
        told = Counter(step.seat for step in self._story.on(street) if not step.assumed)
        counted = Counter(self._seats[action.player] for action in actions if not action.assumed)
        for seat in told - counted:
            yield f"with all {seat.whose} chips in, there was nothing more to do {when(street)}"

    def _money(self, cents: Cents) -> str:
        return spell(cents, self._symbol)
