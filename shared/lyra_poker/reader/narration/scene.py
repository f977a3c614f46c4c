"""Where the telling has got to, and what it is still going to say."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

from lyra_poker.hand import Move, Position, Street
from lyra_poker.reader import facts
from lyra_poker.reader.facts import Act, Deal, Fact, Holds, Outcome, Reach, Verb
from lyra_poker.reader.narration import ending, gaps
from lyra_poker.reader.narration.cast import Cast, is_called
from lyra_poker.reader.narration.table import Table
from lyra_poker.reader.story import Ending, Seat, Step, Story, is_before
from lyra_poker.reader.turn_order import SEATS_AT_TABLE
from lyra_poker.reader.who import Role, Who
from lyra_poker.stakes import Stakes

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Doubt:
    words: facts.Unclear
    steps_before: int
    newcomer: bool


class Scene:
    def __init__(self, told: list[Fact], stakes: Stakes | None) -> None:
        self.told, self.index = told, 0
        self.story = Story(next((blinds.stakes for blinds in self.all(facts.Blinds)), stakes))
        self.cast = Cast(self.story)
        self.table = Table(self.story, self.cast, self.is_heard_of_again)
        self.named: Street | None = None
        """A street that was named or dealt, and starts with the next action."""
        self.street_was_guessed = False
        """Whether the table came to this street only because the last one's betting had closed."""
        self.previous: Seat | None = None
        """Who acted last."""
        self.stacks_in: Act | None = None
        """ "We get it in", kept until the street ends, since who is in may be told afterwards."""
        self.shown = False
        """Whether an opponent's hand has been seen."""
        self.settled: Ending | None = None
        """The result that was told plainly once the betting was over."""
        self.doubts: list[Doubt] = []
        self._set_the_table()

    def all(self, kind: type[T]) -> Iterator[T]:
        return (fact for fact in self.told if isinstance(fact, kind))

    def _set_the_table(self) -> None:
        story, table = self.story, self.table
        for fact in self.told:
            if (who := facts.subject(fact)) and who.hero and not who.loosely_placed:
                self.cast.describe(self.cast.hero(), who)
        story.winnings = next((won.size for won in self.all(facts.Winnings)), None)
        table.limped = any(self.all(facts.Limped))
        story.bomb = next(self.all(facts.Bomb), None)
        table.ways = self._ways_to_the_flop() or self._antes_in_the_first_pot()
        if not story.bomb:
            self._post_the_straddle()

    def _post_the_straddle(self) -> None:
        """One that is known only from the stakes, or from a player called the straddler."""
        story, told = self.story, [act for act in self.all(Act) if act.verb is Verb.STRADDLE]
        mentions = [who for who in map(facts.subject, self.told) if who]
        straddlers = [who for who in mentions if who.role is Role.STRADDLER]
        is_the_hero = any(who.hero for who in straddlers)
        if any((act.who and not act.who.group) or not is_the_hero for act in told):
            return
        if not (straddlers or (story.stakes and story.stakes.straddle)):
            return
        position = next((who.position for who in straddlers if who.position), None)
        if is_the_hero:
            seat = self.cast.hero()
            position = seat.position
            if not any(who.position is Position.UTG for who in mentions):
                seat.position = position or Position.UTG
        else:
            seat = self.cast.find(Who(position=position or Position.UTG), [])
        self.table.play(Step(Street.PREFLOP, seat, Move.STRADDLE, assumed=True))
        if seat.position is not position:
            story.notes.assume("that the straddle was under the gun")

    def _ways_to_the_flop(self) -> int | None:
        dealt = False
        for fact in self.told:
            if isinstance(fact, facts.Ways):
                return fact.count
            if dealt and isinstance(fact, Act):
                break
            dealt |= isinstance(fact, Deal)
        return None

    def _antes_in_the_first_pot(self) -> int | None:
        story = self.story
        ante = story.cents(story.bomb.ante) if story.bomb else None
        pot = story.cents(next((pot.size for pot in self.all(facts.PotSize)), None))
        return (
            pot // ante
            if ante and pot and not pot % ante and pot // ante <= SEATS_AT_TABLE
            else None
        )

    def is_heard_of_again(self, seat: Seat) -> bool:
        return any(
            isinstance(fact, Act | Holds | Outcome) and fact.who and is_called(seat, fact.who)
            for fact in self.told[self.index :]
        )

    def rest_of_street(self) -> list[Act]:
        acts = []
        for fact in self.told[self.index + 1 :]:
            if isinstance(fact, Deal | Reach):
                break
            if isinstance(fact, Act):
                acts.append(fact)
        return acts

    def seat(self, who: Who | None) -> Seat:
        """Whom a statement that is not an action is about."""
        if who is None:
            return self.previous or self.cast.hero()
        table, likely = self.table, self._spoken_of(who)
        known = self.cast.known(who)
        if (
            known
            and likely
            and table.field_is_known
            and not (known.entered or known.hero or known.position)
        ):
            self.cast.merge(known, likely[0])
        seat = self.cast.find(who, likely)
        seat.entered |= not table.preflop and not table.field_is_known
        return seat

    def _spoken_of(self, who: Who) -> list[Seat]:
        table, opponents = self.table, self.cast.opponents()
        if table.preflop and not table.is_closed and who.introduces:
            return []
        if who.reference and "short" in who.reference.lower():
            opponents.sort(key=lambda seat: not seat.all_in)
        return (
            [seat for seat in opponents if seat in self.story.live]
            or [seat for seat in opponents if self.stacks_in and not seat.entered]
            or [seat for seat in opponents if seat.folded and seat.folded.street is table.street]
            or [seat for seat in opponents if not seat.entered]
        )

    def advance(self, street: Street) -> None:
        if is_before(self.table.street, street):
            self.get_it_in()
            gaps.advance(self.table, street)

    def get_it_in(self) -> None:
        if act := self.stacks_in:
            self.stacks_in = None
            ending.get_it_in(self.table, act)
