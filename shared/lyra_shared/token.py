"""The access token, which is set by hand or else generated and kept in the data folder."""

import secrets
from pathlib import Path

from lyra_shared.settings import Settings


def access_token(settings: Settings) -> str:
    if settings.token:
        return settings.token.get_secret_value()
    return _file(settings).read_text().strip() if _file(settings).exists() else rotate(settings)


def rotate(settings: Settings) -> str:
    """Keep a new token. Every phone is signed out when the gateway next starts."""
    token = secrets.token_urlsafe(24)
    write_private(_file(settings), token)
    return token


def write_private(path: Path, text: str) -> None:
    """Write a file, whole or not at all, that only its owner can read."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    draft.touch(mode=0o600)
    draft.write_text(text)
    draft.replace(path)


def _file(settings: Settings) -> Path:
    return settings.data / "token"
