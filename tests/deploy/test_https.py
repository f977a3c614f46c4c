"""Lyra behind a real Caddy, with compose's Caddyfile and a certificate of Caddy's own."""

import os
import re
import shutil
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from pathlib import Path

import httpx
import pytest

from lyra_cli.scratch import free_port
from lyra_shared.limits import LARGEST_UPLOAD
from tests.support.embedded import embedded
from tests.support.lyra import TOKEN
from tests.support.scripted import says
from tests.support.servers import eventually

CADDYFILE = Path(__file__).parents[2] / "deploy/Caddyfile"
ON_THIS_MACHINE_ONLY = """
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    auto_https disable_redirects
"""
NOTE = {"text": "I call too much"}

pytestmark = pytest.mark.skipif(not shutil.which("caddy"), reason="caddy is not installed")


@contextmanager
def caddy(folder, gateway_port):
    """Yields the options of a client that trusts it. What it prints goes to `folder`/caddy.log."""
    port = free_port()
    text = CADDYFILE.read_text().replace("{\n", "{" + ON_THIS_MACHINE_ONLY, 1)
    (folder / "Caddyfile").write_text(text.replace("gateway:8420", f"127.0.0.1:{gateway_port}"))
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with (folder / "caddy.log").open("w") as log:
        process = subprocess.Popen(
            ["caddy", "run", "--config", "Caddyfile"],
            env={"PATH": os.environ["PATH"], "DOMAIN": f"localhost:{port}", **homes},
            cwd=folder,
            stderr=log,
        )

    def answering():
        assert process.poll() is None, (folder / "caddy.log").read_text()
        with suppress(OSError, httpx.TransportError):
            root = folder / "caddy/pki/authorities/local/root.crt"
            options = {"verify": ssl.create_default_context(cafile=root), "trust_env": False}
            httpx.get(f"https://localhost:{port}/health", **options)
            return options | {"base_url": f"https://localhost:{port}", "timeout": 60}

    try:
        yield eventually(answering)
    finally:
        process.terminate()
        process.wait(30)


@pytest.fixture(scope="module")
def proxied(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("https")
    with pytest.MonkeyPatch.context() as patch:
        # uvicorn believes forwarded headers from loopback, where another container is not.
        patch.setenv("FORWARDED_ALLOW_IPS", "")
        with (
            embedded(folder, **model.settings, llm_timeout=90) as lyra,
            caddy(folder, lyra.base_url.port) as options,
        ):
            yield options


@pytest.fixture
def stranger(proxied):
    with httpx.Client(**proxied) as client:
        yield client


@pytest.fixture
def phone(proxied):
    with httpx.Client(**proxied) as client:
        client.post("/login", json={"token": TOKEN}).raise_for_status()
        yield client


def test_the_link_signs_in_with_a_secure_cookie_and_stays_on_https(stranger):
    assert stranger.get("/notes").status_code == 401
    answer = stranger.get("/login", params={"token": TOKEN})
    assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(answer.headers["set-cookie"].split("; "))
    assert answer.next_request.url == stranger.base_url.join("/")
    assert stranger.get("/notes").status_code == 200
    stranger.post("/logout")
    assert stranger.get("/notes").status_code == 401


def test_only_lyras_own_page_may_write_with_the_cookie(phone):
    def status(header, value):
        return phone.post("/notes", json=NOTE, headers={header: value}).status_code

    assert status("Origin", f"https://localhost:{phone.base_url.port}") == 200
    assert status("Sec-Fetch-Site", "same-origin") == 200
    assert status("Origin", "https://elsewhere.example") == 401
    assert status("Sec-Fetch-Site", "cross-site") == 401
    assert status("Sec-Fetch-Site", "same-site") == 401


def test_a_replys_first_words_arrive_while_the_model_is_still_writing(phone, model):
    model.play(says("Habit."))
    # The first reply is held, in case it is thinking.
    phone.post("/chat", json={"text": "why do people limp so much?"})
    first, second = "Raising is the game they sat down to play.", "Folding to be kind pays them."
    (status, start), (_, end) = says(f"{first} {second[:10]}", ending=None), says(second[10:])
    go_on = threading.Event()
    model.play((status, [*start, go_on, *end]))
    with phone.stream("GET", "/events") as events, ThreadPoolExecutor() as pool:
        lines = events.iter_lines()
        assert "event: reset" in lines
        told = {"text": "I feel like I'm being mean when I raise"}
        turn = pool.submit(phone.post, "/chat", json=told)
        assert second not in next(line for line in lines if first in line)
        assert not turn.done()
        go_on.set()
        assert turn.result().json()["reply"] == f"{first} {second}"
        assert "event: change" in lines


def test_a_file_of_megabytes_is_imported(phone):
    days = (date(2015, 1, 1) + timedelta(n) for n in range(1000))
    rows = (f"{day},Meadows,1/3,300,450,{'a long night ' * 250}\n" for day in days)
    file = "Date,Venue,Stakes,Buy-in,Cash-out,Notes\n" + "".join(rows)
    assert phone.post("/import", content=file, timeout=180).json()["imported"] == 1000


@pytest.mark.parametrize("declared", [True, False])
def test_a_file_that_is_too_large_gets_lyras_own_words(phone, declared):
    file = b"x" * (2 * LARGEST_UPLOAD)
    answer = phone.post("/import", content=file if declared else iter([file]))
    assert answer.status_code == 413
    assert "20 MiB" in answer.json()["error"]["message"]


def test_with_the_gateway_down_caddy_does_not_log_the_token(tmp_path):
    with caddy(tmp_path, free_port()) as options, httpx.Client(**options) as phone:
        assert phone.get("/login", params={"token": TOKEN}).status_code == 502
    logged = (tmp_path / "caddy.log").read_text()
    assert len(re.findall(r'"status":502', logged)) >= 2
    assert TOKEN not in logged
