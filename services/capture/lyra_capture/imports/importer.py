"""The worker that takes each open import to its end, one at a time."""

import asyncio
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final

import structlog

from lyra_capture.imports import process
from lyra_capture.imports.job import ImportPlan, Job
from lyra_capture.imports.staging import find
from lyra_capture.logbook import Logbook
from lyra_shared.aside import aside
from lyra_shared.contracts.import_choices import Choices
from lyra_shared.contracts.imports import (
    AwaitImport,
    Batch,
    Doubt,
    FailImport,
    FinishImport,
    ImportProgress,
    ImportState,
    ImportView,
    OneImport,
    PreviewImport,
    Report,
    StageBatch,
)
from lyra_shared.log.service import Service
from lyra_shared.refusals import Refused, Setback, failing_as, invalid

LONGEST_READING_SECONDS: Final = 240
_AWAIT_SECONDS: Final = 3
_CUT_SHORT: Final = "That import was cut short, and nothing was added. Send it again."
_FAILED: Final = "Lyra failed at that file, and added nothing."

logger = structlog.get_logger()


class Importer:
    def __init__(self, service: Service[Logbook]) -> None:
        self._service, self._book, self._client = service, service.state, service.client

    async def preview(self, query: PreviewImport) -> Report:
        content = await self._client.shelf.take(query.upload)
        return (await self._plan("preview", datetime.now(UTC), content, query.choices)).report

    async def outcome(self, query: AwaitImport) -> OneImport:
        def one() -> ImportView:
            return find(self._book, query.import_id)

        follower = self._service.follower
        await follower.within(_AWAIT_SECONDS, lambda: one().state is not ImportState.OPEN)
        return OneImport(one=one())

    async def work(self) -> None:
        async for _ in self._service.changes():
            while one := self._book.imports.first("WHERE state = ? ORDER BY at", ImportState.OPEN):
                try:
                    with failing_as(_FAILED):
                        await self._run(one)
                except Refused as refused:
                    await self._fail(one, Setback.of(refused))

    async def _run(self, one: ImportView) -> None:
        if one.batches:
            # What is new may have changed since the crash, so its batches can't be built on.
            raise invalid("cut_short", _CUT_SHORT)
        content = await self._client.shelf.get(one.upload)
        report, batches = await self._plan(one.id, one.at, content, one.choices)
        if report.doubts:
            raise invalid("ambiguous", " ".join(map(_with_its_remedy, report.doubts)))
        for number, batch in enumerate(batches):
            progress = ImportProgress(import_id=one.id, done=number, total=len(batches))
            await self._client.show(progress)
            request = StageBatch(import_id=one.id, batch=Batch.model_validate_json(batch))
            await self._client.insist(request, f"import {one.id} batch {number}")
        finish = FinishImport(import_id=one.id, report=report)
        await self._client.insist(finish, f"import {one.id} finished")

    async def _fail(self, one: ImportView, setback: Setback) -> None:
        with suppress(Refused):  # Another copy of capture has ended it.
            request = FailImport(import_id=one.id, setback=setback)
            await self._client.insist(request, f"import {one.id} failed")

    async def _plan(self, id: str, at: datetime, content: bytes, choices: Choices) -> ImportPlan:
        job = Job.of(self._book, id, at, content, choices, self._service.settings)
        try:
            async with asyncio.timeout(LONGEST_READING_SECONDS):
                planned = await aside(process.run, job)
        except TimeoutError as error:
            raise invalid("too_slow", "That file takes too long to read. Split it up.") from error
        except Exception as error:  # No file may stop capture, which would then meet it again.
            logger.exception("a file could not be read")
            raise invalid("unreadable", _FAILED) from error
        if isinstance(planned, Setback):
            raise planned.error()
        return planned


def _with_its_remedy(doubt: Doubt) -> str:
    return f"{doubt.question} Choose on the Import page, or set “{doubt.choice}” to {doubt.form}."
