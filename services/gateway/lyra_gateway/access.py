"""Who gets in: the bearer of the token, of the cookie made from it, or of a short-lived code."""

import hmac
import secrets
import time
from collections import deque
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

COOKIE: Final = "lyra"
CODE_SECONDS: Final = 600
_CODE_LETTERS: Final = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that looks like another.
_WRONG_TRIES_A_MINUTE: Final = 10


class Access:
    def __init__(self, token: str) -> None:
        self._token = token
        self.cookie = hmac.new(token.encode(), b"cookie", "sha256").hexdigest()
        """Made from the token, so a new token signs every phone out."""
        self._code, self._code_expires = "", 0.0
        self._wrong_tries: deque[float] = deque(maxlen=_WRONG_TRIES_A_MINUTE)

    def admits(self, request: HTTPConnection) -> bool:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return _same(bearer, self._token)
        signed_in = _same(request.cookies.get(COOKIE, ""), self.cookie)
        return signed_in and (request.scope["method"] in ("GET", "HEAD") or _from_here(request))

    def new_code(self) -> str:
        """A code to type into the installed app, whose storage is not Safari's. It works once."""
        self._code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
        self._code_expires = time.monotonic() + CODE_SECONDS
        return self._code

    def sign_in(self, secret: str) -> bool:
        """The token always works. A code is short enough to guess, so wrong tries suspend it."""
        if _same(secret.strip(), self._token):
            return True
        typed = secret.upper().replace(" ", "").replace("-", "")
        usable = time.monotonic() < self._code_expires and not self.throttled
        if usable and _same(typed, self._code):
            self._code_expires = 0
            return True
        self._wrong_tries.append(time.monotonic())
        return False

    @property
    def throttled(self) -> bool:
        tries = self._wrong_tries
        return len(tries) == tries.maxlen and time.monotonic() - tries[0] < 60


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _from_here(request: HTTPConnection) -> bool:
    """Whether a write comes from Lyra's own page. Over plain HTTP only `Origin` tells."""
    if site := request.headers.get("sec-fetch-site"):
        return site in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is None or urlsplit(origin).netloc == request.headers.get("host")
