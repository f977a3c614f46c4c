"""The whole product: `lyra up` on a scratch folder, reached over HTTP."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx

from lyra_cli.scratch import free_port
from tests.support.servers import eventually

LYRA = Path(sys.executable).with_name("lyra")
TOKEN = "test-0123456789abcdef0123456789"


def environment(**settings):
    """This process's environment, with these settings in place of the developer's own."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("LYRA_")}
    chosen = {"token": TOKEN, "time_zone": "America/New_York", **settings}
    return kept | {f"LYRA_{name.upper()}": str(value) for name, value in chosen.items()}


class Lyra(httpx.Client):
    """A signed-in client. `process` is `lyra up`, and `output` the file that it prints to."""

    def __init__(self, port, process=None, output=None):
        headers = {"Authorization": f"Bearer {TOKEN}"}
        super().__init__(
            base_url=f"http://127.0.0.1:{port}", headers=headers, timeout=60, trust_env=False
        )
        self.process, self.output = process, output

    def ok(self, method, path, /, **body):
        answer = self.request(method, path, json=body or None)
        if answer.status_code == 202:  # On a busy machine a write can outlast the gateway's wait.
            outcome = f"/requests/{answer.json()['request_id']}"
            eventually(lambda: self.get(outcome).status_code != 202)
            answer = self.get(outcome)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def sit(self, **changes):
        """Start a session, closing any that another test left open."""
        usual = {"venue": "Meadows", "stakes": "1/3", "buy_in": 300, "close_previous": True}
        session = self.ok("POST", "/session", **usual | changes)["session"]
        if session["ended_at"]:  # It began before the one left open, and was filed as a late night.
            for id in session["id"], self.ok("GET", "/session")["session"]["id"]:
                self.ok("DELETE", f"/session/{id}")
            return self.sit(**changes)
        return session

    def chat(self, text, **more):
        return self.ok("POST", "/chat", text=text, **more)

    def conditions(self):
        with suppress(httpx.TransportError):
            return self.get("/health").json()["services"]
        return {}

    def healthy(self):
        return set(self.conditions().values()) == {"ready"}


@contextmanager
def running(folder, **settings):
    """Lyra with its data in `folder`/data, healthy, until the block ends."""
    with started(folder, **settings) as lyra:
        eventually(lambda: lyra.process.poll() is not None or lyra.healthy(), 180)
        assert lyra.process.poll() is None, lyra.output.read_text()
        yield lyra


@contextmanager
def started(folder, **settings):
    port, output = free_port(), folder / "output"
    with output.open("a") as sink:
        process = subprocess.Popen(
            [LYRA, "up", "--data", folder / "data", "--port", str(port)],
            env=environment(**settings),
            cwd=folder,
            stdout=sink,
            stderr=sink,
        )
    try:
        with Lyra(port, process, output) as lyra:
            yield lyra
    finally:
        process.terminate()
        process.wait(30)
