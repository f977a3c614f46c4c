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
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Final

import nats
import structlog
from nats.js.errors import ServiceUnavailableError

from lyra_cli.children import Children, kept_alive
from lyra_shared.log.stream import connection_options
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import write_private

_LEAST_ROOM: Final = 16 << 20
_LOOK_EVERY: Final = 5
_HUNG_AFTER: Final = 10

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
        watching = asyncio.create_task(bus.outlast_a_full_disk())
        try:
            yield bus.url
        finally:
            watching.cancel()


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
        # One player's writes come one at a time, and handing each between threads only delays it.
        process = await self._children.start(
            [self._program, "--config", str(configuration)], {"GOMAXPROCS": "1"}
        )
        ports = self._folder / f"{Path(self._program).name}_{process.pid}.ports"
        while process.returncode is None and not (ports.exists() and ports.stat().st_size):  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        if process.returncode is None:
            self._port = int(json.loads(ports.read_text())["nats"][0].rpartition(":")[2])
            ports.unlink()
            write_private(address_file(self._folder.parent), self.url)
        elif self._port < 0:
            raise Halt(f"nats-server would not start. See {self._folder / 'server.log'}.")
        self._process = process
        return process

    async def outlast_a_full_disk(self) -> None:
        """After a full disk the server hangs, or stores nothing, until it is started again."""
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            if shutil.disk_usage(self._folder).free < _LEAST_ROOM:
                logger.error("The disk is full. Make room, and Lyra will carry on by itself.")
            elif await self._has_given_up():
                with suppress(ProcessLookupError):
                    self._process.kill()

    async def _has_given_up(self) -> bool:
        with suppress(nats.errors.Error):
            async with await nats.connect(**connection_options(self.url)) as connection:
                try:
                    await connection.jetstream(timeout=_HUNG_AFTER).account_info()
                except (ServiceUnavailableError, TimeoutError):
                    return True
        return False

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
