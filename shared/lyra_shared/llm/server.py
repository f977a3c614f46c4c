"""Chat completions from any OpenAI-compatible server, with the differences between them hidden."""

import asyncio
import re
import time
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import suppress
from http import HTTPStatus
from typing import Any, Final, cast

import openai
import structlog
from openai.types.chat import ChatCompletionChunk
from openai.types.chat.chat_completion_chunk import Choice, ChoiceDelta

from lyra_shared.llm.address import client
from lyra_shared.llm.thinking import ThinkingFilter
from lyra_shared.settings import Settings

Json = Mapping[str, object]
_Chunks = openai.AsyncStream[ChatCompletionChunk]

_OPTIONS: Final = {"reasoning_effort": "reasoning.(effort|value)", "tools": "tool"}
"""What a server may not take, in the order in which to give it up, and how an error names it."""
_MALFORMED: Final = HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY
_OFFER_AGAIN_AFTER: Final = 600
"""Seconds. The server may have been started again with another model, or other flags."""
_LONGEST_LOAD: Final = 300
"""Seconds, as Ollama's own limit."""

logger = structlog.get_logger()


class ModelServer:
    """It sets no deadline: each caller has its own."""

    def __init__(self, settings: Settings, model: str, *, retries: int) -> None:
        self._model = model
        self._completions = client(settings, retries=retries).chat.completions
        self._refused_until: dict[str, float] = {}
        self._wary_of_thinking = True
        self._loading: asyncio.Task[None] | None = None

    async def stream(
        self, messages: Sequence[Json], tools: Sequence[Json] = ()
    ) -> AsyncGenerator[Choice]:
        """The reply's pieces, with no thinking in their `content`."""
        reply = ThinkingFilter(self._wary_of_thinking)
        async with await self._open_without_hanging_up(messages, tools) as chunks:
            async for chunk in chunks:
                for choice in chunk.choices or ():
                    delta = choice.delta = choice.delta or ChoiceDelta()
                    delta.content = reply.feed(delta.content or "")
                    if choice.finish_reason in ("stop", "tool_calls"):
                        delta.content += reply.rest()
                        self._wary_of_thinking = reply.wary_next_time
                    yield choice

    async def _open_without_hanging_up(
        self, messages: Sequence[Json], tools: Sequence[Json]
    ) -> _Chunks:
        """Ollama stops loading a model when the client leaves, so one request stays behind."""
        opening = asyncio.create_task(self._open(messages, tools))
        try:
            return await asyncio.shield(opening)
        except asyncio.CancelledError:
            is_first = self._loading is None or self._loading.done()
            if is_first or not opening.cancel():
                self._loading = asyncio.create_task(_close_once_open(opening))
            raise

    async def _open(self, messages: Sequence[Json], tools: Sequence[Json]) -> _Chunks:
        # Thinking is too slow between hands, and OpenAI takes no tools with it. There is no limit
        # on tokens, since servers disagree on its name: a caller hangs up on a long reply.
        wanted: dict[str, Any] = {"reasoning_effort": "none", "tools": tools}
        now = time.monotonic()
        options = {
            name: value
            for name, value in wanted.items()
            if value and now >= self._refused_until.get(name, now)
        }
        refused: list[str] = []
        while True:
            try:
                chunks = await self._completions.create(
                    model=self._model, messages=cast(Any, messages), stream=True, **options
                )
            except openai.APIStatusError as error:
                named = _named_in(error, options)
                if not (named or (options and error.status_code in _MALFORMED)):
                    raise
                option = named or next(iter(options))
                logger.warning("asking again without", option=option, status=error.status_code)
                del options[option]
                refused += filter(None, [named])
            else:
                # After a tool's result, the fault may as well be in the dialogue.
                if all(message["role"] != "tool" for message in messages):
                    self._refused_until |= dict.fromkeys(refused, now + _OFFER_AGAIN_AFTER)
                return cast(_Chunks, chunks)


def _named_in(error: openai.APIStatusError, options: Json) -> str | None:
    """Ollama says 400 for a model without tools, and llama.cpp 500 without --jinja."""
    if error.status_code not in (*_MALFORMED, HTTPStatus.INTERNAL_SERVER_ERROR):
        return None
    return next(
        (name for name in options if re.search(_OPTIONS[name], error.message, re.IGNORECASE)), None
    )


async def _close_once_open(opening: asyncio.Task[_Chunks]) -> None:
    with suppress(openai.APIError, TimeoutError):
        async with asyncio.timeout(_LONGEST_LOAD):
            chunks = await opening
        await chunks.close()
