"""The access token, which is set by hand or else generated and kept in the data folder."""

import hmac
import secrets
from pathlib import Path
from typing import Final, NamedTuple

from lyra_shared.log.disk import sync
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings

SHORTEST_TOKEN: Final = 16
"""Wrong tries never lock the token out, so only its length stops a guesser."""


class Keys(NamedTuple):
    token: str
    cookie: str
    """Made from the token, so a new token signs every phone out."""


def access_token(settings: Settings) -> str:
    """Raises `Halt` where it could be guessed."""
    file = _token_file(settings)
    if settings.token is not None:
        token = settings.token.get_secret_value()
        fault, remedy = "LYRA_TOKEN", "Set it to what `openssl rand -hex 24` prints, or unset it"
    else:
        if not file.exists():
            write_private(file, _secret())
        token = file.read_text("utf-8-sig", errors="replace").strip()
        fault, remedy = f"The token in {file}", "Run `lyra link --rotate`"
    if len(token.strip("\0")) < SHORTEST_TOKEN:
        raise Halt(f"{fault} is under {SHORTEST_TOKEN} characters. {remedy} to get a good one.")
    return token


def keys(settings: Settings) -> Keys:
    token, salt = access_token(settings), _salt_file(settings)
    label = b"cookie" + (salt.read_bytes() if salt.exists() else b"")
    return Keys(token, hmac.new(token.encode(), label, "sha256").hexdigest())


def rotate(settings: Settings) -> None:
    """Sign every phone out, whichever kind of token the running Lyra has."""
    # The salt first: a gateway that sees the new token must not make a cookie with the old salt.
    for file in _salt_file(settings), _token_file(settings):
        write_private(file, _secret())


def note_its_source(settings: Settings) -> None:
    """For `is_set_by_hand`, in a shell that lacks the server's environment."""
    if settings.token is None:
        _set_by_hand_file(settings).unlink(missing_ok=True)
    else:
        write_private(_set_by_hand_file(settings), "")


def is_set_by_hand(settings: Settings) -> bool:
    """Whether the token is LYRA_TOKEN, which `rotate` cannot change."""
    return settings.token is not None or _set_by_hand_file(settings).exists()


def kept_in(settings: Settings) -> Path:
    """The file to watch for a `rotate`."""
    return _token_file(settings) if settings.token is None else _salt_file(settings)


def write_private(path: Path, text: str) -> None:
    """Write a file, whole or not at all, that only its owner can read."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(text)
    sync(draft)
    draft.replace(path)
    sync(path.parent)


def _secret() -> str:
    return secrets.token_urlsafe(24)


def _set_by_hand_file(settings: Settings) -> Path:
    return settings.data / "token-set-by-hand"


def _token_file(settings: Settings) -> Path:
    return settings.data / "token"


def _salt_file(settings: Settings) -> Path:
    return settings.data / "cookie-salt"
