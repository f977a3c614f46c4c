"""Chat turns, which the mind owns: opened by the player's message, finished by Lyra's reply."""

from enum import StrEnum
from typing import Any, Literal

from lyra_poker.money import Cents
from lyra_poker.stakes import Stakes
from lyra_poker.value import Value
from lyra_shared.contracts.desk import MentionView
from lyra_shared.contracts.hands import HandView
from lyra_shared.contracts.mind import MessageType
from lyra_shared.contracts.recall import Recalled
from lyra_shared.contracts.sessions import EntryKind
from lyra_shared.log.messages import Answer, Done, Event, Moment, Query, Request


class Voice(StrEnum):
    MODEL = "model"
    FACTS = "facts"


class LoggedMoney(Value):
    """`POST /session/undo` takes it back. In a preview it has no id."""

    kind: EntryKind
    amount: Cents
    """For a buy-in, the amount added."""
    entry_id: str | None = None


class Deed(StrEnum):
    """What a turn can write besides a money entry, and what takes each back."""

    SESSION_START = "session_start"
    """`DELETE /session/{id}`."""
    STAKES = "stakes"
    """`POST /session/undo`, with the `change` made at the turn's time."""
    BREAK_START = "break_start"
    """Likewise."""
    BREAK_END = "break_end"
    """Likewise."""
    UNDO = "undo"
    """Logging the entry again."""
    NOTE = "note"
    """`DELETE /notes/{id}`."""
    BANKROLL = "bankroll"
    """`DELETE /bankroll/{id}`."""
    ACTION_SOLD = "action_sold"
    """`POST /session/action`, selling nothing to the buyer in `was`."""
    LIMITS = "limits"
    """`POST /session/limits`, with those in `was`."""
    STANDING_LIMITS = "standing_limits"
    """`PATCH /limits`, likewise."""
    HAND = "hand"
    """`DELETE /hand/{id}`."""
    HAND_CORRECTION = "hand_correction"
    """`PATCH /hand/{id}`, with `retract` set to `was`."""
    MARK = "mark"
    """`DELETE /hand/{id}/mark`."""
    UNMARK = "unmark"
    """`PUT /hand/{id}/mark`."""


class Written(Value):
    kind: Deed
    label: str
    """Fit to show beside an undo button: "Hand #38 saved"."""
    id: str | int | None = None
    """Of the session, entry, note or hand. In a preview there is none."""
    was: str | None = None
    """The stakes or limits before, an entry's cents, a buyer, or a hand's stored correction."""
    became: str | None = None
    """The limits or the sale as the turn left them."""


class DeskView(Value):
    note: str | None = None
    mentions: tuple[MentionView, ...] = ()
    recalled: tuple[Recalled, ...] = ()
    filed: bool = False
    """The message changed a file or the table. `DELETE /chat/{id}/desk` takes that back."""


class Breach(StrEnum):
    """Why the guard keeps a sentence from the player."""

    FIGURE = "invented_figure"
    CARDS = "invented_cards"
    MOOD = "mood_read"
    COACHING = "coaching"
    PRAISE = "praise"
    VERDICT = "against_verdict"
    HISTORY = "invented_history"
    DEED = "claimed_write"
    FILLER = "filler"
    ECHO = "echo"
    LENGTH = "too_long"


class PartKind(StrEnum):
    RECEIPT = "receipt"
    """What was logged or saved. No model words it."""
    NOTICE = "notice"
    """What was not done, and why."""
    PROSE = "prose"
    QUESTION = "question"


class Part(Value):
    kind: PartKind
    text: str


class Turn(Value):
    id: str
    at: Moment
    session_id: str | None = None
    text: str
    type: MessageType = MessageType.CHAT
    reply: str = ""
    """Empty until the turn is finished."""
    parts: tuple[Part, ...] = ()
    """The reply, piece by piece. A turn that an earlier release stored has none."""
    voice: Voice = Voice.FACTS
    logged: tuple[LoggedMoney, ...] = ()
    wrote: tuple[Written, ...] = ()
    hand: HandView | None = None
    """As it was read then."""
    desk: DeskView = DeskView()
    stopped: tuple[Breach, ...] = ()
    """One for each of the model's sentences that the guard stopped."""
    held: bool = False
    """The venue is log-only, so the review and the desk wait for a break or the cash-out."""


class OneTurn(Turn, Answer):
    pass


class PromptMessage(Value):
    role: Literal["system", "user", "assistant"]
    content: str


class Preview(Turn, Answer):
    prompt: tuple[PromptMessage, ...]
    """What a model would get. A turn that needs no model has none."""


class Fate(StrEnum):
    STANDS = "stands"
    CHANGED = "changed"
    UNDONE = "undone"


class Since(Value):
    """What has become of all that a turn wrote."""

    hand: HandView | None
    """As it is now, if it has been corrected or reviewed again."""
    logged: tuple[Cents | None, ...]
    """For each of the turn's `logged`, its amount now, or `None` if it was undone."""
    wrote: tuple[Fate, ...]
    """For each of its `wrote`."""
    filed: Fate = Fate.STANDS
    """Of what it put on file."""


class PastTurn(Turn):
    since: Since | None = None
    """`None` while capture is away."""


class Turns(Answer):
    turns: tuple[PastTurn, ...]
    """Oldest first."""
    earlier: str | None
    """Where there are older turns, the `before` that gets them."""


class Opened(Answer):
    request_id: str
    turn_id: str


class OpenTurn(Request[Opened], owner="mind"):
    text: str
    id: str | None = None
    at: Moment | None = None
    session_id: str | None = None


class TurnFinished(Event, owner="mind"):
    turn: Turn
    """Whole, even where it is held."""
    meanwhile: str | None = None
    """What the player is told in place of the reply, while house rules hold it."""
    asked: dict[str, Any] | None = None
    """The question that the turn left open. Only the mind looks inside."""
    told: tuple[str, ...] = ()
    """The records whose words are in the message, such as "hand:38". It goes when one does."""
    quoted: tuple[str, ...] = ()
    """Those that the reply draws on."""


class DeleteTurn(Request[Done], owner="mind"):
    """Takes a message and its reply out of the history. Its reads go too; all else it did stays."""

    turn_id: str


class TurnDeleted(Event, owner="mind"):
    turn_id: str


class PreviewTurn(Query[Preview], owner="mind"):
    """A turn up to the model, with nothing written."""

    text: str
    at: Moment | None = None
    session_id: str | None = None
    venue: str | None = None
    stakes: Stakes | None = None


class ListTurns(Query[Turns], owner="mind"):
    """The latest turns, or the latest before one."""

    limit: int
    before: str | None = None


# Shown on open pages as a turn goes on


class TurnFacts(Value):
    """What the turn wrote and found, before the model speaks."""

    turn: Turn


class TurnWords(Value):
    turn_id: str
    reply: str
    """All of the model's that has passed the guard so far. It replaces what came before."""
