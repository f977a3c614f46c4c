"""Whatever befalls the bus during a catch-up, it ends, and with what the log says."""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager
from itertools import count

import pytest

from lyra_shared.log import subjects
from lyra_shared.log.messages import Envelope
from lyra_shared.log.records import LogDamaged, LogReplaced
from lyra_shared.log.stream import STREAM, Log
from tests.shared.log.tally import Add, Added, build
from tests.support.servers import eventually
from tests.support.services import serving

FEWEST_STEPS = 2
"""With no more than these, a catch-up is asking the bus by some way that no mishap is put in."""


@asynccontextmanager
async def opened(settings):
    log = await Log(settings).open()
    try:
        yield log
    finally:
        await log.close()


async def append(settings, *messages):
    """Each `Added` is the outcome of the `Add` with its number."""
    async with opened(settings) as log:
        for message in messages:
            subject = subjects.requests if isinstance(message, Add) else subjects.events
            body = Envelope.around(message, f"tally-{message.number}").model_dump_json().encode()
            await log.append(subject("tally"), body, repr(message))


def decided(number):
    return Add(number=number), Added(number=number)


@asynccontextmanager
async def catching_up(service, step, mishap):
    """Runs a follower, with `mishap` just before its question number `step` to the bus.

    Yields the follower's task once it has caught up or failed, or None if it asked fewer.
    """
    log, follower, steps = await service.log.open(), service.follower, count()
    log.jetstream = log.connection.jetstream(timeout=0.2)  # A lost question is soon given up.
    ask, befell = log.connection.request, False

    async def request(*arguments, **options):
        nonlocal befell
        if next(steps) == step and not follower.caught_up:
            befell = True
            await mishap()
        return await ask(*arguments, **options)

    log.connection.request = request
    following = asyncio.create_task(follower.run(service.read_model))
    ready = asyncio.create_task(follower.reach(0))
    try:
        async with asyncio.timeout(30):
            await asyncio.wait([following, ready], return_when=asyncio.FIRST_COMPLETED)
            yield following if befell else None
    finally:
        await log.close()
        following.cancel()
        ready.cancel()
        service.state.close()


async def test_a_catch_up_outlasts_a_bus_killed_at_any_step(local, bus):
    await append(local, *decided(1), Add(number=2))
    await build(local).replay(lambda *_: None)
    await append(local, *decided(4), Add(number=8))

    async def restart():
        bus.kill()
        bus.start()

    for step in count():
        async with catching_up(tally := build(local), step, restart) as following:
            if not following:
                break
            assert not following.done(), following.exception()
            assert tally.state.total == 5
            assert list(tally.follower.open_requests) == ["tally-2", "tally-8"]
    assert step > FEWEST_STEPS


async def test_what_is_appended_at_any_step_of_a_catch_up_is_taken_once(local):
    await append(local, *decided(1000))
    total = 1000
    for step in count():
        # As another copy would, it decides the request left open and leaves one more.
        await append(local, Add(number=step))

        async def carry_on(step=step):
            await append(local, Added(number=step), Add(number=step + 1))

        async with catching_up(tally := build(local), step, carry_on) as following:
            if not following:
                break
            await tally.follower.reach(await tally.log.end())
            total += step
            assert tally.state.total == total
            assert list(tally.follower.open_requests) == [f"tally-{step + 1}"]
    assert step > FEWEST_STEPS


async def test_a_tail_lost_at_any_step_of_a_catch_up_is_not_waited_for(local, bus, tmp_path):
    async def become(folder):
        bus.kill()
        shutil.rmtree(bus.folder)
        shutil.copytree(folder, bus.folder)
        bus.start()

    for number, name in (1, "short"), (2, "whole"):
        await append(local, *decided(number))
        bus.kill()
        shutil.copytree(bus.folder, tmp_path / name)
        bus.start()

    for step in count():
        await become(tmp_path / "whole")
        tally = build(local)
        async with catching_up(tally, step, lambda: become(tmp_path / "short")) as following:
            if not following:
                break
            if tally.follower.caught_up and tally.follower.position == 2:
                assert tally.state.total == 1
            else:
                with pytest.raises(LogReplaced):
                    await following
    assert step > FEWEST_STEPS


async def tear(bus, _settings):
    """Cut the last record in half, as a power cut can. From 2.10 its sequence stays taken."""
    bus.process.terminate()
    bus.process.wait()
    (block,) = bus.folder.rglob(f"{STREAM}/msgs/*.blk")
    os.truncate(block, block.stat().st_size - 50)
    bus.start()


async def hollow(_bus, settings):
    """Leave the same gap on any server."""
    async with opened(settings) as log:
        await log.jetstream.delete_msg(STREAM, await log.end())


@pytest.mark.parametrize("lose_the_last_record", [tear, hollow])
async def test_a_log_that_lost_a_record_which_was_read_stops_the_service(
    local, bus, lose_the_last_record
):
    async with opened(local) as log:
        config = (await log.jetstream.stream_info(STREAM)).config
        await log.jetstream.delete_stream(STREAM)
        await log.jetstream.add_stream(config.evolve(deny_delete=False))
    await append(local, *decided(1), *decided(2), Add(number=4))
    await build(local).replay(lambda *_: None)
    await lose_the_last_record(bus, local)

    with pytest.RaisesGroup(LogDamaged):
        await build(local).run()


async def test_a_service_told_to_stop_while_catching_up_stops_and_keeps_nothing_half_done(local):
    await append(local, *decided(1), *decided(2), Add(number=4))
    tally = build(local)
    last_on = tally.log.last_on

    async def stop_between_events_and_requests(subject):
        if subject == subjects.requests("tally"):
            tally.app.exit()
            await asyncio.to_thread(eventually, lambda: tally.log.connection.is_closed)
        return await last_on(subject)

    tally.log.last_on = stop_between_events_and_requests
    async with asyncio.timeout(30):
        await tally.run()
    assert tally.follower.changes == 2
    assert not tally.follower.caught_up

    async with serving(build(local)) as client:
        assert (await client.write(Add(number=8), wait=10)).total == 15
