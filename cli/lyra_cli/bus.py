"""A nats-server of Lyra's own, on a loopback port, with its log in the data folder."""

import asyncio
import json
import os
import secrets
import shutil
from asyncio.subprocess import Process
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Final

import nats
import structlog
from nats.aio.client import Client as Connection
from nats.js.errors import ServiceUnavailableError

from lyra_cli.children import Children, kept_alive
from lyra_cli.repair.inspection import Inspected, inspect, make_ready
from lyra_shared.aside import aside
from lyra_shared.log.disk import LogFiles
from lyra_shared.log.records import LogDamaged
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import write_private

SCRUB_EVERY: Final = 3600
_SHORT_LOG: Final = 1 << 20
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
    bus = _Bus(settings, children)
    async with kept_alive({"bus": bus.start}):
        watches = [asyncio.create_task(watch) for watch in (bus.restart_when_hung(), bus.scrub())]
        try:
            yield bus.url
        finally:
            for watch in watches:
                watch.cancel()


class _Bus:
    def __init__(self, settings: Settings, children: Children) -> None:
        self._settings, self._children = settings, children
        self._folder = settings.data.absolute() / "bus"
        self._files = LogFiles(settings.data)
        self._program = find_server()
        self._secret = secrets.token_hex(24)
        self._port = -1  # Any free one at first, and the same again after a restart.

    @property
    def url(self) -> str:
        return f"nats://{self._secret}@127.0.0.1:{self._port}"

    async def start(self) -> Process:
        make_ready(self._files, await self._inspect())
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
            write_private(self._files.address, self.url)
        elif self._port < 0:
            raise Halt(f"nats-server would not start. See {self._folder / 'server.log'}.")
        self._process = process
        return process

    async def restart_when_hung(self) -> None:
        """After a full disk the server hangs, or stores nothing, until it is started again."""
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            if shutil.disk_usage(self._folder).free < _LEAST_ROOM:
                logger.error("The disk is full. Make room, and Lyra will carry on by itself.")
            elif await self._has_given_up():
                with suppress(ProcessLookupError):
                    self._process.kill()

    async def scrub(self) -> None:
        """Find a sector gone bad before the server does, which would cut the log off there."""
        while True:
            await asyncio.sleep(SCRUB_EVERY)
            try:
                await self._inspect()
            except LogDamaged:  # Starting the server again then fails, and that stops Lyra.
                with suppress(ProcessLookupError):
                    self._process.kill()

    async def _inspect(self) -> list[Inspected]:
        """Reading a long log would leave this process 30 MB larger for good."""
        if sum(block.stat().st_size for block in self._files.messages.glob("*.blk")) < _SHORT_LOG:
            return await asyncio.to_thread(inspect, self._settings)
        return await aside(inspect, self._settings)

    async def _has_given_up(self) -> bool:
        connection = Connection()
        try:
            await connection.connect(
                self.url,
                allow_reconnect=False,
                max_reconnect_attempts=1,
                connect_timeout=_HUNG_AFTER,
                error_cb=_ignore,
            )
            await connection.jetstream(timeout=_HUNG_AFTER).account_info()
        except (ServiceUnavailableError, TimeoutError):
            return True
        except (nats.errors.Error, OSError):  # It is being started again already.
            pass
        finally:
            await connection.close()
        return False

    def _configuration(self) -> str:
        settings = {
            "host": "127.0.0.1",
            "port": self._port,
            "ports_file_dir": str(self._folder),
            "log_file": str(self._folder / "server.log"),
            "log_size_limit": 1_000_000,
            "authorization": {"token": self._secret},
            "jetstream": {"store_dir": str(self._folder)},
        }
        return json.dumps(settings, indent=2, ensure_ascii=False)


async def _ignore(_error: Exception) -> None:
    """The client would otherwise print each failure that it is about to raise."""


def find_server() -> str:
    # Debian puts it in sbin, which is not on a user's PATH.
    path = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/usr/local/sbin"])
    if program := shutil.which("nats-server", path=path):
        return program
    raise Halt(
        "Lyra needs nats-server: run `sudo apt-get install nats-server` "
        "or `brew install nats-server`."
    )
