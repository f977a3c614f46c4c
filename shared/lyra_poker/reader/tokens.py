"""Tokens: the words of a story, each with what it means."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Final

from lyra_poker.cards import Card
from lyra_poker.reader.facts import Verb
from lyra_poker.reader.size import Size
from lyra_poker.reader.who import Who
from lyra_poker.stakes import Stakes


class Kind(StrEnum):
    """The files in `words/` show the phrases of each kind."""

    # Punctuation and small words
    STOP = auto()
    QUESTION = auto()
    COMMA = auto()
    COLON = auto()
    BRACKET = auto()
    SLASH = auto()
    SIGN = auto()
    AND = auto()
    THEN = auto()
    LIKEWISE = auto()
    ARTICLE = auto()
    BE = auto()
    TO = auto()
    AT = auto()
    OF = auto()
    FOR = auto()
    BY = auto()
    INTO = auto()
    WHO = auto()
    INCLUDING = auto()
    FACING = auto()
    VERSUS = auto()
    ORDINAL = auto()
    # Talk
    REPAIR = auto()
    ASIDE = auto()
    NOT = auto()
    HABIT = auto()
    NOISE = auto()
    READS = auto()
    NEW_HAND = auto()
    UNSAID = auto()
    UNCOUNTED = auto()
    FILLER = auto()
    PLAIN = auto()
    THING = auto()
    UNKNOWN = auto()
    # Action and its end
    MOVE = auto()
    PASSIVE = auto()
    LIMPED = auto()
    BOMB = auto()
    WAYS = auto()
    RESULT = auto()
    SHARE = auto()
    TWICE = auto()
    RUN = auto()
    NET = auto()
    SHOWDOWN = auto()
    GAME = auto()
    HOLDEM = auto()
    # Words for people, which `people` turns into PLAYER
    HERO = auto()
    PRONOUN = auto()
    VILLAIN = auto()
    ROLE = auto()
    SEAT = auto()
    POSITION = auto()
    POSITION_LABEL = auto()
    GROUP = auto()
    CROWD = auto()
    HEADS = auto()
    PERSON = auto()
    LOOK = auto()
    WEARING = auto()
    BESIDE = auto()
    ACTS = auto()
    PLAYER = auto()
    # Words for cards, which `card_runs` turns into CARDS
    RANK = auto()
    PAIR = auto()
    POCKET = auto()
    COLOUR = auto()
    SUIT = auto()
    ALL_SUIT = auto()
    SUITED = auto()
    TEXTURE = auto()
    GATHERING = auto()
    HIGH = auto()
    CARDS = auto()
    BLANK = auto()
    STREET = auto()
    BOARD = auto()
    MADE = auto()
    HAS = auto()
    # Words for money, which `amounts` turns into AMOUNT and STAKES
    NUMBER = auto()
    SPOKEN = auto()
    FRACTION = auto()
    TIMES = auto()
    UNIT = auto()
    ABOUT = auto()
    MORE = auto()
    LAST = auto()
    AMOUNT = auto()
    STAKES = auto()
    POT = auto()
    STACK = auto()
    COVERS = auto()
    EACH = auto()
    # What lies before the first token and after the last
    EDGE = auto()


@dataclass(slots=True)
class Token:
    kind: Kind
    value: str = ""
    """What follows the colon in its key in `words/`: the "call" of "move:call"."""
    text: str = ""
    """As it was typed."""
    start: int = 0
    end: int = 0
    size: Size | None = None
    cards: tuple[Card, ...] = ()
    """A token with both a size and cards, such as "44", is settled by the state of the hand."""
    suited: bool | None = None
    flop_suits: int | None = None
    flop_suit: str | None = None
    who: Who | None = None
    stakes: Stakes | None = None
    word: str = ""
    """In lower case and spelt right."""

    def is_verb(self, *verbs: Verb) -> bool:
        return self.kind is Kind.MOVE and self.value in verbs

    @property
    def is_a_holding(self) -> bool:
        return self.kind is Kind.CARDS and len(self.cards) == 2

    @property
    def is_a_board(self) -> bool:
        """Three cards or more that cannot be a number."""
        return len(self.cards) > 2 and not self.size

    @property
    def is_third_person(self) -> bool:
        """ "bets", "check raises", "makes it"."""
        return any(
            len(word) > 2 and word.endswith("s") and word != "his" for word in self.word.split()
        )

    @property
    def is_inflected(self) -> bool:
        """Whether a verb reports something, as "bets" and "raised" do and "raise" may not."""
        return self.is_third_person or any(
            word.endswith("ed") or word in ("made", "went") for word in self.word.split()
        )


EDGE: Final = Token(Kind.EDGE)
SENTENCE_ENDS: Final = frozenset({Kind.STOP, Kind.QUESTION, Kind.EDGE})
CLAUSE_ENDS: Final = SENTENCE_ENDS | {Kind.COMMA}
PADDING: Final = frozenset({Kind.FILLER, Kind.COLON, Kind.BRACKET, Kind.ARTICLE})
"""What may stand between two words that belong together."""
LINKS: Final = PADDING | {Kind.BE, Kind.OF}
"""What may stand between a noun and its amount: "pot is 40", "stack of 300"."""

REACH: Final = 12
"""How many tokens any rule looks ahead or back, which keeps reading linear in the text's length."""
LONG_REACH: Final = 5 * REACH
"""For the few rules that ask what else was told of this street or the last."""


def count_and_suit(token: Token) -> tuple[int, str | None]:
    """The meaning of a TEXTURE or a GATHERING, such as "2h"."""
    return int(token.value[0]), token.value[1:] or None


def all_but(*kinds: Kind) -> frozenset[Kind]:
    return frozenset(Kind).difference(kinds)


def at(tokens: Sequence[Token], index: int) -> Token:
    return tokens[index] if 0 <= index < len(tokens) else EDGE


def skip(tokens: Sequence[Token], index: int, kinds: Container[Kind], step: int = 1) -> int:
    """The first index, from this one on, whose token is of none of these kinds."""
    for _ in range(REACH):
        if at(tokens, index).kind not in kinds:
            break
        index += step
    return index


def ahead(tokens: Sequence[Token], index: int, past: Container[Kind] = PADDING) -> Token:
    """The first token from this index on, looking past some kinds."""
    return at(tokens, skip(tokens, index, past))


def latest(tokens: Sequence[Token], past: Container[Kind] = PADDING) -> Token:
    """The last token, looking back past some kinds."""
    return at(tokens, skip(tokens, len(tokens) - 1, past, -1))
