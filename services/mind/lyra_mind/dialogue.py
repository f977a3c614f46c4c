"""What passes between Lyra and a model, in terms that need no client library."""

from collections.abc import AsyncGenerator, Sequence
from typing import Any, Literal, Protocol

from lyra_poker.value import Value


class Speechless(Exception):
    """The model gave nothing usable. Carries the reason, fit to show to the player."""


class ToolSpec(Value):
    name: str
    description: str
    parameters: dict[str, Any]


class ToolCall(Value):
    id: str
    name: str
    arguments: str
    """JSON, as far as the model managed it."""
    signature: Any = None
    """Gemini's `extra_content`. It refuses a call that comes back without it."""
    reasoning: str | None = None
    """DeepSeek's `reasoning_content`, likewise."""


class Line(Value):
    role: Literal["system", "user", "assistant", "tool"]
    content: str
    calls: tuple[ToolCall, ...] = ()
    answers: str | None = None
    """The id of the call that this is the result of."""


class LanguageModel(Protocol):
    def stream(
        self, dialogue: Sequence[Line], tools: Sequence[ToolSpec]
    ) -> AsyncGenerator[str | ToolCall]: ...
