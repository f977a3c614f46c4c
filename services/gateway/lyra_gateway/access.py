"""Who gets in: the bearer of the token, of the cookie made from it, or of a short-lived code."""

import hmac
import secrets
import time
from collections import deque
from typing import Final

import structlog
from starlette.requests import HTTPConnection

from lyra_shared import token
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings

COOKIE: Final = "lyra"
CODE_SECONDS: Final = 600
_CODE_LETTERS: Final = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that looks like another.
_WRONG_TRIES_A_MINUTE: Final = 10

logger = structlog.get_logger()


class _Tries:
    def __init__(self) -> None:
        self._latest: deque[float] = deque(maxlen=_WRONG_TRIES_A_MINUTE)

    def add(self) -> None:
        self._latest.append(time.monotonic())

    @property
    def too_many(self) -> bool:
        tries = self._latest
        return len(tries) == tries.maxlen and time.monotonic() - tries[0] < 60


class Access:
    def __init__(self, settings: Settings) -> None:
        """Raises `Halt` where the token could be guessed."""
        self._settings, self._file = settings, token.kept_in(settings)
        self._edition, self._keys = self._edition_now(), token.keys(settings)
        token.note_its_source(settings)
        self._code, self._code_expires = "", 0.0
        self._wrong_codes, self._logged = _Tries(), _Tries()
        self._wrong_tries = 0

    @property
    def keys(self) -> token.Keys:
        """As they are this moment, so that `lyra link --rotate` needs no restart."""
        if (edition := self._edition_now()) != self._edition:
            self._edition, self._code_expires = edition, 0
            try:
                self._keys = token.keys(self._settings)
            except (Halt, OSError) as fault:
                logger.error("nobody can sign in", why=str(fault))
                self._keys = token.Keys(secrets.token_hex(), secrets.token_hex())
        return self._keys

    def admits(self, request: HTTPConnection) -> bool:
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            return _same(bearer, self.keys.token) or self._turn_away(request, "token")
        if not (cookie := request.cookies.get(COOKIE)):
            return False
        if not _same(cookie, self.keys.cookie):
            return self._turn_away(request, "cookie")
        return request.scope["method"] in ("GET", "HEAD") or _from_here(request)

    def new_code(self) -> str:
        """A code to type into the installed app, whose storage is not Safari's. It works once."""
        self._code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8))
        self._code_expires = time.monotonic() + CODE_SECONDS
        return self._code

    def sign_in(self, request: HTTPConnection, secret: str) -> bool:
        """The token always works. A code is short enough to guess, so wrong tries suspend it."""
        if _same(secret.strip(), self.keys.token):
            return True
        typed = secret.upper().replace(" ", "").replace("-", "")
        usable = time.monotonic() < self._code_expires and not self.throttled
        if usable and _same(typed, self._code):
            self._code_expires = 0
            return True
        self._wrong_codes.add()
        return self._turn_away(request, "sign-in")

    @property
    def throttled(self) -> bool:
        return self._wrong_codes.too_many

    def _turn_away(self, request: HTTPConnection, tried: str) -> bool:
        """What was sent is not logged: it may be the token with one slip. A flood is counted."""
        self._wrong_tries += 1
        if not self._logged.too_many:
            self._logged.add()
            source = request.client.host if request.client else None
            logger.warning("wrong try", tried=tried, source=source, so_far=self._wrong_tries)
        return False

    def _edition_now(self) -> tuple[int, int] | None:
        try:
            status = self._file.stat()
        except OSError:
            return None
        return status.st_ino, status.st_ctime_ns


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def _from_here(request: HTTPConnection) -> bool:
    """Whether a write comes from Lyra's own page. Over plain HTTP only `Origin` tells."""
    if site := request.headers.get("sec-fetch-site"):
        return site in ("same-origin", "none")
    origin = request.headers.get("origin")
    return origin is None or origin.partition("://")[2] == request.headers.get("host")
