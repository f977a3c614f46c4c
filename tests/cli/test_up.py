"""`lyra up` as a process: how it fails to start, what it prints, and how it ends."""

import socket
import subprocess

import psutil
import pytest

from lyra_cli import bus
from lyra_cli.scratch import free_port
from lyra_cli.welcome import welcome
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from tests.support.lyra import LYRA, TOKEN, environment, started
from tests.support.servers import eventually


def refusal_to_start(data, port, **settings):
    command = [LYRA, "up", "--data", data, "--port", str(port)]
    done = subprocess.run(command, env=environment(**settings), capture_output=True, text=True)
    assert done.returncode == 1
    (sentence,) = done.stderr.splitlines()
    return sentence


def test_a_port_in_use_is_one_sentence(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "because it is in use" in refusal_to_start(tmp_path, taken.getsockname()[1])


def test_a_folder_in_use_is_one_sentence(lyra):
    assert "Another Lyra is using" in refusal_to_start(lyra.output.parent / "data", free_port())


def test_a_bad_setting_is_one_sentence(tmp_path):
    assert "LYRA_TIME_ZONE" in refusal_to_start(tmp_path, free_port(), time_zone="Mars/Olympus")


def test_a_short_token_is_one_sentence(tmp_path):
    assert "under 16 characters" in refusal_to_start(tmp_path, free_port(), token="1")


async def test_a_terminal_is_shown_the_link(lyra, monkeypatch, capsys):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    await welcome(Settings(port=lyra.base_url.port, token=TOKEN))
    assert f"/login?token={TOKEN}" in capsys.readouterr().out


def test_a_missing_server_says_what_to_install(monkeypatch):
    monkeypatch.setattr(bus.shutil, "which", lambda *_, **__: None)
    with pytest.raises(Halt, match="apt-get install nats-server"):
        bus.find_server()


def test_without_the_embedder_it_says_so_and_money_still_logs(tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    with started(tmp_path) as lyra:
        eventually(lambda: lyra.conditions().get("mind") == "degraded", 120)
        lyra.sit()
        assert lyra.ok("POST", "/session/stack", amount=685)["stack"]["net"] == 385
        assert lyra.chat("stack 317")["reply"] == "$317 logged."
    assert "first download needs the network" in lyra.output.read_text()
    assert "Traceback" not in lyra.output.read_text()


def test_the_data_folder_is_private(lyra):
    assert (lyra.output.parent / "data").stat().st_mode & 0o077 == 0


def test_what_is_printed_holds_no_chat_text_and_no_token(lyra):
    lyra.sit()
    lyra.get("/login", params={"token": TOKEN})
    lyra.chat("guy with the zebra tattoo overfolds the turn, I have 410")
    lyra.post("/chat", json={"text": "zebra", "at": "zebra"})
    printed = lyra.output.read_text()
    assert '"cause": "mind-' in printed
    assert "zebra" not in printed
    assert TOKEN not in printed


def test_no_child_outlives_a_killed_parent_and_the_link_is_not_in_captured_output(tmp_path):
    command = [LYRA, "up", "--data", tmp_path, "--port", str(free_port())]
    with subprocess.Popen(command, env=environment(token=""), stdout=subprocess.PIPE) as up:
        hint = next(line for line in up.stdout if b"Sign in" in line).decode()
        children = psutil.Process(up.pid).children()
        up.kill()
    token = (tmp_path / "token").read_text()
    asked = [LYRA, *hint.partition("lyra ")[2].split()]
    link = subprocess.check_output(asked, env=environment(token=""), text=True)
    assert token not in hint
    assert link.strip().endswith(f":{command[-1]}/login?token={token}")
    assert len(children) == 7

    def gone(process):
        try:
            return process.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    eventually(lambda: all(map(gone, children)))
