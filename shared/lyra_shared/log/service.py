"""Runs a domain's rules as a process: follows the log, decides, answers and works."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import suppress
from functools import partial
from typing import Any, Final, Generic, TypeVar

import nats
import structlog
from faststream import FastStream
from faststream.nats import NatsBroker, NatsToken
from nats.aio.msg import Msg

from lyra_shared.log import subjects
from lyra_shared.log.client import Client
from lyra_shared.log.decider import Decider
from lyra_shared.log.follower import Follower
from lyra_shared.log.integrity import check_log, checkpoints
from lyra_shared.log.messages import Answer, Query, Refusal, Request, request_id
from lyra_shared.log.replies import (
    Asked,
    Condition,
    GetHealth,
    GetOutcome,
    Health,
    Reply,
    Undecided,
)
from lyra_shared.log.rules import Rules, messages_taken
from lyra_shared.log.store import Store
from lyra_shared.log.stream import LARGEST_MESSAGE, Log
from lyra_shared.log.watch import keep_watch
from lyra_shared.refusals import FATAL, Refused, unavailable
from lyra_shared.settings import Settings

S = TypeVar("S", bound=Store)
Q = TypeVar("Q", bound=Query[Any])

_FIRST_PAUSE: Final = 0.1
_LONGEST_PAUSE: Final = 30.0

logger = structlog.get_logger()


class Service(Generic[S]):
    def __init__(
        self,
        name: str,
        state: S,
        rules: Rules[S],
        settings: Settings,
        follows: Collection[str] = (),
    ) -> None:
        self.name, self.state, self.rules, self.settings = name, state, rules, settings
        self.read_model = settings.derived / f"{name}.db"
        self.log = Log(settings)
        self.client = Client(self.log, at_home={name: self._outcome})
        self.follower = Follower(name, self.log, state, rules, follows)
        self.condition = Condition.READY
        """What `/health` says once caught up. A service with something to load changes it."""
        self.decider = Decider(name, self.log, state, rules, self.follower)
        self._workers: list[Callable[[], Awaitable[None]]] = []
        self._urgent: dict[type[Query[Any]], Callable[[Asked[Any]], Awaitable[Reply]]] = {
            GetOutcome: lambda asked: self._outcome(asked.query, asked.seen),
            GetHealth: self._health,
        }
        """How each query that skips FastStream is answered."""
        security = NatsToken(self.log.token) if self.log.token else None
        self.broker = NatsBroker(
            **self.log.connection_options, security=security, logger=None, graceful_timeout=1
        )
        self.app = FastStream(self.broker, logger=None)
        for kind, rule in rules.queries.items():
            self._subscribe(kind, partial(self._from_state, rule))

    def answers(self, handler: Callable[[Q], Awaitable[Answer]]) -> None:
        """Answer the query that `handler` is annotated with, where the state is not enough."""
        for kind in messages_taken(handler, 0):
            self._subscribe(kind, handler)

    def works(self, worker: Callable[[], Awaitable[None]]) -> None:
        """Run `worker` once caught up. If it raises it is run again, and the service goes on."""
        self._workers.append(worker)

    async def conclude(self, request: Request[Any], key: str) -> None:
        """Have one of this service's own requests decided, with only its outcome appended.

        For a worker that would make the request again after a crash. It saves an append.
        """
        await self.decider.conclude(request, request_id(self.name, key))

    async def changes(self) -> AsyncIterator[None]:
        """Yields now, and again whenever events have been folded since: a worker's heartbeat."""
        while True:
            known = self.follower.changes
            self.client.saw(self.follower.position)
            yield
            await self.follower.until(lambda known=known: self.follower.changes > known)  # type: ignore[misc]

    async def run(self) -> None:
        """Serve until SIGINT or SIGTERM, or until something fails."""
        try:
            async with asyncio.TaskGroup() as self._tasks:
                await self._start()  # Not as a hook, where no signal could end a wait for the bus.
                await self.app.run()
                raise _Stopped
        except* _Stopped:
            self.follower.save()
        except* sqlite3.DatabaseError as failures:
            if any(type(failure) is sqlite3.DatabaseError for failure in failures.exceptions):
                self.state.discard()  # Damaged, as against busy or full. The next start rebuilds.
            raise
        finally:
            self.state.close()
            await self.log.close()

    async def replay(self, progress: Callable[[int, int], None]) -> None:
        """Bring the read model up to date, and decide, answer and work on nothing."""
        end = await (await self.log.open()).end()

        def done() -> bool:
            progress(self.follower.position, end)
            return self.follower.caught_up

        async with asyncio.TaskGroup() as tasks:
            following = tasks.create_task(self.follower.run(self.read_model))
            await self.follower.until(done)
            following.cancel()
        self.follower.save()
        self.state.close()
        await self.log.close()

    async def _start(self) -> None:
        connection = await self.broker.connect()
        await self.log.open(connection)
        await check_log(self.log, checkpoints([self.read_model]))
        self._tasks.create_task(keep_watch(self.log, self.follower))
        self._tasks.create_task(self.follower.run(self.read_model))
        self._tasks.create_task(self.follower.keep_saved())
        self._tasks.create_task(self.decider.run())
        for worker in self._workers:
            self._tasks.create_task(self._work(worker))
        for kind in self._urgent:
            subject = subjects.query(self.name, kind.__name__)
            await connection.subscribe(subject, self.name, partial(self._on_urgent, kind))

    async def _work(self, worker: Callable[[], Awaitable[None]]) -> None:
        await self.follower.reach(0)
        pause = _FIRST_PAUSE
        while True:
            try:
                return await worker()
            except* FATAL:
                raise
            except* Exception as failed:
                logger.error("a worker failed; running it again", exc_info=failed.exceptions[0])
            await asyncio.sleep(pause := min(pause * 2, _LONGEST_PAUSE))

    async def _on_urgent(self, kind: type[Query[Any]], message: Msg) -> None:
        async def respond() -> None:
            reply = await self._reply(self._urgent[kind](asked), asked.cause)
            with suppress(nats.errors.Error):  # The caller will ask again.
                await message.respond(reply)

        asked = Asked[kind].model_validate_json(message.data)  # type: ignore[valid-type]
        self._tasks.create_task(respond())

    async def _health(self, _asked: Asked[GetHealth]) -> Reply:
        condition = self.condition if self.follower.caught_up else Condition.CATCHING_UP
        return Reply.of(Health(condition=condition), 0)

    async def _outcome(self, query: GetOutcome, seen: int) -> Reply:
        follower, id = self.follower, query.request_id
        await follower.within(query.wait, lambda: follower.caught_up and follower.has_outcome(id))
        if follower.caught_up and (reply := await follower.reply_to(id)):
            return reply
        behind = not follower.caught_up or follower.position < seen
        return Reply.of(Undecided(in_log=behind or id in follower.open_requests), 0)

    def _subscribe(self, kind: type[Q], handler: Callable[[Q], Awaitable[Answer]]) -> None:
        async def answer(asked: Asked[Q]) -> Reply:
            await self.follower.settle(asked.seen)
            self.client.saw(asked.seen)
            return Reply.of(await handler(asked.query), self.follower.position)

        async def handle(asked: Asked[kind]) -> bytes:  # type: ignore[valid-type]
            return await self._reply(answer(asked), asked.cause)

        if kind.urgent:
            self._urgent[kind] = answer
            return
        subject = subjects.query(self.name, kind.__name__)
        self.broker.subscriber(
            subject, self.name, max_workers=16, title=kind.__name__, description=kind.__doc__
        )(handle)

    async def _from_state(self, rule: Callable[[S, Q], Answer], query: Q) -> Answer:
        return rule(self.state, query)

    async def _reply(self, replying: Awaitable[Reply], cause: str | None) -> bytes:
        """A caller always hears something, since to him silence looks like a dead service."""
        with structlog.contextvars.bound_contextvars(request_id=cause):
            try:
                reply = await replying
            except Refused as refused:
                reply = Reply.of(Refusal.of(refused), 0)
            except Exception as error:
                logger.exception("a query failed")
                if isinstance(error, sqlite3.DatabaseError):
                    self._tasks.create_task(_fail(error))
                reply = Reply.of(Refusal.of(unavailable("Lyra failed at that. Try again.")), 0)
        body = reply.model_dump_json().encode()
        if len(body) <= LARGEST_MESSAGE:
            return body
        pointer = Reply(type=reply.type, shelved=await self.client.shelf.put(body))
        return pointer.model_dump_json().encode()


class _Stopped(Exception):
    """Ends the service's tasks once it has been told to stop."""


async def _fail(error: Exception) -> None:
    raise error
