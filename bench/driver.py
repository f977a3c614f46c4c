"""Starts Lyra and calls it, with a client light enough not to flatter the ratios."""

import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from lyra_cli.scratch import free_port

_TOKEN: Final = "bench-0123456789abcdef"


@dataclass
class Server:
    port: int
    pid: int
    start_seconds: float = 0

    def send(self, method: str, path: str, body: bytes | None = None) -> tuple[int, Any]:
        headers = {"Authorization": f"Bearer {_TOKEN}", "Content-Type": "application/json"}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path, body, headers)
            answer = connection.getresponse()
            return answer.status, json.loads(answer.read())

    def call(self, method: str, path: str, /, **body: object) -> Any:
        status, answer = self.send(method, path, json.dumps(body, default=str).encode())
        if status != 200:
            raise RuntimeError(f"{method} {path} gave {status}: {answer}")
        return answer

    def post(self, path: str, /, **body: object) -> Any:
        return self.call("POST", path, **body)


@contextmanager
def lyra(data: Path) -> Iterator[Server]:
    command = ["-m", "lyra_cli", "up", "--data", str(data), "--port"]
    with _served(command, "/health", 200, data.parent) as server:
        yield server


@contextmanager
def floor(folder: Path) -> Iterator[Server]:
    command = [str(Path(__file__).with_name("floor.py")), str(folder / f"{time.time()}.db")]
    with _served(command, "/", 404, folder) as server:
        yield server


@contextmanager
def _served(command: list[str], probe: str, status: int, folder: Path) -> Iterator[Server]:
    environment = {name: v for name, v in os.environ.items() if not name.startswith("LYRA_")}
    port, began = free_port(), time.perf_counter()
    with (
        (folder / "output").open("a") as output,
        subprocess.Popen(
            [sys.executable, *command, str(port)],
            env=environment | {"LYRA_TOKEN": _TOKEN},
            cwd=folder,
            stdout=output,
            stderr=output,
        ) as process,
    ):
        server = Server(port, process.pid)
        try:
            while process.poll() is None:
                with suppress(OSError):
                    if server.send("GET", probe)[0] == status:
                        break
                time.sleep(0.05)
            server.start_seconds = time.perf_counter() - began
            yield server
        finally:
            process.terminate()
