"""Services as tasks of the test's own event loop, on a real bus."""

import asyncio
from contextlib import asynccontextmanager
from functools import cache

import httpx

from lyra_gateway.app import api
from lyra_shared.log.client import Client
from lyra_shared.log.replies import Condition
from lyra_shared.log.stream import Log
from tests.support.servers import soon

_routes = cache(api)


class _Patient(Client):
    """On a busy machine a write can outlast the usual wait."""

    async def write(self, request, key=None, wait=30):
        return await super().write(request, key, wait)


@asynccontextmanager
async def connected(settings):
    log = await Log(settings).open()
    try:
        yield _Patient(log)
    finally:
        await log.close()


@asynccontextmanager
async def serving(*services):
    """Run built services until the block ends. Yields a client, once all of them are ready."""
    async with connected(services[0].settings) as client, asyncio.TaskGroup() as tasks:
        for service in services:
            tasks.create_task(service.run())

        async def ready():
            return all(
                [
                    service.follower.caught_up
                    and await client.condition(service.name) is Condition.READY
                    for service in services
                ]
            )

        failure = None
        try:
            await soon(ready, 90)
            yield client
        except Exception as error:  # Or the task group would bury it in an exception group.
            failure = error
        finally:
            for service in services:
                service.app.exit()
    if failure:
        raise failure


def over_http(client, settings):
    """The gateway's routes in front of `serving`, with no sign-in: far cheaper than `lyra up`."""
    app = _routes()
    app.state.client, app.state.settings = client, settings
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://lyra")
