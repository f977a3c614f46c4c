"""The `lyra` command."""

from lyra_cli.extras import without

# Its rich tracebacks, which Lyra never prints, would cost each process 4 MB and 70 ms.
with without("rich"):
    import structlog  # noqa: F401
