"""What the processes print about themselves. Never chat text, and never a token."""

import logging
import sys
import traceback

import structlog


def configure(service: str, level: str) -> None:
    """Print readable lines to a terminal, and JSON to anything else."""
    labels: list[structlog.typing.Processor] = [
        structlog.contextvars.merge_contextvars,
        lambda _logger, _method, line: {"service": service, **line},
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper("iso"),
        _without_exception_text,
    ]
    render: structlog.typing.Processor = (
        structlog.dev.ConsoleRenderer()
        if sys.stderr.isatty()
        else structlog.processors.JSONRenderer()
    )
    structlog.configure(
        processors=[*labels, render],
        wrapper_class=structlog.make_filtering_bound_logger(level),
        logger_factory=structlog.WriteLoggerFactory(sys.stderr),
    )
    libraries = logging.StreamHandler()
    libraries.setFormatter(structlog.stdlib.ProcessorFormatter(render, foreign_pre_chain=labels))
    logging.basicConfig(handlers=[libraries], level=logging.WARNING, force=True)


def _without_exception_text(
    _logger: object, _method: str, line: structlog.typing.EventDict
) -> structlog.typing.EventDict:
    """Keep an exception's type and stack but not its message, which may quote the player."""
    raised = line.pop("exc_info", None)
    error = (
        sys.exception() if raised is True else raised[1] if isinstance(raised, tuple) else raised
    )
    if isinstance(error, BaseException):
        frames = "".join(traceback.format_tb(error.__traceback__))
        line["exception"] = f"{frames}{type(error).__qualname__}"
    return line
