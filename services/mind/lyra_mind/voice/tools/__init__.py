"""Offers a model the tools that fit a turn, and runs those that it calls."""

from typing import Final

from pydantic import ValidationError

from lyra_mind.turn.draft import Draft
from lyra_mind.voice.contracts import MODE
from lyra_mind.voice.dialogue import ToolCall, ToolSpec
from lyra_mind.voice.prompt import as_data
from lyra_mind.voice.tools.look_ups import (
    AnalyzeSpot,
    GetNotes,
    GetResults,
    GetVillainFile,
    PlayerProfile,
)
from lyra_mind.voice.tools.tool import Declined, Tool
from lyra_mind.voice.tools.writes import AddBuyIn, AddNote, LogStack, RecordHand
from lyra_shared.refusals import Refused
from lyra_shared.wording import clipped

_LONGEST_RESULT: Final = 900
_LOOK_UPS: Final = AnalyzeSpot, GetVillainFile, PlayerProfile, GetResults, GetNotes
_WRITES: Final = RecordHand, AddNote, LogStack, AddBuyIn
_TOOLS: Final[dict[str, type[Tool]]] = {tool.name: tool for tool in (*_LOOK_UPS, *_WRITES)}


def offered(draft: Draft) -> list[ToolSpec]:
    return [_spec(tool) for tool in _available(draft)]


async def run(call: ToolCall, draft: Draft) -> str:
    """The result, or what was wrong. An error quotes no argument, or it would ground a figure."""
    tool = _TOOLS.get(call.name)
    if tool is None or tool not in _available(draft):
        return "Error: that tool is not available for this message."
    try:
        result = await tool.model_validate_json(call.arguments or "{}").run(draft)
    except ValidationError as error:
        problem = error.errors()[0]
        return f"Error in {'.'.join(map(str, problem['loc'])) or 'arguments'}: {problem['type']}."
    except (Declined, Refused) as error:
        return f"Error: {error}"
    return as_data(clipped(result, _LONGEST_RESULT))


def _available(draft: Draft) -> list[type[Tool]]:
    tools = (_TOOLS[name] for name in MODE.fragments[draft.turn.type].tools)
    return [tool for tool in tools if tool.applies(draft)]


def _spec(tool: type[Tool]) -> ToolSpec:
    """With only what a model needs, since every token counts in a small context."""
    schema = tool.model_json_schema()
    properties = {
        name: {key: field[key] for key in ("type", "items") if key in field}
        for name, field in schema["properties"].items()
    }
    required = schema.get("required", [])
    parameters = {"type": "object", "properties": properties, "required": required}
    return ToolSpec(name=tool.name, description=schema["description"], parameters=parameters)
