"""The `lyra` command. Each command imports what it needs, so that a service loads only itself."""

import json
from importlib import import_module
from typing import Annotated

import typer

from lyra_cli.invocation import Data, ServiceName, load_settings, run

app = typer.Typer(
    help="A self-hosted copilot for a live poker cash-game player.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.command()
def up(
    data: Data = None,
    host: Annotated[str | None, typer.Option(help="0.0.0.0 lets a phone in.")] = None,
    port: int | None = None,
) -> None:
    """Run the bus and the five services until interrupted."""
    from lyra_cli.up import bring_up

    run("up", settings := load_settings(data=data, host=host, port=port), bring_up(settings))


@app.command()
def serve(name: ServiceName, data: Data = None) -> None:
    """Run one service, on the bus at LYRA_NATS_URL."""
    settings = load_settings(data=data)
    if name is ServiceName.GATEWAY:
        from lyra_gateway.app import serve

        run(name, settings, serve(settings))
    else:
        run(name, settings, import_module(f"lyra_{name}.service").build(settings).run())


@app.command()
def openapi() -> None:
    """Print the OpenAPI document of the HTTP routes."""
    from lyra_gateway.app import api

    typer.echo(json.dumps(api().openapi(), indent=2))
