"""The whole log as JSON Lines: one line a message, and a last line that vouches for the rest."""

import asyncio
import os
import zlib
from collections.abc import AsyncGenerator, AsyncIterable, Callable, Iterable, Iterator
from contextlib import aclosing, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Final, Literal, NamedTuple, Self

from nats.js import api
from pydantic import ConfigDict, StringConstraints, TypeAdapter, ValidationError

from lyra_poker.value import Value
from lyra_shared.log.disk import sync
from lyra_shared.log.messages import Envelope
from lyra_shared.log.records import LogDamaged, Place, Record
from lyra_shared.log.stream import Log
from lyra_shared.refusals import Halt

Progress = Callable[[int, int], None]
"""Told how many messages are done, and how many there are."""

_IN_FLIGHT: Final = 200
_LONGEST_SEAL: Final = 200
_STALLED_SECONDS: Final = 60


class _Line(Value):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    subject: Annotated[str, StringConstraints(pattern=r"^lyra\.(request|event)\.\S+$")]
    message: Envelope | None = None
    malformed: bytes | None = None

    @classmethod
    def of(cls, record: Record) -> Self:
        try:
            return cls(subject=record.subject, message=Envelope.model_validate_json(record.body))
        except ValidationError:
            return cls(subject=record.subject, malformed=record.body)

    @property
    def body(self) -> bytes:
        return self.message.model_dump_json().encode() if self.message else self.malformed or b""


class _Seal(Value):
    lyra_backup: Literal[1] = 1
    messages: int
    checksum: int

    def after(self, line: _Line) -> Self:
        checksum = zlib.crc32(line.subject.encode() + line.body, self.checksum)
        return self.but(messages=self.messages + 1, checksum=checksum)


_EMPTY: Final = _Seal(messages=0, checksum=0)


async def every_record(log: Log, progress: Progress = lambda *_: None) -> AsyncGenerator[Record]:
    """The log as it stands. Raises `LogDamaged` sooner than pass over a record."""
    end, done = await log.end(), 0
    log.secure(end)  # Or a power cut could leave the log shorter than its backup.
    async with aclosing(log.replay(end)) as batches:
        while done < end:
            try:
                async with asyncio.timeout(_STALLED_SECONDS):
                    batch = await anext(batches)
            except TimeoutError as error:
                raise Halt(f"The bus gave nothing after message {done:,}.") from error
            for record in batch:
                if record.sequence != done + 1:
                    raise LogDamaged(f"it cannot be read past message {done:,}")
                done += 1
                yield record
            progress(done, end)


async def as_text(records: AsyncIterable[Record]) -> AsyncGenerator[str]:
    seal = _EMPTY
    async for record in records:
        seal = seal.after(line := _Line.of(record))
        yield line.model_dump_json(exclude_defaults=True) + "\n"
    yield seal.model_dump_json() + "\n"


async def write(records: AsyncIterable[Record], file: Path) -> int:
    """The file appears whole, and read back without fault, or not at all. Gives its length."""
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as out:
            async for text in as_text(records):
                out.write(text)
        await asyncio.to_thread(sync, draft)
        length = await asyncio.to_thread(check, draft)
        draft.replace(file)
    except OSError as error:
        raise Halt(f"The backup could not be written to {file}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    with suppress(OSError):  # Network shares cannot sync a folder.
        await asyncio.to_thread(sync, file.parent)
    return length


async def back_up(log: Log, file: Path, progress: Progress = lambda *_: None) -> int:
    async with aclosing(every_record(log, progress)) as records:
        return await write(records, file)


def check(file: Path) -> int:
    """Read a whole backup, and give its length. Raises `Halt` if anything is amiss."""
    return sum(1 for _ in read(file))


def read(file: Path) -> Iterator[Record]:
    """Raises `Halt`, perhaps only at the end."""
    parse = TypeAdapter[_Line | _Seal](_Line | _Seal).validate_json
    due, sealed = _EMPTY, False
    for number, text in enumerate(_texts(file), 1):
        if text.isspace():
            continue
        try:
            line = parse(text)
        except ValidationError as error:
            raise Halt(f"Line {number} of {file} is not part of a Lyra backup.") from error
        if sealed or (isinstance(line, _Seal) and line != due):
            raise Halt(f"{file} has been changed or damaged since it was written.")
        if isinstance(line, _Seal):
            sealed = True
        else:
            due = due.after(line)
            yield Record(due.messages, line.subject, line.body)
    if not sealed:
        raise Halt(f"{file} is cut short: its closing line is missing.")


def _texts(file: Path) -> Iterator[str]:
    try:
        with file.open(encoding="utf-8-sig", errors="replace") as texts:
            yield from texts
    except OSError as error:
        raise Halt(f"{file} cannot be read: {error.strerror}.") from error


def as_backed_up(record: Record) -> bytes:
    """The body that `read` would give back."""
    return _Line.of(record).body


async def restore(log: Log, records: Iterable[Record], length: int, progress: Progress) -> None:
    """Append a backup that has been checked to an empty log."""
    if await log.end():
        raise Halt("That bus already holds a log. Restore only into an empty one.")
    acknowledgements = []
    for before, record in enumerate(records):
        in_order = {api.Header.EXPECTED_LAST_SEQUENCE.value: str(before)}
        acknowledgements.append(
            await log.jetstream.publish_async(record.subject, record.body, headers=in_order)
        )
        if len(acknowledgements) == _IN_FLIGHT or before + 1 == length:
            async with asyncio.timeout(60):
                await asyncio.gather(*acknowledgements)
            acknowledgements.clear()
            progress(before + 1, length)
    log.secure(length)


class Nightly(NamedTuple):
    """They sort by what they hold, since the clock that dated them may have been wrong."""

    length: int
    """As its last line says, or 0 without one."""
    at: datetime
    file: Path


def nightly_name(start: Place, at: datetime) -> str:
    """Names the log too, so that starting afresh never rotates away the old log's backups."""
    return f"{_prefix(start)}{at.astimezone(UTC):%Y%m%dT%H%M%S%z}.jsonl"


def nightly(folder: Path, start: Place | None) -> list[Nightly]:
    """The backups of one log, or of any, with the fullest last."""
    prefix = _prefix(start) if start else "lyra-*-"
    found = []
    with suppress(OSError):  # Its disk is away.
        for file in folder.glob(f"{prefix}*T*+0000.jsonl"):
            with suppress(ValueError):
                at = datetime.fromisoformat(file.stem.rpartition("-")[2])
                found.append(Nightly(_sealed_length(file), at, file))
    return sorted(found)


def _prefix(start: Place) -> str:
    return f"lyra-{start.created_at:%Y%m%d%H%M%S}-"


def _sealed_length(file: Path) -> int:
    with suppress(OSError, ValidationError), file.open("rb") as opened:
        opened.seek(max(opened.seek(0, os.SEEK_END) - _LONGEST_SEAL, 0))
        return _Seal.model_validate_json(opened.read().rstrip().rpartition(b"\n")[2]).messages
    return 0
