"""The bankroll, action sold, limits and tax years. Like other money, they reach capture alone."""

from datetime import time
from typing import Annotated

from fastapi import Query
from pydantic import BaseModel, Field, StringConstraints

from lyra_gateway.fields import Amount, Body, CalendarYear, Form, Id, InSession, TypedStakes
from lyra_gateway.routing import Lyra, topic
from lyra_shared.contracts.bankroll import (
    AddRollEntry,
    Bankroll,
    CorrectRollEntry,
    GetBankroll,
    GetStandingLimits,
    GetYear,
    ListSessionEntries,
    OneRollEntry,
    OwnLimits,
    RemoveRollEntry,
    RollEntries,
    RollKind,
    SellAction,
    SetSessionLimits,
    SetStandingLimits,
    Spending,
    StandingLimits,
    Year,
)
from lyra_shared.contracts.sessions import Limits, OneSession, Sale
from lyra_shared.limits import LONGEST_NAME, LONGEST_SESSION_HOURS
from lyra_shared.log.messages import Done, Moment

router = topic("Bankroll")

Remark = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_NAME)]


class Asked(BaseModel):
    stakes: TypedStakes | None = Field(None, description="To cover besides the usual ones.")


class NewRollEntry(InSession):
    id: Id | None = Field(None, description="Made by the client, to refer to it offline.")
    kind: RollKind
    amount: Amount
    category: Spending | None = Field(None, description="Of an expense.")
    note: Remark = ""


class RollCorrection(Body):
    kind: RollKind | None = None
    amount: Amount | None = None
    category: Spending | None = None
    note: Remark | None = None


class ActionSold(InSession):
    percent: float = Field(ge=0, le=100, description="0 takes back the sale to this buyer.")
    markup: float = Field(1, allow_inf_nan=False)
    buyer: Remark = ""


class NightsLimits(InSession):
    stop_loss: Amount | None = None
    leave_at: Moment | None = None
    warned_of_loss: Amount | None = Field(None, description="He has been told that he reached it.")
    warned_of_time: Moment | None = Field(None, description="Likewise.")


class EveryNightsLimits(Form):
    stop_loss: Amount | None = None
    hours: float | None = Field(None, gt=0, le=LONGEST_SESSION_HOURS)
    leave_by: time | None = Field(None, description="On the player's clock.")


@router.get("/bankroll")
async def bankroll(lyra: Lyra, query: Annotated[Asked, Query()]) -> Bankroll:
    return await lyra.ask(GetBankroll(stakes=query.stakes))


@router.post("/bankroll")
async def add_bankroll_entry(lyra: Lyra, body: NewRollEntry) -> OneRollEntry:
    return await lyra.write(AddRollEntry(**dict(body)))


@router.patch("/bankroll/{id}")
async def correct_bankroll_entry(lyra: Lyra, id: str, body: RollCorrection) -> OneRollEntry:
    return await lyra.write(CorrectRollEntry(entry_id=id, **dict(body)))


@router.delete("/bankroll/{id}")
async def remove_bankroll_entry(lyra: Lyra, id: str) -> Done:
    return await lyra.write(RemoveRollEntry(entry_id=id))


@router.get("/session/{id}/bankroll")
async def expenses_and_bonuses(lyra: Lyra, id: str) -> RollEntries:
    return await lyra.ask(ListSessionEntries(session_id=id))


@router.post("/session/action")
async def sell_action(lyra: Lyra, body: ActionSold) -> OneSession:
    """It replaces any sale to the same buyer."""
    sale = Sale(percent=body.percent, markup=body.markup, buyer=body.buyer)
    return await lyra.write(SellAction(session_id=body.session_id, at=body.at, sale=sale))


@router.post("/session/limits")
async def limit_session(lyra: Lyra, body: NightsLimits) -> OneSession:
    """For one night. `null` lifts a limit, and one that is left out stays."""
    limits = Limits(**{name: getattr(body, name) for name in Limits.model_fields})
    return await lyra.write(
        SetSessionLimits(session_id=body.session_id, at=body.at, limits=limits, lifted=_nulls(body))
    )


@router.get("/limits")
async def standing_limits(lyra: Lyra) -> OwnLimits:
    return await lyra.ask(GetStandingLimits())


@router.patch("/limits")
async def set_standing_limits(lyra: Lyra, body: EveryNightsLimits) -> OwnLimits:
    """For every night. `null` lifts a limit, and one that is left out stays."""
    limits = StandingLimits(**dict(body))
    return await lyra.write(SetStandingLimits(limits=limits, lifted=_nulls(body)))


@router.get("/years/{year}")
async def tax_year(lyra: Lyra, year: CalendarYear) -> Year:
    return await lyra.ask(GetYear(year=year))


def _nulls(body: BaseModel) -> tuple[str, ...]:
    return tuple(name for name, value in body if value is None and name in body.model_fields_set)
