"""Gives each open request exactly one outcome, one request at a time."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any, Generic, TypeVar

import structlog

from lyra_shared.log import subjects
from lyra_shared.log.follower import Follower
from lyra_shared.log.messages import Envelope, Event, Refusal, Request, Stamp, Withdrawal
from lyra_shared.log.records import Record
from lyra_shared.log.rules import Rules
from lyra_shared.log.store import Store
from lyra_shared.log.stream import Log, Overtaken
from lyra_shared.refusals import Reason, Refused, conflict, failing_as, invalid

S = TypeVar("S", bound=Store)

logger = structlog.get_logger()


class Decider(Generic[S]):
    def __init__(
        self, name: str, log: Log, state: S, rules: Rules[S], follower: Follower[S]
    ) -> None:
        self._subject = subjects.events(name)
        self._log, self._state, self._rules, self._follower = log, state, rules, follower
        self._kinds = {kind.__name__: kind for kind in rules.decisions}
        self._deciding = asyncio.Lock()

    async def run(self) -> None:
        follower = self._follower
        while True:
            await follower.until(lambda: follower.caught_up and follower.open_requests)
            id, request = next(iter(follower.open_requests.items()))
            await self._settle(id, partial(self.outcome_of, request))

    async def conclude(self, request: Request[Any], id: str) -> None:
        """Give an outcome to a request that is not in the log, unless it has had one."""
        stamp = Stamp(request_id=id, at=datetime.now(UTC))
        while not self._follower.has_outcome(id):
            await self._settle(id, partial(self._decide, request, stamp))

    async def _settle(self, id: str, decide: Callable[[], Event]) -> None:
        async with self._deciding:
            with structlog.contextvars.bound_contextvars(request_id=id, cause=None):
                try:
                    sequence = await self._append(id, decide())
                except Overtaken:
                    sequence = await self._log.end()
                except Refused:  # The bus is away or full. The outcome may have landed even so.
                    await asyncio.sleep(0.25)
                    sequence = await self._log.end()
            await self._follower.reach(sequence)

    def outcome_of(self, record: Record) -> Event:
        try:
            envelope = Envelope.model_validate_json(record.body)
            if envelope.type == Withdrawal.__name__:
                return Refusal.of(conflict("withdrawn", "That was withdrawn before it arrived."))
            kind = self._kinds[envelope.type]
            request = envelope.open(kind)
        except (KeyError, ValueError):
            return Refusal.of(invalid("malformed_request", "Lyra could not read that request."))
        structlog.contextvars.bind_contextvars(cause=envelope.cause)
        return self._decide(request, Stamp(request_id=envelope.request_id, at=envelope.at))

    def _decide(self, request: Request[Any], stamp: Stamp) -> Event:
        try:
            with failing_as("Lyra failed at that, and changed nothing."):
                event = self._rules.decisions[type(request)](self._state, request, stamp)
                # An event that cannot be read back would stop this service at every start.
                type(event).model_validate_json(event.model_dump_json())
                return event
        except Refused as refused:
            return Refusal.of(refused)

    async def _append(self, id: str, outcome: Event) -> int:
        body = Envelope.around(outcome, id).model_dump_json().encode()
        try:
            sequence = await self._log.append(
                self._subject, body, f"outcome-{id}", after=self._follower.last_outcome
            )
        except Refused as refused:
            if refused.reason is Reason.TOO_LARGE:
                return await self._append(id, Refusal.of(refused))
            raise
        logger.info("decided", outcome=type(outcome).__name__)
        return sequence
