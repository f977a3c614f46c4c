"""Writes to the services and reads from them."""

import asyncio
import math
import secrets
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from typing import Any, Final, cast

import nats
import structlog

from lyra_poker.money import IN_UNITS
from lyra_poker.value import Value
from lyra_shared.log import subjects
from lyra_shared.log.messages import A, Answer, Envelope, Query, Request, Withdrawal, request_id
from lyra_shared.log.replies import (
    Asked,
    Condition,
    GetHealth,
    GetOutcome,
    Health,
    Reply,
    Undecided,
)
from lyra_shared.log.shelf import Shelf
from lyra_shared.log.stream import RETRY, Log
from lyra_shared.refusals import Reason, Refused, conflict, not_found, unavailable

WRITE_WAIT: Final = 2.0
READ_WAIT: Final = 10.0
_POLL: Final = 0.5
"""A wait for an outcome is cut into asks this long, since one dies with the service it reached."""

Outcomes = Callable[[GetOutcome, int], Awaitable[Reply]]

logger = structlog.get_logger()


class Queued(Exception):
    """The request is safely in the log, and not yet decided."""

    def __init__(self, request_id: str) -> None:
        super().__init__(request_id)
        self.request_id = request_id


class Client:
    def __init__(self, log: Log, at_home: Mapping[str, Outcomes] = {}) -> None:
        """`at_home` has the owner that is in this process, whose outcomes need not travel."""
        self._log, self._at_home = log, at_home
        self.shelf = Shelf(log)
        self._seen = 0

    def saw(self, sequence: int) -> None:
        """Every later read will show at least this much of the log."""
        self._seen = max(self._seen, sequence)

    def secure(self) -> None:
        """Have all that this client has written or read on the disk. Raises `Refused`."""
        self._log.secure(self._seen)

    async def write(
        self, request: Request[A], key: str | None = None, wait: float = WRITE_WAIT
    ) -> A:
        """Make a request and wait for its outcome. The same key again has no second effect.

        Raises `Refused`, or `Queued` after `wait` seconds.
        """
        return _answer_to(type(request), await self.outcome(await self.submit(request, key), wait))

    async def first_answer(self, kind: type[Request[A]], key: str) -> A | None:
        """What a write under this key was told, if one has been decided. Raises its refusal."""
        try:
            return _answer_to(kind, await self.outcome(request_id(kind.owner, key), wait=0))
        except Queued:
            return None

    async def insist(self, request: Request[A], key: str) -> A:
        """Write, however long the bus or the owner is away. Raises only the owner's refusal."""
        while True:
            try:
                return await self.write(request, key, wait=math.inf)
            except Refused as refused:
                if refused.reason is not Reason.UNAVAILABLE:
                    raise
            await asyncio.sleep(RETRY)

    async def submit(self, request: Request[Any], key: str | None = None) -> str:
        """Put a request in the log, and give its id without waiting for its outcome."""
        return await self._append(request, request.owner, key)

    async def withdraw(self, owner: str, key: str) -> str:
        """See that a request under this key has no effect, unless it is in the log already.

        Gives its id, whose outcome says which.
        """
        return await self._append(Withdrawal(), owner, key)

    async def _append(self, request: Request[Any], owner: str, key: str | None) -> str:
        id = request_id(owner, secrets.token_bytes() if key is None else key)
        body = Envelope.around(request, id, _cause()).model_dump_json().encode()
        self.saw(await self._log.append(subjects.requests(owner), body, id))
        logger.debug("submitted", request=type(request).__name__, request_id=id)
        return id

    async def outcome(self, id: str, wait: float, *, must_exist: bool = False) -> Answer:
        """What came of a request. Raises `Refused`, or `Queued` after `wait` seconds."""
        owner = id.partition("-")[0]
        now = asyncio.get_running_loop().time
        deadline = now() + wait
        while True:
            poll = max(min(deadline - now(), _POLL), 0)
            try:
                answer = await self._poll(owner, GetOutcome(request_id=id, wait=poll))
            except nats.errors.Error:
                await asyncio.sleep(RETRY)
            else:
                if not isinstance(answer, Undecided):
                    return answer
                if must_exist and not answer.in_log:
                    raise not_found("request")
            if now() >= deadline:
                raise Queued(id)

    async def ask(self, query: Query[A], wait: float = READ_WAIT) -> A:
        """Read from the query's owner. Raises `Refused`, as unavailable if it does not answer."""
        try:
            return cast(A, await self._call(query.owner, query, wait))
        except nats.errors.Error as error:
            message = f"Lyra's {query.owner} service is not answering. Try again in a moment."
            raise unavailable(message) from error

    async def condition(self, service: str) -> Condition:
        with suppress(nats.errors.Error):
            if self._log.connection.is_connected:
                return cast(Health, await self._call(service, GetHealth(), wait=1)).condition
        return Condition.DOWN

    async def show(self, news: Value) -> None:
        """Send something to the open pages as it happens. It is not logged, and may be lost."""
        body = news.model_dump_json(context=IN_UNITS).encode()
        with suppress(nats.errors.Error):
            await self._log.connection.publish(subjects.SCREEN + type(news).__name__, body)

    async def _poll(self, owner: str, query: GetOutcome) -> Answer:
        if outcomes := self._at_home.get(owner):
            return self._open(await outcomes(query, self._seen))
        return await self._call(owner, query, query.wait + _POLL)

    async def _call(self, owner: str, query: Query[Any], wait: float) -> Answer:
        kind = type(query)
        asked = Asked[kind](query=query, seen=self._seen, cause=_cause())  # type: ignore[valid-type]
        message = await self._log.connection.request(
            subjects.query(owner, kind.__name__), asked.model_dump_json().encode(), wait
        )
        reply = Reply.model_validate_json(message.data)
        if reply.shelved:
            reply = Reply.model_validate_json(await self.shelf.take(reply.shelved))
        return self._open(reply)

    def _open(self, reply: Reply) -> Answer:
        self.saw(reply.sequence)
        return reply.answer()


def _answer_to(kind: type[Request[A]], answer: Answer) -> A:
    if not isinstance(answer, kind.answer_type()):
        raise conflict("key_reused", "That idempotency key was used for something else.")
    return answer


def _cause() -> str | None:
    """The request that this task is working for, as bound for the diagnostics."""
    return structlog.contextvars.get_contextvars().get("request_id")
