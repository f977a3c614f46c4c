"""A real server's files, damaged as disks damage them: Lyra stops, and recovers what it can."""

import asyncio
import os
import shutil
import subprocess
from datetime import UTC, datetime

import pytest

from lyra_capture.service import build
from lyra_cli import archive, bus
from lyra_cli.reach import opened, own_bus
from lyra_cli.recovery import recover
from lyra_cli.repair.blocks import parse_block
from lyra_cli.repair.inspection import inspect, make_ready
from lyra_cli.repair.seals import write_seals
from lyra_cli.scratch import free_port
from lyra_poker.stakes import Stakes
from lyra_shared.contracts.sessions import AmendSession, ListSessions, LogStack, StartSession
from lyra_shared.log import backup, subjects
from lyra_shared.log.disk import LogFiles
from lyra_shared.log.records import LogDamaged
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from tests.support.lyra import LYRA, environment
from tests.support.services import serving

NIGHTS = {"first": range(1000, 1030), "second": range(2000, 2030), "third": range(3000, 3030)}
EVERY_STACK = [amount for stacks in NIGHTS.values() for amount in stacks]
SECTOR = 4096


async def play(settings):
    """Three nights, with a backup after the first."""
    async with own_bus(settings) as joined, serving(capture := build(joined)) as client:
        for id, stacks in NIGHTS.items():
            start = StartSession(id=id, venue="Meadows", stakes=Stakes.parse("1/3"), buy_in=300)
            await client.write(start)
            for amount in stacks:
                await client.write(LogStack(amount=amount))
            await client.write(AmendSession(session_id=id, cash_out=777))
            if id == "first":
                settings.backups.mkdir()
                name = backup.nightly_name(capture.log.start, datetime.now(UTC))
                await backup.back_up(capture.log, settings.backups / name)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("played") / "data")
    asyncio.run(play(settings))
    return settings.data


@pytest.fixture
def own(played, tmp_path):
    return Settings(data=shutil.copytree(played, tmp_path / "data"))


def contents(folder):
    return {f.relative_to(folder): f.read_bytes() for f in folder.rglob("*") if f.is_file()}


def damage(settings, harm, where):
    """`where` is a share of the way through the log, or the first bytes of it that match."""
    content = (block := LogFiles(settings.data).block(1)).read_bytes()
    at = content.index(where) if isinstance(where, bytes) else int((len(content) - 20) * where)
    block.write_bytes(harm(content, at))


def zeroed(content, at):
    start = at - at % SECTOR
    return (content[:start] + bytes(SECTOR) + content[start + SECTOR :])[: len(content)]


def flipped(content, at):
    return content[:at] + bytes([content[at] ^ 1]) + content[at + 1 :]


def truncated(content, at):
    return content[:at]


async def sessions(settings):
    async with own_bus(settings) as joined, serving(capture := build(joined)) as client:
        client.saw(await capture.log.end())
        return list(reversed((await client.ask(ListSessions())).sessions))


def stacks(sessions):
    return [e.amount for one in sessions for e in one.entries if e.kind == "stack"]


@pytest.mark.parametrize("where", [0, 0.5, 1], ids=["start", "middle", "end"])
@pytest.mark.parametrize("harm", [zeroed, flipped, truncated])
async def test_damage_stops_lyra_and_recovery_brings_back_all_that_is_left(
    own, harm, where, capsys
):
    damage(own, harm, where)
    damaged = contents(own.data)
    with pytest.raises(LogDamaged, match="lyra recover"):
        await sessions(own)
    assert contents(own.data) == damaged

    await recover(own, None)
    said, found = capsys.readouterr().out, stacks(await sessions(own))
    (kept,) = own.data.glob("damaged-*")
    assert contents(kept).items() >= {(f, b) for f, b in damaged.items() if f.parts[0] == "bus"}
    assert found == [amount for amount in EVERY_STACK if amount in found]
    assert set(found) >= set(NIGHTS["first"])
    in_the_backup = where == 0 and harm is not truncated
    assert ("Missing: " in said) != in_the_backup
    if in_the_backup or harm is flipped:
        assert found == EVERY_STACK
    elif harm is zeroed or where == 1:
        assert len(found) >= len(EVERY_STACK) - 7  # A sector holds five and a half writes.


async def test_a_flipped_amount_is_not_believed_and_is_worked_out_again_in_its_own_night(own):
    content = LogFiles(own.data).block(1).read_bytes()
    damage(own, flipped, content[content.rindex(b'"amount":2007') + 9 :][:60])
    await recover(own, None)
    assert stacks((await sessions(own))[1:2]) == list(NIGHTS["second"])


async def test_what_cannot_stand_without_a_lost_start_is_left_out_and_kept(own, capsys):
    damage(own, zeroed, b'"id":"second"')
    damage(own, lambda content, at: content.replace(b'"session_id":"second","venue"', bytes(29)), 0)
    await recover(own, None)
    first, third = await sessions(own)
    assert stacks([third]) == list(NIGHTS["third"])
    assert (first.cash_out, third.cash_out) == (777, 777)
    assert "Left out" in capsys.readouterr().out
    assert b'"amount":2029' in next(own.data.glob("damaged-*/left-out.jsonl")).read_bytes()


@pytest.mark.parametrize("witness", ["derived", "backups"])
async def test_either_a_checkpoint_or_a_backup_knows_that_the_log_was_longer(own, witness):
    shutil.rmtree(own.data / ({"derived", "backups"} - {witness}).pop())
    damage(own, truncated, 0.1)
    with pytest.raises(LogDamaged, match="knows of"):
        inspect(own)


@pytest.mark.parametrize(
    ("mishap", "left"),
    [
        (lambda files: shutil.rmtree(files.address.parent), list(NIGHTS["first"])),
        (lambda files: (files.stream / "meta.inf").write_bytes(bytes(400)), EVERY_STACK),
    ],
)
async def test_a_log_that_is_gone_or_nameless_is_not_taken_for_a_new_one(own, mishap, left):
    mishap(LogFiles(own.data))
    with pytest.raises(LogDamaged):
        inspect(own)
    await recover(own, None)
    assert stacks(await sessions(own)) == left


async def test_a_sector_that_cannot_be_read_costs_only_itself(own, monkeypatch):
    def pread(descriptor, size, offset, pread=os.pread):
        if offset == SECTOR and size == SECTOR and not list(own.data.glob("damaged-*")):
            raise OSError("Input/output error")
        return pread(descriptor, size, offset)

    monkeypatch.setattr(os, "pread", pread)
    await recover(own, None)
    assert list(own.data.glob("damaged-*"))
    assert stacks(await sessions(own)) == EVERY_STACK


async def test_a_damaged_backup_is_passed_over_for_an_older_one(own, capsys):
    (good,) = own.backups.iterdir()
    newer = good.with_name(f"{good.name[:20]}29990101T000000+0000.jsonl")
    newer.write_bytes(good.read_bytes().replace(b"1007", b"9007"))
    damage(own, zeroed, 0)
    await recover(own, None)
    assert "Passing over a backup" in capsys.readouterr().out
    assert stacks(await sessions(own)) == EVERY_STACK


async def test_recovery_does_not_settle_for_less_while_the_backups_disk_is_away(own, tmp_path):
    damage(own, zeroed, 0)
    with pytest.raises(Halt, match="Mount its disk"):
        await recover(own.model_copy(update={"backup_folder": tmp_path / "away"}), None)
    assert not list(own.data.glob("damaged-*"))


async def test_a_write_torn_by_a_power_cut_before_it_was_acknowledged_is_no_damage(own, capsys):
    damage(own, lambda content, _: content + content[:100], 0)
    await recover(own, None)
    assert "The log is whole" in capsys.readouterr().out
    async with own_bus(own) as joined, serving(build(joined)) as client:
        await client.write(LogStack(session_id="third", amount=4000))
    assert stacks(await sessions(own)) == [*EVERY_STACK, 4000]


async def fill_three_blocks(settings):
    async with own_bus(settings) as joined, opened(joined) as log:
        for number in range(400):
            log.secure(await log.append(subjects.requests("x"), b"x" * 45_000, str(number)))


@pytest.fixture(scope="module")
def three_blocks(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("long") / "data")
    asyncio.run(fill_three_blocks(settings))
    make_ready(LogFiles(settings.data), inspect(settings))
    return settings.data


@pytest.fixture
def sealed(three_blocks, tmp_path):
    """A log that a start has found whole."""
    return Settings(data=shutil.copytree(three_blocks, tmp_path / "data"))


async def test_a_block_that_is_missing_between_two_others_is_a_gap(sealed):
    LogFiles(sealed.data).block(2).unlink()
    with pytest.raises(LogDamaged, match="cannot be read past message"):
        await sessions(sealed)


def test_one_byte_gone_bad_since_a_block_was_found_whole_is_noticed(sealed):
    block = LogFiles(sealed.data).block(2)
    block.write_bytes(block.read_bytes().replace(b"xxx", b"xyx", 1))
    with pytest.raises(LogDamaged, match="cannot be read past message"):
        inspect(sealed)


def test_seals_save_parsing_and_wrong_ones_change_nothing(sealed, monkeypatch):
    def parse(files, number, content):
        parsed.append(number)
        return parse_block(files, number, content)

    files, parsed = LogFiles(sealed.data), []
    monkeypatch.setattr("lyra_cli.repair.inspection.parse_block", parse)
    found = inspect(sealed)
    assert (parsed, found[-1].seal.last) == ([1], 400)

    write_seals(files, {one.number: one.seal._replace(last=one.seal.last - 1) for one in found})
    assert inspect(sealed) == found
    assert parsed == [1, 1, 2, 3]


async def test_damage_under_a_running_server_is_found_before_the_server_finds_it(own, monkeypatch):
    async def go_bad_and_wait():
        async with own_bus(own):
            damage(own, zeroed, 0.5)
            await asyncio.sleep(30)

    monkeypatch.setattr(bus, "SCRUB_EVERY", 0.1)
    size = LogFiles(own.data).block(1).stat().st_size
    with pytest.raises(LogDamaged):
        await go_bad_and_wait()
    assert LogFiles(own.data).block(1).stat().st_size == size


async def test_a_rebuild_deletes_nothing_when_the_log_is_damaged(own):
    damage(own, truncated, 0.9)
    before = contents(own.derived)
    with pytest.raises(LogDamaged):
        await archive.rebuild(own)
    assert contents(own.derived) == before


def test_lyra_up_says_so_in_one_plain_message(own):
    damage(own, zeroed, 0.5)
    command = [LYRA, "up", "--data", own.data, "--port", str(free_port())]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=120)
    (sentence,) = done.stderr.splitlines()
    assert (done.returncode, sentence[:21]) == (os.EX_DATAERR, "Lyra's log is damaged")


async def test_an_outside_bus_is_recovered_into_a_backup(own, tmp_path):
    elsewhere = Settings(data=tmp_path / "server")
    damage(own, truncated, 0.8)
    elsewhere.data.mkdir()
    shutil.move(own.data / "bus", elsewhere.data / "bus")
    async with own_bus(elsewhere) as joined:
        outside = own.model_copy(update={"nats_url": joined.nats_url})
        with pytest.RaisesGroup(LogDamaged):
            await build(outside).run()
        await recover(outside, None)
    (file,) = own.data.glob("damaged-*/recovered.jsonl")
    await archive.restore(restored := Settings(data=tmp_path / "new"), file)
    assert stacks(await sessions(restored))[:70] == EVERY_STACK[:70]
