"""Remembers which bytes were found whole, so that a start need not parse years of records again.

Every byte is still read. A seal speaks only of the very bytes and place that its digest covers, so
one that is old, damaged or from another log matches nothing, and that block is parsed.
"""

import hashlib
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Final, NamedTuple, Self

from lyra_shared.log.disk import LogFiles

_LINE: Final = re.compile(rb"^(\d{1,18}) (\d{1,18}) ([0-9a-f]{64})$", re.MULTILINE)


class Seal(NamedTuple):
    last: int
    """The sequence of the block's last record."""
    digest: str

    @classmethod
    def of(cls, number: int, after: int, last: int, content: bytes) -> Self:
        """Says that a block is the records that follow `after`, as far as `last`, and no more."""
        digest = hashlib.sha256(f"{number} {after} {last} ".encode())
        digest.update(content)
        return cls(last, digest.hexdigest())


def read_seals(files: LogFiles) -> dict[int, Seal]:
    """By the block's number."""
    try:
        lines = _LINE.findall(_file(files).read_bytes())
    except OSError:
        return {}
    return {int(number): Seal(int(last), digest.decode()) for number, last, digest in lines}


def write_seals(files: LogFiles, seals: Mapping[int, Seal]) -> None:
    lines = (f"{number} {seal.last} {seal.digest}\n" for number, seal in seals.items())
    with suppress(OSError):  # They only save time.
        _file(files).write_text("".join(lines))


def _file(files: LogFiles) -> Path:
    return files.address.with_name("seals")
