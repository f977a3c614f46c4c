from datetime import UTC, datetime, timedelta

import pytest

from lyra_dream.backups import Backups
from lyra_shared.contracts.backups import GetBackupStatus
from lyra_shared.log import backup, subjects
from lyra_shared.log.stream import Log


@pytest.fixture
async def log(settings):
    log = await Log(settings).open()
    await log.append(subjects.requests("capture"), b"\xff not even JSON", "malformed")
    yield log
    await log.close()


async def test_one_backup_a_night_and_only_this_logs_are_rotated(log, settings, tmp_path):
    folder = tmp_path / "other disk"
    folder.mkdir()
    older_log = folder / "lyra-20200101000000-20200102T070000+0000.jsonl"
    older_log.touch()
    backups = Backups(log, settings.model_copy(update={"backup_folder": folder, "backups_kept": 2}))
    now = datetime.now(UTC).replace(microsecond=0)
    for days in 2, 4, 6:
        await backups.make_if_due(now + timedelta(days))
    await backups.make_if_due(now + timedelta(days=6, seconds=1))

    kept = set(folder.iterdir()) - {older_log}
    assert older_log.exists()
    assert [backup.check(file) for file in kept] == [1, 1]
    assert (await backups.status(GetBackupStatus())).last_at == now + timedelta(days=6)


async def test_a_disk_that_is_not_mounted_fails_and_is_warned_of(log, settings, tmp_path):
    backups = Backups(log, settings.model_copy(update={"backup_folder": tmp_path / "mnt/lyra"}))
    assert not (await backups.status(GetBackupStatus())).overdue
    log.start = log.start.but(created=f"{datetime.now(UTC) - timedelta(days=3):%Y%m%dT%H%M%SZ}")
    with pytest.raises(FileNotFoundError):
        await backups.make_if_due(datetime.now(UTC))
    assert (await backups.status(GetBackupStatus())).overdue
