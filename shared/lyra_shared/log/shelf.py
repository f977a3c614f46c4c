"""Where things too large for a message wait: uploads, and long answers."""

import secrets
from typing import Final

from nats.js.errors import BucketNotFoundError, ObjectNotFoundError
from nats.js.object_store import ObjectStore

from lyra_shared.log.stream import Log
from lyra_shared.refusals import not_found

_BUCKET: Final = "shelf"
_KEPT_SECONDS: Final = 60 * 60


class Shelf:
    def __init__(self, log: Log) -> None:
        self._log = log

    async def put(self, content: bytes) -> str:
        """Keep `content` for an hour, under the name that is returned."""
        name = secrets.token_hex(12)
        await (await self._bucket()).put(name, content)
        return name

    async def get(self, name: str) -> bytes:
        try:
            return (await (await self._bucket()).get(name)).data or b""
        except ObjectNotFoundError as error:
            raise not_found("upload any more; send it again") from error

    async def take(self, name: str) -> bytes:
        content = await self.get(name)
        await (await self._bucket()).delete(name)
        return content

    async def _bucket(self) -> ObjectStore:
        try:
            return await self._log.jetstream.object_store(_BUCKET)
        except BucketNotFoundError:
            return await self._log.jetstream.create_object_store(_BUCKET, ttl=_KEPT_SECONDS)
