import json
import subprocess
from contextlib import asynccontextmanager

import pytest

from lyra_capture.service import build
from lyra_cli.reach import own_bus
from lyra_shared.settings import Settings
from tests.support.lyra import LYRA, environment, running
from tests.support.services import over_http, serving

PATHS = "/sessions", "/notes"


def command(*words):
    return subprocess.run([LYRA, *words], env=environment(), capture_output=True, text=True)


@asynccontextmanager
async def books_in(data):
    settings = Settings(data=data, time_zone="America/New_York")
    async with (
        own_bus(settings) as joined,
        serving(build(joined)) as client,
        over_http(client, joined) as books,
    ):
        yield books


async def state(books):
    return [(await books.get(path)).json() for path in PATHS]


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A stopped Lyra's folder, with a backup that was made while it ran."""
    folder = tmp_path_factory.mktemp("played")
    with running(folder) as lyra:
        session = lyra.sit(venue="Café \u2028 ♠")
        lyra.post("/session/buyin", json={"amount": 50}, headers={"Idempotency-Key": "once"})
        lyra.ok("POST", "/notes", text="Two\nlines")
        lyra.ok("PATCH", f"/session/{session['id']}", cash_out=520)
        assert command("backup", folder / "live.jsonl", "--data", folder / "data").returncode == 0
        assert "Another Lyra" in command("rebuild", "--data", folder / "data").stderr
        before = [lyra.ok("GET", path) for path in PATHS]
    return folder, before


async def test_a_backup_saved_again_on_windows_restores_the_state_and_the_keys(played, tmp_path):
    folder, before = played
    saved = b"\xef\xbb\xbf" + (folder / "live.jsonl").read_bytes().replace(b"\n", b"\r\n") + b"\r\n"
    (tmp_path / "saved.jsonl").write_bytes(saved)
    assert command("restore", tmp_path / "saved.jsonl", "--data", tmp_path / "data").returncode == 0
    async with books_in(tmp_path / "data") as books:
        again = await books.post(
            "/session/buyin", json={"amount": 50}, headers={"Idempotency-Key": "once"}
        )
        assert again.json()["buy_in_total"] == 350
        assert await state(books) == before


async def test_a_rebuild_gives_the_same_state(played):
    folder, before = played
    stray = folder / "data/derived/stray"
    stray.touch()
    assert command("rebuild", "--data", folder / "data").returncode == 0
    assert not stray.exists()
    async with books_in(folder / "data") as books:
        assert await state(books) == before


def test_a_stopped_lyra_can_be_backed_up_and_read(played, tmp_path):
    data = played[0] / "data"
    command("backup", tmp_path / "stopped.jsonl", "--data", data)
    *lines, seal = map(json.loads, (tmp_path / "stopped.jsonl").read_bytes().splitlines())
    assert seal["messages"] == len(lines) >= 8
    assert (tmp_path / "stopped.jsonl").stat().st_mode & 0o077 == 0
    (shown,) = command("events", "--last", "1", "--data", data).stdout.split("\n")[:-1]
    assert shown.startswith(f"{len(lines)} {lines[-1]['subject']} {{")


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda lines: lines[:-1], "cut short"),
        (lambda lines: [], "cut short"),
        (lambda lines: lines[1:], "changed or damaged"),
        (lambda lines: lines + lines, "changed or damaged"),
        (lambda lines: [line.replace(b"52000", b"62000") for line in lines], "changed or damaged"),
        (lambda lines: [lines[0], lines[1][:40], *lines[2:]], "Line 2"),
    ],
)
def test_a_damaged_backup_is_refused_before_anything_is_written(played, tmp_path, damage, said):
    lines = (played[0] / "live.jsonl").read_bytes().splitlines()
    (tmp_path / "bad.jsonl").write_bytes(b"\n".join(damage(lines)))
    refused = command("restore", tmp_path / "bad.jsonl", "--data", tmp_path / "data")
    assert (refused.returncode, said in refused.stderr) == (1, True)
    assert not (tmp_path / "data").exists()


def test_restore_refuses_a_folder_in_use(played):
    refused = command("restore", played[0] / "live.jsonl", "--data", played[0] / "data")
    assert (refused.returncode, "not empty" in refused.stderr) == (1, True)


def test_a_mistyped_folder_gives_no_empty_backup(tmp_path):
    refused = command("backup", tmp_path / "backup.jsonl", "--data", tmp_path / "dtaa")
    assert "no Lyra log" in refused.stderr
    assert list(tmp_path.iterdir()) == []


def test_the_asyncapi_document_has_requests_events_and_queries():
    channels = json.loads(command("asyncapi").stdout)["channels"]
    addresses = [
        channels[name]["bindings"]["nats"]["subject"]
        for name in ("LogStack", "EntryRecorded", "GetSession")
    ]
    assert addresses == [
        "lyra.request.capture",
        "lyra.event.capture",
        "lyra.query.capture.GetSession",
    ]
