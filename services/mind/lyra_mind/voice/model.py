"""Lyra's dialogue as chat completions. The mind's only use of `openai`."""

import json
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from http import HTTPStatus

import openai
import structlog
from openai.types.chat.chat_completion_chunk import ChoiceDelta, ChoiceDeltaToolCall

from lyra_mind.dialogue import Line, Speechless, ToolCall, ToolSpec
from lyra_shared.llm import ModelServer
from lyra_shared.settings import Settings

logger = structlog.get_logger()


class Model:
    def __init__(self, settings: Settings, name: str) -> None:
        self._server = ModelServer(settings, name, retries=1)

    async def stream(
        self, dialogue: Sequence[Line], tools: Sequence[ToolSpec]
    ) -> AsyncGenerator[str | ToolCall]:
        """Text as it comes, then any whole tool calls. Raises `Speechless`."""
        messages = [_message(line) for line in dialogue]
        offered = [{"type": "function", "function": dict(one)} for one in tools]
        calls, ending = _Calls(), None
        try:
            async with aclosing(self._server.stream(messages, offered)) as choices:
                async for choice in choices:
                    ending = choice.finish_reason or ending
                    calls.collect(choice.delta)
                    yield choice.delta.content or ""
        except openai.APIStatusError as error:
            # Its message is left out: some quote the request, or part of the key.
            logger.warning("the model refused", status=error.status_code, code=error.code)
            raise Speechless(_why(error)) from error
        except Exception as error:  # Mid-stream, the transport's and the JSON's errors come bare.
            logger.warning("the model failed", error=type(error).__name__)
            raise Speechless("The model could not be reached") from error
        if ending not in ("stop", "tool_calls"):
            raise Speechless("The model’s reply was cut off")
        for call in calls.calls:
            yield call.but(reasoning=calls.reasoning)


@dataclass
class _Calls:
    """Tool calls, each of which may be split over any number of chunks."""

    calls: list[ToolCall] = field(default_factory=list)
    reasoning: str | None = None
    _places: dict[int | None, int] = field(default_factory=dict)

    def collect(self, delta: ChoiceDelta) -> None:
        if (thought := getattr(delta, "reasoning_content", None)) is not None:
            self.reasoning = (self.reasoning or "") + thought
        for piece in delta.tool_calls or ():
            name = getattr(piece.function, "name", None) or ""
            arguments = getattr(piece.function, "arguments", None) or ""
            at = self._place(piece, name)
            call = self.calls[at]
            self.calls[at] = call.but(
                name=name if name == call.name else call.name + name,
                arguments=call.arguments + arguments,
                signature=getattr(piece, "extra_content", None) or call.signature,
            )

    def _place(self, piece: ChoiceDeltaToolCall, name: str) -> int:
        """Gemini omits `index`, or gives every call the same, so a name may begin a new call."""
        at = self._places.get(piece.index)
        if at is None or (name and _is_another(piece, self.calls[at])):
            at = len(self.calls)
            self.calls.append(ToolCall(id=piece.id or f"call-{at}", name="", arguments=""))
        self._places[piece.index] = self._places[None] = at
        return at


def _is_another(piece: ChoiceDeltaToolCall, call: ToolCall) -> bool:
    try:
        json.loads(call.arguments)
    except ValueError:
        return bool(piece.id) and piece.id != call.id
    return True


def _message(line: Line) -> dict[str, object]:
    message: dict[str, object] = {"role": line.role, "content": line.content}
    if line.answers:
        message["tool_call_id"] = line.answers
    if line.calls:
        message["tool_calls"] = [_call(one) for one in line.calls]
        if (reasoning := line.calls[0].reasoning) is not None:
            message["reasoning_content"] = reasoning
    return message


def _call(call: ToolCall) -> dict[str, object]:
    function = {"name": call.name, "arguments": call.arguments or "{}"}
    signed = {"extra_content": call.signature} if call.signature else {}
    return {"id": call.id, "type": "function", "function": function, **signed}


def _why(error: openai.APIStatusError) -> str:
    status = error.status_code
    if status == HTTPStatus.PAYMENT_REQUIRED or "insufficient_quota" in (error.code, error.type):
        return "The model’s account is out of credit"
    match status:
        case HTTPStatus.UNAUTHORIZED | HTTPStatus.FORBIDDEN:
            return "The model’s server rejected LYRA_LLM_API_KEY"
        case HTTPStatus.NOT_FOUND:
            return "The model’s server doesn’t know LYRA_LLM_MODEL"
        case HTTPStatus.TOO_MANY_REQUESTS:
            return "The model is over its rate limit"
        case _ if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            return "The model’s server failed"
        case _ if re.search("api.key", error.message, re.IGNORECASE):  # Gemini's is a 400.
            return "The model’s server rejected LYRA_LLM_API_KEY"
        case _ if re.search("context.(length|size|window)", error.message, re.IGNORECASE):
            return "The model’s context is smaller than LYRA_LLM_CONTEXT"
    return f"The model’s server refused the request with a {status}"
