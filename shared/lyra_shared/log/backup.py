"""The whole log as JSON Lines: one line a message, and a last line that vouches for the rest."""

import asyncio
import os
import zlib
from collections.abc import Callable, Iterator
from contextlib import aclosing, suppress
from pathlib import Path
from typing import Annotated, Final, Literal, Self

from nats.js import api
from pydantic import ConfigDict, StringConstraints, TypeAdapter, ValidationError

from lyra_poker.value import Value
from lyra_shared.log.messages import Envelope
from lyra_shared.log.stream import Log, Record
from lyra_shared.refusals import Halt

Progress = Callable[[int, int], None]
"""Told how many messages are done, and how many there are."""

_IN_FLIGHT: Final = 200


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


async def back_up(log: Log, file: Path, progress: Progress = lambda *_: None) -> int:
    """Write the log as it stands, and give its length. The file appears whole or not at all."""
    end, seal = await log.end(), _EMPTY
    draft = file.with_name(f".{file.name}.part")
    try:
        draft.touch(mode=0o600)
        with draft.open("w", encoding="utf-8") as out:
            async with aclosing(log.replay(end)) as batches:
                async for batch in batches:
                    for line in map(_Line.of, batch):
                        out.write(line.model_dump_json(exclude_defaults=True) + "\n")
                        seal = seal.after(line)
                    progress(seal.messages, end)
            out.write(seal.model_dump_json() + "\n")
            out.flush()
            await asyncio.to_thread(os.fsync, out.fileno())
        draft.replace(file)
    except OSError as error:
        raise Halt(f"The backup could not be written to {file}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
    return seal.messages


def check(file: Path) -> int:
    """Read a whole backup, and give its length. Raises `Halt` if anything is amiss."""
    return sum(1 for _ in _lines(file))


async def restore(log: Log, file: Path, length: int, progress: Progress) -> None:
    """Append a backup that has been checked to an empty log."""
    if await log.end():
        raise Halt("That bus already holds a log. Restore only into an empty one.")
    acknowledgements = []
    for before, line in enumerate(_lines(file)):
        in_order = {api.Header.EXPECTED_LAST_SEQUENCE.value: str(before)}
        acknowledgements.append(
            await log.jetstream.publish_async(line.subject, line.body, headers=in_order)
        )
        if len(acknowledgements) == _IN_FLIGHT or before + 1 == length:
            await asyncio.wait_for(asyncio.gather(*acknowledgements), timeout=60)
            acknowledgements.clear()
            progress(before + 1, length)


def _lines(file: Path) -> Iterator[_Line]:
    read = TypeAdapter[_Line | _Seal](_Line | _Seal).validate_json
    due, sealed = _EMPTY, False
    with file.open(encoding="utf-8-sig", errors="replace") as texts:
        for number, text in enumerate(texts, 1):
            if text.isspace():
                continue
            try:
                line = read(text)
            except ValidationError as error:
                raise Halt(f"Line {number} of {file} is not part of a Lyra backup.") from error
            if sealed or (isinstance(line, _Seal) and line != due):
                raise Halt(f"{file} has been changed or damaged since it was written.")
            if isinstance(line, _Seal):
                sealed = True
            else:
                due = due.after(line)
                yield line
    if not sealed:
        raise Halt(f"{file} is cut short: its closing line is missing.")
