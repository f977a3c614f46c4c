"""The `lyra` command. Each command imports what it needs, so that a service loads only itself."""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

from lyra_cli.heartbeat import with_heartbeat
from lyra_cli.invocation import (
    Data,
    ServiceName,
    build_owner,
    collect_seldom,
    give_way,
    import_service,
    load_settings,
    run,
)

Host = Annotated[str | None, typer.Option(help="0.0.0.0 lets a phone in.")]

app = typer.Typer(
    help="A self-hosted copilot for a live poker cash-game player.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def up(
    data: Data = None,
    host: Host = None,
    port: int | None = None,
) -> None:
    """Run the bus and the five services until interrupted."""
    from lyra_cli.up import bring_up

    run("up", settings := load_settings(data=data, host=host, port=port), bring_up(settings))


@app.command()
def demo(host: Host = None, port: int | None = None) -> None:
    """Start on scratch data, with a few weeks of invented play."""
    from lyra_cli.demo import show

    run("demo", settings := load_settings(host=host, port=port), show(settings))


@app.command()
def serve(
    name: ServiceName, data: Data = None, child: Annotated[bool, typer.Option(hidden=True)] = False
) -> None:
    """Run one service, on the bus at LYRA_NATS_URL."""
    collect_seldom()
    give_way(name)
    import_service(name)
    # `lyra up` starts its children before the bus, and tells them its address once it has one.
    settings = load_settings(data=data, nats_url=sys.stdin.read() if child else None)
    if name is ServiceName.MIND and settings.why_no_model:
        typer.echo(settings.why_no_model, err=True)
    if name is ServiceName.GATEWAY:
        from lyra_gateway.app import serve

        job = serve(settings)
    else:
        job = build_owner(name, settings).run()
    run(name, settings, with_heartbeat(job, heard=child))


@app.command()
def health(name: ServiceName, data: Data = None) -> None:
    """Exit with 0 if a service is ready."""
    from lyra_cli.health import check

    run("health", settings := load_settings(data=data), check(settings, name))


@app.command()
def link(
    data: Data = None,
    host: Host = None,
    port: int | None = None,
    rotate: Annotated[bool, typer.Option(help="Sign every device out, at once.")] = False,
) -> None:
    """Print the sign-in link."""
    from lyra_cli.welcome import link

    run("link", settings := load_settings(data=data, host=host, port=port), link(settings, rotate))


@app.command("import")
def import_file(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    data: Data = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Say what would be added.")] = False,
    dates: Annotated[str | None, typer.Option(help="day_first, month_first or year_first.")] = None,
    year: Annotated[int | None, typer.Option(help="For dates that have none.")] = None,
    numbers: Annotated[str | None, typer.Option(help="1.250 is: thousands or decimals.")] = None,
    rebuys: Annotated[str | None, typer.Option(help="amount, count or included.")] = None,
    rate: Annotated[list[str] | None, typer.Option(help="As EUR=1.08.")] = None,
    column: Annotated[list[str] | None, typer.Option(help="As Heading=buy_in.")] = None,
    venue: Annotated[list[str] | None, typer.Option(help="As Spelling=Venue.")] = None,
    opponents_venue: Annotated[str | None, typer.Option(help="For those who have none.")] = None,
    player: Annotated[str | None, typer.Option(help="Your name in a group's ledger.")] = None,
    buy_in: Annotated[str | None, typer.Option(help="Its cost, where they are counted.")] = None,
    blinds: Annotated[str | None, typer.Option(help="10/20 is: cents or whole.")] = None,
    amounts: Annotated[str | None, typer.Option(help="A PokerNow 2000: cents or whole.")] = None,
    keep: Annotated[list[int] | None, typer.Option(help="A likely duplicate's row.")] = None,
) -> None:
    """Import a sheet, a tracker's export or hand histories. Lyra may be running."""
    from lyra_cli import importing
    from lyra_shared.uploads import TypedChoices

    flags: dict[str, Any] = {"dates": dates, "year": year, "numbers": numbers, "rebuys": rebuys}
    flags |= {"rates": rate or [], "columns": column or [], "venues": venue or []}
    flags |= {"player": player, "buy_in": buy_in, "blinds": blinds, "amounts": amounts}
    flags |= {"keep": keep or []}
    # Left for `choices()` to check, which words its complaints for the player.
    typed = TypedChoices.model_construct(opponents_venue=opponents_venue, **flags)
    settings = load_settings(data=data, log_level="error")  # Diagnostics would bury the report.
    run("import", settings, importing.import_file(settings, file, typed, dry_run))


@app.command()
def backup(file: Annotated[Path, typer.Argument(dir_okay=False)], data: Data = None) -> None:
    """Write the whole log to a file, whether or not Lyra is running."""
    from lyra_cli import archive

    run("backup", settings := load_settings(data=data), archive.back_up(settings, file))


@app.command()
def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], data: Data = None
) -> None:
    """Check a backup, and restore it into an empty or missing data folder."""
    from lyra_cli import archive

    run("restore", settings := load_settings(data=data), archive.restore(settings, file))


@app.command()
def recover(
    backup: Annotated[
        Path | None,
        typer.Argument(exists=True, dir_okay=False, help="By default, the fullest nightly one."),
    ] = None,
    data: Data = None,
) -> None:
    """Mend a damaged log from a backup and what is left of it, and say what is missing."""
    from lyra_cli import recovery

    run("recover", settings := load_settings(data=data), recovery.recover(settings, backup))


@app.command()
def rebuild(data: Data = None) -> None:
    """Check the log, drop every read model and index, and replay it. Stop Lyra first."""
    from lyra_cli import archive

    run("rebuild", settings := load_settings(data=data), archive.rebuild(settings))


@app.command()
def events(
    data: Data = None,
    last: Annotated[int, typer.Option(min=0, help="How many messages to show.")] = 20,
    follow: Annotated[bool, typer.Option("--follow", "-f", help="Wait for more.")] = False,
) -> None:
    """Show the end of the log."""
    from lyra_cli import archive

    run("events", settings := load_settings(data=data), archive.show_events(settings, last, follow))


@app.command("eval")
def evaluate(
    transcript: Annotated[
        typer.FileText | None, typer.Argument(encoding="utf-8-sig", errors="replace")
    ] = None,
) -> None:
    """Replay a transcript, by default a sample, on scratch data with the model that is set."""
    from lyra_cli.evaluate import SAMPLE, evaluate

    text = transcript.read() if transcript else SAMPLE.read_text("utf-8")
    run("eval", settings := load_settings(), evaluate(settings, text))


@app.command()
def asyncapi() -> None:
    """Print the AsyncAPI document of the bus."""
    from lyra_cli.asyncapi import document

    typer.echo(document())


@app.command()
def openapi() -> None:
    """Print the OpenAPI document of the HTTP routes."""
    from lyra_gateway.app import api

    typer.echo(json.dumps(api().openapi(), indent=2))
