"""What all commands share: their settings, their event loop, and how they fail."""

import asyncio
import gc
import os
import sys
from collections.abc import Coroutine
from contextlib import suppress
from enum import StrEnum
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import structlog
import typer
import uvloop
from pydantic import ValidationError

from lyra_cli.extras import without
from lyra_shared import diagnostics
from lyra_shared.refusals import Halt, Refused
from lyra_shared.settings import Settings

if TYPE_CHECKING:
    from lyra_shared.log.service import Service

Data = Annotated[Path | None, typer.Option(help="The data folder.", file_okay=False)]


class ServiceName(StrEnum):
    GATEWAY = "gateway"
    CAPTURE = "capture"
    MIND = "mind"
    SCOUTING = "scouting"
    DREAM = "dream"


def import_service(name: ServiceName) -> None:
    if name is ServiceName.GATEWAY:
        import_module("lyra_gateway.app")
    else:
        with without("uvicorn"):  # FastStream would load it, to serve pages that no owner has.
            import_module(f"lyra_{name}.service")
    gc.freeze()  # Modules are kept for good, and each look through them takes a tenth of a second.


def build_owner(name: ServiceName, settings: Settings) -> "Service[Any]":
    service: Service[Any] = import_module(f"lyra_{name}.service").build(settings)
    return service


def build_owners(settings: Settings) -> "list[Service[Any]]":
    """The four services that keep state."""
    return [build_owner(name, settings) for name in ServiceName if name is not ServiceName.GATEWAY]


def load_settings(**flags: Any) -> Settings:
    """Flags win over the environment, which wins over `.env`."""
    try:
        return Settings(**{name: flag for name, flag in flags.items() if flag is not None})
    except ValidationError as error:
        problem = error.errors()[0]
        fail(f"LYRA_{str(problem['loc'][0]).upper()} is not valid: {problem['msg']}.")


def run(name: str, settings: Settings, job: Coroutine[Any, Any, None]) -> None:
    """Run a command's work. What the user can put right is one sentence, and no stack."""
    diagnostics.configure(name, settings.log_level)
    collect_seldom()
    # uvloop is quicker, but cannot start a child in a given process group.
    run_loop = uvloop.run if name in list(ServiceName) else asyncio.run
    try:
        run_loop(job)
    except* (Halt, Refused) as failures:
        why = _first(failures)
        fail(str(why), why.status if isinstance(why, Halt) else 1)
    except* (KeyboardInterrupt, BrokenPipeError):
        raise SystemExit(130) from None
    except* Exception as failures:
        structlog.get_logger().error("stopped by a fault", exc_info=_first(failures))
        fail(f"Lyra's {name} failed.")


def collect_seldom() -> None:
    """Little of what Lyra makes is cyclic, and looking for it slows a start and a replay."""
    gc.set_threshold(20_000)


def give_way(name: ServiceName) -> None:
    """Every write wakes scouting and dream, which would push aside those who are saving it."""
    if name in (ServiceName.SCOUTING, ServiceName.DREAM) and sys.platform == "linux":
        with suppress(OSError):  # Some sandboxes have only the one policy.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))
    if name is ServiceName.DREAM:
        os.nice(10)


def fail(sentence: str, status: int = 1) -> NoReturn:
    typer.echo(sentence, err=True)
    raise SystemExit(status)


def _first(error: BaseException) -> BaseException:
    return _first(error.exceptions[0]) if isinstance(error, BaseExceptionGroup) else error
