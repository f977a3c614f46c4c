"""What a message comes to, before anything is done about it."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, WithJsonSchema

from lyra_mind.intents import Intent, Question, Say
from lyra_mind.studies import Reading
from lyra_poker.value import Value
from lyra_shared.contracts.chat import LoggedMoney, Written
from lyra_shared.contracts.desk import AskingAbout, Inquiry
from lyra_shared.contracts.venues import VenueView
from lyra_shared.log.messages import Request
from lyra_shared.log.upcasting import upcast


def _kinds(base: type[Request[Any]]) -> Iterator[type[Request[Any]]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)


def _pack(request: Request[Any]) -> dict[str, Any]:
    data = request.model_dump(mode="json")
    return {"type": type(request).__name__, "version": request.version, "data": data}


def _unpack(stored: Any) -> Request[Any]:
    if isinstance(stored, Request):
        return stored
    for kind in _kinds(Request):
        if kind.__name__ == stored["type"]:
            data = upcast(stored["type"], stored["data"], stored["version"], kind.version)
            return kind.model_validate(data)
    raise ValueError(f"No request is called {stored['type']}")


class Write(Value):
    """A request, and what the player is told once it has been granted.

    A request with an `at` that is left empty gets the message's time. An id that is left empty in
    `logged` or `wrote` becomes that of whatever the request makes.
    """

    request: Annotated[
        Request[Any], PlainValidator(_unpack), PlainSerializer(_pack), WithJsonSchema({})
    ]
    receipt: str
    logged: LoggedMoney | None = None
    wrote: Written | None = None
    of_the_hand_told: bool = False
    """It waits until this message's hand is kept, and takes its number as `hand_id`."""
    unless_noted: bool = False
    """It waits for recall, and is dropped if that brings back a note of the same leak."""


class Commitment(Value):
    """The part of a plan that is stored before it is run, since its writes change the books."""

    writes: tuple[Write, ...] = ()
    """In order. One that is refused stops those after it."""
    notices: tuple[str, ...] = ()
    asked: dict[str, Any] | None = None
    """The `Question`, kept loose: one that a later release cannot open has simply lapsed."""


class Telling(Value):
    """A hand to review and keep."""

    reading: Reading
    revises: int | None = None
    deed: str = "saved"
    """As in "Hand #38 saved". Empty where he is only to get the new review."""
    undoes: Written | None = None
    """In place of that, where it takes a correction back."""
    session_id: str | None = None
    at: datetime
    venue: VenueView | None = None


class Jotting(Value):
    """Something to note on an opponent, as the desk takes it: "read on Rick: owes you $200"."""

    text: str


class OnlyAsked(Value):
    """The words that an intent took were a question, which the desk must not take for news."""

    about: AskingAbout | None = None
    """Where the desk is to find who is meant."""


Step = Write | Jotting | OnlyAsked | Telling | Inquiry | Intent
"""An intent here is a `Say`, a `Question`, or one for another ability to plan."""


class Declined(Exception):
    """An intent cannot be carried out as it stands. Carries what to say or ask instead."""

    def __init__(self, instead: str | Question) -> None:
        self.instead = Say(text=instead) if isinstance(instead, str) else instead


class Plan(Value):
    commitment: Commitment = Commitment()
    telling: Telling | None = None
    of_the_hand: tuple[Write, ...] = ()
    unless_noted: tuple[Write, ...] = ()
    inquiry: Inquiry | None = None
    """Lyra's question about an opponent, which the desk may find answered."""
    look_ups: tuple[Intent, ...] = ()
    for_the_desk: str | None = None
    """The words in which opponents may be spoken of."""
    asking_about: AskingAbout | None = None
