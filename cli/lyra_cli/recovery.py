"""`lyra recover`: a whole log from the fullest good backup and what is left of the damaged one."""

import asyncio
import shutil
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

import nats
import typer

from lyra_cli.folder import NoLogThere, holding
from lyra_cli.invocation import build_owners
from lyra_cli.progress import progress_bar
from lyra_cli.reach import opened, own_bus
from lyra_cli.repair.blocks import read_blocks, read_start
from lyra_cli.repair.inspection import inspect
from lyra_cli.repair.mending import Gap, Mended, mend
from lyra_shared.log import backup
from lyra_shared.log.disk import STREAM, LogFiles, sync
from lyra_shared.log.integrity import check_log, checkpoints, witnesses
from lyra_shared.log.records import LogDamaged, Place, Record
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.wording import counted

_WHOLE = "The log is whole, and nothing was changed."


class _Remains(NamedTuple):
    start: Place | None
    records: list[Record]


async def recover(settings: Settings, file: Path | None) -> None:
    if not settings.data.is_dir():
        raise NoLogThere(settings.data)
    with holding(settings.data):
        remains = await _left_on_bus(settings) if settings.nats_url else _left_in_files(settings)
        if remains is None:
            typer.echo(_WHOLE)
            return
        mended = _mend(settings, remains, file)
        kept = settings.data / f"damaged-{datetime.now(settings.time_zone):%Y%m%d-%H%M%S}"
        kept.mkdir(mode=0o700)
        if mended.left_out:
            (kept / "left-out.jsonl").write_bytes(b"".join(r.body + b"\n" for r in mended.left_out))
        if settings.nats_url:
            await backup.write(_each(mended.records), kept / "recovered.jsonl")
            last = f"Start an empty bus, and run `lyra restore {kept / 'recovered.jsonl'}`."
        else:
            await _put_in_place(settings, mended.records, kept)
            last = f"The damaged log is kept in {kept}. Start Lyra again."
    for line in *_report(mended, settings, kept), last:
        typer.echo(line)


def _left_in_files(settings: Settings) -> _Remains | None:
    with suppress(LogDamaged):
        inspect(settings)
        return None
    files = LogFiles(settings.data)
    records = (record for block in read_blocks(files) for record in block.records)
    return _Remains(read_start(files), sorted(records))


async def _left_on_bus(settings: Settings) -> _Remains | None:
    """An outside server's files are out of reach, so only what it will still give can be had."""
    async with opened(settings) as log:
        with suppress(LogDamaged):
            await check_log(log, witnesses(settings, log.start))
            return None
        state, records = (await log.jetstream.stream_info(STREAM)).state, []
        for sequence in range(1, state.last_seq + 1):
            with suppress(nats.js.errors.APIError):
                records.append(await log.read(sequence))
        return _Remains(log.start, records)


def _mend(settings: Settings, remains: _Remains, file: Path | None) -> Mended:
    seen = sorted(checkpoints(settings.derived.glob("*.db")), key=lambda one: one.sequence)
    # Where the log went missing, an empty one may have taken its place.
    start = seen[-1].place if seen and not (remains.start and remains.records) else remains.start
    backed_up = list(backup.read(file)) if file else _fullest_good_backup(settings, start)
    if file and remains.records and not _overlap(backed_up, remains.records):
        raise Halt(f"{file} is not a backup of this log: it disagrees with what is left.")
    known = seen[-1].sequence if seen else 0
    return mend(backed_up, remains.records, known, partial(build_owners, settings))


def _overlap(backed_up: Sequence[Record], remains: Sequence[Record]) -> bool:
    """Where both cover a stretch of the log, they have a record in common."""
    covered = [backup.as_backed_up(one) for one in remains if one.sequence <= len(backed_up)]
    return not covered or not {record.body for record in backed_up}.isdisjoint(covered)


def _fullest_good_backup(settings: Settings, start: Place | None) -> list[Record]:
    if settings.backup_folder and not any(settings.backup_folder.glob("*")):
        raise Halt(
            f"There is nothing in {settings.backup_folder}. Mount its disk, name a backup, "
            "or unset LYRA_BACKUP_FOLDER to recover without one."
        )
    for one in reversed(backup.nightly(settings.backups, start) if start else []):
        try:
            records = list(backup.read(one.file))
        except Halt as fault:
            typer.echo(f"Passing over a backup: {fault}")
        else:
            typer.echo(f"Using {one.file}, which holds {counted(len(records), 'message')}.")
            return records
    typer.echo(f"There is no good backup of this log in {settings.backups}.")
    return []


async def _put_in_place(settings: Settings, records: Sequence[Record], kept: Path) -> None:
    """Built to one side, so that a recovery which is cut short can simply be run again."""
    data, aside = settings.data, settings.data / "recovering"
    await asyncio.to_thread(shutil.rmtree, aside, ignore_errors=True)
    async with (
        own_bus(settings.model_copy(update={"data": aside})) as joined,
        opened(joined) as log,
    ):
        with progress_bar("Recovering") as progress:
            await backup.restore(log, records, len(records), progress)
    with suppress(FileNotFoundError):
        (data / "bus").rename(kept / "bus")
    (aside / "bus").rename(data / "bus")
    with suppress(FileNotFoundError):
        settings.derived.rename(kept / "derived")
    aside.rmdir()
    for folder in kept, data:
        sync(folder)


async def _each(records: Sequence[Record]) -> AsyncIterator[Record]:
    for record in records:
        yield record


def _report(mended: Mended, settings: Settings, kept: Path) -> Iterator[str]:
    yield f"Recovered {counted(len(mended.records), 'message')}."
    for gap in mended.gaps:
        yield _missing(gap, settings)
    if not mended.gaps:
        yield "Nothing is known to be missing."
    if mended.decided_again:
        again = counted(mended.decided_again, "outcome")
        yield f"Of what was missing, {again} could be worked out again from the request."
    if mended.left_out:
        yield (
            f"Left out, for want of what is lost: {counted(len(mended.left_out), 'later event')}, "
            f"kept in {kept / 'left-out.jsonl'}."
        )


def _missing(gap: Gap, settings: Settings) -> str:
    bounds = {"after": gap.after, "before": gap.before}
    when = " and ".join(
        f"{word} {at.astimezone(settings.time_zone):%Y-%m-%d %H:%M:%S}"
        for word, at in bounds.items()
        if at
    )
    count = counted(gap.last - gap.first + 1, "message")
    return f"Missing: {count} from number {gap.first:,}{f', written {when}' if when else ''}."
