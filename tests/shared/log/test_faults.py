"""A fault in one job, one worker or the connection is said plainly, and holds up nothing else."""

import asyncio
import sqlite3

import pytest

from lyra_shared.log import watch
from lyra_shared.log.messages import Stamp
from lyra_shared.log.rules import Rules
from lyra_shared.log.service import Service
from lyra_shared.log.stream import Log
from lyra_shared.refusals import Halt, Refused, failing_as
from lyra_shared.settings import Settings
from tests.shared.log.tally import Add, Added, GetTotal, Tally, build, folding, rules
from tests.support.servers import LocalNats
from tests.support.services import serving


def test_a_fault_in_a_job_is_its_refusal_unless_the_store_is_to_blame():
    with pytest.raises(Refused, match="failed at that file"), failing_as("It failed at that file."):
        raise OverflowError
    with pytest.raises(sqlite3.OperationalError), failing_as("It failed at that file."):
        raise sqlite3.OperationalError


async def test_a_worker_that_fails_is_run_again_and_the_service_goes_on(local):
    tally, faults, done = (
        build(local),
        [KeyError(), ExceptionGroup("", [OSError()])],
        asyncio.Event(),
    )

    async def worker():
        if faults:
            raise faults.pop()
        done.set()

    tally.works(worker)
    async with asyncio.timeout(30), serving(tally) as client:
        await done.wait()
        assert (await client.write(Add(number=1), wait=10)).total == 1


async def test_an_event_that_could_not_be_read_back_is_never_stored(local):
    faulty = Rules(rules, folding)

    @faulty.decides
    def add(_tally: Tally, request: Add, _stamp: Stamp):
        return Added.model_construct(number=1) if request.number else Added.model_construct()

    async with serving(Service("tally", Tally(), faulty, local)) as client:
        with pytest.raises(Refused, match="changed nothing"):
            await client.write(Add(number=0), wait=10)
        assert (await client.write(Add(number=1), wait=10)).total == 1


async def test_a_write_whose_answer_cannot_be_made_still_counts(local):
    faulty = Rules(rules, folding)

    @faulty.presents
    def fail(_tally: Tally, _event: Added):
        raise ZeroDivisionError

    async with serving(Service("tally", Tally(), faulty, local)) as client:
        with pytest.raises(Refused, match="was saved"):
            await client.write(Add(number=2), wait=10)
        assert (await client.ask(GetTotal())).total == 2


async def test_a_service_that_has_stopped_hearing_the_log_ends(local, monkeypatch):
    monkeypatch.setattr(watch, "LOOK_EVERY_SECONDS", 0.05)
    tally = build(local)

    async def deaf(*_):
        yield await asyncio.Future()

    tally.log.follow = deaf
    with pytest.RaisesGroup(pytest.RaisesExc(Halt, match="Nothing after"), flatten_subgroups=True):
        async with serving(tally) as client:
            await client.submit(Add(number=1))
            await asyncio.sleep(30)


async def test_a_token_may_hold_a_slash_and_a_wrong_one_is_one_sentence(tmp_path):
    with LocalNats(tmp_path / "nats", "--auth", "a/b+c=") as bus:

        def given(token):
            return Settings(data=tmp_path, nats_url=bus.url.replace("//", f"//{token}@"))

        async with asyncio.timeout(30), serving(build(given("a/b+c="))) as client:
            assert (await client.write(Add(number=1), wait=10)).total == 1
        for connect in Log(given("wrong")).open, build(given("wrong")).run:
            with pytest.RaisesGroup(Halt, allow_unwrapped=True):
                async with asyncio.timeout(30):
                    await connect()
