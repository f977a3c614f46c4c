"""What a story states, in the order told, before anyone has worked out whose turn it was."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.hand import Made, Position, Street
from lyra_poker.reader.size import Size
from lyra_poker.reader.who import Who
from lyra_poker.stakes import Stakes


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
    LIMP = auto()
    BET = auto()
    CBET = auto()
    PUT = auto()
    """ "Goes 40", or a bare size: a bet, a raise or a call, as the table allows."""
    OPEN = auto()
    RAISE = auto()
    RERAISE = auto()
    SHOVE = auto()
    PUT_ALL_IN = auto()
    """A bet of whatever the other player has left."""
    GET_IT_IN = auto()
    """Everyone left is all in, and who bet is not told."""
    STRADDLE = auto()


CALLS: Final = frozenset({Verb.CALL, Verb.CALL_FOR_LESS, Verb.LIMP})
FOLDS: Final = frozenset({Verb.FOLD, Verb.MUCK})
ALL_INS: Final = frozenset({Verb.SHOVE, Verb.PUT_ALL_IN, Verb.GET_IT_IN})
WAGERS: Final = ALL_INS | {Verb.BET, Verb.CBET, Verb.PUT, Verb.OPEN, Verb.RAISE, Verb.RERAISE}


class Voice(StrEnum):
    """What the form of a verb says about a subject that was left out."""

    TERSE = auto()
    """ "x", "b20", a bare size: whoever's turn it is."""
    PLAIN = auto()
    """ "bet 30": most likely the teller."""
    OTHER = auto()
    """ "bets 30", "got called": not the teller."""


@dataclass(slots=True, eq=False)
class Act:
    verb: Verb
    who: Who | None = None
    """None where the subject is left out."""
    size: Size | None = None
    voice: Voice = Voice.PLAIN
    street: Street | None = None
    same_player: bool = False
    """Joined to the act before it, as in "checks and calls" or "x/c"."""
    faced: Size | None = None
    """The bet that is raised, in "check-raises 10 to 35"."""
    level: int = 0
    """The 4 of a four-bet that is only named as the thing faced."""
    again: bool = False
    """The same verb, on the next street: "bet 30, then 70"."""
    recalled: bool = False
    """Named as a thing ("called his shove"), so it may have been told already."""
    until: Who | None = None
    """Where a group's action stops: "checks to me"."""
    or_cards: tuple[Card, ...] = ()
    """The size read as cards, as in "I limp 44"."""
    all_in: bool = False
    suggests: Position | None = None
    """Only a blind "defends" or "completes"."""
    guessed: bool = False
    """The verb was unknown, and a size followed it."""
    questioned: bool = False
    """A question follows it, so the story may have stopped at a decision."""
    text: str = ""
    sentence: int = 0


@dataclass(slots=True)
class Reach:
    """A street is named."""

    street: Street


@dataclass(slots=True)
class Deal:
    cards: tuple[Card, ...]
    street: Street | None = None
    flop_suits: int | None = None
    run: int = 1
    text: str = ""
    whole: bool = False
    """Whether the words end with the cards, unlike "K 7 and a rag"."""
    amends: bool = False
    """Here and below: told in a follow-up, so it replaces what was told before."""
    flop_suit: str | None = None


@dataclass(slots=True)
class Texture:
    """The flop's suits, told apart from its cards."""

    suits: int
    suit: str | None = None
    maybe_held: bool = False
    """The "fd" of "862 fd" may be the hero's as well as the board's."""


@dataclass(slots=True)
class Gathers:
    """ "The turn brings the flush"."""

    count: int
    suit: str | None = None
    street: Street | None = None


@dataclass(slots=True)
class Holds:
    who: Who | None
    """None for whoever acted last."""
    cards: tuple[Card, ...]
    suited: bool | None = None
    stated: bool = True
    """False where cards merely stand in the text, with no word to say that they are held."""
    shown: bool = False
    amends: bool = False


@dataclass(slots=True)
class Makes:
    who: Who
    made: Made
    street: Street | None = None
    stated: bool = False
    """Whether the words leave no doubt whose hand it is."""
    amends: bool = False


@dataclass(slots=True)
class FlushDraw:
    """A player had one, or was said not to."""

    who: Who
    had: bool
    street: Street | None = None
    stated: bool = False
    amends: bool = False


@dataclass(slots=True)
class Present:
    """A player is named, and does nothing."""

    who: Who


@dataclass(slots=True)
class HeroActs:
    """ "In position" or "out of position"."""

    last: bool


class Depth(StrEnum):
    START = auto()
    BEHIND = auto()
    EFFECTIVE = auto()


@dataclass(slots=True)
class Stack:
    who: Who | None
    size: Size
    depth: Depth


@dataclass(slots=True)
class Covers:
    who: Who


@dataclass(slots=True)
class PotSize:
    size: Size
    final: bool = False
    street: Street | None = None


class Result(StrEnum):
    WIN = auto()
    LOSE = auto()
    CHOP = auto()


class Share(StrEnum):
    MAIN = auto()
    SIDE = auto()


@dataclass(slots=True)
class Outcome:
    who: Who | None
    """None for whoever acted last."""
    result: Result
    share: Share | None = None
    run: int | None = None
    rival: Who | None = None
    """Whom it is against, which says nothing of a third player."""
    may_be_a_guess: bool = False
    """ "I'm beat" and "I lose to sets" are also said by a player who has yet to decide."""
    is_past: bool = False
    conceded: bool = False
    amends: bool = False
    text: str = ""


@dataclass(slots=True)
class Net:
    """The hero's result, with its sign."""

    size: Size


@dataclass(slots=True)
class Winnings:
    """What somebody "wins", which may be the pot or his profit."""

    size: Size


@dataclass(slots=True)
class Ways:
    """How many saw the flop."""

    count: int


@dataclass(slots=True)
class Limped:
    """Nobody raised before the flop."""


@dataclass(slots=True)
class Bomb:
    ante: Size | None = None


@dataclass(slots=True)
class Twice:
    """The board was run twice."""


@dataclass(slots=True)
class Blinds:
    stakes: Stakes


@dataclass(slots=True)
class Unread:
    text: str
    surely: bool = False
    """Otherwise it matters only while there is betting to come."""


@dataclass(slots=True)
class Unclear:
    """Words that may be colour or may be action: "the button tags in"."""

    text: str
    who: Who | None = None
    bare: bool = False
    """Only a player's name, which matters if he never comes into the pot."""


Fact = (
    Act
    | Reach
    | Deal
    | Holds
    | Makes
    | FlushDraw
    | Texture
    | Gathers
    | Present
    | HeroActs
    | Stack
    | Covers
    | PotSize
    | Outcome
    | Net
    | Winnings
    | Ways
    | Limped
    | Bomb
    | Twice
    | Blinds
    | Unread
    | Unclear
)


def subject(fact: Fact) -> Who | None:
    return (
        fact.who
        if isinstance(fact, Act | Holds | Makes | FlushDraw | Present | Stack | Covers | Outcome)
        else None
    )
