"""What is measured, on a data folder that already holds a history."""

import asyncio
import shutil
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Final

import psutil

from bench.coach import review_costs
from bench.driver import Server, floor, lyra
from bench.history import VENUE
from bench.reading import reading_costs
from lyra_cli.invocation import build_owners, collect_seldom
from lyra_cli.reach import opened, own_bus
from lyra_shared.log import subjects
from lyra_shared.settings import Settings

Figures = dict[str, float]

_ROUNDS, _CALLS = 5, 20
_HANDS_AGAINST: Final = 10
_IMPORTED_ROWS: Final = 10_000
_HAND: Final = (
    "Folds to me in the CO with AhKh, I open to 15. Guy with the neck tattoo calls on the BTN, "
    "blinds fold. Flop Kd 8s 3c, I bet 20, he calls. Turn 2d, I bet 45, he raises to {}, I call. "
    "River 9h, checks through. He shows 8d8c."
)
_QUESTIONS: Final = {
    "this month": "hows my month",
    "all sessions": "whats my lifetime hourly",
    "all hands": "how much have i lost calling on the river",
    "an opponent": "how much have i lost to Walt",
    "the bankroll": "whats my bankroll",
    "the downswing": "whats my worst downswing",
    "the tax year": "what do i report for taxes this year",
}


def measure(data: Path) -> Figures:
    figures = asyncio.run(_rebuild(data)) | review_costs() | reading_costs()
    with lyra(data) as server:
        figures |= {
            name.capitalize(): len(server.call("GET", f"/{name}")[name])
            for name in ("sessions", "players")
        }
        figures["Hands"] = server.call("GET", "/hands?limit=1")["hands"][0]["id"]
    # Reading whole lists is no part of a night, so memory is measured in a process that has not.
    with lyra(data) as server, floor(data.parent) as bare:
        # The first start rebuilds a kept history whose tables have changed since.
        figures["Warm start to healthy, s"] = server.start_seconds
        server.post("/session", venue=VENUE, stakes="1/3", buy_in=300, close_previous=True)
        _give_the_questions_answers(server)
        figures |= _latencies(server, bare) | _memory(server) | _under_load(server)
    return figures


def _give_the_questions_answers(server: Server) -> None:
    """With no hands against him and no bankroll, "there are none" is all that would be timed."""
    server.post("/bankroll", kind="deposit", amount=8000)
    server.post("/players", venue=VENUE, name="Walt")
    for number in range(_HANDS_AGAINST):
        hand = _HAND.replace("Guy with the neck tattoo", "Walt")
        server.post("/chat", text=hand.format(100 + number))


def _latencies(server: Server, bare: Server) -> Figures:
    """Medians. The jobs take turns, so that a slow minute falls on all of them."""
    jobs: dict[str, Callable[[int], object]] = {
        "Floor": lambda n: bare.post("/session/stack", amount=300 + n),
        "Quick capture": lambda n: server.post("/session/stack", amount=300 + n),
        "LOG turn": lambda n: server.post("/chat", text=f"stack is {400 + n}"),
        "Desk turn, by name": lambda n: server.post(
            "/chat", text=f"Sleepy John sat with {200 + n}"
        ),
        "Desk turn, by looks": lambda n: server.post(
            "/chat", text=f"grey ponytail guy has {200 + n}"
        ),
        "HAND turn": lambda n: server.post("/chat", text=_HAND.format(100 + n)),
        **{f"Question, {kind}": partial(_ask, server, text) for kind, text in _QUESTIONS.items()},
        "Study page": lambda _: server.call("GET", "/study"),
    }
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for first in range(0, _ROUNDS * _CALLS, _CALLS):
        # A night has a few dozen entries, and an answer carries them all.
        server.post("/session", venue=VENUE, stakes="1/3", buy_in=300, close_previous=True)
        for name, job in jobs.items():
            time.sleep(0.3)
            times[name] += [_milliseconds(job, n) for n in range(first, first + _CALLS)]
    return {f"{name}, ms": statistics.median(took) for name, took in times.items()}


def _ask(server: Server, question: str, _number: int) -> None:
    if "$" not in (reply := server.post("/chat", text=question)["reply"]):
        raise RuntimeError(f"“{question}” gave no figure: {reply}")


def _under_load(server: Server) -> Figures:
    # Before the longest history begins, or some rows would pass for its sessions.
    days = (date(1975, 1, 1) + timedelta(row) for row in range(_IMPORTED_ROWS))
    rows = (f"{day},Old Room,1/2,5,200,{day.day * 15}" for day in days)
    sheet = "\n".join(["Date,Venue,Stakes,Hours,Buy-in,Cash-out", *rows]).encode()

    def load(_: int) -> None:
        if (answer := server.send("POST", "/import", sheet)[1]).get("imported") != _IMPORTED_ROWS:
            raise RuntimeError(f"The import gave {answer}")

    with ThreadPoolExecutor() as pool:
        importing = pool.submit(_milliseconds, load, 0)
        jobs = [
            importing,
            pool.submit(server.post, "/dream"),
            pool.submit(
                lambda: [server.post("/chat", text=_HAND.format(100 + n)) for n in range(20)]
            ),
        ]
        times = []
        while not all(job.done() for job in jobs):
            times.append(_milliseconds(lambda n: server.post("/session/stack", amount=n), 300))
            time.sleep(0.02)
        for job in jobs:
            job.result()
    *_, p99 = statistics.quantiles(times, n=100, method="inclusive")
    return {
        "Quick capture under load, p99, ms": p99,
        "Import of 10,000 rows under load, s": importing.result() / 1000,
    }


def _memory(server: Server) -> Figures:
    parent = psutil.Process(server.pid)
    each = [one.memory_full_info() for one in [parent, *parent.children(recursive=True)]]
    return {
        "Memory, sum of RSS, MB": sum(one.rss for one in each) / 1e6,
        # Only Linux can tell.
        "Memory, shared pages counted once, MB": sum(getattr(o, "pss", o.rss) for o in each) / 1e6,
    }


async def _rebuild(data: Path) -> Figures:
    collect_seldom()  # As `lyra rebuild` does.
    async with own_bus(Settings(data=data, nats_url=None)) as joined, opened(joined) as log:
        info = await log.jetstream.stream_info("LYRA", subjects_filter=subjects.events(">"))
        figures: Figures = {"Events": sum((info.state.subjects or {}).values())}
        for service in build_owners(joined.model_copy(update={"data": data / "again"})):
            began = time.perf_counter()
            await service.replay(lambda *_: None)
            seconds = time.perf_counter() - began
            figures[f"Rebuild of {service.name}, events/s"] = figures["Events"] / seconds
    shutil.rmtree(data / "again")
    return figures


def _milliseconds(job: Callable[[int], object], number: int) -> float:
    began = time.perf_counter()
    job(number)
    return (time.perf_counter() - began) * 1000
