"""Serves the app: its files, and its page at every address that a browser navigates to."""

from pathlib import Path
from typing import Final

from starlette.requests import HTTPConnection
from starlette.responses import FileResponse, PlainTextResponse, Response

STATIC: Final = Path(__file__).parent / "static"

_NOT_PAGES: Final = "/login", "/health", "/openapi.json", "/export/"
_POLICY: Final = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)


class Shell:
    def __init__(self, folder: Path = STATIC) -> None:
        self._files = {
            f"/{file.relative_to(folder).as_posix()}": file
            for file in folder.rglob("*")
            if file.is_file()
        }

    def response_to(self, request: HTTPConnection) -> Response | None:
        """`None` for a request that is the API's."""
        path: str = request.scope["path"]
        if request.scope["method"] not in ("GET", "HEAD"):
            return None
        if file := self._files.get(path) or self._files.get(f"{path}.html"):
            return _send(file)
        navigating = "text/html" in request.headers.get("accept", "")
        if path != "/" and (not navigating or path.startswith(_NOT_PAGES)):
            return None
        if page := self._files.get("/index.html"):
            # On the page alone: a file that varied would never be found in the offline copy.
            return _send(page, Vary="Accept")
        return PlainTextResponse("The app has not been built. Run: make setup", 503)


def _send(file: Path, **headers: str) -> Response:
    named_for_its_content = file.parent.name == "assets"
    return FileResponse(
        file,
        headers={
            "Cache-Control": "max-age=31536000, immutable" if named_for_its_content else "no-cache",
            "Content-Security-Policy": _POLICY,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
            **headers,
        },
    )
