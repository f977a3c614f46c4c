import shutil
from datetime import UTC, datetime, timedelta

import pytest

from lyra_dream import backup_folder
from lyra_dream.backups import Backups
from lyra_shared.contracts.backups import GetBackupStatus
from lyra_shared.log import backup, stream, subjects
from lyra_shared.log.records import LogDamaged, Place, Record
from lyra_shared.log.stream import Log

NOW = datetime.now(UTC).replace(second=1, microsecond=0) - timedelta(minutes=1)
"""A second earlier is never another night."""
DAY = timedelta(days=1)


@pytest.fixture
def born():
    return NOW - 30 * DAY


@pytest.fixture
async def log(settings, born, monkeypatch):
    monkeypatch.setattr(stream, "_start_of", lambda _: Place.start_of(born))
    log = await Log(settings).open()
    await log.append(subjects.requests("capture"), b"\xff not even JSON", "malformed")
    yield log
    await log.close()


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "disk" / "lyra").mkdir(parents=True)
    return folder


@pytest.fixture
def backups(log, settings, folder):
    return Backups(log, settings.model_copy(update={"backup_folder": folder, "backups_kept": 2}))


def dates(folder, log):
    return [one.at for one in backup.nightly(folder, log.start)]


async def test_one_backup_a_night_and_only_this_logs_are_rotated(backups, log, folder):
    older_log = folder / "lyra-20200101000000-20200102T070000+0000.jsonl"
    older_log.touch()
    for ago in 6 * DAY, 4 * DAY, 2 * DAY, 2 * DAY - timedelta(seconds=1):
        await backups.make_if_due(NOW - ago)
    assert older_log.exists()
    assert dates(folder, log) == [NOW - 4 * DAY, NOW - 2 * DAY]
    assert (await backups.status(GetBackupStatus())).last_at == NOW - 2 * DAY


async def test_a_backup_from_a_wrong_clock_stops_no_others_and_goes_in_its_turn(
    backups, log, folder
):
    await backups.make_if_due(NOW + 3000 * DAY)
    assert (await backups.status(GetBackupStatus())).overdue
    for ago in 4, 2:
        await log.append(subjects.requests("capture"), b"more", str(ago))
        await backups.make_if_due(NOW - ago * DAY)
    assert dates(folder, log) == [NOW - 4 * DAY, NOW - 2 * DAY]


@pytest.mark.parametrize("born", [NOW + 3000 * DAY])
async def test_a_log_begun_under_a_wrong_clock_is_backed_up(backups, log, folder):
    await backups.make_if_due(NOW)
    assert dates(folder, log) == [NOW]


async def test_no_backup_is_dropped_for_one_that_holds_less(backups, log, folder):
    async def longer():
        for sequence in 1, 2, 3:
            yield Record(sequence, subjects.requests("capture"), b"once in the log")

    for ago in 6, 4:
        await backup.write(longer(), folder / backup.nightly_name(log.start, NOW - ago * DAY))
    with pytest.raises(LogDamaged, match=r"holds 1 messages, and lyra-.* knows of 3"):
        await backups.make_if_due(NOW)
    assert dates(folder, log) == [NOW - 6 * DAY, NOW - 4 * DAY]


@pytest.mark.parametrize("leaves_the_folder", [True, False])
async def test_a_disk_that_was_there_and_is_not_gets_nothing_until_it_is_back(
    backups, log, folder, tmp_path, leaves_the_folder
):
    await backups.make_if_due(NOW - 4 * DAY)
    folder.rename(tmp_path / "unplugged")
    if leaves_the_folder:
        folder.mkdir()
    await backups.make_if_due(NOW)
    assert list(folder.parent.rglob("*")) == [folder] * leaves_the_folder
    assert "mounted" in (await backups.status(GetBackupStatus())).problem

    shutil.copytree(tmp_path / "unplugged", folder, dirs_exist_ok=True)
    await backups.make_if_due(NOW)
    assert dates(folder, log) == [NOW - 4 * DAY, NOW]
    assert (await backups.status(GetBackupStatus())).problem is None


@pytest.mark.parametrize("sign", ["no parent", "empty parent", "fstab"])
async def test_a_disk_that_never_was_mounted_gets_nothing(
    backups, folder, tmp_path, monkeypatch, sign
):
    if sign == "fstab":
        monkeypatch.setattr(backup_folder, "FSTAB", tmp_path / "fstab")
        backup_folder.FSTAB.write_text(f"# A disk\nUUID=1 {folder} ext4 nofail\n/swap none swap\n")
    else:
        shutil.rmtree(folder.parent if sign == "no parent" else folder)
    await backups.make_if_due(NOW)
    status = await backups.status(GetBackupStatus())
    assert (status.overdue, "mounted" in status.problem) == (True, True)
    assert not list(folder.glob("*"))
