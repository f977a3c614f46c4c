"""What every route is made with: a router that answers in currency units, and its caller."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import wraps
from typing import Annotated, Any, Final
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Depends, Header, Request
from fastapi.responses import Response
from fastapi.routing import APIRoute

from lyra_poker.money import IN_UNITS
from lyra_poker.value import Value
from lyra_shared.contracts.sessions import GetSituation
from lyra_shared.contracts.venues import Advising
from lyra_shared.log import messages
from lyra_shared.log.client import WRITE_WAIT, Client
from lyra_shared.log.messages import A
from lyra_shared.refusals import Refused
from lyra_shared.settings import Settings
from lyra_shared.token import write_private

_PRIVATE: Final = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


def respond(answer: Value, status: int = 200) -> Response:
    return Response(answer.model_dump_json(context=IN_UNITS), status, _PRIVATE, "application/json")


def attachment(name: str) -> dict[str, str]:
    """The headers of a file to be saved."""
    return _PRIVATE | {"Content-Disposition": f'attachment; filename="lyra-{name}"'}


class _Route(APIRoute):
    """Sends the `Value` that an endpoint returns with its cents as currency units."""

    def __init__(self, path: str, endpoint: Callable[..., Awaitable[Any]], **options: Any) -> None:
        @wraps(endpoint)
        async def serve(**arguments: Any) -> Any:
            answer = await endpoint(**arguments)
            return respond(answer) if isinstance(answer, Value) else answer

        super().__init__(path, serve, **options)


def topic(name: str) -> APIRouter:
    return APIRouter(route_class=_Route, tags=[name])


@dataclass(frozen=True)
class Caller:
    """The services, as one HTTP request reaches them."""

    client: Client
    settings: Settings
    key: str | None

    async def write(self, request: messages.Request[A], wait: float = WRITE_WAIT) -> A:
        return await self.as_allowed(await self.client.write(request, self.key, wait))

    async def first_answer(self, kind: type[messages.Request[A]]) -> A | None:
        """To a retry. What was worked out from the records may not work out a second time."""
        answer = await self.client.first_answer(kind, self.key) if self.key else None
        return await self.as_allowed(answer) if answer else None

    async def ask(self, query: messages.Query[A]) -> A:
        return await self.as_allowed(await self.client.ask(query))

    async def as_allowed(self, answer: A) -> A:
        """Without its advice while a log-only room holds help, or capture cannot say."""
        if not isinstance(answer, Advising):
            return answer
        with suppress(Refused):
            if not (await self.client.ask(GetSituation())).holds_help():
                return answer
        return answer.without_advice()


def _follow_the_phone(settings: Settings, zone: str) -> None:
    """Only writes say where he is, or a page left open at home would keep saying otherwise."""
    if not settings.chosen_zone and zone != str(settings.time_zone):
        with suppress(OSError, ValueError, KeyError):  # No such zone. The write matters more.
            write_private(settings.phone_zone_file, ZoneInfo(zone).key)


async def _caller(
    request: Request, idempotency_key: Annotated[str | None, Header()] = None
) -> Caller:
    if request.method != "GET" and (zone := request.headers.get("lyra-time-zone")):
        _follow_the_phone(request.app.state.settings, zone)
    # The prefix keeps a caller's keys apart from those that services derive for themselves.
    key = f"http:{idempotency_key}" if idempotency_key else None
    return Caller(request.app.state.client, request.app.state.settings, key)


Lyra = Annotated[Caller, Depends(_caller)]
