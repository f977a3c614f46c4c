"""Years of play to measure against.

One season is played through the API, at one venue. A longer history is that season's log again and
again, each copy with its own ids, dates, venue and wording, and with its venue's files topped up.
"""

import asyncio
import hashlib
import json
import random
import re
import time
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from itertools import cycle, product
from pathlib import Path
from typing import Any, Final

from pydantic_core import to_json

from bench.driver import Server, lyra
from lyra_cli.reach import opened, own_bus
from lyra_shared.log import subjects
from lyra_shared.log.records import Record
from lyra_shared.settings import Settings

VENUE: Final = "Meadows"
_SESSIONS: Final = 30
_HANDS, _CHATS, _STACKS = 5, 10, 45
"""In each session. They come to about 100 events."""
_OPPONENTS: Final = 50
_SEASON: Final = timedelta(days=2 * _SESSIONS)

_CASES: Final = Path(__file__).parents[1] / "tests" / "cases"
_ID: Final = re.compile(r"\b(?:[0-9a-f]{12}){1,2}\b")
_TIME: Final = re.compile(r"\d{4}-\d\d-\d\dT[\d:.]+Z")
_COLOURS: Final = "red", "blue", "green", "black", "white", "grey", "orange"
_THINGS: Final = "hoodie", "cap", "scarf", "jacket", "backpack", "watch", "visor"
_MARKS: Final = "tattoo", "scar", "birthmark", "burn", "bandage"
_MOTIFS: Final = "rose", "skull", "dragon", "star", "anchor", "snake", "eagle"
_PLACES: Final = "neck", "forearm", "hand", "cheek", "wrist", "elbow", "chin"


def play_season(data: Path) -> list[Record]:
    hands = cycle(row["text"] for row in _cases("hands.jsonl"))
    talk = (row for row in _cases("messages.jsonl") if row["type"] != "HAND" and not row["money"])
    chats = cycle(row["text"] for row in talk)
    with lyra(data) as server:
        for night in range(_SESSIONS):
            start = datetime.now(UTC) - _SEASON + timedelta(days=2 * night)
            moments = (start + timedelta(minutes=5 * step) for step in range(1000))
            session = server.post("/session", venue=VENUE, stakes="1/3", buy_in=300, at=start)
            for amount in range(_STACKS):
                server.post("/session/stack", amount=250 + amount, at=next(moments))
            for texts, count in (hands, _HANDS), (chats, _CHATS):
                for _ in range(count):
                    server.post("/chat", text=next(texts), at=next(moments))
            address = f"/session/{session['session']['id']}"
            server.call("PATCH", address, cash_out=20 * night, at=next(moments))
        server.post("/dream")
    return asyncio.run(_read(data))


def make_history(season: list[Record], seasons: int, data: Path) -> None:
    asyncio.run(_write(season, seasons, data))
    with lyra(data) as server:
        for copy in range(seasons):
            _top_up(server, _venue(copy, seasons), random.Random(copy))
        server.post("/players", venue=VENUE, name="Sleepy John", descriptors=["grey ponytail"])
        # The first dream of a long history may outlast a request. It goes on all the same.
        while server.send("POST", "/dream", b"{}")[0] == HTTPStatus.SERVICE_UNAVAILABLE:
            time.sleep(1)


def _top_up(server: Server, venue: str, dice: random.Random) -> None:
    known = server.call("GET", f"/players?venue={venue.replace(' ', '+')}")["players"]
    for _ in range(_OPPONENTS - len(known)):
        wears = f"{dice.choice(_COLOURS)} {dice.choice(_THINGS)}"
        mark = f"{dice.choice(_MOTIFS)} {dice.choice(_MARKS)} on {dice.choice(_PLACES)}"
        server.post("/players", venue=venue, descriptors=[wears, mark])


def _venue(copy: int, seasons: int) -> str:
    return VENUE if copy == seasons - 1 else f"Room {copy}"


async def _read(data: Path) -> list[Record]:
    async with own_bus(Settings(data=data, nats_url=None)) as joined, opened(joined) as log:
        return [record async for batch in log.replay(await log.end()) for record in batch]


async def _write(season: list[Record], seasons: int, data: Path) -> None:
    async with own_bus(Settings(data=data, nats_url=None)) as joined, opened(joined) as log:
        last: dict[str, int] = {}
        for copy, (sequence, subject, told) in product(range(seasons), season):
            body = to_json(_copied(json.loads(told), copy, seasons))
            # With the headers of a real append, since a replay pays for reading them.
            after = last.get(subject, 0) if subject.startswith(subjects.EVENTS) else None
            last[subject] = await log.append(subject, body, f"{copy}-{sequence}", after)


def _copied(value: Any, copy: int, seasons: int, field: str = "") -> Any:
    def other_id(found: re.Match[str]) -> str:
        halves = found[0][:12], found[0][12:]  # A thing's id is the end of its request's.
        return "".join(hashlib.sha256(f"{copy}{h}".encode()).hexdigest()[: len(h)] for h in halves)

    match value:
        case dict():
            return {key: _copied(inner, copy, seasons, key) for key, inner in value.items()}
        case list():
            return [_copied(inner, copy, seasons, field) for inner in value]
        case int() if field in ("id", "hand_id", "hand_ids"):
            return value + copy * _SESSIONS * _HANDS
        case str() if _TIME.fullmatch(value):
            return (datetime.fromisoformat(value) - _SEASON * (seasons - 1 - copy)).isoformat()
        case str() if field == "text" and value.count(" ") > 3:
            return f"{value} ({copy})"
        case str():
            return _ID.sub(other_id, value).replace(VENUE, _venue(copy, seasons))
    return value


def _cases(name: str) -> list[Any]:
    return [json.loads(line) for line in (_CASES / name).read_text("utf-8").splitlines()]
