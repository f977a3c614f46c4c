"""One way to read a story, as far as the story has been heard. It never changes, so it can fork."""

from typing import Any, NamedTuple, Self

from lyra_poker.cards import Card
from lyra_poker.hand import Move, Position
from lyra_poker.money import Cents
from lyra_poker.reader.costs import BROKEN, Cost
from lyra_poker.reader.facts import PREFLOP, Claim, Fact, Setting, Verb
from lyra_poker.reader.ranking.table import Play, Table
from lyra_poker.reader.size import Size
from lyra_poker.reader.who import Who
from lyra_poker.stakes import Stakes


class Actor(NamedTuple):
    """All that has been said of one player."""

    hero: bool = False
    position: Position | None = None
    zone: str | None = None
    label: str | None = None
    names: frozenset[str] = frozenset()
    reference: str | None = None
    acts_last: bool | None = None
    cards: tuple[Card, ...] = ()
    suited: bool | None = None
    shown: bool = False
    """Whether his hand came to light once the betting had begun."""


class Detail(NamedTuple):
    """A fact that does not steer the betting, with the moment at which it was told."""

    fact: Fact
    claim: Claim
    street: int
    plays: int
    seat: int | None = None
    rival: int | None = None


class Manner(NamedTuple):
    """What holds for every reading of one message."""

    broken: Cost = BROKEN
    hearsay: bool = False
    """The hand is somebody else's, so "he" may be its hero."""
    first_person: bool = False
    """The teller says "I" of a play, so no name can be the hero's."""
    amending: bool = False
    """The message is a follow-up, so it may overrule what was told."""


class Reading(NamedTuple):
    manner: Manner
    setting: Setting
    cost: Cost = 0.0
    actors: tuple[Actor, ...] = ()
    plays: tuple[Play, ...] = ()
    table: Table = Table()
    board: tuple[Card | None, ...] = (None,) * 5
    second_run: tuple[Card, ...] = ()
    dealt: int = PREFLOP
    """The last street that is known to have come."""
    named: int | None = None
    """The street that the words are on, where they have named one."""
    details: tuple[Detail, ...] = ()
    stacks_in: Play | None = None
    """ "We get it in", by players who may be named only later."""
    untold: frozenset[int] = frozenset()
    rest_folded: bool = False
    """Whether everyone not named was said to have folded before the flop."""
    broke_the_deck: bool = False
    broke_a_size: bool = False
    has_its_stakes: bool = False
    ended: bool = False
    """Whether a result has been told."""
    bound: tuple[tuple[Who, int], ...] = ()
    """The last few mentions, and whom they were taken for."""
    topic: int | None = None
    """The opponent last spoken of."""
    skipped: tuple[Claim, ...] = ()
    strained: tuple[Claim, ...] = ()
    """Claims that were taken only by some stretch."""
    unsure: tuple[Claim, ...] = ()
    """Plays that may be another opponent's, which no pot that adds up can settle."""
    problems: tuple[str, ...] = ()

    @property
    def stakes(self) -> Stakes | None:
        return self.setting.stakes

    @property
    def hero(self) -> int | None:
        return next((seat for seat, actor in enumerate(self.actors) if actor.hero), None)

    @property
    def street(self) -> int:
        """The one being spoken of."""
        return max(self.dealt, self.table.street) if self.named is None else self.named

    @property
    def is_over(self) -> bool:
        return self.table.is_over or self.stacks_in is not None

    @property
    def is_running_out(self) -> bool:
        """Whether cards have come since the stacks went in. The calls may come with the gaps."""
        table = self.table
        if self.stacks_in:
            return self.dealt > self.stacks_in.street
        is_all_in = bool(self.plays and table.live) and table.live <= table.all_in
        return is_all_in and self.dealt > self.plays[-1].street

    @property
    def is_deciding(self) -> bool:
        """Whether the story stands at a bet that the hero has yet to answer."""
        table = self.table
        return table.wager is not None and self.hero in table.waiting and self.dealt <= table.street

    def cents(self, size: Size | None) -> Cents | None:
        """A size that is a street's total."""
        return size.cents(self.stakes) if size and size.is_absolute else None

    def pay(self, cost: Cost, **changes: Any) -> Self:
        return self._replace(cost=self.cost + cost, **changes) if cost or changes else self

    def breaking(self, problem: str) -> Self:
        """A reading that is already impossible pays less for what follows from that."""
        cost = self.manner.broken / (4 if self.problems else 1)
        return self.pay(cost, problems=(*self.problems, problem))

    def play(self, play: Play, cost: Cost = 0.0) -> Self:
        return self.pay(cost, plays=(*self.plays, play), table=self.table.play(play))

    def replayed(self, plays: tuple[Play, ...], cost: Cost = 0.0) -> Self:
        table = Table.after(plays).on(self.table.street)
        return self.pay(cost, plays=plays, table=table._replace(rest_fold=self.table.rest_fold))

    def replacing(self, at: int, play: Play, cost: Cost = 0.0) -> Self:
        return self.replayed((*self.plays[:at], play, *self.plays[at + 1 :]), cost)

    def with_actor(self, seat: int, **changes: Any) -> Self:
        actor = self.actors[seat]._replace(**changes)
        return self._replace(actors=(*self.actors[:seat], actor, *self.actors[seat + 1 :]))

    def noting(
        self, fact: Fact, claim: Claim, seat: int | None = None, rival: int | None = None
    ) -> Self:
        detail = Detail(fact, claim, self.street, len(self.plays), seat, rival)
        return self._replace(details=(*self.details, detail))

    def on(self, street: int) -> list[Play]:
        return [play for play in self.plays if play.street == street]

    def has_limped(self, seat: int) -> bool:
        return any(play.seat == seat and play.verb is Verb.LIMP for play in self.on(PREFLOP))

    def name(self, seat: int) -> str:
        actor = self.actors[seat]
        return "you" if actor.hero else actor.reference or f"the {actor.position or 'opponent'}"

    @property
    def starts_late(self) -> bool:
        """Whether the story opens on a bet that others must have come before."""
        first = next(iter(self.plays), None)
        return (
            first is not None
            and first.verb in (None, Verb.RERAISE, Verb.SHOVE)
            and first.move is Move.RAISE
        )
