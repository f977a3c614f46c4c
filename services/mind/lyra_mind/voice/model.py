"""Any OpenAI-compatible server, through chat completions. The mind's only use of `openai`."""

from collections.abc import AsyncGenerator, Sequence
from http import HTTPStatus
from typing import Any, cast

import openai
import structlog
from openai.types.chat import ChatCompletionChunk
from openai.types.chat.chat_completion_chunk import ChoiceDeltaToolCall

from lyra_mind.voice.dialogue import Line, Speechless, ToolCall, ToolSpec
from lyra_shared.llm import completions
from lyra_shared.settings import Settings

logger = structlog.get_logger()


class Model:
    def __init__(self, settings: Settings, name: str) -> None:
        self._name = name
        self._completions = completions(settings, retries=1)
        self._takes_tools = True

    async def stream(
        self, dialogue: Sequence[Line], tools: Sequence[ToolSpec]
    ) -> AsyncGenerator[str | ToolCall]:
        """Text as it comes, then any whole tool calls. Raises `Speechless`."""
        calls: dict[int, ToolCall] = {}
        ending = None
        try:
            async with await self._open(dialogue, tools) as chunks:
                async for chunk in chunks:
                    for choice in chunk.choices or ():
                        ending = choice.finish_reason or ending
                        if choice.delta:
                            _collect(choice.delta.tool_calls or (), calls)
                            yield choice.delta.content or ""
        except openai.APIStatusError as error:
            logger.warning("the model refused", status=error.status_code)
            raise Speechless(_why(error.status_code)) from error
        except Exception as error:  # Mid-stream, the transport's and the JSON's errors come bare.
            logger.warning("the model failed", error=type(error).__name__)
            raise Speechless("The model could not be reached") from error
        if ending not in ("stop", "tool_calls"):
            raise Speechless("The model’s reply was cut off")
        for call in calls.values():
            yield call

    async def _open(
        self, dialogue: Sequence[Line], tools: Sequence[ToolSpec]
    ) -> openai.AsyncStream[ChatCompletionChunk]:
        # No limit on tokens: servers disagree on its name. The guard hangs up on a long reply.
        async def ask(offered: Any) -> openai.AsyncStream[ChatCompletionChunk]:
            return await self._completions.create(
                model=self._name,
                messages=cast(Any, [_message(line) for line in dialogue]),
                tools=offered,
                stream=True,
            )

        if tools and self._takes_tools:
            try:
                return await ask([{"type": "function", "function": dict(one)} for one in tools])
            except openai.APIStatusError as error:
                # Ollama says 400 for a model without tools, and llama.cpp 500 without --jinja.
                about_tools = "tool" in error.message.lower()
                if not (about_tools or error.status_code in (400, 422)):
                    raise
                self._takes_tools = not about_tools
        return await ask(openai.omit)


def _collect(pieces: Sequence[ChoiceDeltaToolCall], calls: dict[int, ToolCall]) -> None:
    """A call's name and arguments may be split over any number of chunks."""
    for piece in pieces:
        index = piece.index or 0
        call = calls.get(index) or ToolCall(id=piece.id or f"call-{index}", name="", arguments="")
        if part := piece.function:
            name, arguments = call.name + (part.name or ""), call.arguments + (part.arguments or "")
            call = call.but(name=name, arguments=arguments)
        calls[index] = call


def _message(line: Line) -> dict[str, object]:
    message: dict[str, object] = {"role": line.role, "content": line.content}
    if line.answers:
        message["tool_call_id"] = line.answers
    if line.calls:
        message["tool_calls"] = [
            {"id": one.id, "type": "function", "function": one.model_dump(exclude={"id"})}
            for one in line.calls
        ]
    return message


def _why(status: int) -> str:
    match status:
        case HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN:
            return "The model’s server rejected LYRA_LLM_API_KEY"
        case HTTPStatus.NOT_FOUND:
            return "The model’s server doesn’t know LYRA_LLM_MODEL"
        case HTTPStatus.TOO_MANY_REQUESTS:
            return "The model is over its rate limit"
    return "The model’s server failed"
