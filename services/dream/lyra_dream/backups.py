"""The nightly backup. The folder itself says when the last good one was made."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Final

import structlog

from lyra_dream.schedule import last_due
from lyra_shared.contracts.backups import BackupStatus, GetBackupStatus
from lyra_shared.log.backup import back_up
from lyra_shared.log.stream import Log
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings

OVERDUE_AFTER: Final = timedelta(days=2)
_LOOK_EVERY_SECONDS: Final = 300
_STAMP: Final = "%Y%m%dT%H%M%S%z"

logger = structlog.get_logger()


class Backups:
    def __init__(self, log: Log, settings: Settings) -> None:
        self._log, self._settings = log, settings
        self._folder = settings.backup_folder or settings.data / "backups"

    async def run(self) -> None:
        while True:
            try:
                await self.make_if_due(datetime.now(UTC))
            except (Halt, OSError) as error:
                logger.error("the nightly backup failed", why=str(error))
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    async def make_if_due(self, now: datetime) -> None:
        if (self._last_made() or self._log.created_at) >= last_due(self._settings, now):
            return
        # No parents are made: where the other disk is not mounted, the backup must fail.
        self._folder.mkdir(mode=0o700, exist_ok=True)
        await back_up(self._log, self._folder / f"{self._prefix}{now:{_STAMP}}.jsonl")
        for old in self._files()[: -self._settings.backups_kept]:
            old.unlink()

    async def status(self, _query: GetBackupStatus) -> BackupStatus:
        last = self._last_made()
        overdue = datetime.now(UTC) - (last or self._log.created_at) > OVERDUE_AFTER
        return BackupStatus(last_at=last, overdue=overdue)

    @property
    def _prefix(self) -> str:
        """Names this log, so that starting afresh never rotates away the old log's backups."""
        return f"lyra-{self._log.created_at:%Y%m%d%H%M%S}-"

    def _files(self) -> list[Path]:
        return sorted(self._folder.glob(f"{self._prefix}{'[0-9]' * 8}T{'[0-9]' * 6}+0000.jsonl"))

    def _last_made(self) -> datetime | None:
        files = self._files()
        return datetime.fromisoformat(files[-1].stem.removeprefix(self._prefix)) if files else None
