"""Prints the address and the sign-in link once the gateway is listening."""

import asyncio
import shlex
import socket
import sys
from urllib.parse import quote

import segno
import typer

from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings
from lyra_shared.token import access_token, is_set_by_hand, rotate


async def welcome(settings: Settings) -> None:
    while not await listening(settings):  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    typer.echo(f"\nLyra is at {address(settings)}")
    if sys.stdout.isatty():
        _show_link(settings)
    else:  # Output that is captured is a log, and the link holds the token.
        where = "--data", settings.data.absolute(), "--host", settings.host, "--port", settings.port
        typer.echo(f"Sign in with the link from:  lyra link {shlex.join(map(str, where))}\n")


async def link(settings: Settings, anew: bool) -> None:
    if anew:
        if not settings.data.is_dir():  # Or he would believe that a lost phone was signed out.
            raise Halt(f"There is no Lyra in {settings.data}. Name its folder with --data.")
        rotate(settings)
        if is_set_by_hand(settings):
            raise Halt(
                "The token was not replaced, so the old link still signs in: it is LYRA_TOKEN, "
                "and only you can change that. Set it to what `openssl rand -hex 24` prints, and "
                "start Lyra again. Meanwhile, every device's cookie has been ended."
            )
        typer.echo("Every device is signed out.")
    _show_link(settings)


def _show_link(settings: Settings) -> None:
    link = f"{address(settings)}/login?token={quote(access_token(settings), safe='')}"
    typer.echo(f"Sign in:  {link}\n")
    if sys.stdout.isatty() and not link.startswith(("http://127.", "http://localhost")):
        segno.make(link).terminal(compact=True)


def address(settings: Settings) -> str:
    if settings.public_url:
        return settings.public_url.rstrip("/")
    host = settings.host
    if host in ("0.0.0.0", "::"):  # Phones find a machine on their network by its mDNS name.
        host = f"{socket.gethostname().partition('.')[0]}.local"
    return f"http://{f'[{host}]' if ':' in host else host}:{settings.port}"


def local_host(settings: Settings) -> str:
    """Where the gateway is, as seen from its own machine."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)


async def listening(settings: Settings) -> bool:
    try:
        _, writer = await asyncio.open_connection(local_host(settings), settings.port)
    except OSError:
        return False
    writer.close()
    return True
