"""Hands that are tapped in or edited, as seats, cards and plays."""

from typing import Annotated, Final

from pydantic import AfterValidator, Field, StringConstraints

from lyra_gateway.fields import Amount, Form, Id, InSession, Net, TypedStakes
from lyra_gateway.routing import Lyra, topic
from lyra_poker.cards import RANKS, SUITS, UNKNOWN_SUIT
from lyra_poker.hand import Made, Move, Position, Street
from lyra_poker.script.model import Finish, Script
from lyra_shared.contracts.analysis import GetScript, HandScript, StudyScript
from lyra_shared.contracts.hands import OneHand, RecordHand, ReviseHand
from lyra_shared.contracts.seats import MOST_SEATS
from lyra_shared.limits import Name

router = topic("Hands")

_MOST_PLAYS: Final = 200
_MOST_PLAYERS: Final = 2 * MOST_SEATS
"""A told hand may speak of people who were not dealt in."""


def _card(text: str) -> str:
    """
    >>> _card("Ah"), _card("K")
    ('Ah', 'K?')
    """
    card = text.ljust(2, UNKNOWN_SUIT)
    if len(card) > 2 or card[0] not in RANKS or card[1] not in SUITS + UNKNOWN_SUIT:
        raise ValueError("Write a card as its rank and suit, such as Ah or Td, or as K alone.")
    return card


def _not_nothing(cents: int) -> int:
    if not cents:
        raise ValueError("A bet or a stack is more than nothing. Leave it out if it is not known.")
    return cents


TypedCard = Annotated[str, AfterValidator(_card)]
Chips = Annotated[Amount, AfterValidator(_not_nothing)]


class TappedRole(Form):
    id: Name = Field(description="`hero`, or any name that is unique within the hand.")
    position: Position | None = None
    reference: Annotated[str, StringConstraints(max_length=2000)] | None = None
    player_id: Id | None = Field(None, description="Files the hand under this opponent.")
    seat: int | None = Field(None, ge=1, le=MOST_SEATS, description="Or under whoever sat here.")
    cards: tuple[TypedCard, ...] = Field((), max_length=2)
    suited: bool | None = None
    made: dict[Street, Made] = {}
    flush_draw: dict[Street, bool] = {}
    stack: Chips | None = Field(None, description="At the start of the hand.")
    behind: Chips | None = None
    dealt_in: bool = True
    finish: Finish | None = Field(None, description="Where the cards do not say.")


class TappedPlay(Form):
    street: Street
    player: Name
    move: Move
    amount: Chips | None = Field(None, description="His total on the street. A call needs none.")
    all_in: bool = False
    left: Amount | None = None
    assumed: bool = False


class TappedGathering(Form):
    street: Street
    count: int = Field(ge=1, le=5)
    suit: Annotated[str, StringConstraints(pattern=f"^[{SUITS}]$")] | None = None


class TappedHand(Form):
    """As `GET /hand/{id}/script` gives it."""

    stakes: TypedStakes | None = Field(None, description="By default, the session's.")
    players: tuple[TappedRole, ...] = Field(max_length=_MOST_PLAYERS)
    plays: tuple[TappedPlay, ...] = Field((), max_length=_MOST_PLAYS)
    board: tuple[TypedCard, ...] = Field((), max_length=5)
    flop_suits: int | None = Field(None, ge=1, le=3)
    gatherings: tuple[TappedGathering, ...] = Field((), max_length=3)
    second_board: tuple[TypedCard, ...] = Field((), max_length=5)
    twice: bool = False
    untold: tuple[Street, ...] = ()
    pots: dict[Street, Amount] = {}
    pot: Amount | None = None
    net: Net | None = None
    rake: Amount = 0
    own: bool = True

    def script(self) -> Script:
        told = self.model_dump(include=set(Script.model_fields) - {"stakes"})
        return Script(**told, stakes=str(self.stakes) if self.stakes else None)


class NewHand(TappedHand, InSession):
    pass


@router.post("/hands")
async def record_hand(lyra: Lyra, body: NewHand) -> OneHand:
    """An impossible hand is refused, as `impossible_hand`. It needs no session."""
    if answer := await lyra.first_answer(RecordHand):
        return answer
    at, session_id = body.at, body.session_id
    made = await lyra.ask(StudyScript(script=body.script(), at=at, session_id=session_id))
    return await lyra.write(RecordHand(study=made.study, at=at, session_id=session_id))


@router.get("/hand/{id}/script")
async def hand_script(lyra: Lyra, id: int) -> HandScript:
    return await lyra.ask(GetScript(hand_id=id))


@router.put("/hand/{id}")
async def edit_hand(lyra: Lyra, id: int, body: TappedHand) -> OneHand:
    """His words stay on the hand, and are not read again."""
    if answer := await lyra.first_answer(ReviseHand):
        return answer
    made = await lyra.ask(StudyScript(script=body.script(), hand_id=id))
    return await lyra.write(ReviseHand(hand_id=id, study=made.study))
