"""The commands that work on the log as a whole: backup, restore, rebuild and events."""

import shutil
from contextlib import aclosing
from pathlib import Path

import typer

from lyra_cli.folder import holding
from lyra_cli.invocation import build_owners
from lyra_cli.progress import progress_bar
from lyra_cli.reach import check_there, opened, own_bus, reaching
from lyra_shared.log import backup
from lyra_shared.log.disk import sync
from lyra_shared.log.integrity import backups, check_log, witnesses
from lyra_shared.refusals import Halt
from lyra_shared.settings import Settings


async def back_up(settings: Settings, file: Path) -> None:
    async with reaching(settings) as log:
        await check_log(log, backups(settings, log.start))
        with progress_bar("Backing up") as progress:
            length = await backup.back_up(log, file, progress)
    typer.echo(f"Wrote {length:,} messages to {file}.")


async def restore(settings: Settings, file: Path) -> None:
    data = settings.data
    if not settings.nats_url and data.exists() and any(data.iterdir()):
        raise Halt(f"{data} is not empty. Restore into an empty or a new folder, with --data.")
    length = backup.check(file)
    with holding(data), progress_bar("Restoring") as progress:
        # Built to one side, so that a restore which is cut short is never taken for the log.
        aside = data / "restoring"
        settings = settings.model_copy(update={"data": aside})
        async with own_bus(settings) as joined, opened(joined) as log:
            await backup.restore(log, backup.read(file), length, progress)
        if aside.exists():
            (aside / "bus").rename(data / "bus")
            aside.rmdir()
            sync(data)
    typer.echo(f"Restored {length:,} messages.")


async def rebuild(settings: Settings) -> None:
    check_there(settings)
    with holding(settings.data):
        async with own_bus(settings) as joined:
            async with opened(joined) as log:
                await check_log(log, witnesses(settings, log.start))
                # An outside bus may count records that it can no longer read.
                async for _ in backup.every_record(log):
                    pass
            services = build_owners(joined)
            for service in services:  # Refuses while a service is running on its own.
                service.state.open(service.read_model).close()
            shutil.rmtree(settings.derived)
            for service in services:
                with progress_bar(f"Rebuilding {service.name}") as progress:
                    await service.replay(progress)
    typer.echo("Rebuilt the read models. Scouting embeds its index again when Lyra next starts.")


async def show_events(settings: Settings, last: int, follow: bool) -> None:
    async with reaching(settings) as log:
        end = await log.end()
        place = await log.place(max(end - last, 0))
        async with aclosing(log.follow(place) if follow else log.replay(end, place)) as batches:
            async for batch in batches:
                for sequence, subject, body in batch:
                    typer.echo(f"{sequence} {subject} {body.decode(errors='replace')}")
