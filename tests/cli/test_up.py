"""`lyra up` as a process: how it fails to start, and what survives whose death."""

import itertools
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest

from lyra_cli import bus
from lyra_shared.refusals import Halt
from tests.support.lyra import LYRA, TOKEN, environment, running
from tests.support.servers import eventually, free_port

VICTIMS = (
    "serve capture",
    "nats-server",
    "serve gateway",
    "serve scouting",
    "serve mind",
    "serve dream",
)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with running(tmp_path_factory.mktemp("up")) as lyra:
        yield lyra


def child(lyra, words):
    def find():
        with suppress(psutil.Error):
            children = psutil.Process(lyra.process.pid).children()
            return next((one for one in children if words in " ".join(one.cmdline())), None)

    return eventually(find)


@contextmanager
def frozen(lyra, *names):
    services = [child(lyra, f"serve {name}") for name in names]
    for service in services:
        service.suspend()
    try:
        yield
    finally:
        for service in services:
            service.resume()


def refusal_to_start(data, port, **settings):
    command = [LYRA, "up", "--data", data, "--port", str(port)]
    done = subprocess.run(command, env=environment(**settings), capture_output=True, text=True)
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


def test_a_port_in_use_is_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "because it is in use" in refusal_to_start(tmp_path, taken.getsockname()[1])


def test_a_folder_in_use_is_one_sentence(own):
    assert "Another Lyra is using" in refusal_to_start(own.output.parent / "data", free_port())


def test_a_bad_setting_is_one_sentence(tmp_path):
    assert "LYRA_TIME_ZONE" in refusal_to_start(tmp_path, free_port(), time_zone="Mars/Olympus")


def test_a_missing_server_says_what_to_install(monkeypatch):
    monkeypatch.setattr(bus.shutil, "which", lambda *_, **__: None)
    with pytest.raises(Halt, match="apt-get install nats-server"):
        bus.find_server()


def test_the_data_folder_is_private(own):
    assert (own.output.parent / "data").stat().st_mode & 0o077 == 0


def test_money_logs_with_every_other_service_away(own):
    own.sit()
    with frozen(own, "mind", "scouting", "dream"):
        assert own.ok("POST", "/session/stack", amount=685)["stack"]["net"] == 385
        health = own.get("/health")
    assert (health.status_code, health.json()["services"]["mind"]) == (503, "down")


def test_a_write_is_queued_while_capture_is_away(own):
    own.sit()
    with frozen(own, "capture"):
        queued = own.post("/session/stack", json={"amount": 685.5})
        address = f"/requests/{queued.json()['request_id']}"
        assert (queued.status_code, own.get(address).status_code) == (202, 202)
    eventually(lambda: own.get(address).status_code == 200)
    assert own.ok("GET", address)["stack"]["current"] == 685.5


def test_killing_each_process_under_writes_loses_and_doubles_nothing(own):
    own.sit()
    stop, accepted = threading.Event(), []

    def buy_in(number):
        with suppress(httpx.TransportError):
            key = {"Idempotency-Key": f"under fire {number}"}
            return own.post("/session/buyin", json={"amount": 1}, headers=key).is_success

    def write():
        for number in itertools.count():
            accepted.append(eventually(lambda number=number: buy_in(number), 90))
            if stop.wait(0.1):
                return

    writer = threading.Thread(target=write, daemon=True)
    writer.start()
    for words in VICTIMS:
        victim = child(own, words)
        victim.kill()
        victim.wait()
        eventually(own.healthy, 90)
    stop.set()
    writer.join()
    due = 300 + len(accepted)
    eventually(lambda: own.ok("GET", "/session")["session"]["buy_in_total"] >= due)
    assert own.ok("GET", "/session")["session"]["buy_in_total"] == due


def test_what_is_printed_holds_no_chat_text_and_no_token(own):
    own.sit()
    own.get("/login", params={"token": TOKEN})
    own.chat("guy with the zebra tattoo overfolds the turn, I have 410")
    own.post("/chat", json={"text": "zebra", "at": "zebra"})
    printed = own.output.read_text()
    assert '"cause": "mind-' in printed
    assert "zebra" not in printed
    assert TOKEN not in printed


def test_no_child_outlives_a_killed_parent_and_the_token_is_kept(tmp_path):
    command = [LYRA, "up", "--data", tmp_path, "--port", str(free_port())]
    with subprocess.Popen(command, env=environment(token=""), stdout=subprocess.PIPE) as up:
        link = next(line for line in up.stdout if b"Sign in" in line)
        children = psutil.Process(up.pid).children()
        up.kill()
    assert link.strip().endswith((tmp_path / "token").read_bytes())
    assert len(children) == 7

    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(gone, children)))
