"""All five services on one thread of the test's own process, for tests that need a clean Lyra.

It starts in a fraction of the time that `lyra up` takes, since all is imported and warm already.
"""

import asyncio
from contextlib import asynccontextmanager, contextmanager
from unittest.mock import patch

import structlog
import uvicorn
from anyio.from_thread import start_blocking_portal

from lyra_cli.invocation import build_owners
from lyra_cli.scratch import free_port
from lyra_gateway.app import serve
from lyra_shared.log.disk import LogFiles
from lyra_shared.settings import Settings
from tests.support.lyra import TOKEN, Lyra
from tests.support.servers import LocalNats, eventually
from tests.support.services import serving


@contextmanager
def embedded(folder, **chosen):
    """Like `running`, and on the same files: either goes on from where the other left off."""
    usual = {"data": folder / "data", "token": TOKEN, "time_zone": "America/New_York"}
    with (
        LocalNats(folder / "data/bus") as bus,
        start_blocking_portal(backend_options={"loop_factory": _Loop}) as portal,
        Lyra(port := free_port()) as lyra,
    ):
        settings = Settings(host="127.0.0.1", port=port, nats_url=bus.url, **usual | chosen)
        LogFiles(settings.data).address.write_text(bus.url)
        with _quiet(), portal.wrap_async_context_manager(_services(settings)):
            eventually(lyra.healthy, 90)
            yield lyra


@contextmanager
def _quiet():
    """The services also work between tests, when nothing captures what they print."""
    before = structlog.get_config()
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger("warning"))
    try:
        yield
    finally:
        structlog.configure(**before)


class _Loop(asyncio.SelectorEventLoop):
    def add_signal_handler(self, *_):
        """Only the main thread can have one."""


@asynccontextmanager
async def _services(settings):
    async with serving(*build_owners(settings)):
        made, real = asyncio.Future(), uvicorn.Server

        def noting(config):  # A signal would stop it, and so `serve` does not hand it out.
            made.set_result(real(config))
            return made.result()

        with patch.object(uvicorn, "Server", noting):
            gateway = asyncio.create_task(serve(settings))
            await asyncio.wait([gateway, made], return_when=asyncio.FIRST_COMPLETED)
        try:
            yield
        finally:
            if made.done():
                made.result().should_exit = True
            await gateway
