"""A running Lyra on this machine, reached over HTTP as the app reaches it."""

import asyncio
from contextlib import suppress
from typing import Any, Self

import httpx
from pydantic_core import to_jsonable_python

from lyra_cli.welcome import local_host
from lyra_shared.log.replies import Condition
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import access_token


class Remote:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._http = httpx.AsyncClient(
            base_url=httpx.URL(scheme="http", host=local_host(settings), port=settings.port),
            headers={"Authorization": f"Bearer {access_token(settings)}"},
            timeout=None,
            trust_env=False,
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._http.aclose()

    async def ready(self) -> None:
        """Wait until every service is as well as it will get: without its embedder, if need be."""
        while True:
            with suppress(httpx.TransportError):
                conditions = (await self._http.get("/health")).json()["services"].values()
                if set(conditions) <= {Condition.READY, Condition.DEGRADED}:
                    return
            await asyncio.sleep(0.1)

    async def post(self, path: str, /, **body: object) -> Any:
        return await self.send("POST", path, **body)

    async def send(self, method: str, path: str, /, **body: object) -> Any:
        """The answer, waited for if it is queued. A failure raises `Halt` with its message."""
        json = to_jsonable_python(body) or None
        return await self._answer(await self._http.request(method, path, json=json))

    async def upload(self, path: str, /, content: str, **query: str) -> Any:
        return await self._answer(await self._http.post(path, content=content, params=query))

    async def _answer(self, response: httpx.Response) -> Any:
        while response.status_code == httpx.codes.ACCEPTED:
            await asyncio.sleep(0.1)
            response = await self._http.get(f"/requests/{response.json()['request_id']}")
        if response.is_error:
            raise Halt(response.json()["error"]["message"])
        return response.json()
