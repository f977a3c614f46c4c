"""A hand with its players and turns settled, and its sizes still as they were told."""

from dataclasses import dataclass, field
from string import capwords
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import FORCED, STREETS, Gathering, Made, Move, Position, Street
from lyra_poker.money import Cents, spell
from lyra_poker.reader.facts import Result, Share, Verb
from lyra_poker.reader.size import Size
from lyra_poker.stakes import Stakes
from lyra_poker.text import Naming, read

STREET_OF_CARD: Final = (Street.FLOP, Street.FLOP, Street.FLOP, Street.TURN, Street.RIVER)
RAINBOW: Final = 3
"""In suits on the flop."""


def in_a_sentence(reference: str) -> str:
    """
    >>> [in_a_sentence(words) for words in ("danny", "Big Steve", "old nit, seat 2", "seat 4")]
    ['Danny', 'Big Steve', 'the old nit', 'seat 4']
    """
    words = reference.split(",")[0]
    naming = next((person.naming for person in read(words).people), Naming.NAME)
    if naming is Naming.NAME:
        return words if words[0].isupper() else capwords(words)
    return words if naming is Naming.SEAT or words.istitle() else f"the {words}"


def when(street: Street) -> str:
    return "before the flop" if street is Street.PREFLOP else f"on the {street}"


def is_before(street: Street, other: Street) -> bool:
    return STREETS.index(street) < STREETS.index(other)


@dataclass(slots=True, eq=False)
class Seat:
    id: str | None = None
    """Where he has one already, in a hand that is being edited."""
    hero: bool = False
    position: Position | None = None
    outside_blinds: bool = False
    reference: str | None = None
    likely_blind: Position | None = None
    """He "defended" or "completed"."""
    rough_place: float | None = None
    """Where he seems to act after the flop, on the scale of `turn_order.place`."""

    cards: tuple[Card, ...] = ()
    suited: bool | None = None
    made: dict[Street, Made] = field(default_factory=dict)
    flush_draw: dict[Street, bool] = field(default_factory=dict)
    claims_a_flush_draw: bool = False
    claims: list[Made] = field(default_factory=list)
    """The hands that he was plainly said to have, which his cards must bear out."""
    stack: Size | None = None
    behind: Size | None = None
    """Told before any action of his, in a story that starts after the flop."""
    covers: bool = False

    entered: bool = False
    """Whether he has acted in the hand, and not merely been spoken of."""
    folded: "Step | None" = None
    all_in: bool = False

    @property
    def name(self) -> str:
        """For a sentence shown to the player."""
        if self.hero:
            return "you"
        return (
            in_a_sentence(self.reference)
            if self.reference
            else f"the {self.position or 'opponent'}"
        )

    @property
    def whose(self) -> str:
        return "your" if self.hero else f"{self.name}'s"


@dataclass(slots=True, eq=False)
class Step:
    street: Street
    seat: Seat
    move: Move
    size: Size | None = None
    all_in: bool = False
    verb: Verb | None = None
    """As it was told. None for a step that had to be supplied."""
    left_after: Size | None = None
    """What he was said to have behind."""

    @property
    def assumed(self) -> bool:
        return self.verb is None and self.move not in FORCED

    @property
    def puts_all_in(self) -> bool:
        """Whether the bet is whatever the other player has left."""
        return self.verb is Verb.PUT_ALL_IN


@dataclass(frozen=True, slots=True)
class Ending:
    seat: Seat
    result: Result
    share: Share | None = None
    rival: Seat | None = None
    """With three or more at the showdown, the one player whom the result is against."""


class Notes:
    """What the player should be told about the reading, each thing once."""

    def __init__(self) -> None:
        self.assumptions: dict[str, None] = {}
        self.unread: dict[str, None] = {}
        self.problems: dict[str, None] = {}
        self.symbol = "$"

    def money(self, cents: Cents, *, signed: bool = False) -> str:
        return spell(cents, self.symbol, signed=signed)

    def assume(self, what: str) -> None:
        self.assumptions[f"Assumed {what}."] = None

    def retract(self, what: str) -> None:
        self.assumptions.pop(f"Assumed {what}.", None)

    def skip(self, text: str) -> None:
        """An amount that may mean two things, so that no result can be given."""
        self.unread[text] = None

    def impossible(self, what: str) -> None:
        self.problems[f"{what[0].upper()}{what[1:]}."] = None


@dataclass(slots=True)
class Story:
    stakes: Stakes | None
    seats: list[Seat] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    board: dict[int, Card] = field(default_factory=dict)
    """By place, since a story may give the river and not the turn."""
    flop_suits: int | None = None
    gatherings: dict[Street, Gathering] = field(default_factory=dict)
    second_run: list[Card] = field(default_factory=list)
    twice: bool = False
    bomb: bool = False
    effective: Size | None = None
    logged_stack: Size | None = None
    """The hero's, as he last logged it, which sizes an all-in that nothing else does."""
    pots: dict[Street, Size] = field(default_factory=dict)
    """As told, at the start of each street."""
    confirmed: set[Street] = field(default_factory=set)
    """Those of them that the action makes exactly."""
    final_pot: Size | None = None
    net: Size | None = None
    winnings: Size | None = None
    endings: list[Ending] = field(default_factory=list)
    untold: set[Street] = field(default_factory=set)
    """Streets on which chips may have gone in that the story leaves out."""
    starts_late: bool = False
    """Whether the first bet told may have come after others, which a hero who folds had paid."""
    rest_folded: bool = False
    """Whether everyone not named was said to have folded before the flop."""
    finished: bool = False
    notes: Notes = field(default_factory=Notes)

    @property
    def hero(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.hero), None)

    @property
    def live(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.entered and not seat.folded]

    @property
    def most_suited_on_flop(self) -> int:
        """How many of the flop's cards can share a suit."""
        return RAINBOW + 1 - (self.flop_suits or 1)

    def at(self, position: Position) -> Seat | None:
        return next((seat for seat in self.seats if seat.position is position), None)

    def on(self, street: Street) -> list[Step]:
        return [step for step in self.steps if step.street is street]

    def cents(self, size: Size | None) -> Cents | None:
        """A size that does not depend on the pot or the bet faced."""
        return size and size.cents(self.stakes)

    def lacks_cards_for(self, street: Street) -> bool:
        return street in STREET_OF_CARD[len(self.first_run()) :]

    def first_run(self) -> tuple[Card, ...]:
        """The board, as far as it is known without a gap. Part of a flop is no board."""
        known = next(place for place in range(6) if place not in self.board)
        return tuple(self.board[place] for place in range(known)) if known >= 3 else ()

    def second_board(self) -> tuple[Card, ...]:
        first, second = self.first_run(), self.second_run[-5:]
        whole = (*first[: 5 - len(second)], *second)
        return whole if second and len(whole) == 5 else ()
