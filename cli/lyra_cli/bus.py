"""A nats-server of Lyra's own, on a loopback port, with its log in the data folder."""

import asyncio
import json
import os
import re
import secrets
import shutil
import subprocess
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

import structlog

from lyra_cli.children import Children, kept_alive
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import write_private

logger = structlog.get_logger()


@asynccontextmanager
async def local_bus(settings: Settings, children: Children) -> AsyncIterator[str]:
    """Keeps a bus running, and gives its address. With LYRA_NATS_URL set there is one already."""
    if settings.nats_url:
        yield settings.nats_url.get_secret_value()
        return
    bus = _Bus(settings.data, children)
    if not bus.syncs:
        logger.warning("with a nats-server before 2.10, a power cut can lose the last two minutes")
    async with kept_alive({"bus": bus.start}):
        yield bus.url


class _Bus:
    def __init__(self, data: Path, children: Children) -> None:
        self._folder, self._children = data.absolute() / "bus", children
        self._program = find_server()
        self._secret = secrets.token_hex(24)
        self._port = -1  # Any free one at first, and the same again after a restart.
        self.syncs = _version(self._program) >= (2, 10)
        """Whether a write is on disk before it is acknowledged. 2.9 cannot be told to."""

    @property
    def url(self) -> str:
        return f"nats://{self._secret}@127.0.0.1:{self._port}"

    async def start(self) -> Process:
        configuration = self._folder / "server.conf"
        write_private(configuration, self._configuration())
        process = await self._children.start([self._program, "--config", str(configuration)])
        ports = self._folder / f"{Path(self._program).name}_{process.pid}.ports"
        while process.returncode is None and not (ports.exists() and ports.stat().st_size):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if process.returncode is None:
            self._port = int(json.loads(ports.read_text())["nats"][0].rpartition(":")[2])
            ports.unlink()
            write_private(address_file(self._folder.parent), self.url)
        elif self._port < 0:
            raise Halt(f"nats-server would not start. See {self._folder / 'server.log'}.")
        return process

    def _configuration(self) -> str:
        jetstream = {"store_dir": str(self._folder)}
        if self.syncs:
            jetstream["sync_interval"] = "always"
        settings = {
            "host": "127.0.0.1",
            "port": self._port,
            "ports_file_dir": str(self._folder),
            "log_file": str(self._folder / "server.log"),
            "log_size_limit": 1_000_000,
            "authorization": {"token": self._secret},
            "jetstream": jetstream,
        }
        return json.dumps(settings, indent=2, ensure_ascii=False)


def address_file(data: Path) -> Path:
    """Holds the running bus's address, credential included, for other commands to join it."""
    return data / "bus" / "url"


def find_server() -> str:
    # Debian puts it in sbin, which is not on a user's PATH.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/usr/local/sbin"])
    if program := shutil.which("nats-server", path=path):
        return program
    raise Halt(
        "Lyra needs nats-server: run `sudo apt-get install nats-server` "
        "or `brew install nats-server`."
    )


def _version(program: str) -> tuple[int, ...]:
    said = subprocess.check_output([program, "--version"], text=True)
    return tuple(int(number) for number in re.findall(r"\d+", said)[:2])
