"""Reads nats-server's files. The server itself cuts a block off at its first bad record.

A record is its length, sequence, time and subject's length; then its subject, its headers (if the
length's top bit says so) behind their own length, and its body; and last a checksum.
"""

import hashlib
import json
import os
import re
import struct
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Final, NamedTuple

from lyra_cli.repair.highwayhash import highwayhash
from lyra_shared.log.disk import STREAM, LogFiles
from lyra_shared.log.records import Place, Record

_HEAD: Final = struct.Struct("<IQqH")
_HAS_HEADERS: Final = 1 << 31
_CHECKSUM: Final = 8
_LONGEST: Final = 2 << 20
_SUBJECT: Final = re.compile(rb"lyra\.(?:request|event)\.")
_SECTOR: Final = 4096


class Block(NamedTuple):
    path: Path
    records: list[Record]
    """Every record whose checksum holds, however much damage comes before it."""
    sound: int
    """How many bytes at its start are such records and nothing else."""
    stranded: list[Record]
    """The records after those bytes."""


class _Found(NamedTuple):
    start: int
    end: int
    record: Record
    summed: bytes


def read_blocks(files: LogFiles) -> Iterator[Block]:
    return (parse_block(files, number, content) for number, content in contents(files))


def contents(files: LogFiles) -> Iterator[tuple[int, bytes]]:
    """Each block's number and bytes, oldest first."""
    for number in files.blocks() if files.messages.is_dir() else ():
        yield number, _read(files.block(number))


def parse_block(files: LogFiles, number: int, content: bytes) -> Block:
    # A damaged length must not hide the next record, so each is found by its subject.
    starts = (subject.start() - _HEAD.size for subject in _SUBJECT.finditer(content))
    found = [one for start in starts if (one := _record_at(content, start))]
    sums = highwayhash(_key(f"{STREAM}-{number}"), [one.summed for one in found])
    records, sound, stranded = [], 0, []
    for one, checksum in zip(found, sums, strict=True):
        if content.endswith(checksum, one.start, one.end):
            records.append(one.record)
            if one.start == sound:
                sound = one.end
            else:
                stranded.append(one.record)
    return Block(files.block(number), records, sound, stranded)


def read_start(files: LogFiles) -> Place | None:
    """Which log this is, unless the file that says so is missing or damaged."""
    try:
        description = (files.stream / "meta.inf").read_bytes()
        checksum = (files.stream / "meta.sum").read_bytes()
    except OSError:
        return None
    if highwayhash(_key(STREAM), [description])[0].hex().encode() != checksum:
        return None
    return Place.start_of(datetime.fromisoformat(json.loads(description)["Created"]))


def _record_at(content: bytes, start: int) -> _Found | None:
    if start < 0:
        return None
    length, sequence, _time, subject_length = _HEAD.unpack_from(content, start)
    end = start + (length & ~_HAS_HEADERS)
    after_subject = start + _HEAD.size + subject_length
    if not after_subject + _CHECKSUM <= end <= min(len(content), start + _LONGEST):
        return None
    subject = content[start + _HEAD.size : after_subject]
    payload = body = content[after_subject : end - _CHECKSUM]
    if length & _HAS_HEADERS:
        headers_length, payload = int.from_bytes(payload[:4], "little"), payload[4:]
        body = payload.partition(b"\r\n\r\n")[2]
        if headers_length != len(payload) - len(body):  # The checksum leaves this length out.
            return None
    record = Record(sequence, subject.decode(errors="replace"), body)
    return _Found(start, end, record, content[start + 4 : start + 20] + subject + payload)


def _key(name: str) -> bytes:
    return hashlib.sha256(name.encode()).digest()


def _read(path: Path) -> bytes:
    """A sector that the disk cannot read comes as zeros, so that the rest can still be had."""

    def sector(offset: int) -> bytes:
        try:
            return os.pread(file.fileno(), _SECTOR, offset)
        except OSError:
            return bytes(_SECTOR)

    with path.open("rb") as file:
        return b"".join(map(sector, range(0, path.stat().st_size, _SECTOR)))
