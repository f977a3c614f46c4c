"""What a story may state, before anyone has worked out whose turn it was."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Final

from lyra_poker.hand import Made
from lyra_poker.reader.costs import FIRM, Cost
from lyra_poker.reader.size import Size
from lyra_poker.reader.who import Who
from lyra_poker.stakes import Stakes
from lyra_poker.text import Cards

PREFLOP, FLOP, TURN, RIVER = range(4)
"""Streets are counted here, as the search compares them at every step."""


class Verb(StrEnum):
    FOLD = auto()
    MUCK = auto()
    """A fold, or at the showdown a loss."""
    GIVE_UP = auto()
    """A fold if there is a bet, and otherwise a check."""
    CHECK = auto()
    CHECK_DOWN = auto()
    CALL = auto()
    CALL_FOR_LESS = auto()
    DEFEND = auto()
    COMPLETE = auto()
    LIMP = auto()
    BET = auto()
    PUT = auto()
    """ "Goes 40", or a bare size: a bet, a raise or a call, as the table allows."""
    OPEN = auto()
    RAISE = auto()
    MAKE_IT = auto()
    RERAISE = auto()
    SHOVE = auto()
    PUT_ALL_IN = auto()
    """A bet of whatever the other player has left."""
    GET_IT_IN = auto()
    """Everyone left is all in, and who bet is not told."""
    STRADDLE = auto()
    WALK = auto()


CALLS: Final = frozenset({Verb.CALL, Verb.CALL_FOR_LESS, Verb.DEFEND, Verb.COMPLETE, Verb.LIMP})
FOLDS: Final = frozenset({Verb.FOLD, Verb.MUCK})
RAISES: Final = frozenset({Verb.RAISE, Verb.MAKE_IT, Verb.RERAISE})
ALL_INS: Final = frozenset({Verb.SHOVE, Verb.PUT_ALL_IN, Verb.GET_IT_IN})
WAGERS: Final = ALL_INS | RAISES | {Verb.BET, Verb.PUT, Verb.OPEN}


class Voice(StrEnum):
    """What the form of a verb says about a subject that was left out."""

    TERSE = auto()
    """ "x", "b20", a bare size: whoever's turn it is."""
    PLAIN = auto()
    """ "bet 30": most likely the teller."""
    OTHER = auto()
    """ "bets 30", "got called": not the teller."""


@dataclass(frozen=True, slots=True)
class Act:
    verb: Verb
    who: Who | None = None
    """None where the subject is left out."""
    size: Size | None = None
    voice: Voice = Voice.PLAIN
    joined: bool = False
    """To the act before it, as in "x/c", which leaves out the bet between."""
    leads: bool = False
    """Into such an act. The check of "I check-raise" may have been told already."""
    again: bool = False
    """The same player's bet on the next street: "I bet 20, 50 and 100"."""
    faced: "Act | None" = None
    """The bet that it answers, in "folds to his 40"."""
    recalled: bool = False
    """Named as a thing ("his shove"), so most likely told already."""
    to: bool = False
    """Whether the size is surely a total: "raises to 60"."""
    until: Who | None = None
    """Where a group's action stops: "checks to me"."""
    all_in: bool = False


@dataclass(frozen=True, slots=True)
class Sized:
    """An amount that stands apart from the bet that it belongs to."""

    size: Size
    all_in: bool = False


@dataclass(frozen=True, slots=True)
class Reach:
    """A street is named, perhaps with its cards."""

    street: int | None
    """None for the next."""
    cards: Cards | None = None


@dataclass(frozen=True, slots=True)
class Deal:
    """Board cards, with no street named."""

    cards: Cards
    cued: bool = False


@dataclass(frozen=True, slots=True)
class Holds:
    who: Who
    cards: Cards
    shown: bool = False
    in_words: bool = False
    """ "Kings", which may as well be a pair made with the board."""


@dataclass(frozen=True, slots=True)
class Recalls:
    """Cards or an amount that may have been told already."""

    cards: Cards | None = None
    size: Size | None = None
    in_words: bool = False


@dataclass(frozen=True, slots=True)
class Present:
    """More is said of who a player is."""

    who: Who
    detail: Who | None = None
    acts_last: bool | None = None


@dataclass(frozen=True, slots=True)
class Makes:
    who: Who
    made: Made | None
    flush_draw: bool | None = None
    stated: bool = False
    """Whether the words leave no doubt whose hand it is."""


@dataclass(frozen=True, slots=True)
class Texture:
    """How many suits the flop has, told apart from its cards."""

    suits: int
    suit: str | None = None
    maybe_held: bool = False
    """The "fd" of "862 fd" may be the hero's as well as the board's."""


@dataclass(frozen=True, slots=True)
class Gathers:
    """ "The turn brings the flush"."""

    count: int
    suit: str | None = None


class Depth(StrEnum):
    START = auto()
    BEHIND = auto()
    EFFECTIVE = auto()
    COVERS = auto()


@dataclass(frozen=True, slots=True)
class Stack:
    who: Who | None
    size: Size | None
    depth: Depth


@dataclass(frozen=True, slots=True)
class PotSize:
    size: Size
    final: bool = False
    before_the_bet: bool = False


class Result(StrEnum):
    WIN = auto()
    LOSE = auto()
    CHOP = auto()


class Share(StrEnum):
    MAIN = auto()
    SIDE = auto()


@dataclass(frozen=True, slots=True)
class Outcome:
    who: Who
    result: Result
    share: Share | None = None
    rival: Who | None = None
    """Whom it is against, which says nothing of a third player."""
    conceded: bool = False
    mucks: bool = False
    is_past: bool = False


@dataclass(frozen=True, slots=True)
class Net:
    """The hero's result with its sign, or else what somebody "wins": the pot or his profit."""

    size: Size
    is_winnings: bool = False


@dataclass(frozen=True, slots=True)
class Setting:
    """Something of the hand as a whole."""

    stakes: Stakes | None = None
    ways: int | None = None
    """How many saw the flop."""
    limped: bool = False
    bomb: bool = False
    ante: Size | None = None
    twice: bool = False
    run: int | None = None


Fact = (
    Act
    | Sized
    | Reach
    | Deal
    | Holds
    | Recalls
    | Present
    | Makes
    | Texture
    | Gathers
    | Stack
    | PotSize
    | Outcome
    | Net
    | Setting
)
Option = tuple[Cost, tuple[Fact, ...]]


@dataclass(slots=True)
class Claim:
    """Words that may state something of the hand, and the rival ways to take them."""

    anchor: int
    """The term that it is built round."""
    options: list[Option]
    order: float | None = None
    """The place among the terms where it is heard, if not its anchor's."""
    firmness: Cost = FIRM
    """The most that it costs to pass it over."""
    traits: list[str] = field(default_factory=list)
    """What the grammar saw, for the commentary model."""
    is_a_guess: bool = False
    """The words are not known, and can only stand where a play is missing."""
    belief: float = 0.0
    """The log odds that it tells what happened in this hand."""
    sentence: int = 0
    text: str = ""

    @property
    def fact(self) -> Fact | None:
        """The last fact of its likeliest option, which is the one that the others lead up to."""
        news = [option for option in self.options if not isinstance(option[1][-1], Recalls)]
        return min(news, key=lambda option: option[0])[1][-1] if news else None

    def may_tell(self, kind: type[Fact]) -> bool:
        return any(isinstance(fact, kind) for _, told in self.options for fact in told)

    @property
    def worth(self) -> Cost:
        """What it costs to pass it over."""
        return min(max(self.belief, 0.0), self.firmness)
