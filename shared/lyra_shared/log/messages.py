"""The four kinds of message, and the envelopes that they travel in.

A stored message is known by its class's name and `version`. A new field with a default needs no new
version. Any other change raises it, and adds a step to `upcasting.py`.
"""

import builtins
import hashlib
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, ClassVar, Final, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, AwareDatetime

from lyra_poker.value import Value
from lyra_shared.log.upcasting import upcast
from lyra_shared.refusals import Setback, invalid

CLOCK_DRIFT: Final = timedelta(minutes=10)
"""How far ahead of the server a phone's clock may be. A later entry would mask every true one."""


def _in_utc(moment: datetime) -> datetime:
    if not 1970 < moment.year < 3000:
        raise ValueError("That year can't be right.")
    return moment.astimezone(UTC)


Moment = Annotated[AwareDatetime, AfterValidator(_in_utc)]


class Message(Value):
    owner: ClassVar[str]
    """The one service that decides this request, appends this event or answers this query."""
    version: ClassVar[int] = 1

    def __init_subclass__(cls, owner: str | None = None, **options: Any) -> None:
        super().__init_subclass__(**options)
        if owner:
            cls.owner = owner


class Answer(Value):
    """What a write or a query gives back. Answers are never logged."""

    named: ClassVar[dict[str, type["Answer"]]] = {}

    ok: Literal[True] = True

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if Answer.named.setdefault(cls.__name__, cls) is not cls:
            raise TypeError(f"Two answers are called {cls.__name__}")


class Done(Answer):
    """The answer to a write that has nothing to show."""


A = TypeVar("A", bound=Answer)
M = TypeVar("M", bound=Message)


class Question(Message, Generic[A]):
    @classmethod
    def answer_type(cls) -> type[A]:
        """`Logged`, for a subclass of `Request[Logged]`."""
        generics = (base.__pydantic_generic_metadata__ for base in cls.__mro__)  # type: ignore[attr-defined]
        found: type[A] = next(generic["args"][0] for generic in generics if generic["args"])
        return found


class Request(Question[A], Generic[A]):
    """Asks for a change. Its owner appends exactly one outcome: an event or a refusal."""


class Query(Question[A], Generic[A]):
    """Asks what is so. It travels outside the log."""

    urgent: ClassVar[bool] = False
    """Money waits for it, so it skips FastStream, which takes most of a millisecond."""


class Event(Message):
    """Something that happened, with all that was concluded about it at the time."""


class Refusal(Event, Setback):
    """The outcome of a request that changed nothing."""


class Withdrawal(Request[Done]):
    """Takes another request's id, and is refused. Whichever is first in the log has the outcome."""


def request_id(owner: str, key: str | bytes) -> str:
    """The id of the request that has this idempotency key.

    >>> request_id("capture", "any text. at * all")
    'capture-5c53b2f487c8ff29117cf766'
    """
    digest = hashlib.sha256(key.encode() if isinstance(key, str) else key)
    return f"{owner}-{digest.hexdigest()[:24]}"


def made_by(request_id: str) -> str:
    """The id of whatever a request makes."""
    return request_id[-12:]


class Stamp(Value):
    """Which request is being decided, and when it was made: a decision's only clock and dice."""

    request_id: str
    at: Moment

    @property
    def id(self) -> str:
        """An id for the thing that this request makes."""
        return made_by(self.request_id)


def happened_at(claimed: datetime | None, stamp: Stamp) -> datetime:
    """The server stamps a write, unless it carries a time of its own."""
    if claimed and claimed > stamp.at + CLOCK_DRIFT:
        raise invalid("in_the_future", "That time is in the future. Is the phone's clock right?")
    return claimed or stamp.at


class Envelope(Value):
    """A message as the log holds it."""

    type: str
    version: int
    at: Moment
    request_id: str
    cause: str | None = None
    """The request that led a service to make this one."""
    data: Any

    @classmethod
    def around(cls, message: Message, request_id: str, cause: str | None = None) -> Self:
        return cls(
            type=type(message).__name__,
            version=message.version,
            at=datetime.now(UTC),
            request_id=request_id,
            cause=cause,
            data=message,
        )

    def open(self, kind: builtins.type[M]) -> M:
        """The message inside. Raises `ValueError` where this release cannot understand it."""
        return kind.model_validate(upcast(self.type, self.data, self.version, kind.version))


class Current(Envelope, Generic[M]):
    """An envelope whose message needs no upcasting, so that one pass reads them both."""

    data: M

    @staticmethod
    def opening(kind: builtins.type[Message]) -> bytes:
        """How such an envelope starts, as Lyra writes it."""
        return f'{{"type":"{kind.__name__}","version":{kind.version}'.encode()
