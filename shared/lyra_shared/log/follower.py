"""Folds the log into a service's store, and keeps track of which requests have an outcome."""

import asyncio
import re
from collections.abc import Callable, Collection
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Final, Generic, TypeVar

import structlog
from pydantic import ValidationError

from lyra_poker.value import Value
from lyra_shared.log import subjects
from lyra_shared.log.messages import Current, Envelope, Event, Refusal, request_id
from lyra_shared.log.records import LogReplaced, Place, Record
from lyra_shared.log.replies import Reply
from lyra_shared.log.rules import Rules
from lyra_shared.log.store import Store, Table
from lyra_shared.log.stream import Log, patiently
from lyra_shared.refusals import Halt, Refused, failing_as

S = TypeVar("S", bound=Store)

_SAVE_AFTER: Final = 0.2
"""Seconds: longer than a chat turn, so that its writes share one commit."""
_SETTLE_WITHIN: Final = 2.0
_REQUEST_ID: Final = re.compile(
    rb'{"type":"\w+","version":\d+,"at":"[^"]+","request_id":"([\w-]+)"'
)
"""In an envelope as Lyra writes it."""
_UNSHOWN: Final = "That was saved, but Lyra failed to show it."

logger = structlog.get_logger()


class Checkpoint(Value):
    place: Place
    last_outcome: int = 0
    """The sequence of this service's latest event, which its next one must follow."""
    open_requests: dict[str, int] = {}
    """Where in the log each request without an outcome is, oldest first."""


class Outcome(Value):
    request_id: str
    sequence: int
    reply: Reply | None = None
    """What the writer was told. A replay leaves it out, since few are ever asked for again."""


class UnreadableEvent(Halt):
    def __init__(self, record: Record) -> None:
        super().__init__(
            f"Event {record.sequence} on {record.subject} cannot be understood. It may come from "
            "a newer Lyra; nothing after it was read."
        )


class Follower(Generic[S]):
    def __init__(
        self, name: str, log: Log, state: S, rules: Rules[S], follows: Collection[str]
    ) -> None:
        if strangers := {kind.owner for kind in rules.foldings} - {name, *follows}:
            raise TypeError(f"{name} folds the events of {strangers} without following them")
        self._name, self._log, self._state, self._rules = name, log, state, rules
        self._requests, self._events = subjects.requests(name), subjects.events(name)
        self._followed = {subjects.events(owner) for owner in follows}
        self._kinds: dict[tuple[str, str], type[Event]] = {
            (subjects.events(kind.owner), kind.__name__): kind for kind in rules.foldings
        } | {(self._events, Refusal.__name__): Refusal}
        self._current: dict[tuple[str, bytes], type[Current[Event]]] = {
            (subject, Current.opening(kind)): Current[kind]  # type: ignore[valid-type]
            for (subject, _), kind in self._kinds.items()
        }
        self._passed_over: set[tuple[str, bytes]] = set()
        """The openings of events that are not folded here, and so need not be parsed again."""
        self._checkpoints = Table(state, "checkpoint", Checkpoint, key=lambda _: 0)
        self._outcomes = Table(state, "outcomes", Outcome, key=lambda one: one.request_id)
        self._moved = asyncio.Event()
        self._unsaved: Place | None = None
        self.caught_up = False
        self.position = 0
        self.changes = 0
        """Goes up whenever an event is folded."""
        self.last_outcome = 0
        self.open_requests: dict[str, Record] = {}

    async def until(self, holds: Callable[[], object]) -> None:
        """Wait for something that folding will make true."""
        while not holds():
            await self._moved.wait()

    async def within(self, seconds: float, holds: Callable[[], object]) -> None:
        """As `until`, but no longer than this. The caller then goes on with things as they are."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self.until(holds)

    async def reach(self, sequence: int) -> None:
        await self.until(lambda: self.caught_up and self.position >= sequence)

    async def settle(self, sequence: int) -> None:
        """As `reach`, and with an outcome for each request so far: its writer need not wait."""
        await self.reach(sequence)
        waiting = [id for id, request in self.open_requests.items() if request.sequence <= sequence]
        # Not for ever: with the disk full nothing can be decided, and reads must go on.
        await self.within(_SETTLE_WITHIN, lambda: self.open_requests.keys().isdisjoint(waiting))

    async def run(self, path: Path) -> None:
        self._state.open(path)
        place = await self._catch_up(await self._resume())
        self.position, self.caught_up = place.sequence, True
        self._announce()
        async with aclosing(self._log.follow(place)) as batches:
            async for batch in batches:
                self._unsaved = None  # A batch that fails part-way must never be saved.
                for record in batch:
                    self.take(record)
                    self.position = record.sequence
                self._unsaved = place = place.at(batch[-1])
                self._announce()

    async def keep_saved(self) -> None:
        """No writer waits for this: what a crash drops is folded again from the log."""
        while True:
            await self.until(lambda: self._unsaved)
            await asyncio.sleep(_SAVE_AFTER)
            with suppress(Refused):  # The disk is full. The next save covers this one.
                self.save()

    def save(self) -> None:
        """Commit all that has been folded, together with its checkpoint."""
        place, self._unsaved = self._unsaved, None
        if place:
            self._log.secure(place.sequence)  # A checkpoint is proof of how long the log was.
            waiting = {id: record.sequence for id, record in self.open_requests.items()}
            self._checkpoints.put(
                Checkpoint(place=place, last_outcome=self.last_outcome, open_requests=waiting)
            )
            self._state.commit()

    async def reply_to(self, id: str) -> Reply | None:
        """What came of a request, if anything has."""
        if (outcome := self._outcomes.get(id)) is None:
            return None
        if outcome.reply:
            return outcome.reply
        _, event = self._read(await self._log.read(outcome.sequence))
        with failing_as(_UNSHOWN):
            return self._reply(event, outcome.sequence)

    def has_outcome(self, id: str) -> bool:
        return id in self._outcomes

    async def _resume(self) -> Place:
        checkpoint = self._checkpoints.get(0)
        if checkpoint is None:
            return self._log.start
        if not await patiently(self._log.holds, checkpoint.place):
            if checkpoint.place.created == self._log.start.created:
                raise LogReplaced
            logger.warning("read model belongs to another log; rebuilding it")
            self._state.clear()
            return self._log.start
        self.position, self.last_outcome = checkpoint.place.sequence, checkpoint.last_outcome
        for id, sequence in checkpoint.open_requests.items():
            self.open_requests[id] = await patiently(self._log.read, sequence)
        return checkpoint.place

    async def _catch_up(self, start: Place) -> Place:
        """Read only what concerns this service, since most of a replay's cost is in receiving.

        A consumer takes one subject on nats-server 2.9, so the events come first and then the
        requests. No place in the log describes the state in between, so none of it is committed.
        """
        end = await self._log.last()
        events = subjects.events(">") if self._followed else self._events
        await self._replay(start, end, events, {self._events, *self._followed})
        await self._replay(start, end, self._requests, {self._requests})
        if end != start:
            self._unsaved = end
        return end

    async def _replay(self, start: Place, end: Place, only: str, wanted: set[str]) -> None:
        last = max([await self._log.last_on(subject) for subject in wanted])
        async with aclosing(self._log.replay(last, start, only)) as batches:
            async for batch in batches:
                for record in batch:
                    if record.sequence <= end.sequence:  # Later ones come again, in log order.
                        self.take(record)
                        self.position = max(self.position, record.sequence)
                self._state.flush()
                self._announce()

    def take(self, record: Record) -> None:
        """Fold one record."""
        if record.subject == self._requests:
            self._open(record)
        elif record.subject == self._events:
            id, event = self._read(record)
            self._fold(event)
            reply = None
            if self.caught_up:
                with suppress(Refused), failing_as(_UNSHOWN):
                    reply = self._reply(event, record.sequence)
            self._outcomes.put(Outcome(request_id=id, sequence=record.sequence, reply=reply))
            self.open_requests.pop(id, None)
            self.last_outcome = record.sequence
        elif record.subject in self._followed:
            if (record.subject, _opening(record)) in self._passed_over:
                return
            try:
                self._fold(self._read(record)[1])
            except _NotFolded:
                if (opening := _opening(record)).startswith(b'{"type":'):
                    self._passed_over.add((record.subject, opening))

    def _open(self, request: Record) -> None:
        # In a replay nearly every request has its outcome, and need not be parsed.
        plain = None if self.caught_up else _REQUEST_ID.match(request.body)
        if plain and self.has_outcome(plain[1].decode()):
            return
        if not self.has_outcome(id := self._id_of(request)):
            self.open_requests.setdefault(id, request)

    def _id_of(self, request: Record) -> str:
        try:
            return Envelope.model_validate_json(request.body).request_id
        except ValidationError:  # It still gets its refusal.
            return request_id(self._name, request.body)

    def _read(self, record: Record) -> tuple[str, Event]:
        try:
            if current := self._current.get((record.subject, _opening(record))):
                whole = current.model_validate_json(record.body)
                return whole.request_id, whole.data
            envelope = Envelope.model_validate_json(record.body)
            kind = self._kinds.get((record.subject, envelope.type))
            if kind:
                return envelope.request_id, envelope.open(kind)
        except ValueError as error:
            raise UnreadableEvent(record) from error
        raise UnreadableEvent(record) if record.subject == self._events else _NotFolded

    def _fold(self, event: Event) -> None:
        self._rules.fold(self._state, event)
        self.changes += 1

    def _reply(self, event: Event, sequence: int) -> Reply:
        said = event if isinstance(event, Refusal) else self._rules.present(self._state, event)
        return Reply.of(said, sequence)

    def _announce(self) -> None:
        self._moved.set()
        self._moved = asyncio.Event()


def _opening(record: Record) -> bytes:
    """An envelope's type and version, where Lyra wrote it."""
    return record.body[: max(record.body.find(b',"at":'), 0)]


class _NotFolded(Exception):
    """Another service's event, of a kind that means nothing to this one."""
