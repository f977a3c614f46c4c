"""The one JetStream stream that is Lyra's truth."""

import asyncio
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from datetime import datetime
from typing import Any, Final, Self, TypeVar, cast

import nats
import structlog
from nats.aio.client import Client as Connection
from nats.aio.msg import Msg
from nats.aio.subscription import Subscription
from nats.js import api
from nats.js.errors import APIError, NotFoundError

from lyra_shared.log import subjects
from lyra_shared.log.connection import Dialler
from lyra_shared.log.disk import STREAM, LogFiles
from lyra_shared.log.records import LogDamaged, LogReplaced, Place, Record
from lyra_shared.refusals import too_large, unavailable
from lyra_shared.settings import Settings

T = TypeVar("T")

PATIENCE: Final = 2.0
"""Seconds to wait on the bus before saying that it is away."""
RETRY: Final = 0.1
LARGEST_MESSAGE: Final = 1024 * 1024 - 1024
"""The server's limit of 1 MiB, less room for headers."""
_WRONG_LAST_SEQUENCE: Final = 10071
_UNSAVED: Final = "Lyra could not save that. Try again; if it goes on, check the server's disk."

logger = structlog.get_logger()


class Overtaken(Exception):
    """Another writer appended to the subject first."""


async def patiently(ask: Callable[..., Awaitable[T]], *arguments: object) -> T:
    """Ask until the bus answers, if only to say that there is no such thing."""
    while True:
        try:
            return await ask(*arguments)
        except NotFoundError:
            raise
        except nats.errors.Error:
            await asyncio.sleep(RETRY)


class Log:
    start: Place

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.connection = Connection()
        self._followers: set[asyncio.Event] = set()
        url = settings.nats_url
        self._dialler = Dialler(url.get_secret_value() if url else "nats://127.0.0.1:4222")
        self.token = self._dialler.token
        self._files = LogFiles.behind(settings)
        self._secured = 0

    @property
    def connection_options(self) -> dict[str, Any]:
        return self._dialler.options | {"reconnected_cb": self._wake_followers}

    @property
    def created_at(self) -> datetime:
        return self.start.created_at

    async def open(self, connection: Connection | None = None) -> Self:
        """Connect, unless given a connection made with `connection_options`."""
        self.connection = connection or await nats.connect(
            **self.connection_options, token=self.token
        )
        self._dialler.has_connected = True
        self.jetstream = self.connection.jetstream(timeout=PATIENCE)
        while True:
            try:
                self.start = await self._declare()
            except nats.errors.Error as error:  # A cluster takes a moment to choose its leader.
                await self._dialler.note_trouble(error)
                await asyncio.sleep(1)
            else:
                return self

    async def close(self) -> None:
        if self.connection.is_connected or self.connection.is_reconnecting:
            await self.connection.close()

    async def _declare(self) -> Place:
        try:
            info = await self.jetstream.stream_info(STREAM)
        except NotFoundError:
            info = await self.jetstream.add_stream(
                name=STREAM,
                subjects=[subjects.requests(">"), subjects.events(">")],
                storage=api.StorageType.FILE,
                num_replicas=self._settings.nats_replicas,
                deny_delete=True,
                deny_purge=True,
            )
        return _start_of(info)

    @property
    def can_be_secured(self) -> bool:
        """An outside server must sync for itself, which it can only be told to from 2.10."""
        version = self.connection.connected_server_version
        return bool(self._files) or (version.major, version.minor) >= (2, 10)

    def secure(self, sequence: int) -> None:
        """Have the log on the disk this far, which one sync does for all who wait. It blocks."""
        if self._files and sequence > self._secured:
            try:
                self._files.sync()
            except OSError as error:
                logger.error("the log could not be synced", why=error.strerror)
                raise unavailable(_UNSAVED) from error
            self._secured = sequence

    async def end(self) -> int:
        """The last record's sequence. Waits for the bus if it is away, and raises on a gap."""
        while True:
            with suppress(nats.errors.Error):
                state = (await self.jetstream.stream_info(STREAM)).state
                if missing := state.last_seq - state.messages:
                    raise LogDamaged(f"it lacks {missing:,} of its {state.last_seq:,} messages")
                return state.last_seq
            await asyncio.sleep(RETRY)

    async def last(self) -> Place:
        return await self.place(await self.end())

    async def last_on(self, subject: str) -> int:
        """As `end`, for one subject."""
        try:
            return (await patiently(self.jetstream.get_last_msg, STREAM, subject)).seq or 0
        except NotFoundError:
            return 0

    async def read(self, sequence: int) -> Record:
        stored = await self.jetstream.get_msg(STREAM, sequence)
        return Record(sequence, stored.subject or "", stored.data or b"")

    async def place(self, sequence: int) -> Place:
        """Where a record that is known to exist is. Waits for the bus if it is away."""
        try:
            return self.start.at(await patiently(self.read, sequence)) if sequence else self.start
        except NotFoundError as error:
            raise LogReplaced from error

    async def holds(self, place: Place) -> bool:
        """Whether the log that led to `place` is this one."""
        try:
            start = _start_of(await self.jetstream.stream_info(STREAM))
            return place == (start.at(await self.read(place.sequence)) if place.sequence else start)
        except NotFoundError:
            return False

    async def append(self, subject: str, body: bytes, id: str, after: int | None = None) -> int:
        """Append once for each `id`; with `after`, only if that is the subject's last sequence.

        An append that is refused as unavailable may still land, so try again with the same id.
        """
        if len(body) > LARGEST_MESSAGE:
            raise too_large("That is too much to store at once: the limit is 1 MiB.")
        headers = {api.Header.MSG_ID.value: id}
        if after is not None:
            headers[api.Header.EXPECTED_LAST_SUBJECT_SEQUENCE.value] = str(after)
        try:
            await self._connected()
            return (await self.jetstream.publish(subject, body, headers=headers)).seq
        except APIError as error:
            if error.err_code == _WRONG_LAST_SEQUENCE:
                raise Overtaken from error
            logger.error("append refused", why=error.description)
            raise unavailable("Lyra could not save that. Is the server's disk full?") from error
        except (nats.errors.Error, TimeoutError) as error:
            raise unavailable(_UNSAVED) from error

    async def _connected(self) -> None:
        """Publishing while away would be buffered, and land long after the caller was told no."""
        if not self.connection.is_connected:
            async with asyncio.timeout(PATIENCE):
                while not self.connection.is_connected:  # noqa: ASYNC110
                    await asyncio.sleep(RETRY)

    async def follow(
        self, place: Place, only: str = "", goal: Place | None = None
    ) -> AsyncGenerator[list[Record]]:
        """Every record after `place`, or those that match `only`: in order, once, for ever.

        Raises `LogReplaced` if the log loses the place reached, or the `goal` that is waited for.
        """
        arrived: list[Msg] = []
        stirred = asyncio.Event()

        async def receive(message: Msg) -> None:
            arrived.append(message)
            stirred.set()

        self._followers.add(stirred)
        try:
            while True:
                # The ordered consumer resumes by itself, but late, and it can forget its start.
                reconnects = self.connection.stats["reconnects"]
                subscription = await self._subscribe(place, goal, only, receive)
                try:
                    while reconnects == self.connection.stats["reconnects"]:
                        await stirred.wait()
                        stirred.clear()
                        batch = _records_after(place.sequence, arrived)
                        arrived.clear()
                        if batch:
                            place = place.at(batch[-1])
                            yield batch
                finally:
                    with suppress(nats.errors.Error):
                        await subscription.unsubscribe()
                    arrived.clear()
        finally:
            self._followers.discard(stirred)

    async def replay(
        self, end: int, place: Place | None = None, only: str = ""
    ) -> AsyncGenerator[list[Record]]:
        """As `follow`, but as far as `end`, which must be such a record."""
        place = place or self.start
        if place.sequence < end:
            async with aclosing(self.follow(place, only, await self.place(end))) as batches:
                async for batch in batches:
                    yield [record for record in batch if record.sequence <= end]
                    if batch[-1].sequence >= end:
                        return

    async def _subscribe(
        self, place: Place, goal: Place | None, only: str, receive: Callable[[Msg], Awaitable[None]]
    ) -> Subscription:
        while True:
            with suppress(nats.errors.Error):
                if not await self.holds(place) or (goal and not await self.holds(goal)):
                    raise LogReplaced
                return await self.jetstream.subscribe(
                    only,
                    stream=STREAM,
                    cb=receive,
                    ordered_consumer=True,
                    idle_heartbeat=1,
                    deliver_policy=api.DeliverPolicy.BY_START_SEQUENCE,
                    config=api.ConsumerConfig(opt_start_seq=place.sequence + 1),
                )
            await asyncio.sleep(RETRY)

    async def _wake_followers(self) -> None:
        for stirred in self._followers:
            stirred.set()


def _start_of(info: api.StreamInfo) -> Place:
    return Place.start_of(cast(datetime, info.created))


def _records_after(sequence: int, messages: list[Msg]) -> list[Record]:
    records = []
    for message in messages:
        if (number := message.metadata.sequence.stream) > sequence:
            sequence = number
            records.append(Record(sequence, message.subject, message.data))
    return records
