"""A read model always comes to say what the log says."""

import asyncio
import shutil

import pytest

from lyra_shared.log import backup, subjects
from lyra_shared.log.follower import UnreadableEvent
from lyra_shared.log.messages import Envelope, request_id
from lyra_shared.log.records import LogDamaged, LogReplaced
from lyra_shared.log.stream import Log
from tests.shared.log.tally import Add, Added, GetTotal, Tally, build, build_onlooker
from tests.support.services import connected, serving


async def add(settings, *numbers):
    async with serving(build(settings)) as client:
        for number in numbers:
            await client.write(Add(number=number), f"key-{number}", wait=10)
        return (await client.ask(GetTotal())).total


async def test_a_restart_folds_nothing_twice(settings):
    await add(settings, 1, 2)
    assert await add(settings, 4) == 7


@pytest.mark.parametrize(
    "mishap", [lambda file: file.unlink(), lambda file: file.write_bytes(b"noise" * 2000)]
)
async def test_a_lost_read_model_comes_back_with_its_keys(settings, mishap):
    await add(settings, 1, 2)
    mishap(settings.derived / "tally.db")
    assert await add(settings, 2, 4) == 7


async def test_a_changed_fold_rebuilds(settings, monkeypatch):
    await add(settings, 1)
    stale = Tally()
    build_again = build(settings)
    monkeypatch.setattr(Tally, "revision", 2)
    assert stale.open(settings.derived / "tally.db").total == 0
    stale.close()
    async with serving(build_again) as client:
        assert (await client.ask(GetTotal())).total == 1


async def test_a_service_follows_anothers_events(settings):
    async with serving(build(settings), onlooker := build_onlooker(settings)) as client:
        await client.write(Add(number=4))
        await onlooker.follower.reach(await onlooker.log.end())
        assert onlooker.state.total == 4


async def test_a_log_that_has_gone_stops_a_service_and_a_restored_one_rebuilds_it(local, bus):
    await add(local, 1)
    log = await Log(local).open()
    records = [record async for record in backup.every_record(log)]
    await log.close()
    await add(local, 2)
    bus.kill()
    shutil.rmtree(bus.folder)
    bus.start()
    with pytest.RaisesGroup(pytest.RaisesExc(LogDamaged, match="missing")):
        await build(local).run()

    log = await Log(local).open()
    await backup.restore(log, records, len(records), lambda *_: None)
    await log.close()
    assert await add(local, 10) == 11


async def test_a_log_that_lost_its_tail_and_grew_again_is_noticed(local, bus, tmp_path):
    await add(local, 1)
    bus.kill()
    shutil.copytree(bus.folder, tmp_path / "before the power cut")
    bus.start()
    await add(local, 2)
    bus.kill()
    shutil.rmtree(bus.folder)
    shutil.copytree(tmp_path / "before the power cut", bus.folder)
    bus.start()
    async with connected(local) as client:
        for number in 10, 20, 30:
            await client.submit(Add(number=number))
    with pytest.RaisesGroup(pytest.RaisesExc(LogDamaged, match="not the one")):
        await build(local).run()


async def test_a_log_replaced_under_a_running_service_stops_it(local, bus):
    with pytest.RaisesGroup(LogReplaced, flatten_subgroups=True):
        async with serving(build(local)) as client:
            await client.write(Add(number=1))
            bus.kill()
            shutil.rmtree(bus.folder)
            bus.start()
            await asyncio.sleep(30)


async def test_killing_the_bus_loses_and_doubles_nothing(local, bus):
    async with serving(build(local), onlooker := build_onlooker(local)) as client:

        async def write():
            for number in range(150):
                await client.insist(Add(number=1), str(number))

        writing = asyncio.create_task(write())
        for progress in 20, 70, 120:
            await onlooker.follower.until(lambda n=progress: onlooker.state.total >= n)
            bus.kill()
            await asyncio.to_thread(bus.start)
        await writing
        await onlooker.follower.reach(await onlooker.log.end())
        assert (await client.ask(GetTotal())).total == onlooker.state.total == 150


@pytest.mark.parametrize("make", [build, build_onlooker])
async def test_an_event_from_a_newer_release_stops_those_who_fold_it(settings, make):
    newer = Envelope.around(Added(number=1), "tally-1").but(version=2)
    log = await Log(settings).open()
    await log.append(subjects.events("tally"), newer.model_dump_json().encode(), "newer")
    await log.close()
    with pytest.RaisesGroup(pytest.RaisesExc(UnreadableEvent, match="Event 1 .* newer Lyra")):
        await make(settings).run()


async def test_a_replay_finds_the_requests_left_open_among_those_decided(settings):
    await add(settings, 1, 2)
    log = await Log(settings).open()
    for number in 4, 1, 8:  # The second is a retry, long after the bus has forgotten the first.
        body = Envelope.around(Add(number=number), request_id("tally", f"key-{number}"))
        await log.append(subjects.requests("tally"), body.model_dump_json().encode(), str(number))
    await log.append(subjects.events("stranger"), b"not for the tally", "last")
    await log.close()
    (settings.derived / "tally.db").unlink()

    assert await add(settings, 16) == 31


async def test_a_replay_that_is_cut_short_keeps_nothing_half_done(settings):
    await add(settings, 1, 2)
    (settings.derived / "tally.db").unlink()
    async with connected(settings) as client:
        await client.submit(Add(number=4))
    service = build(settings)
    await service.log.open()
    following = asyncio.create_task(service.follower.run(service.read_model))
    await service.follower.until(lambda: service.follower.changes)
    assert not service.follower.caught_up
    following.cancel()
    service.follower.save()
    service.state.close()
    await service.log.close()

    assert await add(settings, 8) == 15
