"""What a message can ask of Lyra, as typed values. Each ability adds its own kinds."""

from datetime import timedelta
from typing import Annotated, Any, ClassVar

from pydantic import PlainSerializer, PlainValidator

from lyra_poker.review.model import Wanted
from lyra_poker.value import Value
from lyra_shared.contracts.mind import MessageType


class Intent(Value):
    named: ClassVar[dict[str, type["Intent"]]] = {}

    tool: ClassVar[str | None] = None
    """Offers it to a model by this name, with its docstring as the description."""
    arguments: ClassVar[tuple[str, ...]] = ()
    """The fields that a model may fill."""
    needs_a_hand: ClassVar[bool] = False
    """It is offered only while a hand is under discussion."""
    tone: ClassVar[MessageType | None] = None
    """The type of any message that has this intent, whatever the classifier said."""
    waits: ClassVar[bool] = False
    """It depends on the writes before it, so a question about one of those holds it back."""
    late: ClassVar[bool] = False
    """It is planned after the others, since it needs the session that they may start."""
    speaks_of_limits: ClassVar[bool] = False
    """Its answer says that a limit has been reached, so nothing else need."""
    advises: ClassVar[bool] = False
    """Its answer would help with a hand, so a log-only room holds it."""
    verbatim: ClassVar[bool] = False
    """Its answer is shown as it is, and no model words it."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if Intent.named.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two intents are called {cls.__name__}")


def _pack(intent: Intent) -> dict[str, Any]:
    return {"intent": type(intent).__name__} | intent.model_dump(mode="json", exclude_defaults=True)


def _unpack(stored: Any) -> Intent:
    if isinstance(stored, Intent):
        return stored
    if kind := Intent.named.get(stored["intent"]):
        return kind.model_validate(stored)
    raise ValueError(f"No intent is called {stored['intent']}")


Meaning = tuple[Annotated[Intent, PlainValidator(_unpack), PlainSerializer(_pack)], ...]


class Say(Intent):
    """A line for the reply, where something was not done."""

    text: str


class Question(Intent):
    """What Lyra asks, with what each answer would mean. It is stored, so her words are never read.

    >>> asked = Question(text="Sure?", choices={"no": (Say(text="Nothing logged, then."),)})
    >>> Question.model_validate_json(asked.model_dump_json()) == asked
    True
    """

    text: str
    setting: str = ""
    """What he needs to know to answer it, where a look-up asks."""
    choices: dict[str, Meaning] = {}
    """By a kind of answer in `abilities/words.toml`, such as "yes"."""
    amount: Meaning = ()
    """What a bare amount means. It becomes the `amount` of the first of these."""
    then: Meaning = ()
    """The rest of the message, which waits for the answer."""
    night: str | None = None
    """The session, where it is about a cash-out that was forgotten."""
    wanted: Wanted | None = None
    """Where it is about the hand under discussion."""
    subject: Meaning = ()
    """What it is about, where the ability that asked hears the answers itself."""
    lasts: timedelta | None = None
    """Where it stays open for longer than most."""
