"""A hand of no-limit hold'em, as far as it is known. What was not told is `None`."""

from enum import StrEnum
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value

HERO: Final = "hero"


class Street(StrEnum):
    PREFLOP = "preflop"
    FLOP = "flop"
    TURN = "turn"
    RIVER = "river"


STREETS: Final = tuple(Street)


class Position(StrEnum):
    UTG = "UTG"
    UTG1 = "UTG+1"
    UTG2 = "UTG+2"
    MP = "MP"
    LJ = "LJ"
    HJ = "HJ"
    CO = "CO"
    BTN = "BTN"
    SB = "SB"
    BB = "BB"


BLINDS: Final = Position.SB, Position.BB
POSTFLOP_ORDER: Final = (*BLINDS, *(one for one in Position if one not in BLINDS))


class Move(StrEnum):
    ANTE = "ante"
    BLIND = "blind"
    STRADDLE = "straddle"
    FOLD = "fold"
    CHECK = "check"
    CALL = "call"
    BET = "bet"
    RAISE = "raise"


FORCED: Final = frozenset({Move.ANTE, Move.BLIND, Move.STRADDLE})
AGGRESSIVE: Final = frozenset({Move.BET, Move.RAISE})


class Made(StrEnum):
    """A made hand as players name it, for stories that give the name and not the cards."""

    NOTHING = "nothing"
    DRAW = "draw"
    WEAK_PAIR = "weak_pair"
    TOP_PAIR = "top_pair"
    OVERPAIR = "overpair"
    TWO_PAIR = "two_pair"
    TRIPS = "trips"
    SET = "set"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    QUADS = "quads"
    STRAIGHT_FLUSH = "straight_flush"
    NUTS = "nuts"


class Participant(Value):
    """What can be stated of one who is in a hand. `Player` adds what is worked out from it."""

    id: str
    """`HERO`, or any other name that is unique within the hand."""
    position: Position | None = None
    reference: str | None = None
    """The words that say who he is ("guy with the neck tattoo", "seat 4"), for scouting to link."""
    player_id: str | None = None
    """His file, where the player picked it."""
    seat: int | None = None
    """His seat at the table, where the player picked that."""
    cards: tuple[Card, ...] = ()
    suited: bool | None = None
    """Whether the cards share a suit, where that was told and the suits were not."""
    made: dict[Street, Made] = {}
    """What he was said to hold from each street on: "flopped a set, turned a full house"."""
    flush_draw: dict[Street, bool] = {}
    """Whether he had one on a street, where that was said."""
    stack: Cents | None = None
    """At the start of the hand."""


class Player(Participant):
    called: str | None = None
    """His `reference`, fit for a sentence: "Danny", "the old nit"."""
    net: Cents | None = None


class Action(Value):
    street: Street
    player: str
    move: Move
    amount: Cents | None = None
    """The player's total on this street afterwards: "raise to", and the level that a call meets."""
    to_call: Cents | None = None
    """What it cost the player to continue, at most his stack; 0 where he faced no bet."""
    pot: Cents | None = None
    """All chips in the middle before the action, this street's bets included."""
    behind: Cents | None = None
    """What the player had left before the action, which may be known where his stack is not."""
    all_in: bool = False
    assumed: bool = False
    """Supplied by turn order, not told."""


class Pot(Value):
    """The main pot or a side pot."""

    amount: Cents | None
    contenders: tuple[str, ...]
    winners: tuple[str, ...] = ()


class Gathering(Value):
    """Board cards told to share a suit: "two hearts", "the turn brings the flush"."""

    street: Street
    count: int
    """At least so many by this street. A turn or river card is itself one of them."""
    suit: str | None = None


class Hand(Value):
    holdem: bool = True
    """False for Omaha, double boards and other games, which are kept as text and left unread."""
    own: bool = True
    """False for somebody else's hand, whose protagonist is then the hero."""
    stakes: Stakes | None = None
    players: tuple[Player, ...] = ()
    actions: tuple[Action, ...] = ()
    board: tuple[Card, ...] = ()
    flop_suits: int | None = None
    """How many suits the flop has, where that was told ("rainbow" is 3) and the suits were not."""
    gatherings: tuple[Gathering, ...] = ()
    second_board: tuple[Card, ...] = ()
    """All five cards of the second run, where it was run twice."""
    pots: tuple[Pot, ...] = ()
    pot: Cents | None = None
    """All chips put in, blinds included, uncalled bets excluded, before rake."""
    assumptions: tuple[str, ...] = ()
    unread: tuple[str, ...] = ()
    """Text that looked like action and was not understood."""
    problems: tuple[str, ...] = ()
    """What is impossible about the story."""

    def player(self, id: str) -> Player:
        return next(player for player in self.players if player.id == id)

    @property
    def hero(self) -> Player | None:
        """Absent from a hand that he only watched."""
        return next((player for player in self.players if player.id == HERO), None)
