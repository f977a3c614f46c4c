"""The nightly backup, and one to keep on the phone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from datetime import datetime
from typing import Final

from fastapi import Request
from fastapi.responses import StreamingResponse

from lyra_gateway.routing import Lyra, attachment, topic
from lyra_shared.contracts.backups import BackupStatus, GetBackupStatus
from lyra_shared.log import backup
from lyra_shared.log.stream import Log
from lyra_shared.refusals import unavailable

router = topic("System")

_CHUNK: Final = 1 << 16


@router.get("/backup")
async def backup_status(lyra: Lyra) -> BackupStatus:
    return await lyra.ask(GetBackupStatus())


@router.get("/export/backup.jsonl", response_class=StreamingResponse)
async def export_backup(request: Request, lyra: Lyra) -> StreamingResponse:
    """The whole log, as `lyra backup` writes it."""
    log: Log = request.app.state.log
    if not log.connection.is_connected:
        raise unavailable("Lyra's log is not answering. Try again in a moment.")
    name = f"backup-{datetime.now(lyra.settings.time_zone):%Y-%m-%d}.jsonl"
    return StreamingResponse(_chunks(log), headers=attachment(name), media_type="text/plain")


async def _chunks(log: Log) -> AsyncIterator[str]:
    chunk = ""
    async with aclosing(backup.every_record(log)) as records:
        async for text in backup.as_text(records):
            if len(chunk := chunk + text) > _CHUNK:
                yield chunk
                chunk = ""
                await asyncio.sleep(0)  # Money does not wait behind a backup.
    yield chunk
