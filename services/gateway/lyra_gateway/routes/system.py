"""Lyra itself: its health, its settings, and what became of a write that gave no answer."""

import asyncio
from typing import Final, Literal, get_args

from fastapi.responses import Response

from lyra_gateway.errors import Error
from lyra_gateway.routing import Lyra, respond, topic
from lyra_poker.review.choice import Leak
from lyra_poker.value import Value
from lyra_shared.log.client import WRITE_WAIT
from lyra_shared.log.messages import Answer, made_by
from lyra_shared.log.replies import Condition
from lyra_shared.refusals import Reason, Refused, invalid, not_found

router = topic("System")

Owner = Literal["capture", "mind", "scouting", "dream"]
OWNERS: Final = get_args(Owner)


class Checkup(Value):
    ok: bool
    services: dict[str, Condition]
    error: Error | None


class Preferences(Answer):
    currency: str
    symbol: str
    time_zone: str
    time_zone_chosen: bool
    """If not, it follows the `Lyra-Time-Zone` header of the latest write to have one."""
    model: str | None
    why_no_model: str | None
    leak_names: dict[str, str]
    """What each `leak` of a review is called."""


class Withdrawn(Answer):
    too_late: bool
    """The write had already had its effect, which stands."""
    made_id: str | None = None
    """In that case, the id of any entry, past session, note, file, read or tally that it made."""


@router.get("/health", response_model=Checkup, responses={503: {"model": Checkup}})
async def health(lyra: Lyra) -> Response:
    conditions = await asyncio.gather(*map(lyra.client.condition, OWNERS))
    services = {"gateway": Condition.READY, **dict(zip(OWNERS, conditions, strict=True))}
    unwell = [f"{name} is {state}" for name, state in services.items() if state != Condition.READY]
    error = Error(code="not_ready", message=f"Not ready: {', '.join(unwell)}.") if unwell else None
    return respond(Checkup(ok=not error, services=services, error=error), 503 if error else 200)


@router.get("/settings")
async def preferences(lyra: Lyra) -> Preferences:
    settings = lyra.settings
    return Preferences(
        currency=settings.currency,
        symbol=settings.symbol,
        time_zone=str(settings.time_zone),
        time_zone_chosen=settings.chosen_zone is not None,
        model=settings.llm_model,
        why_no_model=settings.why_no_model,
        leak_names={leak: leak.habit for leak in Leak},
    )


@router.get("/requests/{id}")
async def outcome(lyra: Lyra, id: str) -> Answer:
    """What the write would have answered, or 202 again while it is still undecided."""
    if id.partition("-")[0] not in OWNERS:
        raise not_found("request")
    return await lyra.as_allowed(await lyra.client.outcome(id, wait=0, must_exist=True))


@router.post("/withdrawals/{owner}")
async def withdraw(lyra: Lyra, owner: Owner) -> Withdrawn:
    """Settles the write that had this `Idempotency-Key`: it has landed, or now it never will.

    Chat belongs to `mind`; players, the table and the queue to `scouting`; the rest to `capture`.
    """
    if not lyra.key:
        raise invalid("no_key", "Send the Idempotency-Key of the write to withdraw.")
    id = await lyra.client.withdraw(owner, lyra.key)
    try:
        await lyra.client.outcome(id, WRITE_WAIT)
    except Refused as refused:
        if refused.reason is Reason.UNAVAILABLE:
            raise
        return Withdrawn(too_late=False)
    return Withdrawn(too_late=True, made_id=made_by(id))
