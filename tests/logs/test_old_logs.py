"""What any release stored opens, to the same state, in every later one."""

import json
from pathlib import Path

import pytest

from lyra_cli.invocation import build_owners
from lyra_cli.reach import opened
from lyra_shared.log import backup
from lyra_shared.settings import Settings
from tests.support.services import over_http, serving

LOGS = sorted(Path(__file__).parent.glob("*.jsonl"))


def as_far_as(then, now):
    """`now`, without the fields that have been added since `then`."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: as_far_as(then[name], now[name]) for name in now if name in then}
    if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        return list(map(as_far_as, then, now))
    return now


@pytest.mark.parametrize("log", LOGS, ids=lambda log: log.stem)
async def test_an_old_log_gives_the_answers_that_it_gave(log, settings):
    async with opened(settings) as stream:
        await backup.restore(stream, backup.read(log), backup.check(log), lambda *_: None)
    async with serving(*build_owners(settings)) as client, over_http(client, settings) as lyra:
        for path, then in json.loads(log.with_suffix(".json").read_text()).items():
            answer = (await lyra.get(path)).raise_for_status()
            assert as_far_as(then, answer.json()) == then, path


def test_every_kind_of_event_is_in_a_log(tmp_path):
    lines = (json.loads(line) for log in LOGS for line in log.read_bytes().splitlines())
    recorded = {line["message"]["type"] for line in lines if "message" in line}
    services = build_owners(Settings(data=tmp_path))
    folded = {kind.__name__ for service in services for kind in service.rules.foldings}
    assert folded - recorded == set()
