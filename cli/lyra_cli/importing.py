"""`lyra import`: a file into the log, whether or not Lyra is running."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from typing import Final

import typer
from nats.aio.msg import Msg
from pydantic import ValidationError

from lyra_cli.folder import FolderInUse
from lyra_cli.invocation import ServiceName
from lyra_cli.progress import progress_bar
from lyra_cli.reach import reaching
from lyra_cli.up import running
from lyra_gateway.problems import explain
from lyra_poker.money import spell
from lyra_poker.naming import listed
from lyra_shared import uploads
from lyra_shared.contracts.import_choices import Choices
from lyra_shared.contracts.imports import Doubt, ImportProgress, Report
from lyra_shared.limits import LARGEST_UPLOAD, LONGEST_NAME
from lyra_shared.log import subjects
from lyra_shared.log.client import Client
from lyra_shared.log.replies import Condition
from lyra_shared.log.stream import Log
from lyra_shared.refusals import Halt, Refused
from lyra_shared.settings import Settings
from lyra_shared.wording import counted

_START_SECONDS: Final = 120
_FLAGS: Final = {"rates": "--rate", "columns": "--column", "buy_in": "--buy-in"}


async def import_file(
    settings: Settings, file: Path, typed: uploads.TypedChoices, dry_run: bool
) -> None:
    choices, content = _choices(typed), _read(file)
    async with _with_capture(settings) as log:
        report = None if dry_run else await _bring_in(log, content, choices, file.name)
        report = report or await uploads.preview(Client(log), content, choices)
    for line in _told(report, settings.symbol):
        typer.echo(line)
    if report.doubts:
        raise Halt("\n".join(["Nothing was imported.", *map(_asked, report.doubts)]))


async def _bring_in(log: Log, content: bytes, choices: Choices, name: str) -> Report | None:
    """Nothing, where the file leaves a question open. A preview then says which."""
    try:
        async with _progress_shown(log):
            report = await uploads.bring_in(Client(log), content, choices, name[:LONGEST_NAME])
        log.secure(await log.end())
        return report
    except Refused as refused:
        if refused.code != "ambiguous":
            raise
        return None


def _choices(typed: uploads.TypedChoices) -> Choices:
    try:
        return typed.choices()
    except ValidationError as error:
        problem = error.errors()[0]
        raise Halt(explain(problem, problem["loc"])) from error


def _read(file: Path) -> bytes:
    with file.open("rb") as opened:
        content = opened.read(LARGEST_UPLOAD + 1)
    if len(content) > LARGEST_UPLOAD:
        raise Halt(f"That file is too large: the limit is {LARGEST_UPLOAD >> 20} MiB.")
    return content


@asynccontextmanager
async def _with_capture(settings: Settings) -> AsyncIterator[Log]:
    """If Lyra is stopped, capture alone is started. The others catch up when they next run."""
    async with AsyncExitStack() as stack:
        if not settings.nats_url:
            with suppress(FolderInUse):
                await stack.enter_async_context(running(settings, [ServiceName.CAPTURE]))
        log = await stack.enter_async_context(reaching(settings))
        try:
            async with asyncio.timeout(_START_SECONDS):
                while await Client(log).condition(ServiceName.CAPTURE) is not Condition.READY:  # noqa: ASYNC110
                    await asyncio.sleep(0.1)
        except TimeoutError as error:
            raise Halt("Lyra's capture service is not answering. Try again.") from error
        yield log


@asynccontextmanager
async def _progress_shown(log: Log) -> AsyncIterator[None]:
    with progress_bar("Importing") as advance:

        async def heard(message: Msg) -> None:
            progress = ImportProgress.model_validate_json(message.data)
            advance(progress.done, progress.total)

        await log.connection.subscribe(subjects.SCREEN + ImportProgress.__name__, cb=heard)
        yield
        advance(1, 1)


def _told(report: Report, symbol: str) -> Iterator[str]:
    yield f"Read as: {report.layout}."
    yield from report.notices
    for skipped in report.skipped:
        sheet = f" of {skipped.sheet}" if skipped.sheet else ""
        remedy = f" To add it, give --keep {skipped.row}." if skipped.likely_duplicate else ""
        yield f"Row {skipped.row}{sheet} is skipped. {skipped.reason}{remedy}"
    for venue in report.venues:
        if venue.like:
            yield f'To make them one venue, add --venue "{venue.name}={venue.like}".'
    if not report.doubts:
        verb = "Imported" if report.import_id else "Would import"
        yield f"{verb} {_contents(report, symbol)}." if report.imported else "Nothing is new."
    if report.duplicates:
        yield f"Already in Lyra: {report.duplicates:,}."


def _contents(report: Report, symbol: str) -> str:
    counts = {"session": report.sessions, "hand": report.hands, "opponent": report.opponents}
    counts["bankroll item"] = report.entries
    things = listed([counted(n, thing) for thing, n in counts.items() if n])
    result = f": {spell(report.net, symbol, signed=True)} in {report.hours:,.2f} hours"
    return things + result if report.sessions else things


def _asked(doubt: Doubt) -> str:
    flag = _FLAGS.get(doubt.choice, f"--{doubt.choice}")
    return f"{doubt.question} Run it again with {flag} {doubt.form}."
