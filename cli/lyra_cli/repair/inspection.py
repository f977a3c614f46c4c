"""Judges the log's files before nats-server is let at them."""

import os
from typing import NamedTuple

import structlog

from lyra_cli.repair.blocks import Block, contents, parse_block, read_start
from lyra_cli.repair.seals import Seal, read_seals, write_seals
from lyra_shared.log.disk import LogFiles
from lyra_shared.log.integrity import Extent, check, witnesses
from lyra_shared.log.records import LogDamaged, Record
from lyra_shared.settings import Settings

logger = structlog.get_logger()


class Inspected(NamedTuple):
    number: int
    sound: int
    """How many of the block's bytes are whole records."""
    seal: Seal


def inspect(settings: Settings) -> list[Inspected]:
    """Raises `LogDamaged`, or tells of each block. It changes nothing.

    Bytes after the last record are no damage: a power cut tears a write that was never
    acknowledged. Had they been a record that mattered, a checkpoint would know of it.
    """
    files = LogFiles(settings.data)
    start = read_start(files)
    known = witnesses(settings, start)
    wanted = {1, *(witness.sequence for witness in known if not witness.is_backup)}
    seals = read_seals(files)
    length, blocks, samples = 0, [], dict[int, Record]()
    for number, content in contents(files):
        after, sound, seal = length, len(content), seals.get(number)
        if (
            seal
            and not any(after < sequence <= seal.last for sequence in wanted)
            and seal == Seal.of(number, after, seal.last, content)
        ):
            length = seal.last
        else:
            block = parse_block(files, number, content)
            length, sound = _end_of(block, after), block.sound
            samples |= {one.sequence: one for one in block.records if one.sequence in wanted}
            seal = Seal.of(number, after, length, content[:sound])
        blocks.append(Inspected(number, sound, seal))
    if length and not start:
        raise LogDamaged("the file that describes it cannot be read")
    check(Extent(start, length, samples), known)
    return blocks


def _end_of(block: Block, length: int) -> int:
    """The log's length with this block, which must carry on from `length` without a gap."""
    for record in block.records:
        if record.sequence != length + 1 or block.stranded[:1] == [record]:
            raise LogDamaged(f"it cannot be read past message {length:,}")
        length += 1
    return length


def make_ready(files: LogFiles, inspected: list[Inspected]) -> None:
    """Leave the server only what has been checked, for it trusts its indexes over its blocks."""
    for block in inspected:
        path = files.block(block.number)
        if torn := path.stat().st_size - block.sound:
            logger.warning("dropping an unfinished write from the end of the log", bytes=torn)
            os.truncate(path, block.sound)
        if not block.sound:
            path.unlink()
    write_seals(files, {block.number: block.seal for block in inspected})
    for pattern in "*.idx", "*.fss", "index.db":
        for index in files.messages.glob(pattern):
            index.unlink()
    if not read_start(files):  # The log is empty, and the server would not make it again.
        for description in files.stream.glob("meta.*"):
            description.unlink()
