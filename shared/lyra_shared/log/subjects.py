"""The NATS subjects. Only service and class names go into them, never the player's text."""

from typing import Final

REQUESTS: Final = "lyra.request."
EVENTS: Final = "lyra.event."
SCREEN: Final = "lyra.screen."
"""What is shown on the page as it happens, and not logged."""


def requests(owner: str) -> str:
    return REQUESTS + owner


def events(owner: str) -> str:
    return EVENTS + owner


def query(owner: str, name: str) -> str:
    return f"lyra.query.{owner}.{name}"
