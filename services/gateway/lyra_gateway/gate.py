"""The front door: every request is served the shell, turned away, or let in to the routes."""

from typing import Final

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lyra_gateway.access import Access
from lyra_gateway.errors import failure, refusal
from lyra_gateway.shell import Shell
from lyra_shared.limits import LARGEST_BODY, LARGEST_UPLOAD
from lyra_shared.refusals import Refused, too_large

OPEN: Final = frozenset({"/health", "/login", "/openapi.json"})


class Gate:
    """Routes are shut unless named in `OPEN`, and no body is read before the caller is known."""

    def __init__(self, app: ASGIApp, access: Access, shell: Shell) -> None:
        self._app, self._access, self._shell = app, access, shell

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        request = HTTPConnection(scope)
        limit = LARGEST_UPLOAD if scope["path"] == "/import" else LARGEST_BODY
        handler: ASGIApp
        if page := self._shell.response_to(request):
            handler = page
        elif scope["path"] not in OPEN and not self._access.admits(request):
            handler = failure(401, "not_signed_in", "Sign in first.")
        elif int(request.headers.get("content-length", 0)) > limit:
            handler = refusal(_past(limit))
        else:
            handler = self._app
        return await handler(scope, _at_most(limit, receive), send)


def _at_most(limit: int, receive: Receive) -> Receive:
    """For a body that is sent in chunks, with no length declared."""
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise _past(limit)
        return message

    return counting


def _past(limit: int) -> Refused:
    size = f"{limit >> 20} MiB" if limit >> 20 else f"{limit >> 10} KiB"
    return too_large(f"That is too large to send: the limit is {size}.")
