"""All that a message is read against. It is gathered once, so that reading it is pure."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any, Final, NamedTuple, Self

from lyra_mind.intents import Intent, Question
from lyra_poker.hand import Hand
from lyra_poker.money import Cents, spell
from lyra_poker.value import Value
from lyra_shared.contracts.books import Books
from lyra_shared.contracts.chat import Deed, Turn
from lyra_shared.contracts.hands import RecordedHand
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.sessions import SessionView
from lyra_shared.log.messages import Moment
from lyra_shared.settings import Settings
from lyra_shared.wording import day

STILL_ASKING: Final = timedelta(minutes=10)
"""After this he has let a question go, and a number is his stack again."""
STILL_FRESH: Final = timedelta(minutes=45)
"""How long after a hand "turn was the 9h" can still mean that hand."""
DAWN: Final = timedelta(hours=6)
"""Until then it is still the night before."""
HAND_DEEDS: Final = Deed.HAND, Deed.HAND_CORRECTION

Stretch = tuple[int, int]
"""Some of a message's characters, from the first to just after the last."""


class Told(Value):
    """A message from the player."""

    id: str
    at: Moment
    session_id: str | None
    text: str


class Heard(NamedTuple):
    """What one ability found in a message, and the words that later ones will not see."""

    intents: tuple[Intent, ...]
    took: tuple[Stretch, ...] = ()
    closes: bool = False
    """No later ability hears the message, though the desk still does."""
    only_data: bool = False
    """There is nothing else in it, so it needs neither the desk nor a voice."""


@dataclass(frozen=True)
class Context:
    told: Told
    books: Books
    """As they stood at the message's own time. While planning, with the writes so far in them."""
    settings: Settings
    type: MessageType = MessageType.CHAT
    earlier: tuple[Turn, ...] = ()
    """The turns just before, oldest first, as the player saw them."""
    question: Question | None = None
    """The one that is open. It closes when he answers or logs something, and after ten minutes."""
    hand: RecordedHand | None = None
    """The one under discussion: last told or corrected in this conversation."""

    rest: str = ""
    """The message, with spaces in place of the words that abilities have taken so far."""
    intents: tuple[Intent, ...] = ()
    """Those heard so far. While planning, all of them."""
    telling: Hand | None = None
    """While planning, the hand that this message tells."""

    @property
    def text(self) -> str:
        return self.told.text

    @property
    def at(self) -> datetime:
        return self.told.at

    @property
    def now(self) -> datetime:
        """The message's time, on the player's clock."""
        return self.at.astimezone(self.settings.time_zone)

    @property
    def session(self) -> SessionView | None:
        return self.books.session

    @property
    def session_id(self) -> str | None:
        """A session that this message starts has no id until it is the live one."""
        return (self.session.id or None) if self.session else None

    @property
    def all_taken(self) -> bool:
        return bool(self.intents) and not any(map(str.isalnum, self.rest))

    @property
    def hand_turn(self) -> Turn | None:
        """The turn that last told or corrected `hand`."""
        id = self.hand.id if self.hand else None
        return next((turn for turn in reversed(self.earlier) if id and hand_in(turn) == id), None)

    @property
    def fresh_hand(self) -> RecordedHand | None:
        """`hand`, while a bare correction can still mean it. Sitting down again ends that."""
        turn = self.hand_turn
        if turn is None or (self.session and self.session.started_at > turn.at):
            return None
        return self.hand if abs(self.at - turn.at) <= STILL_FRESH else None

    def whole(self, *intents: Intent) -> Heard:
        """The message comes to these intents and nothing else."""
        return Heard(intents, ((0, len(self.text)),), closes=True, only_data=True)

    def money(self, cents: Cents, *, signed: bool = False) -> str:
        return spell(cents, self.settings.symbol, signed=signed)

    def day(self, moment: datetime) -> str:
        return day(moment, self.at, self.settings.time_zone)

    def but(self, **changes: Any) -> Self:
        return replace(self, **changes)


def hand_in(turn: Turn) -> int | None:
    """The number of the hand that a turn saved or corrected."""
    ids = (one.id for one in turn.wrote if one.kind in HAND_DEEDS)
    return next((id for id in ids if isinstance(id, int)), None)


def without(text: str, *stretches: Stretch) -> str:
    """A question takes its mark along, or what stands before it would become one.

    >>> without("stack 520, ok", (0, 9))
    '         , ok'
    """
    for start, end in stretches:
        end += text[end : end + 1] == "?"
        text = text[:start] + " " * len(text[start:end]) + text[end:]
    return text
